//! Counts tours by pruned search. The time grows with the count, so it suits about 40 squares.

use super::solver::pruning::Walker;
use super::{Board, proofs, solver};
use crate::answer::{Answer, Cause};
use crate::budget::{Budget, Progress};
use crate::grid::{Cell, Size};
use crate::search::Moves;

/// The levels of the search from which its progress is estimated.
const GAUGED_LEVELS: usize = 24;

/// Paths from `start` to `end`, each standing for `weight` tours.
struct Part {
    start: Cell,
    end: Option<Cell>,
    weight: u64,
}

/// Directed tours; or, for a closed board, undirected cycles, as the published tables count them.
pub fn count(board: &Board, budget: &mut Budget) -> Result<u64, Cause> {
    if !board.is_plain() {
        if let Answer::No { .. } = solver::attempt(board, budget)? {
            return Ok(0);
        }
    } else if proofs::refute(board).is_some() {
        return Ok(0);
    }
    let parts = parts(board, budget)?;
    // Each cycle is found once in each direction.
    let tours = |paths: u64| if board.closed { paths.div_ceil(2) } else { paths };
    let mut paths = 0;
    for (index, part) in parts.iter().enumerate() {
        let mut walker = Walker::new(board, part.end);
        let mut widths = [0; GAUGED_LEVELS];
        let (mut next, mut calls) = (Some(part.start), 0_u32);
        while let Some(cell) = next {
            let exits = walker.enter(cell);
            if let Some(width) = widths.get_mut(walker.stack.len()) {
                *width = exits.count_ones();
            }
            walker.stack.push((cell, Moves::in_order(exits)));
            paths += u64::from(walker.is_whole()) * part.weight;
            next = walker.next();
            calls = calls.wrapping_add(1);
            if calls % 2048 == 1 {
                let share = (index as f64 + share_done(&walker, &widths)) / parts.len() as f64;
                budget.progress = Some(Progress { share, found: tours(paths) });
                budget.spend(8 * 2048)?;
            }
        }
    }
    Ok(tours(paths))
}

/// Supposes that brothers have subtrees of one size.
fn share_done(walker: &Walker, widths: &[u32]) -> f64 {
    let levels = walker.stack.iter().zip(widths).rev();
    levels.fold(0.0, |below, (frame, &width)| {
        (f64::from(width - frame.1.count() as u32 - 1) + below) / f64::from(width)
    })
}

fn parts(board: &Board, budget: &mut Budget) -> Result<Vec<Part>, Cause> {
    if board.closed {
        let occupancy = board.occupancy();
        let corner = board.open_squares().min_by_key(|&cell| occupancy.exits(cell).count_ones());
        let part = |start| {
            occupancy.neighbours(start).map(move |end| Part { start, end: Some(end), weight: 1 })
        };
        return Ok(corner.into_iter().flat_map(part).collect());
    }
    if let Some(start) = board.start.or(board.end) {
        return Ok(vec![Part { start, end: board.start.and(board.end), weight: 1 }]);
    }
    // Starts that a symmetry of the board carries to one another have equally many tours.
    let Size { rows, cols } = board.size;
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
    let (counts, mut parts) = (board.colour_counts(), Vec::new());
    for start in board.open_squares() {
        budget.spend(16)?;
        let (colour, images) =
            (board.size.colour(start), symmetries.iter().map(|&symmetry| image(start, symmetry)));
        if counts[colour] >= counts[1 - colour] && images.clone().all(|other| other >= start) {
            let weight = symmetries.len() / images.filter(|&other| other == start).count();
            parts.push(Part { start, end: None, weight: weight as u64 });
        }
    }
    Ok(parts)
}
