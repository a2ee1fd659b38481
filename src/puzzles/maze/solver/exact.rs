//! Sweeps the rooms one after another, and adds up their lengths. Exact if every room can be swept;
//! those that can still tighten the bound.

use super::Layout;
use super::frontier::{Frontier, Tally, has_bit};
use super::walk::Walk;
use crate::answer::Cause;
use crate::budget::Budget;
use crate::grid::Cell;

const NEVER: u32 = u32::MAX;

pub struct Exact<'a> {
    layout: &'a Layout<'a>,
    /// How far below the rooms' bound the shortest walk of interest is.
    slack: u32,
    /// Per room that has been swept, its lengths of interest, shortest first.
    lengths: Vec<Option<Vec<u32>>>,
    /// The rooms still to sweep, the next one last.
    waiting: Vec<usize>,
    frontier: Option<Frontier>,
}

/// Which totals the rooms can make.
pub struct Sums {
    shortest: u32,
    /// For each 2 steps over `shortest`: 1 + the first room by which that can be made.
    made_by: Vec<u32>,
}

impl Sums {
    pub fn has(&self, steps: u32) -> bool {
        let extra = steps.checked_sub(self.shortest).filter(|extra| extra % 2 == 0);
        extra
            .and_then(|extra| self.made_by.get(extra as usize / 2))
            .is_some_and(|&room| room != NEVER)
    }
}

impl<'a> Exact<'a> {
    /// Walks shorter than `least` are of no interest, which saves much of the work.
    pub fn new(layout: &'a Layout, least: u32) -> Self {
        let rooms = &layout.rooms.list;
        // Small rooms go first, so that a hopeless one cannot keep them waiting.
        let with_digits = |digits| {
            (0..rooms.len()).filter(move |&index| rooms[index].cells.len().ilog2() == digits)
        };
        let waiting = (0..=20).rev().flat_map(with_digits).collect();
        let slack = layout.rooms.bound().saturating_sub(least);
        Self { layout, slack, lengths: vec![None; rooms.len()], waiting, frontier: None }
    }

    /// Whether another turn could do anything.
    pub fn has_work(&self) -> bool {
        !self.waiting.is_empty()
    }

    pub fn turn(&mut self, work: u64, budget: &mut Budget) -> Result<(), Cause> {
        let until = budget.spent().saturating_add(work);
        while let Some(&index) = self.waiting.last().filter(|_| budget.spent() < until) {
            match self.sweep(index, until - budget.spent(), budget) {
                Ok(None) => continue,
                Ok(lengths) => self.lengths[index] = lengths,
                Err(Cause::Memory) => {}
                Err(cause) => return Err(cause),
            }
            self.frontier = None;
            self.waiting.pop();
        }
        Ok(())
    }

    fn sweep(
        &mut self,
        index: usize,
        work: u64,
        budget: &mut Budget,
    ) -> Result<Option<Vec<u32>>, Cause> {
        let room = &self.layout.rooms.list[index];
        let fewest = room.cells_for(room.bound.saturating_sub(self.slack));
        let frontier = match &mut self.frontier {
            Some(frontier) => frontier,
            none => none.insert(Frontier::new(self.layout, index, Tally::Possible { fewest })?),
        };
        let lengths = |bits: &[u64]| {
            (fewest..=room.scarce_cells)
                .filter(|&cells| has_bit(bits, cells))
                .map(|cells| room.length_with(cells))
                .collect()
        };
        Ok(frontier.run(work, budget)?.map(lengths))
    }

    /// No walk of interest is longer. It is 0 if there is none at all.
    pub fn bound(&self) -> u32 {
        let rooms = self.layout.rooms.list.iter().zip(&self.lengths);
        let longest = rooms.map(|(room, lengths)| {
            lengths.as_ref().map_or(Some(room.bound), |lengths| lengths.last().copied())
        });
        longest.sum::<Option<u32>>().map_or(0, |steps| steps + self.layout.rooms.corridor_steps)
    }

    /// `None` unless every room has been swept.
    pub fn sums(&self, budget: &mut Budget) -> Result<Option<Sums>, Cause> {
        if self.lengths.iter().any(Option::is_none) {
            return Ok(None);
        }
        let mut sums = Sums { shortest: self.layout.rooms.corridor_steps, made_by: vec![0] };
        for (number, lengths) in (1..).zip(self.lengths.iter().flatten()) {
            let Some((&shortest, longer)) = lengths.split_first() else {
                return Ok(Some(Sums { shortest: 0, made_by: Vec::new() }));
            };
            sums.shortest += shortest;
            let before = sums.made_by.len();
            for extra in longer.iter().map(|length| (length - shortest) as usize / 2) {
                budget.spend(before)?;
                sums.made_by.resize(before + extra, NEVER);
                for sum in 0..before {
                    if sums.made_by[sum] < number && sums.made_by[sum + extra] == NEVER {
                        sums.made_by[sum + extra] = number;
                    }
                }
            }
        }
        Ok(Some(sums))
    }

    /// `sums` must have `steps`.
    pub fn path(&self, sums: &Sums, steps: u32, budget: &mut Budget) -> Result<Vec<Cell>, Cause> {
        let Layout { maze, occupancy, shortest, .. } = self.layout;
        let mut walk = Walk::along(shortest, occupancy, maze.size.area());
        let mut extra = (steps - sums.shortest) as usize / 2;
        for (index, lengths) in self.lengths.iter().enumerate().rev() {
            for &length in lengths.iter().flatten() {
                let own = (length - lengths.as_ref().map_or(0, |lengths| lengths[0])) as usize / 2;
                if own <= extra && sums.made_by[extra - own] <= index as u32 {
                    Frontier::recover(self.layout, index, length, &mut walk, budget)?;
                    extra -= own;
                    break;
                }
            }
        }
        Ok(walk.path(occupancy, maze.start))
    }
}
