//! A walk that someone makes by hand: which moves are legal, and whether it can still be won.

use crate::answer::{Answer, Reason};
use crate::budget::Budget;
use crate::check::Flaw;
use crate::grid::{Cell, Size};
use crate::puzzles::Puzzle;

/// Where a legal `path` may go next. With an empty one, where it may start.
pub fn next_moves(puzzle: &dyn Puzzle, path: &[Cell]) -> Vec<Cell> {
    let requirements = puzzle.requirements();
    let size = Size { rows: requirements.rows, cols: requirements.cols };
    let is_free = |cell: &Cell| {
        requirements.blocked.get(*cell as usize) != Some(&true) && !path.contains(cell)
    };
    match (path.last(), requirements.start) {
        (None, Some(start)) => vec![start],
        (None, None) => size.cells().filter(is_free).collect(),
        _ if requirements.stops(path) => Vec::new(),
        (Some(&head), _) => {
            let targets = puzzle.def().moves.iter().filter_map(|&offset| size.step(head, offset));
            targets.filter(is_free).collect()
        }
    }
}

/// The first step of `path` that breaks the rules.
pub fn first_illegal(puzzle: &dyn Puzzle, path: &[Cell]) -> Option<usize> {
    let requirements = puzzle.requirements();
    let is_barred = |&step: &usize| match step {
        0 => requirements.start.is_some_and(|start| start != path[0]),
        _ => requirements.stops(&path[..step]),
    };
    let flaw = requirements.check(path).err().and_then(Flaw::step);
    (0..path.len()).find(is_barred).into_iter().chain(flaw).min()
}

/// Whether a legal `path` can be won. A YES is the whole walk.
pub fn finish(puzzle: &dyn Puzzle, path: &[Cell], budget: &mut Budget) -> Answer {
    let requirements = puzzle.requirements();
    if requirements.stops(path) {
        let won = requirements.check(path).map(|()| Answer::Yes { path: path.to_vec() });
        return won.unwrap_or_else(|_| Reason::exhausted().into());
    }
    match puzzle.solve(path, budget) {
        Answer::Yes { path: rest } => {
            Answer::Yes { path: [&path[..path.len().saturating_sub(1)], &rest].concat() }
        }
        other => other,
    }
}
