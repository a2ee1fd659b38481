//! Rectangles and their cells.

use crate::error::{Error, Fault};

/// `row * cols + col`.
pub type Cell = u32;

/// A change of (row, column).
pub type Offset = (i32, i32);

/// A rectangle with at least one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub rows: u32,
    pub cols: u32,
}

impl Size {
    /// Refuses a side of 0 or of more than `limit`.
    pub fn within(rows: u32, cols: u32, limit: u32) -> Result<Self, Error> {
        if rows == 0 || cols == 0 {
            Err(Fault::EmptySide.into())
        } else if rows > limit || cols > limit {
            Err(Fault::TooLarge { limit }.into())
        } else {
            Ok(Self { rows, cols })
        }
    }

    pub fn area(self) -> usize {
        self.rows as usize * self.cols as usize
    }

    pub fn cells(self) -> std::ops::Range<Cell> {
        0..self.rows * self.cols
    }

    pub fn cell(self, row: u32, col: u32) -> Cell {
        row * self.cols + col
    }

    pub fn row_col(self, cell: Cell) -> (u32, u32) {
        (cell / self.cols, cell % self.cols)
    }

    /// A cell as people write it: `(row,column)`, from 1.
    pub fn label(self, cell: Cell) -> String {
        let (row, col) = self.row_col(cell);
        format!("({},{})", row + 1, col + 1)
    }

    /// The checkerboard's colour: 0 for that of the top left cell, else 1.
    pub fn colour(self, cell: Cell) -> usize {
        let (row, col) = self.row_col(cell);
        (row + col) as usize % 2
    }

    pub fn manhattan(self, a: Cell, b: Cell) -> u32 {
        let (a, b) = (self.row_col(a), self.row_col(b));
        a.0.abs_diff(b.0) + a.1.abs_diff(b.1)
    }

    /// Whether `offset` from (`row`, `col`) stays inside.
    pub fn allows(self, row: u32, col: u32, offset: Offset) -> bool {
        row.wrapping_add_signed(offset.0) < self.rows
            && col.wrapping_add_signed(offset.1) < self.cols
    }
}
