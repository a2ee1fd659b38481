//! From which squares is there a tour?

use super::{Board, proofs, solver};
use crate::answer::{Answer, Cause};
use crate::budget::Budget;
use crate::grid::Cell;
use crate::random::Random;

pub const NO: u8 = 0;
pub const YES: u8 = 1;
pub const UNDECIDED: u8 = 2;

/// Each start's first allowance of work, per square of the board.
const FIRST_ALLOWANCE: u64 = 512;

/// A verdict per cell, for the board's end or closing; its own start plays no part. Holes are NO.
pub fn starts(board: &Board, budget: &mut Budget) -> Vec<u8> {
    let board = Board { start: None, ..board.clone() };
    if board.is_plain() {
        return by_theorem(board);
    }
    let is_candidate =
        |cell| !board.is_hole(cell) && (Some(cell) != board.end || board.squares == 1);
    let verdict = |cell| if is_candidate(cell) { UNDECIDED } else { NO };
    let mut verdicts: Vec<u8> = board.size.cells().map(verdict).collect();
    // Running out of time leaves the rest undecided, which is an answer too.
    let _ = by_search(board, &mut verdicts, budget);
    verdicts
}

fn by_theorem(mut board: Board) -> Vec<u8> {
    // Along a side of more than eight squares, the theorems look only at parity.
    let size = board.size;
    let period = |side: u32| if side > 8 { 2 } else { side };
    let (rows, cols) = (period(size.rows), period(size.cols));
    let mut verdicts = Vec::with_capacity(size.area());
    for row in 0..rows {
        let mut verdict = |col| {
            board.start = Some(size.cell(row, col));
            if proofs::refute(&board).is_none() { YES } else { NO }
        };
        let pattern: Vec<u8> = (0..cols).map(&mut verdict).collect();
        verdicts.extend(pattern.iter().cycle().take(size.cols as usize));
    }
    while verdicts.len() < size.area() {
        verdicts.extend_from_within(..verdicts.len().min(size.area() - verdicts.len()));
    }
    verdicts
}

fn by_search(mut board: Board, verdicts: &mut [u8], budget: &mut Budget) -> Result<(), Cause> {
    let mut settle = |verdict, test: &dyn Fn(Cell) -> bool| {
        for (cell, slot) in (0..).zip(verdicts.iter_mut()) {
            if *slot == UNDECIDED && test(cell) {
                *slot = verdict;
            }
        }
    };
    let is_possible = matches!(solver::attempt(&board, budget)?, Answer::Yes { .. });
    let mut allowance = FIRST_ALLOWANCE * board.size.area() as u64;
    // A cycle can be entered anywhere.
    let closed = Board { closed: true, ..board.clone() };
    let has_cycle = board.end.is_none()
        && matches!(
            budget.allow(allowance, |budget| solver::attempt(&closed, budget))?,
            Some(Answer::Yes { .. })
        );
    if !is_possible || board.closed || has_cycle {
        settle(if is_possible { YES } else { NO }, &|_| true);
        return Ok(());
    }
    let counts = board.colour_counts();
    settle(NO, &|cell| {
        let colour = board.size.colour(cell);
        let shares_with_end = board.end.is_some_and(|end| board.size.colour(end) == colour);
        counts[colour] < counts[1 - colour] || (counts[0] == counts[1] && shares_with_end)
    });

    while verdicts.contains(&UNDECIDED) {
        for start in board.size.cells() {
            if verdicts[start as usize] != UNDECIDED {
                continue;
            }
            board.start = Some(start);
            match budget.allow(allowance, |budget| solver::attempt(&board, budget))? {
                Some(Answer::Yes { path }) => rotate(&board, path, verdicts, budget)?,
                Some(_) => verdicts[start as usize] = NO,
                None => {}
            }
        }
        allowance = allowance.saturating_mul(4);
    }
    Ok(())
}

/// Pósa's rotation: if the start is a move from step k, reversing the steps before k gives a tour
/// from the square before it. Wandering so marks many starts for the price of one search.
fn rotate(
    board: &Board,
    mut path: Vec<Cell>,
    verdicts: &mut [u8],
    budget: &mut Budget,
) -> Result<(), Cause> {
    const PATIENCE: u32 = 30;
    let (occupancy, mut random) = (board.occupancy(), Random::new(path[0].into()));
    let mut patience = PATIENCE;
    verdicts[path[0] as usize] = YES;
    while patience > 0 && path.len() > 2 {
        budget.spend(path.len())?;
        let moves: Vec<Cell> = occupancy.neighbours(path[0]).collect();
        let pivot = moves[random.below(moves.len() as u32) as usize];
        let step = path.iter().position(|&cell| cell == pivot).unwrap_or(0);
        path[..step].reverse();
        let was_undecided = std::mem::replace(&mut verdicts[path[0] as usize], YES) == UNDECIDED;
        patience = if was_undecided { PATIENCE } else { patience - 1 };
    }
    Ok(())
}
