//! The knight's tour: visit every square of a board once.

mod board;
pub mod matrix;
pub mod orders;
mod proofs;
mod small;
mod solve;

pub use board::{Board, TourPuzzle};
pub use proofs::refute;
pub use solve::solve;

use crate::grid::Offset;

/// In the order in which the teaching search tries them. Opposite moves are four apart.
const JUMPS: [Offset; 8] = [(-1, -2), (-2, -1), (-2, 1), (-1, 2), (1, 2), (2, 1), (2, -1), (1, -2)];
