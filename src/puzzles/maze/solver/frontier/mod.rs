//! Every length of walk through a room at once, by dynamic programming over a frontier (Knuth's
//! Simpath). Exact; exponential in the room's narrower side only.
//!
//! The cells are swept line by line. For each [`plugs`] pattern, a *tally* says how many cells of
//! the room's scarce colour the walk may have taken so far, which fixes its length in the end.

mod plugs;
mod recover;

use self::plugs::{ALONG, DONE, ONWARD, Pattern, SKIPPED, Stop, WIDEST};
use super::Layout;
use crate::answer::Cause;
use crate::budget::Budget;

/// Words in one layer. Two are alive at a time, and a vector that grows is briefly there twice.
const MOST_LAYER_WORDS: usize = 12 << 20;
const EMPTY: u32 = u32::MAX;

#[derive(Clone, Copy)]
pub enum Tally {
    /// A bit per number of cells. Walks that cannot reach `fewest` cells are dropped early.
    Possible { fewest: u32 },
    /// A count of `limbs` words per number of cells.
    Counts { limbs: usize },
}

/// The patterns before some stop. Each is followed by its tally, `stride` words in all.
#[derive(Clone, Default)]
struct Layer {
    words: Vec<u64>,
    stride: usize,
    /// The stops made, and the cells of the scarce colour among them.
    stops: usize,
    scarce: u32,
}

pub struct Frontier {
    stops: Vec<(Stop, bool)>,
    scarce_cells: u32,
    /// The directions of `ONWARD` and `ALONG`.
    directions: [usize; 2],
    tally: Tally,
    layer: Layer,
    spare: Layer,
    table: Vec<u32>,
}

impl Tally {
    fn stride(self, scarce: u32) -> usize {
        1 + match self {
            Self::Possible { .. } => scarce as usize / 64 + 1,
            Self::Counts { limbs } => (scarce as usize + 1) * limbs,
        }
    }

    /// Adds `from`, with one more cell if `takes_one`, to `to`.
    #[inline(always)]
    fn add(self, to: &mut [u64], from: &[u64], takes_one: bool) {
        let mut carry = 0;
        match self {
            Self::Possible { .. } => {
                for (to, &from) in to.iter_mut().zip(from) {
                    *to |= from << u32::from(takes_one) | carry;
                    carry = from >> 63 & u64::from(takes_one);
                }
                if let Some(top) = to.get_mut(from.len()) {
                    *top |= carry;
                }
            }
            // No count outgrows its limbs, so a carry never crosses into the next count.
            Self::Counts { limbs } => {
                for (to, &from) in to[if takes_one { limbs } else { 0 }..].iter_mut().zip(from) {
                    let (sum, first) = to.overflowing_add(from);
                    let (sum, second) = sum.overflowing_add(carry);
                    (*to, carry) = (sum, u64::from(first | second));
                }
            }
        }
    }

    /// How many more cells `tally` must take to be of use.
    #[inline(always)]
    fn shortfall(self, tally: &[u64]) -> u32 {
        let Self::Possible { fewest } = self else { return 0 };
        let mut top = tally.len() - 1;
        while top > 0 && tally[top] == 0 {
            top -= 1;
        }
        fewest.saturating_sub(64 * top as u32 + (tally[top] | 1).ilog2())
    }
}

