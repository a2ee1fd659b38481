//! Tours of *shaped* boards: those with holes, or with both ends fixed.
//!
//! 1. A matching gives every square two moves, which make cycles that [`cover`] the board. If there
//!    is no such matching, a [`bottleneck`] proves NO.
//! 2. The cycles are [`merge`]d where they lie side by side.
//! 3. A tour must leave each remaining cycle by some edge. The search picks one and forces it, and
//!    if that fails, bans it. Then the cover is repaired, and merged again.
//!
//! It is exact. It is near linear when merging does most of the work, and exponential at worst.

mod bottleneck;
mod constraints;
mod cover;
mod graph;
mod merge;

use self::constraints::{Constraints, State};
use self::cover::Cover;
use self::graph::{Graph, HalfEdge, Vertex};
use crate::answer::{Answer, Cause, Reason, ReasonKind};
use crate::budget::Budget;
use crate::grid::Cell;
use crate::puzzles::tour::Board;
use crate::random::Random;

/// Merging looks at the whole board, so a large board makes several decisions between two merges:
/// one more for every this many squares.
const SQUARES_PER_DECISION: usize = 4096;
/// The search takes back all its decisions after this many failures, so that an unlucky early one
/// cannot cost all the time. Each restart allows an eighth more, which keeps the search complete.
const FIRST_FAILURES_PER_RESTART: u64 = 16;

/// `board` must have passed `refute`, and have more than two squares.
pub fn solve(board: &Board, budget: &mut Budget) -> Result<Answer, Cause> {
    let graph = Graph::new(board);
    budget.spend(graph.half_edge_count())?;
    let mut search = Branching {
        graph: &graph,
        cover: Cover::new(&graph, board.size),
        constraints: Constraints::new(&graph),
        decisions: Vec::new(),
        last_failure: vec![0; graph.vertex_limit()],
        failures: 0,
        random: Random::new(0),
    };
    let Branching { cover, constraints, .. } = &mut search;
    if !cover.complete(constraints, budget)? {
        return Ok(bottleneck::bottleneck(board, &graph, cover, constraints, budget)?.into());
    }
    if let Err(vertex) = constraints.propagate() {
        let is_square = vertex < graph.first_dummy;
        let forced = Reason::new(ReasonKind::ForcedMoves, vec![vertex as Cell]);
        return Ok(if is_square { forced } else { Reason::exhausted() }.into());
    }
    if !search.run(budget)? {
        return Ok(Reason::exhausted().into());
    }
    Ok(Answer::Yes { path: read_tour(board, &graph, &search.cover) })
}

/// The squares of a cover that is one cycle, from the start on.
fn read_tour(board: &Board, graph: &Graph, cover: &Cover) -> Vec<Cell> {
    let is_square = |&vertex: &Vertex| vertex < graph.first_dummy;
    let first = if board.closed { board.start_or_first() as usize } else { graph.first_dummy };
    let [edge, other] = cover.links(first);
    let to_square = if is_square(&graph.target(edge)) { edge } else { other };
    cover.cycle(first, to_square).filter(is_square).map(|vertex| vertex as Cell).collect()
}

struct Branching<'a> {
    graph: &'a Graph,
    cover: Cover<'a>,
    constraints: Constraints<'a>,
    /// Each edge that was forced by choice, with the length that the trail had before it.
    decisions: Vec<(HalfEdge, usize)>,
    /// For each vertex, the value of `failures` when a decision there last failed.
    last_failure: Vec<u64>,
    failures: u64,
    random: Random,
}

impl Branching<'_> {
    /// Makes the cover one cycle, or returns false if that is impossible.
    fn run(&mut self, budget: &mut Budget) -> Result<bool, Cause> {
        if !self.repair_cover(0, budget)? {
            return Ok(false);
        }
        let (mut failures_per_restart, mut restart_at) =
            (FIRST_FAILURES_PER_RESTART, FIRST_FAILURES_PER_RESTART);
        loop {
            if self.failures >= restart_at {
                if let Some(&(_, before)) = self.decisions.first() {
                    self.constraints.undo(before);
                }
                self.decisions.clear();
                failures_per_restart += failures_per_restart / 8;
                restart_at = self.failures + failures_per_restart;
            }
            let mut cycles = merge::merge(self.graph, &mut self.cover, &self.constraints, budget)?;
            if cycles.is_empty() {
                return Ok(true);
            }
            // A tour needs one edge into each cycle, and one out of it.
            let mut is_feasible = cycles.iter().all(|exits| exits.len() >= 2);
            for _ in 0..=self.graph.vertex_limit() / SQUARES_PER_DECISION {
                let Some(edge) = self.choose_exit(&mut cycles).filter(|_| is_feasible) else {
                    break;
                };
                if self.constraints.state(edge) == State::Undecided {
                    let before = self.constraints.trail.len();
                    self.decisions.push((edge, before));
                    self.constraints.force(edge);
                    is_feasible = self.repair_cover(before, budget)?;
                }
            }
            while !is_feasible {
                let Some((edge, before)) = self.decisions.pop() else { return Ok(false) };
                self.failures += 1;
                self.last_failure[self.graph.source(edge)] = self.failures;
                self.constraints.undo(before);
                self.constraints.ban(edge);
                is_feasible = self.repair_cover(before, budget)?;
            }
        }
    }

    /// Removes one cycle from `cycles`, and returns one of its exits at random. It takes the cycle
    /// that failed most recently, and of equals, the one with the fewest exits.
    fn choose_exit(&mut self, cycles: &mut Vec<Vec<HalfEdge>>) -> Option<HalfEdge> {
        let urgency = |&index: &usize| {
            let last_failure =
                cycles[index].iter().map(|&edge| self.last_failure[self.graph.source(edge)]).max();
            (last_failure, usize::MAX - cycles[index].len())
        };
        let exits = cycles.swap_remove((0..cycles.len()).max_by_key(urgency)?);
        exits.get(self.random.below(exits.len() as u32) as usize).copied()
    }

    /// Draws the consequences of the trail from entry `from` on, and returns whether the cover can
    /// be repaired to fit them.
    fn repair_cover(&mut self, from: usize, budget: &mut Budget) -> Result<bool, Cause> {
        let is_consistent = self.constraints.propagate().is_ok();
        budget.spend(16 + self.constraints.trail.len() - from)?;
        if !is_consistent {
            return Ok(false);
        }
        self.cover.apply(&self.constraints, from);
        self.cover.complete(&self.constraints, budget)
    }
}
