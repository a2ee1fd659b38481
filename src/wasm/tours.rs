//! What is done with a knight's board besides answering it.

use js_sys::{Function, Uint8Array, Uint32Array};
use serde::Serialize;
use serde_wasm_bindgen::preserve;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::puzzles::JsTour;
use super::{now, to_js};
use crate::budget::Budget;
use crate::error::Error;
use crate::grid::Size;
use crate::puzzles::tour;
use crate::text::Note;

/// Small enough to stay in the cache between being written and being copied out.
const PIECE: usize = 1 << 14;
const PROGRESS_EVERY_MS: f64 = 100.0;

/// Writes a full rectangle's tour straight into JavaScript's array. Building it here and copying it
/// out would pay twice for fresh memory, which costs more than the tour does.
#[wasm_bindgen]
pub struct Construction {
    inner: tour::Construction,
    written: u32,
}

#[wasm_bindgen]
impl Construction {
    /// `undefined` unless the board is a full rectangle with a free end and a tour.
    pub fn plan(request: &JsTour) -> Result<Option<Self>, Error> {
        let board = request.read()?;
        let plan = || Self {
            inner: tour::Construction::new(&board, board.start().unwrap_or(0)),
            written: 0,
        };
        Ok((board.is_plain() && tour::refute(&board).is_none()).then(plan))
    }

    /// Whether `path` is complete.
    pub fn fill(&mut self, path: &Uint32Array, milliseconds: f64) -> bool {
        let (deadline, length) = (now() + milliseconds, path.length());
        let mut piece = vec![0; PIECE.min(length as usize)];
        loop {
            let (from, count) = (self.written, self.inner.fill(&mut piece));
            self.written += count as u32;
            path.subarray(from, self.written).copy_from(&piece[..count]);
            if self.written == length || now() >= deadline {
                return self.written == length;
            }
        }
    }
}

/// The count in decimal, or `undefined` if time ran out.
#[wasm_bindgen(js_name = countTours)]
pub fn count_tours(
    request: &JsTour,
    milliseconds: f64,
    #[wasm_bindgen(unchecked_optional_param_type = "(share: number, found: number) => void")]
    report: Option<Function>,
) -> Result<Option<String>, Error> {
    let (deadline, mut reported) = (now() + milliseconds, now());
    let mut budget = Budget::until(move |progress| {
        let time = now();
        if let Some((report, progress)) =
            report.as_ref().zip(progress).filter(|_| time > reported + PROGRESS_EVERY_MS)
        {
            reported = time;
            let _ = report.call2(
                &JsValue::NULL,
                &progress.share.into(),
                &(progress.found as f64).into(),
            );
        }
        time >= deadline
    });
    Ok(tour::count(&request.read()?, &mut budget).ok().map(|count| count.to_string()))
}

#[derive(Serialize, Tsify)]
struct ReadBoard {
    rows: u32,
    cols: u32,
    start: Option<u32>,
    end: Option<u32>,
    /// A flag per square, or empty if there are no holes.
    #[serde(with = "preserve")]
    holes: Uint8Array,
    notes: Vec<Note>,
}

#[wasm_bindgen(js_name = readBoard, unchecked_return_type = "ReadBoard")]
pub fn read_board(text: &str) -> Result<JsValue, Error> {
    let (puzzle, notes) = tour::text::read(text)?;
    let board = puzzle.board()?;
    let holes: Vec<u8> = board.holes().iter().map(|&hole| hole.into()).collect();
    let (Size { rows, cols }, holes) = (board.size(), holes[..].into());
    Ok(to_js(&ReadBoard { rows, cols, start: board.start(), end: board.end(), holes, notes }))
}
