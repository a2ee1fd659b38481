//! Two backtracking classics, answered with a path or a proof.
//!
//! - [`solve`] and [`judge`]: reach a maze's door at exactly step T, never entering a cell twice.
//! - [`tour()`]: move a knight to every square of a board once.
//!
//! ```
//! use gridwalk::{Answer, Options, TourPuzzle};
//!
//! let answer = gridwalk::solve("S.X./..X./...D", 5, &Options::default())?;
//! assert!(matches!(answer, Answer::Yes { path } if path.len() == 6));
//!
//! let answer = gridwalk::tour(&TourPuzzle::new(5, 5).start(0, 1), &Options::default())?;
//! assert!(matches!(answer, Answer::No { reason } if reason.kind.name() == "colour"));
//! # Ok::<(), gridwalk::Error>(())
//! ```
//!
//! Rows and columns count from 0, and a cell is `row * cols + col`. Only what this page lists is
//! stable; the hidden modules serve the command line, the tests and the benchmarks.

#[doc(hidden)]
pub mod answer;
#[doc(hidden)]
pub mod budget;
#[doc(hidden)]
pub mod check;
mod cycle;
#[doc(hidden)]
pub mod debug;
#[doc(hidden)]
pub mod error;
#[doc(hidden)]
pub mod estimate;
#[doc(hidden)]
pub mod forecast;
#[doc(hidden)]
pub mod grid;
#[doc(hidden)]
pub mod judges;
#[doc(hidden)]
pub mod limits;
mod memory;
mod messages;
#[doc(hidden)]
pub mod natural;
#[doc(hidden)]
pub mod occupancy;
#[doc(hidden)]
pub mod play;
#[doc(hidden)]
pub mod printable;
#[doc(hidden)]
pub mod puzzles;
#[doc(hidden)]
pub mod random;
#[doc(hidden)]
pub mod search;
#[doc(hidden)]
pub mod sentence;
mod sets;
#[doc(hidden)]
pub mod spec;
mod tally;
#[doc(hidden)]
pub mod text;
#[cfg(target_arch = "wasm32")]
mod wasm;

#[doc(inline)]
pub use {
    answer::{Answer, Cause, Reason, ReasonKind},
    budget::Options,
    error::{Error, ErrorKind},
    puzzles::tour::TourPuzzle,
};

use crate::puzzles::{maze, tour};

/// Can the door of `maze` be reached at exactly step `steps`, never entering a cell twice?
///
/// The maze is rows of `.`, `X`, `S` and `D`, split by line breaks or `/`.
pub fn solve(maze: &str, steps: u32, options: &Options) -> Result<Answer, Error> {
    let maze = maze::text::read_one(maze)?;
    Ok(maze::solve(&maze, steps, &mut options.budget()))
}

/// Answers every case of a judge's input. The time limit applies to each case.
pub fn judge(text: &str, options: &Options) -> Result<Vec<Answer>, Error> {
    let cases = maze::text::read_judge_input(text)?;
    Ok(cases.iter().map(|(maze, steps)| maze::solve(&maze, steps, &mut options.budget())).collect())
}

/// Finds a knight's tour, or the reason why there is none.
pub fn tour(puzzle: &TourPuzzle, options: &Options) -> Result<Answer, Error> {
    Ok(tour::solve(&puzzle.board()?, &mut options.budget()))
}
