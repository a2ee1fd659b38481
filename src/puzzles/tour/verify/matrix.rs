//! A tour as each square's step number.

use super::rows::{HOLE, Rectangle};
use super::{Finding, Verification, messages};
use crate::grid::{Cell, Size};
use crate::limits::PLAIN_SIDE;
use crate::puzzles::tour::Board;
use crate::text::UnlocatedError;

/// The area of the smallest square board, past 1 x 1, that has a tour.
const SMALLEST_SQUARE_AREA: usize = 25;

/// Whether the steps count from 0 or from 1. If from 1, a 0 is a square that was never reached.
fn first_step(size: Size, entries: &[u32], squares: u32) -> u32 {
    let zeros: usize = entries.iter().map(|&entry| usize::from(entry == 0)).sum();
    let has_step = |step| entries.contains(&step);
    let place = |step| entries.iter().position(|&entry| entry == step).map(|cell| cell as Cell);
    let is_next_to_zero = |step| {
        place(0).zip(place(step)).is_some_and(|(from, to)| Board::full(size).is_jump(from, to))
    };
    // A lone 0 may be the last square, which the program forgot to number.
    let is_last = zeros == 1 && squares > 2 && !is_next_to_zero(1) && is_next_to_zero(squares - 1);
    let from_zero =
        zeros > 0 && !has_step(squares) && (zeros == 1 || has_step(squares - 1)) && !is_last;
    u32::from(!from_zero)
}

pub fn read(
    Rectangle { at, mut cols, entries }: Rectangle,
) -> Result<Verification, UnlocatedError> {
    // One long row may have lost its line breaks. Its shape can be guessed only if it is square.
    if cols == entries.len() && cols >= SMALLEST_SQUARE_AREA && cols.isqrt().pow(2) == cols {
        cols = cols.isqrt();
    }
    let size = Size::within((entries.len() / cols) as u32, cols as u32, PLAIN_SIDE)
        .map_err(|error| UnlocatedError::new(error, at))?;
    let holes: Vec<bool> = entries.iter().map(|&entry| entry == HOLE).collect();
    let squares = holes.iter().filter(|&&hole| !hole).count();
    if squares == 0 {
        return Err(UnlocatedError::of_whole_text(messages::no_tour()));
    }
    let first = first_step(size, &entries, squares as u32);

    let mut path = vec![Cell::MAX; squares];
    let mut repeat: Option<(u32, Cell, Cell)> = None;
    for (cell, &step) in size.cells().zip(&entries) {
        match step.checked_sub(first).and_then(|index| path.get_mut(index as usize)) {
            Some(slot) if *slot == Cell::MAX => *slot = cell,
            Some(&mut other) if repeat.is_none_or(|(earliest, ..)| step < earliest) => {
                repeat = Some((step, cell, other));
            }
            _ => {}
        }
    }
    let gap = path.iter().position(|&cell| cell == Cell::MAX).map(|index| index as u32 + first);
    let stop = gap.map(|gap| match repeat {
        Some((step, cell, other)) if step < gap => (step, Finding::Repeat { step, cell, other }),
        _ => (gap, Finding::Gap { step: gap, repeated: repeat.map(|(step, ..)| step) }),
    });
    path.truncate(stop.map_or(squares, |(step, _)| (step - first) as usize));
    Ok(Verification::new(size, holes, first, path, stop.map(|(_, finding)| finding)))
}
