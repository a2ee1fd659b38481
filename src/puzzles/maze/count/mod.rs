//! Counts the walks by the method that suits T, or estimates how many there are.

mod distances;
mod probe;
pub mod rooms;
pub mod short;

use self::distances::Distances;
pub use self::probe::estimate;
use super::solver::Layout;
use super::{Maze, proofs};
use crate::answer::{Answer, Cause};
use crate::budget::Budget;
use crate::memory;
use crate::natural::Natural;

const FIRST_TURN_WORK: u64 = 1 << 16;

/// The walks of exactly `steps` steps, or with `None`, of any length.
pub fn count(maze: &Maze, steps: Option<u32>, budget: &mut Budget) -> Result<Natural, Cause> {
    memory::ensure(Layout::BYTES_PER_CELL * maze.size.area())?;
    let Some(steps) = steps else { return rooms::count(maze, None, budget) };
    let (occupancy, flood) = maze.flooded();
    if let Some(Answer::No { .. }) = proofs::cheap_answer(maze, &flood, &occupancy, steps) {
        return Ok(Natural::default());
    }
    let near = within_reach(maze, steps)?;
    // Which method is the quicker is hard to tell, so they take turns, each starting afresh.
    let (mut is_short_open, mut are_rooms_open, mut work) = (true, true, FIRST_TURN_WORK);
    while is_short_open || are_rooms_open {
        for is_short in [true, false] {
            let turn = if is_short_open && are_rooms_open { work } else { u64::MAX };
            let is_open = if is_short { &mut is_short_open } else { &mut are_rooms_open };
            let method = |budget: &mut Budget| {
                if is_short {
                    short::count(&near, steps, budget)
                } else {
                    rooms::count(&near, Some(steps), budget)
                }
            };
            if *is_open {
                match budget.allow(turn, method) {
                    Ok(Some(walks)) => return Ok(walks),
                    Ok(None) => {}
                    Err(Cause::Memory) => *is_open = false,
                    Err(cause) => return Err(cause),
                }
            }
        }
        work = work.saturating_mul(4);
    }
    Err(Cause::Memory)
}

/// `maze` with a wall on each cell that no walk of `steps` steps has time to visit.
fn within_reach(maze: &Maze, steps: u32) -> Result<Maze, Cause> {
    let (from_start, to_door) =
        (Distances::from(maze, maze.start)?, Distances::from(maze, maze.door)?);
    let walls = maze.size.cells().map(|cell| from_start.of(cell) + to_door.of(cell) > steps);
    Ok(Maze { walls: walls.collect(), ..*maze })
}
