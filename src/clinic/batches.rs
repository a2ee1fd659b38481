//! Seeded random cases within the judge's limits.

use super::Case;
use super::case::{SIDES, STEPS};
use crate::grid::Size;
use crate::puzzles::maze::Maze;
use crate::puzzles::maze::rules::{self, RuleSet};
use crate::random::Random;

const MOST_CALLS: u64 = 2000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Weight {
    /// Quick with no pruning at all, so that a slow program's wrong answers still show.
    Light,
    /// Large mazes that are quick with the tutorial's two rules.
    Heavy,
}

fn candidate(random: &mut Random, weight: Weight) -> Option<Case> {
    let least = if weight == Weight::Heavy { 4 } else { *SIDES.start() };
    let mut extent = || least + random.below(SIDES.end() + 1 - least);
    let size = Size { rows: extent(), cols: extent() };
    let (area, percent) = (size.area() as u32, 10 * random.below(4));
    let walls: Vec<bool> = size.cells().map(|_| random.below(100) < percent).collect();
    let maze = Maze::new(size, walls, random.below(area), random.below(area))?;
    // Most get a T that the cheap tests cannot settle.
    let distance = size.manhattan(maze.start(), maze.door());
    let steps = match random.below(10) {
        0 => 1 + random.below(*STEPS.end()),
        1 => 1 + random.below(area),
        _ => distance + 2 * random.below((area - distance) / 2 + 1),
    };
    let case = Case::new(maze, steps)?;
    let mut search = match weight {
        // A T that has no walk makes the search try everything, as an unlucky order would.
        Weight::Light => rules::search(&case.maze, steps + u32::from(case.is_yes), RuleSet::NONE),
        Weight::Heavy => rules::search(&case.maze, steps, RuleSet::TUTORIAL),
    };
    search.run(MOST_CALLS, &mut ());
    search.has_ended().then_some(case)
}

pub fn batch(random: &mut Random, weight: Weight, length: usize) -> Vec<Case> {
    std::iter::repeat_with(|| candidate(random, weight)).flatten().take(length).collect()
}