impl Frontier {
    /// Fails with `Cause::Memory` if the room is too wide to try.
    pub fn new(layout: &Layout, index: usize, tally: Tally) -> Result<Self, Cause> {
        let (size, room) = (layout.maze.size, &layout.rooms.list[index]);
        let columns = || room.cells.iter().map(|cell| cell % size.cols);
        let (top, left) = (room.cells[0] / size.cols, columns().min().unwrap_or(0));
        let height = room.cells[room.cells.len() - 1] / size.cols - top + 1;
        let width = columns().max().unwrap_or(0) - left + 1;
        if width.min(height) > WIDEST {
            return Err(Cause::Memory);
        }
        let (is_tall, breadth) = (width <= height, width.min(height));
        let directions = if is_tall { [0, 2] } else { [2, 0] };
        let mut stops = Vec::new();
        for line in 0..width.max(height) {
            let first = stops.len();
            for place in 0..breadth {
                let cell = if is_tall {
                    size.cell(top + line, left + place)
                } else {
                    size.cell(top + place, left + line)
                };
                if room.cells.binary_search(&cell).is_ok() {
                    let exits = layout.rooms.exits(index, &layout.occupancy, cell);
                    let ways = (exits >> directions[0] & 1) * ONWARD
                        + (exits >> directions[1] & 1) * ALONG;
                    let is_end = cell == room.entry || cell == room.exit;
                    let stop =
                        Stop { cell, place, starts_line: stops.len() == first, ways, is_end };
                    stops.push((stop, size.colour(cell) == room.scarce));
                }
            }
        }
        let mut layer =
            Layer { words: vec![0; tally.stride(0)], stride: tally.stride(0), stops: 0, scarce: 0 };
        layer.words[1] = 1;
        Ok(Self {
            stops,
            scarce_cells: room.scarce_cells,
            directions,
            tally,
            layer,
            spare: Layer::default(),
            table: Vec::new(),
        })
    }

    /// Sweeps on for about `work`. At the end, gives the tally of the complete walks.
    pub fn run(&mut self, work: u64, budget: &mut Budget) -> Result<Option<&[u64]>, Cause> {
        let until = budget.spent().saturating_add(work);
        while self.layer.stops < self.stops.len() {
            if budget.spent() >= until {
                return Ok(None);
            }
            self.step(budget)?;
        }
        let done = self.layer.words.chunks(self.layer.stride).find(|entry| entry[0] == DONE);
        Ok(Some(done.map_or(&[], |entry| &entry[1..])))
    }

    fn step(&mut self, budget: &mut Budget) -> Result<(), Cause> {
        let Self { layer, spare: next, table, tally, .. } = self;
        let (tally, (stop, is_scarce)) = (*tally, self.stops[layer.stops]);
        (next.stops, next.scarce) = (layer.stops + 1, layer.scarce + u32::from(is_scarce));
        next.stride = tally.stride(next.scarce);
        next.words.clear();
        let (stride, to_come) = (next.stride, self.scarce_cells - next.scarce);
        // A layer at most doubles, so the table is never full.
        let slots = (3 * layer.words.len() / layer.stride + 2).next_power_of_two();
        table.clear();
        table.resize(slots, EMPTY);
        for entry in layer.words.chunks_exact(layer.stride) {
            budget.spend(12 + stride)?;
            let shortfall = tally.shortfall(&entry[1..]);
            for successor in stop.after(entry[0]) {
                let Some((pattern, usage)) = successor else { continue };
                let takes_one = is_scarce && usage != SKIPPED;
                if shortfall > u32::from(takes_one) + if pattern == DONE { 0 } else { to_come } {
                    continue;
                }
                let mut slot = hash(pattern) & (slots - 1);
                while table[slot] != EMPTY && next.words[table[slot] as usize] != pattern {
                    slot = (slot + 1) & (slots - 1);
                }
                if table[slot] == EMPTY {
                    table[slot] = next.words.len() as u32;
                    next.push(pattern)?;
                }
                let at = table[slot] as usize;
                tally.add(&mut next.words[at + 1..at + stride], &entry[1..], takes_one);
            }
        }
        std::mem::swap(layer, next);
        Ok(())
    }
}

impl Layer {
    #[inline(always)]
    fn push(&mut self, pattern: Pattern) -> Result<(), Cause> {
        let (at, end) = (self.words.len(), self.words.len() + self.stride);
        if end > self.words.capacity() {
            if end > MOST_LAYER_WORDS {
                return Err(Cause::Memory);
            }
            self.words.reserve_exact((2 * end).min(MOST_LAYER_WORDS) - at);
        }
        self.words.resize(end, 0);
        self.words[at] = pattern;
        Ok(())
    }
}

#[inline(always)]
fn hash(pattern: Pattern) -> usize {
    ((pattern ^ pattern >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 36) as usize
}

pub fn has_bit(bits: &[u64], bit: u32) -> bool {
    bits.get(bit as usize / 64).is_some_and(|word| word >> (bit % 64) & 1 == 1)
}
