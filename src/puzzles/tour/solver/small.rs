//! Finds a tour of a small board by Warnsdorff's rule with pruning, random ties and restarts.
//!
//! Plain Warnsdorff with backtracking can sink for ever into one bad early move. Restarting with
//! a slightly larger allowance escapes that, and a run that ends inside its allowance has tried
//! everything, so it proves that there is no tour. Up to 12x12 it takes a few thousand calls.

use super::pruning::Walker;
use crate::grid::Cell;
use crate::puzzles::tour::Board;
use crate::random::Random;
use crate::search::Moves;

/// A path over every square of `board`, whose own start and end play no part.
pub fn find(board: &Board, start: Cell, end: Option<Cell>, seed: u64) -> Option<Vec<Cell>> {
    let mut random = Random::new(seed);
    let mut allowance = 2 * board.squares;
    loop {
        let mut walker = Walker::new(board, end);
        let mut cell = start;
        for _ in 0..allowance {
            let exits = walker.enter(cell);
            let ties = random.bits().to_le_bytes();
            let key = |direction: usize| {
                walker.degree_towards(cell, direction) << 8 | u32::from(ties[direction])
            };
            walker.stack.push((cell, Moves::sorted_by(exits, key)));
            if walker.is_whole() {
                return Some(walker.stack.iter().map(|frame| frame.0).collect());
            }
            cell = walker.next()?;
        }
        allowance += allowance.div_ceil(10);
    }
}
