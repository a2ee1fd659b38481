//! Turns the frontier's YES into a walk, by going back through its layers.
//!
//! Only every k-th layer is kept; those between are made again when they are needed.

use super::plugs::{ALONG, DONE, ONWARD, SKIPPED};
use super::{Frontier, Layer, Tally, has_bit};
use crate::answer::Cause;
use crate::budget::Budget;
use crate::puzzles::maze::solver::Layout;
use crate::puzzles::maze::solver::walk::Walk;

const MOST_KEPT_WORDS: usize = 20 << 20;

impl Frontier {
    /// Makes `walk` cross room `index` in `length` steps, which must be possible.
    pub fn recover(
        layout: &Layout,
        index: usize,
        length: u32,
        walk: &mut Walk,
        budget: &mut Budget,
    ) -> Result<(), Cause> {
        let room = &layout.rooms.list[index];
        let mut cells = room.cells_for(length);
        let mut frontier = Self::new(layout, index, Tally::Possible { fewest: cells })?;
        for &cell in &room.cells {
            walk.clear(cell, layout.rooms.exits(index, &layout.occupancy, cell));
        }
        let spacing = room.cells.len().isqrt();
        let mut kept = vec![frontier.layer.clone()];
        let mut pattern = DONE;
        for position in (0..room.cells.len()).rev() {
            kept.truncate(kept.partition_point(|layer| layer.stops <= position));
            frontier.remake(&mut kept, position, spacing, budget)?;
            let (layer, (stop, is_scarce)) = (&kept[kept.len() - 1], frontier.stops[position]);
            budget.spend(layer.words.len())?;
            let leads_here = |entry: &[u64]| {
                let (_, usage) =
                    stop.after(entry[0]).into_iter().flatten().find(|next| next.0 == pattern)?;
                let before = cells.checked_sub(u32::from(is_scarce && usage != SKIPPED))?;
                has_bit(&entry[1..], before).then_some((entry[0], before, usage))
            };
            let usage;
            (pattern, cells, usage) = layer
                .words
                .chunks(layer.stride)
                .find_map(leads_here)
                .expect("every tally has a source");
            for (way, direction) in [ONWARD, ALONG].into_iter().zip(frontier.directions) {
                if usage & way != 0 {
                    walk.toggle(&layout.occupancy, stop.cell, direction);
                }
            }
        }
        Ok(())
    }

    /// Sweeps from the last of `kept` to the layer before stop `position`, keeping the last few.
    fn remake(
        &mut self,
        kept: &mut Vec<Layer>,
        position: usize,
        spacing: usize,
        budget: &mut Budget,
    ) -> Result<(), Cause> {
        if kept[kept.len() - 1].stops < position {
            self.layer.clone_from(&kept[kept.len() - 1]);
        }
        while kept[kept.len() - 1].stops < position {
            self.step(budget)?;
            let stops = self.layer.stops;
            if stops.is_multiple_of(spacing) || stops / spacing == position / spacing {
                if kept.iter().chain([&self.layer]).map(|layer| layer.words.len()).sum::<usize>()
                    > MOST_KEPT_WORDS
                {
                    return Err(Cause::Memory);
                }
                kept.push(self.layer.clone());
            }
        }
        Ok(())
    }
}
