//! A tighter bound than the colour count, where walls crowd cells of one colour together.
//!
//! A walk's steps meet each cell at most twice, and a room's entry and exit once. The most edges
//! that can be chosen so, whether or not they join up, is a bipartite matching.

use super::Layout;
use super::walk::Walk;
use crate::answer::Cause;
use crate::budget::Budget;
use crate::grid::Cell;

/// Marks a cell from which no further edge can be won.
const SPENT: u32 = u32::MAX;

pub struct Relaxation {
    /// No walk from the start to the door is longer.
    pub bound: u32,
    /// Cells of one colour in each room, which together have too few neighbours.
    pub crowded: Vec<Cell>,
}

pub fn relax(layout: &Layout, budget: &mut Budget) -> Result<Relaxation, Cause> {
    let Layout { maze, occupancy, rooms, .. } = layout;
    let area = maze.size.area();
    let mut chosen = Walk::along(&[], occupancy, area);
    // Per cell: the search that last reached it, and the direction that it came in.
    let (mut reached, mut came) = (vec![0; area], vec![0_u8; area]);
    let mut relaxation = Relaxation { bound: rooms.corridor_steps, crowded: Vec::new() };
    let (mut search, mut queue) = (0, Vec::new());
    for (index, room) in rooms.list.iter().enumerate() {
        let lacks = |chosen: &Walk, cell| {
            chosen.edges(cell).count_ones() < 2 - u32::from(cell == room.entry || cell == room.exit)
        };
        let is_scarce = |cell: &Cell| maze.size.colour(*cell) == room.scarce;
        let mut edges = 0;
        for root in room.cells.iter().copied().filter(is_scarce) {
            while lacks(&chosen, root) && reached[root as usize] != SPENT {
                // Out by an unchosen edge and back by a chosen one, until a cell has one to spare.
                search += 1;
                reached[root as usize] = search;
                queue.clear();
                queue.push((root, true));
                let mut next = 0;
                while let Some(&(cell, goes_out)) =
                    queue.get(next).filter(|last| last.1 || !lacks(&chosen, last.0))
                {
                    budget.spend(6)?;
                    next += 1;
                    let used = chosen.edges(cell);
                    let ways =
                        if goes_out { rooms.exits(index, occupancy, cell) & !used } else { used };
                    for direction in (0..4).filter(|way| ways >> way & 1 == 1) {
                        let other = occupancy.follow(cell, direction);
                        if reached[other as usize] < search {
                            (reached[other as usize], came[other as usize]) =
                                (search, direction as u8);
                            queue.push((other, !goes_out));
                        }
                    }
                }
                let Some(&(mut cell, _)) = queue.get(next) else {
                    for &(cell, _) in &queue {
                        reached[cell as usize] = SPENT;
                    }
                    continue;
                };
                while cell != root {
                    let back = usize::from(came[cell as usize] ^ 1);
                    chosen.toggle(occupancy, cell, back);
                    cell = occupancy.follow(cell, back);
                }
                edges += 1;
            }
        }
        relaxation.bound += edges - (edges + room.bound) % 2;
        for &cell in &room.cells {
            if std::mem::take(&mut reached[cell as usize]) == SPENT
                && edges < room.bound
                && is_scarce(&cell)
            {
                relaxation.crowded.push(cell);
            }
            chosen.clear(cell, u8::MAX);
        }
    }
    Ok(relaxation)
}
