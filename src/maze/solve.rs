//! The maze's answer engine: cheap proofs, then search with every rule.

use super::rules::{self, RuleSet};
use super::{Maze, proofs};
use crate::answer::Answer;
use crate::budget::Budget;

pub fn solve(maze: &Maze, steps: u32, budget: &mut Budget) -> Answer {
    proofs::cheap_answer(maze, steps)
        .unwrap_or_else(|| rules::search(maze, steps, RuleSet::ALL).finish(budget))
}
