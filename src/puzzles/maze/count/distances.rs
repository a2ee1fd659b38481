//! Distances through a maze, by breadth-first search. Linear in the maze.

use crate::answer::Cause;
use crate::grid::Cell;
use crate::memory::filled;
use crate::puzzles::maze::Maze;

/// The fewest steps from one cell to each of the others.
pub struct Distances(Vec<u32>);

impl Distances {
    /// More than any T, and safe to add to.
    const UNREACHED: u32 = u32::MAX / 4;

    pub fn from(maze: &Maze, source: Cell) -> Result<Self, Cause> {
        let (occupancy, mut distances) =
            (maze.occupancy(), filled(Self::UNREACHED, maze.size.area())?);
        let (mut queue, mut next) = (vec![source], 0);
        distances[source as usize] = 0;
        while let Some(&cell) = queue.get(next) {
            next += 1;
            for neighbour in occupancy.neighbours(cell) {
                if distances[neighbour as usize] == Self::UNREACHED {
                    distances[neighbour as usize] = distances[cell as usize] + 1;
                    queue.push(neighbour);
                }
            }
        }
        Ok(Self(distances))
    }

    pub fn of(&self, cell: Cell) -> u32 {
        self.0[cell as usize]
    }
}
