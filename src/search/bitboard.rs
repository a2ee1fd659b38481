//! The bare search on a board of up to 64 cells, where one word holds the free cells.
//!
//! Its stack holds only the calls that have moves left to try, each with its own free cells. So a
//! retreat of any length is one pop, and a call makes no branch that is hard to predict.

use super::call::{Call, Decision, Frame, Observer};
use super::moves::Moves;
use crate::grid::Cell;
use crate::occupancy::Occupancy;

pub const MOST_CELLS: usize = 64;

#[derive(Clone, Copy, Default)]
struct Pending {
    free: u64,
    untried: Moves,
    cell: u16,
    depth: u16,
}

/// Goes on from the `latest` call, whose path is in `frames`, to call `until`, a solution at `last_depth`, the
/// last call, or a pause. Returns the call there, the depth of the one before, and whether it paused.
#[inline(always)]
pub fn run<const N: usize>(
    occupancy: &mut Occupancy<N>,
    frames: &mut [Frame],
    mut latest: Call,
    until: u64,
    last_depth: usize,
    observer: &mut impl Observer,
) -> (Call, usize, bool) {
    let (mut stack, mut path) = ([Pending::default(); MOST_CELLS], [0; MOST_CELLS]);
    let mut exits = [0; MOST_CELLS];
    for (cell, exits) in (0..).zip(&mut exits[..occupancy.free_cells().len()]) {
        *exits = occupancy.exits(cell);
    }
    frames[..=latest.depth].iter().for_each(|frame| occupancy.release(frame.cell));
    let (mut free, mut height) = (occupancy.first_free_bits(), 0);
    for (depth, frame) in frames[..=latest.depth].iter_mut().enumerate() {
        (free, path[depth]) = (free & !(1 << frame.cell), frame.cell);
        let untried = std::mem::take(&mut frame.untried);
        stack[height] = Pending { free, untried, cell: frame.cell as u16, depth: depth as u16 };
        height += usize::from(!untried.is_empty());
    }
    let deltas: [Cell; 8] = std::array::from_fn(|direction| occupancy.follow(0, direction));
    // With the free cells turned so that a cell is bit 0, these are the bits that it can move to.
    let targets = deltas.map(|delta| 1_u64 << (delta % 64));

    let (mut previous_depth, mut is_paused) = (latest.depth, false);
    while height > 0 && latest.number < until && latest.decision != Decision::Found && !is_paused {
        let top = &mut stack[(height - 1) % MOST_CELLS];
        let direction = top.untried.take_first();
        height -= usize::from(top.untried.is_empty());
        let cell = Cell::from(top.cell).wrapping_add(deltas[direction]) % 64;
        let (free, depth) = (top.free & !(1 << cell), usize::from(top.depth) + 1);
        let around = free.rotate_right(cell);
        let bit = |direction: usize| u8::from(around & targets[direction] != 0) << direction;
        let is_free =
            (bit(0) | bit(1)) | (bit(2) | bit(3)) | ((bit(4) | bit(5)) | (bit(6) | bit(7)));
        let untried = Moves::in_order(is_free & exits[cell as usize]);
        stack[height % MOST_CELLS] =
            Pending { free, untried, cell: cell as u16, depth: depth as u16 };
        height += usize::from(!untried.is_empty());
        (path[depth % MOST_CELLS], previous_depth) = (cell, latest.depth);
        let decision = if depth == last_depth { Decision::Found } else { Decision::Try(untried) };
        latest = Call { number: latest.number + 1, cell, depth, direction, decision };
        is_paused = observer.see(latest);
    }

    for (frame, &cell) in frames.iter_mut().zip(&path[..=latest.depth.max(previous_depth)]) {
        *frame = Frame { cell, untried: Moves::NONE };
    }
    frames[..=latest.depth].iter().for_each(|frame| occupancy.take(frame.cell));
    for pending in &stack[..height] {
        frames[usize::from(pending.depth)].untried = pending.untried;
    }
    (latest, previous_depth, is_paused)
}
