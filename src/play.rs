//! A walk that someone makes by hand: which moves are legal, and whether it can still be won.

use crate::answer::{Answer, Reason};
use crate::budget::Budget;
use crate::check::{Demand, Flaw};
use crate::grid::Cell;

pub trait Playable {
    /// What a winning walk has to be. It stops at its end, early or not, and at its length.
    fn demand(&self) -> Demand<'_>;

    /// The open cells that are a move from `cell`, visited or not.
    fn neighbours(&self, cell: Cell) -> Vec<Cell>;

    /// The answer to what a legal, unfinished `path` leaves of the puzzle. A YES starts with its
    /// last cell.
    fn rest(&self, path: &[Cell], budget: &mut Budget) -> Answer;

    /// Where a legal `path` may go next. With an empty one, where it may start.
    fn moves(&self, path: &[Cell]) -> Vec<Cell> {
        let demand = self.demand();

        match path.last() {
            None if demand.start.is_some() => demand.start.into_iter().collect(),
            None => (0..demand.rows * demand.cols)
                .filter(|&cell| demand.blocked.get(cell as usize) != Some(&true))
                .collect(),
            Some(_) if is_over(&demand, path) => Vec::new(),
            Some(&head) => {
                self.neighbours(head).into_iter().filter(|cell| !path.contains(cell)).collect()
            }
        }
    }

    /// The first step of `path` that breaks the rules.
    fn first_illegal(&self, path: &[Cell]) -> Option<usize> {
        let demand = self.demand();
        let is_barred = |&step: &usize| match step {
            0 => demand.start.is_some_and(|start| start != path[0]),
            _ => is_over(&demand, &path[..step]),
        };
        let flaw = demand.check(path).err().and_then(Flaw::step);
        (0..path.len()).find(is_barred).into_iter().chain(flaw).min()
    }

    /// Whether a legal `path` can be won. A YES is the whole walk.
    fn finish(&self, path: &[Cell], budget: &mut Budget) -> Answer {
        let demand = self.demand();
        if is_over(&demand, path) {
            let won = demand.check(path).map(|()| Answer::Yes { path: path.to_vec() });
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

fn is_over(demand: &Demand, path: &[Cell]) -> bool {
    path.len() >= demand.length || path.last().is_some_and(|&head| Some(head) == demand.end)
}
