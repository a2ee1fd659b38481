//! The maze, walked by hand.

use super::{Maze, solve};
use crate::answer::Answer;
use crate::budget::Budget;
use crate::check::{Piece, Requirements};
use crate::grid::Cell;
use crate::play::Playable;

pub struct TimedMaze {
    pub maze: Maze,
    pub steps: u32,
}

impl Playable for TimedMaze {
    fn requirements(&self) -> Requirements<'_> {
        let Maze { size, walls, start, door } = &self.maze;
        let length = (self.steps as usize).saturating_add(1);
        Requirements {
            start: Some(*start),
            end: Some(*door),
            ..Requirements::new(Piece::Dog, size.rows, size.cols, walls, length)
        }
    }

    fn neighbours(&self, cell: Cell) -> Vec<Cell> {
        self.maze.occupancy().neighbours(cell).collect()
    }

    fn rest(&self, path: &[Cell], budget: &mut Budget) -> Answer {
        let (&head, behind) = path.split_last().unwrap_or((&self.maze.start, &[]));
        let mut rest = Maze { start: head, ..self.maze.clone() };
        for &cell in behind {
            rest.walls[cell as usize] = true;
        }
        solve(&rest, self.steps - behind.len() as u32, budget)
    }
}
