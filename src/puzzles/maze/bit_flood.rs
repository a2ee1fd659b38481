//! The flood rules for a maze of at most 64 cells, a bit a cell. On the judge's mazes this is
//! several times faster than [`Flood`](super::flood::Flood), and it cuts exactly the same calls.

use super::Maze;
use super::rules::{Rule, RuleSet};
use crate::grid::Cell;
use crate::occupancy::Occupancy;

pub struct BitFlood {
    cols: u32,
    door: u64,
    first_column: u64,
    last_column: u64,
    light_cells: u64,
}

impl BitFlood {
    pub fn new(maze: &Maze) -> Option<Self> {
        let (size, cols) = (maze.size, maze.size.cols);
        let bits = |test: &dyn Fn(Cell) -> bool| {
            size.cells().fold(0, |bits, cell| bits | u64::from(test(cell)) << cell)
        };
        (size.area() <= 64 && cols < 64).then(|| Self {
            cols,
            door: 1 << maze.door,
            first_column: bits(&|cell| cell % cols == 0),
            last_column: bits(&|cell| cell % cols == cols - 1),
            light_cells: bits(&|cell| size.colour(cell) == 0),
        })
    }

    /// `cells` moved one step each way.
    fn shifted(&self, cells: u64) -> [u64; 4] {
        let (right, left) = ((cells & !self.last_column) << 1, (cells & !self.first_column) >> 1);
        [cells << self.cols, cells >> self.cols, right, left]
    }

    pub fn cut(
        &self,
        on: RuleSet,
        occupancy: &Occupancy<4>,
        cell: Cell,
        left: u32,
    ) -> Option<Rule> {
        let (source, free) = (1 << cell, occupancy.first_free_bits());
        let (mut flood, mut front, mut distance, mut in_time) = (0, source & !self.door, 0, false);
        while front != 0 {
            let [down, up, right, left_of] = self.shifted(front);
            front = (down | up | right | left_of) & free & !flood;
            flood |= front;
            distance += 1;
            in_time |= front & self.door != 0 && distance <= left;
            front &= !self.door;
        }
        let own = if source & self.light_cells == 0 { !self.light_cells } else { self.light_cells };
        let lacks_colour = |cells: u64| {
            (cells & !own).count_ones() < left.div_ceil(2) || (cells & own).count_ones() < left / 2
        };
        if on.has(Rule::Reach) && (!in_time || flood.count_ones() < left) {
            return Some(Rule::Reach);
        }
        if on.has(Rule::Colour) && lacks_colour(flood) {
            return Some(Rule::Colour);
        }
        while on.has(Rule::DeadEnds) {
            let [a, b, c, d] = self.shifted(flood | source);
            let with_two_neighbours = a & b | c & d | (a | b) & (c | d);
            let kept = flood & (with_two_neighbours | self.door);
            if kept == flood {
                return lacks_colour(flood).then_some(Rule::DeadEnds);
            }
            flood = kept;
        }
        None
    }
}
