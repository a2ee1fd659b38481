//! A knight's path that knows when it cannot become a tour. Finding and counting both walk it.

use crate::grid::Cell;
use crate::occupancy::Occupancy;
use crate::puzzles::tour::Board;
use crate::search::Moves;

pub struct Walker {
    /// Each square of the path, with the moves still to try from it.
    pub stack: Vec<(Cell, Moves)>,
    occupancy: Occupancy<8>,
    /// `Cell::MAX` if it is free.
    end: Cell,
    /// Unvisited neighbours, kept up to date for unvisited squares.
    degree: Vec<u8>,
    unvisited: usize,
    /// Unvisited squares, the fixed end aside, with at most one unvisited neighbour.
    cornered: usize,
}

impl Walker {
    pub fn new(board: &Board, end: Option<Cell>) -> Self {
        let (occupancy, end) = (board.occupancy(), end.unwrap_or(Cell::MAX));
        let degree =
            board.size.cells().map(|cell| occupancy.exits(cell).count_ones() as u8).collect();
        let mut walker = Self {
            stack: Vec::new(),
            occupancy,
            end,
            degree,
            unvisited: board.squares,
            cornered: 0,
        };
        walker.cornered = board.open_squares().map(|cell| walker.corners(cell)).sum();
        walker
    }

    pub fn is_whole(&self) -> bool {
        self.unvisited == 0
    }

    pub fn degree_towards(&self, cell: Cell, direction: usize) -> u32 {
        self.degree[self.occupancy.follow(cell, direction) as usize].into()
    }

    /// 1 if `cell` can only be entered next or last, else 0.
    #[inline(always)]
    fn corners(&self, cell: Cell) -> usize {
        usize::from((self.degree[cell as usize] <= 1) & (cell != self.end))
    }

    /// Visits `cell`, and returns a bit for each direction that is worth trying from it. The caller
    /// puts them on the stack, in the order that it likes.
    #[inline(always)]
    pub fn enter(&mut self, cell: Cell) -> u8 {
        self.occupancy.take(cell);
        self.unvisited -= 1;
        self.cornered -= self.corners(cell);
        let exits = self.occupancy.free_exits(cell);
        let (mut cornered_exits, mut end_exit, mut strands_one) = (0, 0, false);
        for direction in Moves::in_order(exits) {
            let next = self.occupancy.follow(cell, direction);
            let degree = &mut self.degree[next as usize];
            *degree -= 1;
            let is_end = next == self.end;
            self.cornered += usize::from((*degree == 1) & !is_end);
            strands_one |= *degree == 0;
            cornered_exits |= u8::from((*degree <= 1) & !is_end) << direction;
            end_exit |= u8::from(is_end) << direction;
        }
        // The next move can save one cornered square; each of the others would have to be last.
        let free_ends = usize::from(self.end == Cell::MAX);
        match self.cornered.saturating_sub(free_ends) {
            _ if self.unvisited == 1 => exits,
            _ if strands_one => 0,
            0 => exits & !end_exit,
            1 => cornered_exits,
            _ => 0,
        }
    }

    #[inline(always)]
    fn leave(&mut self, cell: Cell) {
        for direction in Moves::in_order(self.occupancy.free_exits(cell)) {
            let next = self.occupancy.follow(cell, direction);
            let degree = &mut self.degree[next as usize];
            self.cornered -= usize::from((*degree == 1) & (next != self.end));
            *degree += 1;
        }
        self.cornered += self.corners(cell);
        self.unvisited += 1;
        self.occupancy.release(cell);
    }

    /// The next square to enter, after any retreats; `None` once everything has been tried.
    #[inline(always)]
    pub fn next(&mut self) -> Option<Cell> {
        loop {
            let (from, untried) = self.stack.last_mut()?;
            let from = *from;
            if let Some(direction) = untried.next() {
                return Some(self.occupancy.follow(from, direction));
            }
            self.leave(from);
            self.stack.pop();
        }
    }
}
