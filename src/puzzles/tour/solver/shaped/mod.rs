//! Tours of boards with holes or a fixed end. Exact, and near linear unless the board is tight.
//!
//! A matching gives every square two moves, which make cycles that [`cover`] the board; if there is
//! none, the [`bottleneck`] proves NO. The cycles are then [`merge`]d. A cycle that will not merge
//! must still be left by some edge, so the search branches on one: forced, and failing that, banned.
//! Restarts keep an unlucky early choice from costing all the time.

mod bottleneck;
mod constraints;
mod cover;
mod graph;
mod merge;

use self::constraints::{Constraints, State};
use self::cover::Cover;
use self::graph::{Arc, Graph};
use crate::answer::{Answer, Cause, Reason, ReasonKind};
use crate::budget::Budget;
use crate::grid::Cell;
use crate::puzzles::tour::Board;
use crate::random::Random;

/// A round of merging looks at the whole board, so it pays for one decision per this many squares.
const SQUARES_PER_DECISION: usize = 4096;
const FIRST_RESTART: u64 = 16;

/// `board` must be connected, pass the colour count, and have more than two squares.
pub fn solve(board: &Board, budget: &mut Budget) -> Result<Answer, Cause> {
    let graph = Graph::new(board);
    budget.spend(graph.arc_count())?;
    let mut search = Branching {
        graph: &graph,
        cover: Cover::new(&graph, board.size),
        constraints: Constraints::new(&graph),
        decisions: Vec::new(),
        trouble: vec![0; graph.order()],
        failures: 0,
        random: Random::new(0),
    };
    let Branching { cover, constraints, .. } = &mut search;
    if !cover.complete(constraints, budget)? {
        return Ok(bottleneck::bottleneck(board, &graph, cover, constraints, budget)?.into());
    }
    if let Err(vertex) = constraints.propagate() {
        let is_square = vertex < graph.chain;
        let forced = Reason::new(ReasonKind::ForcedMoves, vec![vertex as Cell]);
        return Ok(if is_square { forced } else { Reason::exhausted() }.into());
    }
    if !search.run(budget)? {
        return Ok(Reason::exhausted().into());
    }
    let first = if board.closed { board.start_or_first() as usize } else { graph.chain };
    let [arc, other] = search.cover.links(first);
    let cycle =
        search.cover.cycle(first, if graph.target(arc) < graph.chain { arc } else { other });
    Ok(Answer::Yes {
        path: cycle.filter(|&vertex| vertex < graph.chain).map(|vertex| vertex as Cell).collect(),
    })
}

struct Branching<'a> {
    graph: &'a Graph,
    cover: Cover<'a>,
    constraints: Constraints<'a>,
    /// Each arc that is forced by choice, with the trail's length before it.
    decisions: Vec<(Arc, usize)>,
    /// Per vertex, the latest failure that a decision there led to.
    trouble: Vec<u64>,
    failures: u64,
    random: Random,
}

impl Branching<'_> {
    /// Whether the cover was made one cycle.
    fn run(&mut self, budget: &mut Budget) -> Result<bool, Cause> {
        if !self.holds(0, budget)? {
            return Ok(false);
        }
        let (mut patience, mut restart_at) = (FIRST_RESTART, FIRST_RESTART);
        loop {
            if self.failures >= restart_at {
                self.constraints.undo(self.decisions.first().map_or(usize::MAX, |first| first.1));
                self.decisions.clear();
                patience += patience / 8;
                restart_at = self.failures + patience;
            }
            let mut cycles = merge::merge(self.graph, &mut self.cover, &self.constraints, budget)?;
            if cycles.is_empty() {
                return Ok(true);
            }
            let mut holds = cycles.iter().all(|exits| exits.len() >= 2);
            for _ in 0..=self.graph.order() / SQUARES_PER_DECISION {
                let Some(arc) = self.choose(&mut cycles).filter(|_| holds) else { break };
                if self.constraints.state(arc) == State::Open {
                    let before = self.constraints.trail.len();
                    self.decisions.push((arc, before));
                    self.constraints.force(arc);
                    holds = self.holds(before, budget)?;
                }
            }
            while !holds {
                let Some((arc, before)) = self.decisions.pop() else { return Ok(false) };
                self.failures += 1;
                self.trouble[self.graph.source(arc)] = self.failures;
                self.constraints.undo(before);
                self.constraints.ban(arc);
                holds = self.holds(before, budget)?;
            }
        }
    }

    /// Takes out the cycle in most recent trouble, or else with the fewest exits, and picks one.
    fn choose(&mut self, cycles: &mut Vec<Vec<Arc>>) -> Option<Arc> {
        let urgency = |&index: &usize| {
            let trouble =
                cycles[index].iter().map(|&arc| self.trouble[self.graph.source(arc)]).max();
            (trouble, usize::MAX - cycles[index].len())
        };
        let exits = cycles.swap_remove((0..cycles.len()).max_by_key(urgency)?);
        exits.get(self.random.below(exits.len() as u32) as usize).copied()
    }

    /// Whether a cover still exists, given the trail from entry `from` on.
    fn holds(&mut self, from: usize, budget: &mut Budget) -> Result<bool, Cause> {
        let is_consistent = self.constraints.propagate().is_ok();
        budget.spend(16 + self.constraints.trail.len() - from)?;
        if !is_consistent {
            return Ok(false);
        }
        self.cover.obey(&self.constraints, from);
        self.cover.complete(&self.constraints, budget)
    }
}
