//! Counts tours by finding every one, with a pruned depth-first search.
//!
//! The time grows with the count, so it suits boards of up to about 40 squares.

use crate::answer::Cause;
use crate::budget::{Budget, Progress};
use crate::grid::{Cell, Size};
use crate::memory;
use crate::puzzles::tour::Board;
use crate::puzzles::tour::solver::pruned_path::PrunedPath;
use crate::search::Moves;

/// Progress is estimated from this many levels at the top of the search.
const PROGRESS_DEPTH: usize = 24;
const CALLS_PER_REPORT: u32 = 2048;
const WORK_PER_CALL: usize = 8;

/// The paths from `start` to `end`. By symmetry, each stands for `weight` of those counted.
struct Subproblem {
    start: Cell,
    end: Option<Cell>,
    weight: u64,
}

/// As [`super::count`].
pub fn count(board: &Board, budget: &mut Budget) -> Result<u64, Cause> {
    memory::ensure(32 * board.size.area())?;
    let subproblems = subproblems(board, budget)?;
    // Each cycle is found once in each direction.
    let tours = |paths: u64| if board.closed { paths.div_ceil(2) } else { paths };
    let mut paths = 0;
    for (index, subproblem) in subproblems.iter().enumerate() {
        let mut path = PrunedPath::new(board, subproblem.end);
        let mut branches = [0; PROGRESS_DEPTH];
        let (mut next, mut calls) = (Some(subproblem.start), 0_u32);
        while let Some(cell) = next {
            let exits = path.enter(cell);
            if let Some(moves) = branches.get_mut(path.stack.len()) {
                *moves = exits.count_ones();
            }
            path.stack.push((cell, Moves::in_order(exits)));
            paths += u64::from(path.is_tour()) * subproblem.weight;
            next = path.next_square();
            calls = calls.wrapping_add(1);
            if calls % CALLS_PER_REPORT == 1 {
                let share =
                    (index as f64 + share_done(&path, &branches)) / subproblems.len() as f64;
                budget.progress = Some(Progress { share, found: tours(paths) });
                budget.spend(WORK_PER_CALL * CALLS_PER_REPORT as usize)?;
            }
        }
    }
    Ok(tours(paths))
}

/// The share of the search that is over, if the moves from a square all take equally long.
/// `branches` holds how many moves each square of the path had at first.
fn share_done(path: &PrunedPath, branches: &[u32]) -> f64 {
    let levels = path.stack.iter().zip(branches).rev();
    levels.fold(0.0, |share_of_current_move, (&(_, untried), &moves)| {
        let finished_moves = moves - untried.count() as u32 - 1;
        (f64::from(finished_moves) + share_of_current_move) / f64::from(moves)
    })
}

fn subproblems(board: &Board, budget: &mut Budget) -> Result<Vec<Subproblem>, Cause> {
    if board.closed {
        // Every cycle passes through every square, so start from the one with the fewest moves.
        let occupancy = board.occupancy();
        let corner = board.open_squares().min_by_key(|&cell| occupancy.exits(cell).count_ones());
        let subproblem = |start| {
            occupancy.neighbours(start).map(move |end| Subproblem {
                start,
                end: Some(end),
                weight: 1,
            })
        };
        return Ok(corner.into_iter().flat_map(subproblem).collect());
    }
    if let Some(start) = board.start.or(board.end) {
        return Ok(vec![Subproblem { start, end: board.start.and(board.end), weight: 1 }]);
    }
    // Starts that a symmetry of the board carries to one another have equally many tours.
    let Size { rows, cols } = board.size;
    // A symmetry has a bit each for: flip the rows, flip the columns, swap rows with columns.
    let image = |cell, symmetry: u8| {
        let (row, col) = board.size.row_col(cell);
        let row = if symmetry & 1 == 0 { row } else { rows - 1 - row };
        let col = if symmetry & 2 == 0 { col } else { cols - 1 - col };
        if symmetry & 4 == 0 { board.size.cell(row, col) } else { board.size.cell(col, row) }
    };
    let keeps_holes = |&symmetry: &u8| {
        !board.has_holes() || board.open_squares().all(|cell| !board.is_hole(image(cell, symmetry)))
    };
    let symmetries: Vec<u8> = (0..if rows == cols { 8 } else { 4 }).filter(keeps_holes).collect();
    let (counts, mut subproblems) = (board.colour_counts(), Vec::new());
    for start in board.open_squares() {
        budget.spend(16)?;
        let (colour, images) =
            (board.size.colour(start), symmetries.iter().map(|&symmetry| image(start, symmetry)));
        let may_start = counts[colour] >= counts[1 - colour];
        let is_least_image = images.clone().all(|other| other >= start);
        if may_start && is_least_image {
            let weight = symmetries.len() / images.filter(|&other| other == start).count();
            subproblems.push(Subproblem { start, end: None, weight: weight as u64 });
        }
    }
    Ok(subproblems)
}
