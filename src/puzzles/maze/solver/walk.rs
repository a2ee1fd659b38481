//! A walk held as its edges, so that any stretch of it can be replaced in place.

use crate::grid::Cell;
use crate::occupancy::Occupancy;

/// Per cell, a bit for each direction in which the walk leaves it. Direction `d ^ 1` is opposite.
#[derive(Clone)]
pub struct Walk(Vec<u8>);

impl Walk {
    pub fn along(path: &[Cell], occupancy: &Occupancy<4>, area: usize) -> Self {
        let mut walk = Self(vec![0; area]);
        for pair in path.windows(2) {
            let leads_there = |&way: &usize| {
                occupancy.exits(pair[0]) >> way & 1 == 1
                    && occupancy.follow(pair[0], way) == pair[1]
            };
            walk.toggle(occupancy, pair[0], (0..4).find(leads_there).unwrap_or(0));
        }
        walk
    }

    #[inline(always)]
    pub fn edges(&self, cell: Cell) -> u8 {
        self.0[cell as usize]
    }

    #[inline(always)]
    pub fn toggle(&mut self, occupancy: &Occupancy<4>, cell: Cell, direction: usize) {
        self.0[cell as usize] ^= 1 << direction;
        self.0[occupancy.follow(cell, direction) as usize] ^= 1 << (direction ^ 1);
    }

    /// Drops the edges in `directions` from this end only.
    pub fn clear(&mut self, cell: Cell, directions: u8) {
        self.0[cell as usize] &= !directions;
    }

    pub fn path(&self, occupancy: &Occupancy<4>, start: Cell) -> Vec<Cell> {
        let (mut path, mut cell, mut onward) = (vec![start], start, self.edges(start));
        while onward != 0 {
            let direction = onward.trailing_zeros() as usize;
            cell = occupancy.follow(cell, direction);
            path.push(cell);
            onward = self.edges(cell) & !(1 << (direction ^ 1));
        }
        path
    }
}
