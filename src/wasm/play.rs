//! Walks made by hand.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::answers::CoreAnswer;
use super::puzzles::{JsMaze, JsTour};
use super::{timed, to_js};
use crate::error::Error;
use crate::play::Playable;
use crate::puzzles::maze::play::TimedMaze;
use crate::search::check_size;

#[derive(Serialize, Tsify)]
struct Position {
    /// How many cells of the path keep the rules. The rest is about those alone.
    legal: usize,
    moves: Vec<u32>,
    answer: CoreAnswer,
}

fn position(game: &dyn Playable, path: &[u32], milliseconds: f64) -> JsValue {
    let legal = game.first_illegal(path).unwrap_or(path.len());
    let answer = game.finish(&path[..legal], &mut timed(milliseconds)).into();
    to_js(&Position { legal, moves: game.moves(&path[..legal]), answer })
}

#[wasm_bindgen(js_name = playMaze, unchecked_return_type = "Position")]
pub fn play_maze(maze: &JsMaze, path: &[u32], milliseconds: f64) -> Result<JsValue, Error> {
    let game = TimedMaze { maze: maze.read()?, steps: maze.steps() };
    check_size(game.maze.size())?;
    Ok(position(&game, path, milliseconds))
}

#[wasm_bindgen(js_name = playTour, unchecked_return_type = "Position")]
pub fn play_tour(request: &JsTour, path: &[u32], milliseconds: f64) -> Result<JsValue, Error> {
    let board = request.read()?;
    check_size(board.size())?;
    Ok(position(&board, path, milliseconds))
}
