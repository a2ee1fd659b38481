//! What would turn a NO into a YES.

use serde::Serialize;

use super::Maze;
use super::solver::stretch::Stretch;
use super::solver::{Layout, attempt};
use crate::answer::{Answer, Cause};
use crate::budget::Budget;

/// Walls are tried one by one in mazes up to this many cells, which takes in the judge's.
const MOST_CELLS_FOR_WALLS: usize = 64;
const STRETCHING_TURNS: usize = 4;

#[derive(Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Advice {
    /// The nearest T found to work; of two equally near, the smaller.
    pub nearest: Option<u32>,
    /// The walls of which any one, if removed, gives a walk of T steps.
    pub walls: Vec<u32>,
    /// Nothing was left undecided, so no nearer T works.
    pub is_complete: bool,
}

pub fn advise(maze: &Maze, steps: u32, budget: &mut Budget) -> Advice {
    let mut advice = Advice::default();
    advice.is_complete = fill(maze, steps, &mut advice, budget).is_ok();
    advice
}

fn fill(maze: &Maze, steps: u32, advice: &mut Advice, budget: &mut Budget) -> Result<(), Cause> {
    let works = |maze: &Maze, steps, budget: &mut Budget| {
        Ok(matches!(attempt(maze, steps, budget)?, Answer::Yes { .. }))
    };
    for wall in (0..maze.size.area())
        .filter(|&cell| maze.size.area() <= MOST_CELLS_FOR_WALLS && maze.walls[cell])
    {
        let mut opened = maze.clone();
        opened.walls[wall] = false;
        if works(&opened, steps, budget)? {
            advice.walls.push(wall as u32);
        }
    }

    let Some(layout) = Layout::of(maze, budget)? else { return Ok(()) };
    let (shortest, bound) = (layout.shortest.len() as u32 - 1, layout.rooms.bound());
    let candidates = || (shortest..=bound).step_by(2);
    let miss = |length: &u32| (length.abs_diff(steps), *length);
    advice.nearest = Some(shortest);
    // Stretching gives a good T at once, and leaves few nearer ones to be decided.
    let mut stretch = Stretch::new(&layout, budget)?;
    for work in layout.turns().take(STRETCHING_TURNS) {
        let aimed = stretch.aim(candidates().min_by_key(miss).unwrap_or(shortest), work, budget);
        advice.nearest =
            candidates().filter(|&length| stretch.seen[length as usize]).min_by_key(miss);
        aimed?;
    }
    let mut tried = advice.nearest.as_ref().map(miss);
    while let Some(length) =
        candidates().filter(|length| Some(miss(length)) < tried).max_by_key(miss)
    {
        tried = Some(miss(&length));
        if works(maze, length, budget)? {
            advice.nearest = Some(length);
        }
    }
    Ok(())
}
