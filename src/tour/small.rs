//! Finds a tour of a small board by Warnsdorff's rule with pruning, random ties and restarts.
//!
//! Plain Warnsdorff with backtracking can sink for ever into one bad early move. Restarting with
//! a slightly larger allowance escapes that, and a run that ends inside its allowance has tried
//! everything, so it proves that there is no tour.

use super::Board;
use crate::answer::Cause;
use crate::budget::Budget;
use crate::grid::Cell;
use crate::ground::Ground;
use crate::random::Random;
use crate::search::Moves;

/// A start, and the end if that is fixed.
pub type Ends = (Cell, Option<Cell>);

/// A path over every square of `board` between any one of `choices`, which take turns.
pub fn find(
    board: &Board,
    mut choices: Vec<Ends>,
    budget: &mut Budget,
) -> Result<Option<Vec<Cell>>, Cause> {
    let ground = board.ground();
    let mut random = Random::new(0);
    let mut allowance = 2 * board.squares as u64;
    while !choices.is_empty() {
        let mut undecided = Vec::new();
        for ends in choices {
            budget.spend(board.size.area())?;
            match Attempt::new(board, ground.clone(), ends.1).run(
                ends.0,
                allowance,
                &mut random,
                budget,
            )? {
                Ending::Found(path) => return Ok(Some(path)),
                Ending::GaveUp => undecided.push(ends),
                Ending::Exhausted => {}
            }
        }
        choices = undecided;
        allowance += allowance.div_ceil(10);
    }
    Ok(None)
}

enum Ending {
    Found(Vec<Cell>),
    Exhausted,
    GaveUp,
}

struct Attempt {
    ground: Ground<8>,
    end: Option<Cell>,
    /// Unvisited neighbours, kept up to date for unvisited squares.
    degree: Vec<u8>,
    unvisited: usize,
    /// Unvisited squares, the fixed end aside, with at most one unvisited neighbour.
    cornered: usize,
}

impl Attempt {
    fn new(board: &Board, ground: Ground<8>, end: Option<Cell>) -> Self {
        let degree = board.size.cells().map(|cell| ground.exits(cell).count_ones() as u8).collect();
        let mut attempt = Self { ground, end, degree, unvisited: board.squares, cornered: 0 };
        attempt.cornered = board.open_squares().map(|cell| attempt.corners(cell)).sum();
        attempt
    }

    /// 1 if `cell` can only be entered next or last, else 0.
    fn corners(&self, cell: Cell) -> usize {
        usize::from(self.degree[cell as usize] <= 1 && Some(cell) != self.end)
    }

    fn change_degrees(&mut self, around: Cell, by: i8) {
        for cell in self.ground.free_neighbours(around) {
            self.cornered -= self.corners(cell);
            self.degree[cell as usize] = self.degree[cell as usize].wrapping_add_signed(by);
            self.cornered += self.corners(cell);
        }
    }

    fn enter(&mut self, cell: Cell) {
        self.ground.take(cell);
        self.unvisited -= 1;
        self.cornered -= self.corners(cell);
        self.change_degrees(cell, -1);
    }

    fn leave(&mut self, cell: Cell) {
        self.change_degrees(cell, 1);
        self.cornered += self.corners(cell);
        self.unvisited += 1;
        self.ground.release(cell);
    }

    /// The moves worth trying from `cell`, best first.
    fn moves(&self, cell: Cell, random: &mut Random) -> Moves {
        let mut exits = self.ground.free_exits(cell);
        if self.unvisited == 1 {
            return Moves::in_order(exits);
        }
        let mut cornered_beside = 0;
        for direction in Moves::in_order(exits) {
            let next = self.ground.follow(cell, direction);
            if self.degree[next as usize] == 0 {
                return Moves::NONE;
            }
            if Some(next) == self.end {
                exits &= !(1 << direction);
            }
            cornered_beside += self.corners(next);
        }
        // The next move can save one cornered square; each of the others would have to be last.
        if self.cornered - cornered_beside.min(1) > usize::from(self.end.is_none()) {
            return Moves::NONE;
        }
        let ties = random.bits().to_le_bytes();
        Moves::sorted_by(exits, |direction| {
            let degree = self.degree[self.ground.follow(cell, direction) as usize];
            u32::from(degree) << 8 | u32::from(ties[direction])
        })
    }

    fn run(
        mut self,
        start: Cell,
        allowance: u64,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Result<Ending, Cause> {
        let mut stack: Vec<(Cell, Moves)> = Vec::new();
        let mut cell = start;
        for _ in 0..allowance {
            budget.spend(8)?;
            self.enter(cell);
            stack.push((cell, self.moves(cell, random)));
            if self.unvisited == 0 {
                return Ok(Ending::Found(stack.iter().map(|frame| frame.0).collect()));
            }
            cell = loop {
                let Some((from, untried)) = stack.last_mut() else { return Ok(Ending::Exhausted) };
                if let Some(direction) = untried.next() {
                    break self.ground.follow(*from, direction);
                }
                self.leave(*from);
                stack.pop();
            };
        }
        Ok(Ending::GaveUp)
    }
}
