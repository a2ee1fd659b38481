//! Random tours for an [`Estimate`]. They favour squares with few moves onward, as Warnsdorff does.

use crate::budget::Budget;
use crate::estimate::{self, Estimate, Prober, pick};
use crate::grid::Cell;
use crate::memory;
use crate::puzzles::tour::Board;
use crate::puzzles::tour::solver::pruned_path::PrunedPath;
use crate::random::Random;
use crate::search::Moves;

/// A square's chance is its moves onward to this power.
const BIAS: f64 = -1.8;
/// On a larger board so few probes carry the mean that none is tried.
const MOST_SQUARES: usize = 1 << 12;

struct Knight {
    /// The path, once for each square on which it may have to end.
    paths: Vec<PrunedPath>,
    starts: Vec<Cell>,
    /// How many times the probes find each tour.
    repeats: f64,
    squares: usize,
    /// For each number of moves onward.
    chances: [f64; 9],
}

impl Prober for Knight {
    fn probe(&mut self, random: &mut Random) -> Option<f64> {
        let choices = (self.paths.len() * self.starts.len()) as f64;
        let mut cell = self.starts[random.below(self.starts.len() as u32) as usize];
        let index = random.below(self.paths.len() as u32) as usize;
        let path = &mut self.paths[index];
        let (mut weight, mut logarithm) = (choices / self.repeats, 0.0);
        loop {
            let mut chances = [0.0; 8];
            for direction in Moves::in_order(path.enter(cell)) {
                chances[direction] = self.chances[path.degree_towards(cell, direction) as usize];
            }
            path.stack.push((cell, Moves::NONE));
            let Some((direction, factor)) = pick(&chances, random) else { break };
            (cell, weight) = (path.follow(cell, direction), weight * factor);
            if weight > 1e200 {
                (weight, logarithm) = (1.0, logarithm + weight.ln());
            }
        }
        let is_tour = path.is_tour();
        // With no move left to try, this retreats all the way.
        path.next_square();
        is_tour.then(|| logarithm + weight.ln())
    }

    fn work_per_probe(&self) -> usize {
        16 * self.squares
    }
}

/// Of what [`super::count`] counts. It takes all of `budget`.
pub fn estimate(board: &Board, budget: &mut Budget) -> Option<Estimate> {
    if board.squares > MOST_SQUARES {
        return None;
    }
    memory::ensure(32 * board.size.area()).ok()?;
    let (counts, occupancy) = (board.colour_counts(), board.occupancy());
    let (starts, ends): (Vec<Cell>, Vec<Option<Cell>>) = if board.closed {
        // Every cycle passes through the square with the fewest moves, in two directions.
        let corner = board.open_squares().min_by_key(|&cell| occupancy.exits(cell).count_ones())?;
        (vec![corner], occupancy.neighbours(corner).map(Some).collect())
    } else if let Some(start) = board.start.or(board.end) {
        (vec![start], vec![board.start.and(board.end)])
    } else {
        let may_start =
            |&cell: &Cell| counts[board.size.colour(cell)] >= counts[1 - board.size.colour(cell)];
        (board.open_squares().filter(may_start).collect(), vec![None])
    };
    let mut knight = Knight {
        paths: ends.into_iter().map(|end| PrunedPath::new(board, end)).collect(),
        starts,
        repeats: if board.closed { 2.0 } else { 1.0 },
        squares: board.squares,
        chances: std::array::from_fn(|onward| (onward.max(1) as f64).powf(BIAS)),
    };
    (!knight.paths.is_empty()).then(|| estimate::estimate(&mut knight, budget))?
}
