//! What the playground's tools need: advice, random mazes, starts and export.

use js_sys::Uint8Array;
use serde::Serialize;
use serde_wasm_bindgen::preserve;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::puzzles::{JsMaze, JsTour};
use super::{timed, to_js};
use crate::error::{Error, Fault};
use crate::grid::Size;
use crate::limits;
use crate::puzzles::maze::advice;
use crate::puzzles::maze::generate::{Style, generate};
use crate::puzzles::tour::export::{self, Format};
use crate::puzzles::tour::starts;

#[wasm_bindgen(unchecked_return_type = "Advice")]
pub fn advise(maze: &JsMaze, milliseconds: f64) -> Result<JsValue, Error> {
    Ok(to_js(&advice::advise(&maze.read()?, maze.steps(), &mut timed(milliseconds))))
}

#[derive(Serialize, Tsify)]
struct Generated {
    #[serde(with = "preserve")]
    walls: Uint8Array,
    start: u32,
    door: u32,
    steps: u32,
}

#[wasm_bindgen(js_name = generateMaze, unchecked_return_type = "Generated")]
pub fn generate_maze(
    #[wasm_bindgen(unchecked_param_type = "'scattered' | 'corridors' | 'rooms' | 'hard'")]
    style: &str,
    rows: u32,
    cols: u32,
    seed: u32,
) -> Result<JsValue, Error> {
    let style = match style {
        "corridors" => Style::Corridors,
        "rooms" => Style::Rooms,
        "hard" => Style::Hard,
        _ => Style::Scattered,
    };
    let size = Size::within(rows, cols, limits::MAZE_SIDE)?;
    if size.area() < 2 {
        return Err(Fault::NoMaze.into());
    }
    let (maze, steps) = generate(style, size, seed);
    let walls: Vec<u8> = maze.walls().iter().map(|&wall| wall.into()).collect();
    Ok(to_js(&Generated { walls: walls[..].into(), start: maze.start(), door: maze.door(), steps }))
}

#[derive(Serialize, Tsify)]
struct Starts {
    /// Per cell: 0 no tour, 1 a tour, 2 undecided.
    #[serde(with = "preserve")]
    verdicts: Uint8Array,
    working: usize,
    undecided: usize,
}

#[wasm_bindgen(js_name = findStarts, unchecked_return_type = "Starts")]
pub fn find_starts(request: &JsTour, milliseconds: f64) -> Result<JsValue, Error> {
    let verdicts = starts::starts(&request.read()?, &mut timed(milliseconds));
    let count = |wanted| verdicts.iter().map(|&verdict| usize::from(verdict == wanted)).sum();
    let (working, undecided) = (count(starts::YES), count(starts::UNDECIDED));
    Ok(to_js(&Starts { verdicts: verdicts[..].into(), working, undecided }))
}

#[wasm_bindgen(js_name = exportTour)]
pub fn export_tour(
    rows: u32,
    cols: u32,
    path: &[u32],
    #[wasm_bindgen(unchecked_param_type = "'matrix' | 'moves'")] layout: &str,
    #[wasm_bindgen(unchecked_param_type = "'txt' | 'csv' | 'json'")] format: &str,
) -> Vec<u8> {
    let format = match format {
        "csv" => Format::Csv,
        "json" => Format::Json,
        _ => Format::Text,
    };
    let write = if layout == "moves" { export::moves } else { export::matrix };
    let mut text = Vec::new();
    write(Size { rows, cols }, path, format, &mut text).unwrap_throw();
    text
}
