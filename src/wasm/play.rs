//! Walks made by hand.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::answers::CoreAnswer;
use super::convert::to_js;
use super::spec::JsSpec;
use crate::budget::clock::timed;
use crate::error::Error;
use crate::play::{finish, first_illegal, next_moves};
use crate::search::check_size;

#[derive(Serialize, Tsify)]
struct Position {
    /// How many cells of the path keep the rules. The other fields are about those alone.
    legal: usize,
    moves: Vec<u32>,
    /// Whether the walk can still be won. A NO has its explanation.
    answer: CoreAnswer,
}

#[wasm_bindgen(unchecked_return_type = "Position")]
pub fn play(spec: &JsSpec, path: &[u32], milliseconds: f64) -> Result<JsValue, Error> {
    let puzzle = &*spec.parse()?;
    check_size(spec.size())?;
    let legal = first_illegal(puzzle, path).unwrap_or(path.len());
    let path = &path[..legal];
    let answer = finish(puzzle, path, &mut timed(milliseconds));
    let answer = CoreAnswer::new(answer, |reason| Some(puzzle.explain(path, reason)));
    Ok(to_js(&Position { legal, moves: next_moves(puzzle, path), answer }))
}
