//! The tour's answer engine: proofs that there is none, then a search for one.

use super::small::{self, Ends};
use super::{Board, proofs};
use crate::answer::{Answer, Reason};
use crate::budget::Budget;

pub fn solve(board: &Board, budget: &mut Budget) -> Answer {
    if let Some(reason) = proofs::refute(board) {
        return reason.into();
    }
    match small::find(board, choices(board), budget) {
        Ok(Some(mut path)) => {
            if board.closed {
                let start = board.start_or_first();
                let turn = path.iter().position(|&cell| cell == start).unwrap_or(0);
                path.rotate_left(turn);
            } else if board.start.is_none() && board.end.is_some() {
                path.reverse();
            }
            Answer::Yes { path }
        }
        Ok(None) => Reason::exhausted().into(),
        Err(cause) => cause.into(),
    }
}

/// The ends between which a path would give the tour.
fn choices(board: &Board) -> Vec<Ends> {
    if board.closed {
        // A cycle passes the square with the fewest moves, and uses two of them.
        let ground = board.ground();
        let corner = board.open_squares().min_by_key(|&cell| ground.exits(cell).count_ones());
        let ends = |corner| ground.neighbours(corner).map(move |end| (corner, Some(end)));
        return corner.into_iter().flat_map(ends).collect();
    }
    match (board.start, board.end) {
        (Some(start), end) => vec![(start, end)],
        (None, Some(end)) => vec![(end, None)],
        (None, None) if board.holes.is_empty() => vec![(0, None)],
        (None, None) => board.open_squares().map(|start| (start, None)).collect(),
    }
}
