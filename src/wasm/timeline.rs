//! The teaching search.

use js_sys::{Uint16Array, Uint32Array};
use serde::Serialize;
use serde_wasm_bindgen::preserve;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::answers::CoreReason;
use super::puzzles::{JsMaze, JsTour};
use super::{timed, to_js};
use crate::error::Error;
use crate::puzzles::maze::rules::{self, RuleSet};
use crate::puzzles::tour::orders::{self, Order};
use crate::search::{Candidate, Goal, Node, Outcome, Seekable};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Moment {
    call: u64,
    #[serde(with = "preserve")]
    path: Uint32Array,
    cuts: Vec<u64>,
    found: bool,
    cut: Option<u8>,
    evidence: Option<CoreReason>,
    candidates: Vec<Candidate>,
    #[serde(with = "preserve")]
    retreated: Uint32Array,
    is_last: bool,
    tree: Vec<Vec<Node>>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Explored {
    calls: u64,
    is_whole: bool,
    deepest_call: u64,
    /// The least and the greatest depth of each bucket of `width` calls.
    #[serde(with = "preserve")]
    depths: Uint16Array,
    width: u64,
}

#[wasm_bindgen]
pub struct Timeline(Box<dyn Seekable>);

#[wasm_bindgen]
impl Timeline {
    #[wasm_bindgen(js_name = ofMaze)]
    pub fn of_maze(maze: &JsMaze, rules: &str) -> Result<Self, Error> {
        Ok(Self(rules::timeline(&maze.read()?, maze.steps(), RuleSet::parse(rules)?)?))
    }

    #[wasm_bindgen(js_name = ofTour)]
    pub fn of_tour(request: &JsTour, order: &str) -> Result<Self, Error> {
        Ok(Self(orders::timeline(&request.read()?, Order::parse(order)?)?))
    }

    /// Whether it arrived in time. `number` is the call, or for `over` the depth.
    pub fn travel(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "'call' | 'cut' | 'retreat' | 'over'")] goal: &str,
        number: f64,
        milliseconds: f64,
    ) -> bool {
        let goal = match goal {
            "cut" => Goal::NextCut,
            "retreat" => Goal::NextRetreat,
            "over" => Goal::NextAt { depth: number as usize },
            _ => Goal::Call(number as u64),
        };
        self.0.travel(goal, &mut timed(milliseconds)).is_ok()
    }

    pub fn call(&self) -> f64 {
        self.0.call() as f64
    }

    #[wasm_bindgen(js_name = workPerCall)]
    pub fn work_per_call(&self) -> usize {
        self.0.work_per_call()
    }

    #[wasm_bindgen(unchecked_return_type = "Moment")]
    pub fn moment(&mut self) -> JsValue {
        let moment = self.0.moment();
        to_js(&Moment {
            call: moment.call,
            path: moment.path[..].into(),
            cuts: moment.cuts.to_vec(),
            found: moment.outcome == Outcome::Found,
            cut: if let Outcome::Cut(rule) = moment.outcome { Some(rule) } else { None },
            evidence: moment.evidence.map(CoreReason::from),
            candidates: moment.candidates,
            retreated: moment.retreated[..].into(),
            is_last: moment.is_last,
            tree: moment.tree,
        })
    }

    pub fn heat(&self) -> Vec<f64> {
        self.0.heat().iter().map(|&calls| calls as f64).collect()
    }

    #[wasm_bindgen(unchecked_return_type = "Explored")]
    pub fn explored(&self) -> JsValue {
        let explored = self.0.explored();
        to_js(&Explored {
            calls: explored.calls,
            is_whole: explored.is_whole,
            deepest_call: explored.deepest_call,
            depths: explored.graph.buckets.as_flattened().into(),
            width: explored.graph.width,
        })
    }
}
