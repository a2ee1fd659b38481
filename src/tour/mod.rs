//! The knight's tour: visit every square of a board once.

mod board;
mod construct;
mod count;
pub mod export;
pub mod orders;
mod play;
mod proofs;
mod pruning;
mod shaped;
pub mod small;
mod solve;
pub mod starts;
pub mod text;
pub mod written;

pub use board::{Board, TourPuzzle};
pub use construct::Construction;
pub use count::count;
pub use proofs::refute;
pub use solve::solve;

use crate::grid::Offset;

/// In the order in which the teaching search tries them. Opposite moves are four apart.
const JUMPS: [Offset; 8] = [(-1, -2), (-2, -1), (-2, 1), (-1, 2), (1, 2), (2, 1), (2, -1), (1, -2)];
