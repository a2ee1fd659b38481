//! Random cases within the judge's limits.

use super::case::{Case, SIDES, STEPS};
use crate::grid::Size;
use crate::judges::program_judge::Difficulty;
use crate::puzzles::maze::Maze;
use crate::puzzles::maze::rules::{self, RuleSet};
use crate::random::Random;

/// A case is kept only if the search ends within this many calls: with no pruning for an easy
/// case, and with the tutorial's two rules for a hard one.
const MOST_CALLS: u64 = 2000;

pub fn candidate(random: &mut Random, difficulty: Difficulty) -> Option<Case> {
    let least = if difficulty == Difficulty::Hard { 4 } else { *SIDES.start() };
    let mut extent = || least + random.below(SIDES.end() + 1 - least);
    let size = Size { rows: extent(), cols: extent() };
    let (area, percent) = (size.area() as u32, 10 * random.below(4));
    let walls: Vec<bool> = size.cells().map(|_| random.below(100) < percent).collect();
    let maze = Maze::new(size, walls, random.below(area), random.below(area))?;
    // Eight in ten get a T that passes the tests of parity and distance.
    let distance = size.manhattan(maze.start(), maze.door());
    let steps = match random.below(10) {
        0 => 1 + random.below(*STEPS.end()),
        1 => 1 + random.below(area),
        _ => distance + 2 * random.below((area - distance) / 2 + 1),
    };
    let case = Case::new(maze, steps)?;
    let mut search = match difficulty {
        // A YES is timed with T + 1, which has no walk. The search then tries everything, as it
        // might with another order of neighbours.
        Difficulty::Easy => {
            rules::search(&case.maze, steps + u32::from(case.is_yes()), RuleSet::NONE)
        }
        Difficulty::Hard => rules::search(&case.maze, steps, RuleSet::TUTORIAL),
    };
    search.run(MOST_CALLS, &mut ());
    search.has_ended().then_some(case)
}

pub fn random_cases(random: &mut Random, difficulty: Difficulty, length: usize) -> Vec<Case> {
    std::iter::repeat_with(|| candidate(random, difficulty)).flatten().take(length).collect()
}
