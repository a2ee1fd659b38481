//! Which cells a walk may still enter, laid out so that listing the moves takes no branch.

use crate::grid::{Cell, Offset, Size};

/// A grid with `N` moves from each cell. A *direction* is an index into those moves.
#[derive(Clone)]
pub struct Ground<const N: usize> {
    /// 1 for a free cell. Has `margin` spare bytes at both ends, so any move may be looked up.
    free: Vec<u8>,
    margin: u32,
    /// Per cell, a bit for each direction that leads to an unblocked cell of the grid.
    exits: Vec<u8>,
    deltas: [i32; N],
}

impl<const N: usize> Ground<N> {
    pub fn new(size: Size, moves: &[Offset; N], blocked: impl Fn(Cell) -> bool) -> Self {
        let deltas = moves.map(|(down, right)| down * size.cols as i32 + right);
        let margin = 2 * size.cols + 2;
        let mut free = vec![0; size.area().max(64) + 2 * margin as usize];
        for cell in size.cells() {
            free[(cell + margin) as usize] = u8::from(!blocked(cell));
        }
        let inside = |row, col| {
            (0..N).fold(0, |bits, way| bits | u8::from(size.allows(row, col, moves[way])) << way)
        };
        let exits = (0..size.rows).flat_map(|row| (0..size.cols).map(move |col| inside(row, col)));
        let mut ground = Self { free, margin, exits: exits.collect(), deltas };
        for cell in size.cells() {
            ground.exits[cell as usize] = ground.free_exits(cell);
        }
        ground
    }

    #[inline]
    pub fn is_free(&self, cell: Cell) -> bool {
        self.free[(cell + self.margin) as usize] != 0
    }

    /// A bit for each free cell among the first 64.
    pub fn first_free_bits(&self) -> u64 {
        let cells = &self.free[self.margin as usize..][..64];
        // The product gathers the low bit of each of eight bytes into the top byte.
        let gathered =
            |bytes: &[u8; 8]| u64::from_le_bytes(*bytes).wrapping_mul(0x0102_0408_1020_4080) >> 56;
        cells.as_chunks().0.iter().rev().fold(0, |bits, bytes| bits << 8 | gathered(bytes))
    }

    #[inline]
    pub fn take(&mut self, cell: Cell) {
        self.free[(cell + self.margin) as usize] = 0;
    }

    #[inline]
    pub fn release(&mut self, cell: Cell) {
        self.free[(cell + self.margin) as usize] = 1;
    }

    #[inline]
    pub fn follow(&self, cell: Cell, direction: usize) -> Cell {
        cell.wrapping_add_signed(self.deltas[direction % N])
    }

    /// A bit for each direction that stays on the grid, whether or not its cell is taken.
    #[inline]
    pub fn exits(&self, cell: Cell) -> u8 {
        self.exits[cell as usize]
    }

    /// A bit for each direction that leads to a free cell.
    #[inline]
    pub fn free_exits(&self, cell: Cell) -> u8 {
        let centre = cell + self.margin;
        let mut bits = 0;
        for (direction, &delta) in self.deltas.iter().enumerate() {
            bits |= self.free[centre.wrapping_add_signed(delta) as usize] << direction;
        }
        bits & self.exits(cell)
    }

    /// The cells that the directions in `bits` lead to from `cell`.
    #[inline]
    pub fn targets(&self, cell: Cell, mut bits: u8) -> impl Iterator<Item = Cell> + use<N> {
        let deltas = self.deltas;
        std::iter::from_fn(move || {
            let direction = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
            bits &= bits - 1;
            Some(cell.wrapping_add_signed(deltas[direction % N]))
        })
    }

    #[inline]
    pub fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<N> {
        self.targets(cell, self.exits(cell))
    }

    #[inline]
    pub fn free_neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<N> {
        self.targets(cell, self.free_exits(cell))
    }
}
