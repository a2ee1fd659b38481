//! The teaching search: the tutorials' depth-first search, call for call, for both puzzles.
//!
//! Its calls are fixed for good, because links and lessons name them by number.

mod checkpoints;
mod depth_graph;
mod engine;
mod moment;
mod moves;
mod tally;
mod timeline;

pub use engine::{Call, Observer, Outcome, Rules, Search};
pub use moment::{Candidate, Moment, Node};
pub use moves::Moves;
pub use timeline::{Explored, Goal, Seekable, Timeline};

use crate::error::Error;
use crate::grid::Size;
use crate::limits;

/// Refuses a board too large to be searched for teaching.
pub fn check_size(size: Size) -> Result<(), Error> {
    Size::within(size.rows, size.cols, limits::SEARCH_SIDE).map(drop)
}
