//! The tour's answer engine: proofs that there is none, then the right way to make one.

mod construct;
pub(super) mod pruning;
mod shaped;
pub mod small;

pub use self::construct::Construction;
use super::{Board, proofs};
use crate::answer::{Answer, Cause};
use crate::budget::Budget;

pub fn solve(board: &Board, budget: &mut Budget) -> Answer {
    attempt(board, budget).unwrap_or_else(Answer::from)
}

pub(crate) fn attempt(board: &Board, budget: &mut Budget) -> Result<Answer, Cause> {
    if let Some(reason) = proofs::refute(board) {
        return Ok(reason.into());
    }
    if !board.has_holes() && (board.start.is_none() || board.end.is_none()) {
        let mut path = vec![0; board.squares];
        Construction::new(board, board.start.or(board.end).unwrap_or(0)).fill(&mut path);
        if board.end.is_some() {
            path.reverse();
        }
        return Ok(Answer::Yes { path });
    }
    if board.squares <= 2 {
        let start = board.start_or_first();
        let rest = board.open_squares().filter(|&cell| cell != start);
        return Ok(Answer::Yes { path: std::iter::once(start).chain(rest).collect() });
    }
    shaped::solve(board, budget)
}
