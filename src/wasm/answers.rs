//! The answer engines.

use js_sys::Uint32Array;
use serde::Serialize;
use serde_wasm_bindgen::preserve;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::puzzles::{JsMaze, JsTour};
use super::{timed, to_js};
use crate::answer::{Answer, Cause, Reason, ReasonKind};
use crate::error::Error;
use crate::puzzles::{maze, tour};

/// [`Answer`] with typed arrays, which are quick to make and can be transferred.
#[derive(Serialize, Tsify)]
#[serde(tag = "verdict", rename_all = "kebab-case")]
pub enum CoreAnswer {
    Yes {
        #[serde(with = "preserve")]
        path: Uint32Array,
    },
    No {
        reason: CoreReason,
    },
    Unknown {
        cause: Cause,
    },
}

#[derive(Serialize, Tsify)]
pub struct CoreReason {
    kind: ReasonKind,
    #[serde(with = "preserve")]
    cells: Uint32Array,
    #[serde(skip_serializing_if = "Option::is_none")]
    need: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    have: Option<u32>,
}

impl From<Reason> for CoreReason {
    fn from(Reason { kind, cells, need, have }: Reason) -> Self {
        Self { kind, cells: cells[..].into(), need, have }
    }
}

impl From<Answer> for CoreAnswer {
    fn from(answer: Answer) -> Self {
        match answer {
            Answer::Yes { path } => Self::Yes { path: path[..].into() },
            Answer::No { reason } => Self::No { reason: reason.into() },
            Answer::Unknown { cause } => Self::Unknown { cause },
        }
    }
}

#[wasm_bindgen(js_name = solveMaze, unchecked_return_type = "CoreAnswer")]
pub fn solve_maze(maze: &JsMaze, milliseconds: f64) -> Result<JsValue, Error> {
    let mut budget = timed(milliseconds);
    Ok(to_js(&CoreAnswer::from(maze::solve(&maze.read()?, maze.steps(), &mut budget))))
}

#[wasm_bindgen(js_name = solveTour, unchecked_return_type = "CoreAnswer")]
pub fn solve_tour(request: &JsTour, milliseconds: f64) -> Result<JsValue, Error> {
    let mut budget = timed(milliseconds);
    Ok(to_js(&CoreAnswer::from(tour::solve(&request.read()?, &mut budget))))
}

/// Throws if the request is bad, and answers if a theorem rules its board out.
#[wasm_bindgen(js_name = refuteTour, unchecked_return_type = "CoreAnswer | undefined")]
pub fn refute_tour(request: &JsTour) -> Result<JsValue, Error> {
    let board = request.read()?;
    let reason = if board.has_holes() { None } else { tour::refute(&board) };
    Ok(to_js(&reason.map(|reason| CoreAnswer::from(Answer::from(reason)))))
}

#[wasm_bindgen(js_name = findSpectrum, unchecked_return_type = "Length[]")]
pub fn find_spectrum(maze: &JsMaze, milliseconds: f64) -> Result<JsValue, Error> {
    Ok(to_js(&maze::spectrum::spectrum(&maze.read()?, &mut timed(milliseconds))?))
}
