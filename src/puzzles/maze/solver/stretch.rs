//! Finds a walk of a given length by stretching the shortest one. It can only ever say YES.
//!
//! A room is a planar graph, whose *faces* are its 2x2 squares and the rings round its walls. Where
//! the walk meets a face in one stretch, it can go round the other side instead:
//!
//! ```text
//!   a - b        a   b
//!           ->   |   |
//!   .   .        c - d
//! ```
//!
//! Taking every such flip that helps fills most of a maze in a few linear sweeps. When that sticks,
//! flips that hurt are allowed too, ever more rarely (simulated annealing).

use super::Layout;
use super::walk::Walk;
use crate::answer::Cause;
use crate::budget::Budget;
use crate::grid::Cell;
use crate::random::Random;

/// For each direction of down, up, right, left: those to go on in, sharpest left turn first.
const LEFT_FIRST: [[usize; 3]; 4] = [[2, 0, 3], [3, 1, 2], [1, 2, 0], [0, 3, 1]];
/// The chance, out of 65,536, of losing two steps at the start of a cooling, and at its end.
const HOTTEST: u64 = 30_000;
const COLDEST: u64 = 2_000;
const FIRST_COOLING: u64 = 32;

pub struct Stretch<'a> {
    layout: &'a Layout<'a>,
    walk: Walk,
    pub length: u32,
    /// Which lengths the walk has had.
    pub seen: Vec<bool>,
    /// Each face's edges in turn, as `cell << 2 | direction`.
    edges: Vec<u32>,
    face_starts: Vec<u32>,
    random: Random,
    is_reversed: bool,
    /// The sweeps in the current cooling, and how many are left; none at first, while it is greedy.
    cooling: u64,
    sweeps_left: u64,
}

impl<'a> Stretch<'a> {
    pub fn new(layout: &'a Layout, budget: &mut Budget) -> Result<Self, Cause> {
        let Layout { maze, occupancy, rooms, shortest } = layout;
        let (mut edges, mut face_starts) = (Vec::new(), vec![0]);
        let (mut exits, mut untraced) = (vec![0; maze.size.area()], vec![0; maze.size.area()]);
        for (index, room) in rooms.list.iter().enumerate() {
            for &cell in &room.cells {
                budget.spend(2)?;
                exits[cell as usize] = rooms.exits(index, occupancy, cell);
                untraced[cell as usize] = exits[cell as usize];
            }
            for &first in &room.cells {
                budget.spend(4)?;
                while untraced[first as usize] != 0 {
                    let (mut cell, mut direction) =
                        (first, untraced[first as usize].trailing_zeros() as usize);
                    while untraced[cell as usize] >> direction & 1 == 1 {
                        untraced[cell as usize] ^= 1 << direction;
                        edges.push(cell << 2 | direction as u32);
                        cell = occupancy.follow(cell, direction);
                        let [left, ahead, right] = LEFT_FIRST[direction];
                        let is_open = |way: usize| exits[cell as usize] >> way & 1 == 1;
                        direction = if is_open(left) {
                            left
                        } else if is_open(ahead) {
                            ahead
                        } else {
                            right
                        };
                    }
                    face_starts.push(edges.len() as u32);
                }
            }
        }
        let length = shortest.len() as u32 - 1;
        let mut seen = vec![false; rooms.bound() as usize + 1];
        seen[length as usize] = true;
        let walk = Walk::along(shortest, occupancy, maze.size.area());
        Ok(Self {
            layout,
            walk,
            length,
            seen,
            edges,
            face_starts,
            random: Random::new(0),
            is_reversed: false,
            cooling: 0,
            sweeps_left: 0,
        })
    }

    pub fn path(&self) -> Vec<Cell> {
        self.walk.path(&self.layout.occupancy, self.layout.maze.start)
    }

    /// Sweeps until the walk is `target` steps long, or about `work` is done. Returns which.
    pub fn aim(&mut self, target: u32, work: u64, budget: &mut Budget) -> Result<bool, Cause> {
        let until = budget.spent() + work;
        while self.length != target && budget.spent() < until {
            let before = self.length.abs_diff(target);
            // Squared, so that most of a cooling is spent near its cold end.
            let warmth = |left: u64| {
                COLDEST + (HOTTEST - COLDEST) * left / self.cooling * left / self.cooling
            };
            let chance = if self.sweeps_left > 4 { warmth(self.sweeps_left) } else { 0 };
            self.sweep(target, chance, budget)?;
            let is_gaining = self.length.abs_diff(target) < before - before / 256;
            if self.sweeps_left > 0 {
                self.sweeps_left -= 1;
            } else if !is_gaining {
                self.cooling = FIRST_COOLING.max(self.cooling + self.cooling / 2);
                self.sweeps_left = self.cooling;
            }
        }
        Ok(self.length == target)
    }

    fn sweep(&mut self, target: u32, chance: u64, budget: &mut Budget) -> Result<(), Cause> {
        let faces = self.face_starts.len() - 1;
        self.is_reversed = !self.is_reversed;
        budget.spend(16)?;
        for turn in 0..faces {
            let face = if self.is_reversed { faces - 1 - turn } else { turn };
            let edges =
                &self.edges[self.face_starts[face] as usize..self.face_starts[face + 1] as usize];
            budget.spend(edges.len())?;
            let (mut cells_on, mut edges_on) = (0, 0);
            for &edge in edges {
                let used = self.walk.edges(edge >> 2);
                cells_on += u32::from(used != 0);
                edges_on += u32::from(used >> (edge & 3) & 1);
            }
            if edges_on == 0 || cells_on != edges_on + 1 {
                continue;
            }
            let length = self.length + edges.len() as u32 - 2 * edges_on;
            self.seen[length as usize] = true;
            let (miss, old_miss) = (length.abs_diff(target), self.length.abs_diff(target));
            let is_taken = match miss.checked_sub(old_miss) {
                None => true,
                Some(0) => self.random.bits() & 1 == 0,
                Some(loss) => (0..loss / 2).all(|_| self.random.bits() >> 48 < chance),
            };
            if is_taken {
                for &edge in edges {
                    self.walk.toggle(&self.layout.occupancy, edge >> 2, edge as usize & 3);
                }
                self.length = length;
                if length == target {
                    break;
                }
            }
        }
        Ok(())
    }
}
