//! What is asked of a knight: as a caller writes it, and once it is checked.

use super::JUMPS;
use crate::error::{Error, Fault, Square};
use crate::grid::{Cell, Size};
use crate::limits;
use crate::occupancy::Occupancy;

/// A board, and the kind of tour wanted on it.
///
/// ```
/// let puzzle = gridwalk::TourPuzzle::new(8, 8).start(3, 4).closed(true);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TourPuzzle {
    pub(crate) rows: u32,
    pub(crate) cols: u32,
    pub(crate) start: Option<(u32, u32)>,
    pub(crate) end: Option<(u32, u32)>,
    pub(crate) closed: bool,
    pub(crate) holes: Vec<(u32, u32)>,
}

impl TourPuzzle {
    /// Any tour of a full board, from any square that has one.
    pub fn new(rows: u32, cols: u32) -> Self {
        Self { rows, cols, start: None, end: None, closed: false, holes: Vec::new() }
    }

    #[must_use]
    pub fn start(self, row: u32, col: u32) -> Self {
        Self { start: Some((row, col)), ..self }
    }

    #[must_use]
    pub fn end(self, row: u32, col: u32) -> Self {
        Self { end: Some((row, col)), ..self }
    }

    /// Asks that the last square be a move from the first.
    #[must_use]
    pub fn closed(self, closed: bool) -> Self {
        Self { closed, ..self }
    }

    /// Takes these (row, column) squares off the board.
    #[must_use]
    pub fn holes(mut self, holes: impl IntoIterator<Item = (u32, u32)>) -> Self {
        self.holes.extend(holes);
        self
    }

    #[doc(hidden)]
    pub fn board(&self) -> Result<Board, Error> {
        let is_plain = self.holes.is_empty() && self.end.is_none();
        let limit = if is_plain { limits::TOUR_SIDE } else { limits::SHAPED_TOUR_SIDE };
        let size @ Size { rows, cols } = Size::within(self.rows, self.cols, limit)?;
        let locate = |(row, col), square| {
            let inside = row < rows && col < cols;
            inside.then(|| size.cell(row, col)).ok_or(Fault::OffBoard { square, rows, cols })
        };
        let mut holes = vec![false; if self.holes.is_empty() { 0 } else { size.area() }];
        for &hole in &self.holes {
            holes[locate(hole, Square::Hole)? as usize] = true;
        }
        let standing = |place, square| match locate(place, square)? {
            cell if holes.get(cell as usize) == Some(&true) => Err(Fault::OnHole { square }),
            cell => Ok(cell),
        };
        let start = self.start.map(|place| standing(place, Square::Start)).transpose()?;
        let end = self.end.map(|place| standing(place, Square::End)).transpose()?;
        let squares = size.area() - holes.iter().filter(|&&hole| hole).count();
        match end {
            Some(_) if self.closed => Err(Fault::ClosedWithEnd.into()),
            Some(_) if end == start => Err(Fault::EndIsStart.into()),
            _ if squares == 0 => Err(Fault::NoSquares.into()),
            _ => Ok(Board { size, holes, squares, start, end, closed: self.closed }),
        }
    }
}

/// A checked puzzle: it has a square, and its start and end are different squares of it.
#[derive(Clone, Debug)]
pub struct Board {
    pub(crate) size: Size,
    /// A flag per cell, or empty if there are no holes.
    pub(crate) holes: Vec<bool>,
    pub(crate) squares: usize,
    pub(crate) start: Option<Cell>,
    pub(crate) end: Option<Cell>,
    pub(crate) closed: bool,
}

impl Board {
    pub(crate) fn full(size: Size) -> Self {
        Self {
            size,
            holes: Vec::new(),
            squares: size.area(),
            start: None,
            end: None,
            closed: false,
        }
    }

    /// A full rectangle with a free end, which the theorems decide.
    pub fn is_plain(&self) -> bool {
        !self.has_holes() && self.end.is_none()
    }

    pub fn start(&self) -> Option<Cell> {
        self.start
    }

    pub fn end(&self) -> Option<Cell> {
        self.end
    }

    /// A flag per cell, or empty if there are none.
    pub fn holes(&self) -> &[bool] {
        &self.holes
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn has_holes(&self) -> bool {
        !self.holes.is_empty()
    }

    pub(crate) fn is_hole(&self, cell: Cell) -> bool {
        self.holes.get(cell as usize) == Some(&true)
    }

    pub(crate) fn open_squares(&self) -> impl Iterator<Item = Cell> {
        self.size.cells().filter(|&cell| !self.is_hole(cell))
    }

    pub(crate) fn occupancy(&self) -> Occupancy<8> {
        Occupancy::new(self.size, &JUMPS, |cell| self.is_hole(cell))
    }

    /// The start, or else the first square that is not the end.
    pub(crate) fn start_or_first(&self) -> Cell {
        let first = || self.open_squares().find(|&cell| Some(cell) != self.end);
        self.start.or_else(first).or(self.end).unwrap_or(0)
    }

    /// The squares of each colour.
    pub(crate) fn colour_counts(&self) -> [u32; 2] {
        if self.holes.is_empty() {
            return [self.squares.div_ceil(2) as u32, self.squares as u32 / 2];
        }
        let dark = self.open_squares().filter(|&cell| self.size.colour(cell) == 1).count();
        [(self.squares - dark) as u32, dark as u32]
    }

    pub fn is_jump(&self, from: Cell, to: Cell) -> bool {
        let (from, to) = (self.size.row_col(from), self.size.row_col(to));
        from.0.abs_diff(to.0) * from.1.abs_diff(to.1) == 2
    }
}
