//! A walk that someone makes by hand: which moves are legal, and whether it can still be won.

use crate::answer::{Answer, Reason};
use crate::budget::Budget;
use crate::check::{Flaw, Requirements};
use crate::grid::Cell;

pub trait Playable {
    /// What a winning walk has to be. It stops at its end, early or not, and at its length.
    fn requirements(&self) -> Requirements<'_>;

    /// The open cells that are a move from `cell`, visited or not.
    fn neighbours(&self, cell: Cell) -> Vec<Cell>;

    /// The answer to what a legal, unfinished `path` leaves of the puzzle. A YES starts with its
    /// last cell.
    fn rest(&self, path: &[Cell], budget: &mut Budget) -> Answer;

    /// Where a legal `path` may go next. With an empty one, where it may start.
    fn moves(&self, path: &[Cell]) -> Vec<Cell> {
        let requirements = self.requirements();

        match path.last() {
            None if requirements.start.is_some() => requirements.start.into_iter().collect(),
            None => (0..requirements.rows * requirements.cols)
                .filter(|&cell| requirements.blocked.get(cell as usize) != Some(&true))
                .collect(),
            Some(_) if is_over(&requirements, path) => Vec::new(),
            Some(&head) => {
                self.neighbours(head).into_iter().filter(|cell| !path.contains(cell)).collect()
            }
        }
    }

    /// The first step of `path` that breaks the rules.
    fn first_illegal(&self, path: &[Cell]) -> Option<usize> {
        let requirements = self.requirements();
        let is_barred = |&step: &usize| match step {
            0 => requirements.start.is_some_and(|start| start != path[0]),
            _ => is_over(&requirements, &path[..step]),
        };
        let flaw = requirements.check(path).err().and_then(Flaw::step);
        (0..path.len()).find(is_barred).into_iter().chain(flaw).min()
    }

    /// Whether a legal `path` can be won. A YES is the whole walk.
    fn finish(&self, path: &[Cell], budget: &mut Budget) -> Answer {
        let requirements = self.requirements();
        if is_over(&requirements, path) {
            let won = requirements.check(path).map(|()| Answer::Yes { path: path.to_vec() });
            return won.unwrap_or_else(|_| Reason::exhausted().into());
        }
        match self.rest(path, budget) {
            Answer::Yes { path: rest } => {
                Answer::Yes { path: [&path[..path.len().saturating_sub(1)], &rest].concat() }
            }
            other => other,
        }
    }
}

fn is_over(requirements: &Requirements, path: &[Cell]) -> bool {
    path.len() >= requirements.length
        || path.last().is_some_and(|&head| Some(head) == requirements.end)
}
