//! What is done with a maze besides answering it.

use js_sys::Uint8Array;
use serde::Serialize;
use serde_wasm_bindgen::preserve;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::puzzles::JsMaze;
use super::{timed, to_js};
use crate::error::{Error, Fault};
use crate::grid::Size;
use crate::limits;
use crate::maze::generate::{Style, generate};
use crate::maze::{advice, spectrum};

#[wasm_bindgen(js_name = findSpectrum, unchecked_return_type = "Length[]")]
pub fn find_spectrum(maze: &JsMaze, milliseconds: f64) -> Result<JsValue, Error> {
    Ok(to_js(&spectrum::spectrum(&maze.read()?, &mut timed(milliseconds))?))
}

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
