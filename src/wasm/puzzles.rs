//! Puzzles as JavaScript holds them.

use wasm_bindgen::prelude::*;

use crate::error::{Error, Fault};
use crate::grid::Size;
use crate::limits;
use crate::puzzles::maze::Maze;
use crate::puzzles::tour::{Board, TourPuzzle};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
export interface Maze {
  readonly rows: number;
  readonly cols: number;
  readonly walls: Uint8Array;
  readonly start: number;
  readonly door: number;
  readonly steps: number;
}
export interface TourRequest {
  readonly rows: number;
  readonly cols: number;
  readonly closed: boolean;
  /** Each of these is row, column, row, column... */
  readonly first: Uint32Array;
  readonly last: Uint32Array;
  readonly holes: Uint32Array;
}";

#[wasm_bindgen]
extern "C" {
    pub type Rectangle;
    #[wasm_bindgen(method, getter)]
    fn rows(this: &Rectangle) -> u32;
    #[wasm_bindgen(method, getter)]
    fn cols(this: &Rectangle) -> u32;

    #[wasm_bindgen(extends = Rectangle, typescript_type = "Maze")]
    pub type JsMaze;
    #[wasm_bindgen(method, getter)]
    fn walls(this: &JsMaze) -> Vec<u8>;
    #[wasm_bindgen(method, getter)]
    fn start(this: &JsMaze) -> u32;
    #[wasm_bindgen(method, getter)]
    fn door(this: &JsMaze) -> u32;
    #[wasm_bindgen(method, getter)]
    pub fn steps(this: &JsMaze) -> u32;

    #[wasm_bindgen(extends = Rectangle, typescript_type = "TourRequest")]
    pub type JsTour;
    #[wasm_bindgen(method, getter)]
    fn closed(this: &JsTour) -> bool;
    #[wasm_bindgen(method, getter)]
    fn first(this: &JsTour) -> Vec<u32>;
    #[wasm_bindgen(method, getter)]
    fn last(this: &JsTour) -> Vec<u32>;
    #[wasm_bindgen(method, getter)]
    fn holes(this: &JsTour) -> Vec<u32>;
}

impl JsMaze {
    pub fn read(&self) -> Result<Maze, Error> {
        let size = Size::within(self.rows(), self.cols(), limits::MAZE_SIDE)?;
        let walls = self.walls().into_iter().map(|wall| wall != 0).collect();
        Ok(Maze::new(size, walls, self.start(), self.door()).ok_or(Fault::NoMaze)?)
    }
}

impl JsTour {
    pub fn read(&self) -> Result<Board, Error> {
        let mut puzzle = TourPuzzle::new(self.rows(), self.cols()).closed(self.closed());
        if let [row, col] = self.first()[..] {
            puzzle = puzzle.start(row, col);
        }
        if let [row, col] = self.last()[..] {
            puzzle = puzzle.end(row, col);
        }
        puzzle.holes(self.holes().as_chunks().0.iter().map(|&[row, col]| (row, col))).board()
    }
}
