//! A board as text: `.` for a square, `X` for a hole, and optionally `S` and `D` for the two ends.

use super::TourPuzzle;
use crate::error::{Error, Fault, Place};
use crate::text::rows::Cells;
use crate::text::{self, Note, header};

pub fn read(text: &str) -> Result<(TourPuzzle, Vec<Note>), Error> {
    let (mut tokens, mut holes) = (text::tokens(text)?, Vec::new());
    header::skip_titles(&mut tokens);
    let mut cells = Cells::new(&mut tokens, &mut holes);
    let size = cells.read_bare().map_err(|(fault, offset)| {
        let fault = if fault == Fault::NoMaze { Fault::NoBoard } else { fault };
        Error { fault, case: None, place: Some(Place::of(text, offset)) }
    })?;
    let [start, end] = [cells.start, cells.door].map(|cell| cell.map(|cell| size.row_col(cell)));
    let holes = size.cells().filter(|&cell| holes[cell as usize]).map(|cell| size.row_col(cell));
    let puzzle = TourPuzzle { start, end, ..TourPuzzle::new(size.rows, size.cols).holes(holes) };
    Ok((puzzle, text::notes(text, &tokens)))
}
