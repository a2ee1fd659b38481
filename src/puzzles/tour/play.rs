//! The knight, moved by hand.

use super::{Board, solve};
use crate::answer::Answer;
use crate::budget::Budget;
use crate::check::{Piece, Requirements};
use crate::grid::Cell;
use crate::play::Playable;

impl Playable for Board {
    fn requirements(&self) -> Requirements<'_> {
        let Self { size, holes, squares, start, end, closed } = self;
        Requirements {
            start: *start,
            end: *end,
            closed: *closed,
            ..Requirements::new(Piece::Knight, size.rows, size.cols, holes, *squares)
        }
    }

    fn neighbours(&self, cell: Cell) -> Vec<Cell> {
        self.occupancy().neighbours(cell).collect()
    }

    fn rest(&self, path: &[Cell], budget: &mut Budget) -> Answer {
        let Some((&head, behind)) = path.split_last() else { return solve(self, budget) };
        let mut rest = Self { start: Some(head), ..self.clone() };
        let Some(&first) = behind.first() else { return solve(&rest, budget) };
        // What is left of a closed tour is a tour that ends on its first square.
        let gone = &behind[usize::from(self.closed)..];
        rest.end = if self.closed { Some(first) } else { self.end };
        rest.closed = false;
        rest.squares -= gone.len();
        for &cell in gone {
            rest.holes.resize(self.size.area(), false);
            rest.holes[cell as usize] = true;
        }
        let mut answer = solve(&rest, budget);
        if let Answer::Yes { path } = &mut answer {
            path.truncate(path.len() - usize::from(self.closed));
        }
        answer
    }
}
