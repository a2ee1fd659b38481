//! Seeks to any call of a search without recording it.
//!
//! The search is deterministic and its whole state is its stack, so a seek restores the nearest
//! checkpoint and replays from there. Memory is bounded, however many calls are made.

use super::checkpoints::Checkpoints;
use super::depth_graph::DepthGraph;
use super::moment::Moment;
use super::tally::Tally;
use super::{Call, Observer, Outcome, Rules, Search};
use crate::answer::Cause;
use crate::budget::Budget;

/// Where to stop. The search's last call ends any journey.
#[derive(Clone, Copy, Debug)]
pub enum Goal {
    Call(u64),
    NextCut,
    /// The next call that fails without calling another.
    NextRetreat,
    /// The next call at this depth or above: it steps over a subtree.
    NextAt {
        depth: usize,
    },
}

/// How much of the search has been seen so far.
pub struct Explored {
    pub calls: u64,
    /// Those are all the calls there are.
    pub is_whole: bool,
    /// The first call at the greatest depth.
    pub deepest_call: u64,
    pub deepest: u16,
    pub graph: DepthGraph,
}

/// A [`Timeline`] of either puzzle.
pub trait Seekable {
    /// Moves towards `goal`. After an `Err`, the same goal carries on from where this stopped.
    fn travel(&mut self, goal: Goal, budget: &mut Budget) -> Result<(), Cause>;
    fn call(&self) -> u64;
    fn moment(&mut self) -> Moment;
    /// Calls per cell, up to the current one.
    fn heat(&self) -> &[u64];
    fn explored(&self) -> &Explored;
    /// About how many cells one call looks at.
    fn work_per_call(&self) -> usize;
    /// The memory held, apart from the search itself.
    fn bytes(&self) -> usize;
}

pub struct Timeline<R, const N: usize> {
    search: Search<R, N>,
    tally: Tally<N>,
    checkpoints: Checkpoints,
    explored: Explored,
    /// The calls between two looks at the budget.
    stride: u64,
}

struct Lookout<'a, const N: usize> {
    tally: &'a mut Tally<N>,
    goal: Goal,
    has_arrived: bool,
}

impl<const N: usize> Observer for Lookout<'_, N> {
    fn see(&mut self, call: Call) -> bool {
        self.tally.see(call);
        self.has_arrived = match self.goal {
            Goal::Call(_) => false,
            Goal::NextCut => matches!(call.outcome, Outcome::Cut(_)),
            Goal::NextRetreat => call.outcome.moves().is_empty(),
            Goal::NextAt { depth } => call.depth <= depth,
        };
        self.has_arrived
    }
}

fn state<R: Rules<N>, const N: usize>(search: &Search<R, N>, tally: &Tally<N>) -> Vec<u64> {
    let mut words = Vec::new();
    search.save(&mut words);
    tally.save(search.depth(), search.calls(), &mut words);
    words
}

impl<R: Rules<N>, const N: usize> Timeline<R, N> {
    /// `search` must be on its first call, and its grid must have `area` cells.
    pub fn new(search: Search<R, N>, area: usize) -> Self {
        let (cell, outcome) = (search.path()[0], search.outcome());
        let tally = Tally::new(area, Call { number: 1, cell, depth: 0, direction: 0, outcome });
        let stride = ((1 << 14) / search.rules().work_per_call() + 1) as u64;
        // Saving must cost far less than the calls in between.
        let interval = stride * (1 + area as u64 / 128);
        let checkpoints = Checkpoints::new(&state(&search, &tally), interval, 4 * area + 16);
        let explored = Explored {
            calls: 1,
            is_whole: search.has_ended(),
            deepest_call: 1,
            deepest: 0,
            graph: DepthGraph::new(),
        };
        Self { search, tally, checkpoints, explored, stride }
    }

    /// Restores a checkpoint if that is the quicker way to `call`. It is always one before `call`,
    /// so that the retreats which lead to it are replayed.
    fn approach(&mut self, call: u64) {
        let (saved, words) = self.checkpoints.before(call.min(self.explored.calls));
        if call < self.search.calls() || saved > self.search.calls() {
            self.tally.restore(self.search.restore(saved, words));
        }
    }

    /// Makes a short run of calls, up to `until`, and returns whether it met `goal` on the way.
    fn advance(&mut self, until: u64, goal: Goal) -> bool {
        let (before, explored) = (self.search.calls(), &mut self.explored);
        let is_new = before == explored.calls;
        let boundary = if is_new {
            explored.graph.bucket_end(before).min(self.checkpoints.next_call())
        } else {
            explored.calls
        };
        let until = until.min(boundary).min(before + self.stride);
        self.tally.span = [u16::MAX, 0];
        let mut lookout = Lookout { tally: &mut self.tally, goal, has_arrived: false };
        if let Goal::Call(_) = goal {
            self.search.run(until, lookout.tally);
        } else {
            self.search.run(until, &mut lookout);
        }
        let has_arrived = lookout.has_arrived;

        if is_new {
            explored.calls = self.search.calls();
            explored.is_whole = self.search.has_ended();
            explored.graph.add(before, self.tally.span);
            if self.tally.span[1] > explored.deepest {
                (explored.deepest, explored.deepest_call) =
                    (self.tally.span[1], self.tally.deepest_call);
            }
            if explored.calls == self.checkpoints.next_call() {
                self.checkpoints.push(&state(&self.search, &self.tally));
            }
        }
        has_arrived
    }
}

impl<R: Rules<N>, const N: usize> Seekable for Timeline<R, N> {
    fn travel(&mut self, goal: Goal, budget: &mut Budget) -> Result<(), Cause> {
        let until = if let Goal::Call(call) = goal { call.max(1) } else { u64::MAX };
        loop {
            match goal {
                Goal::Call(_) => self.approach(until),
                Goal::NextAt { depth } => {
                    let calls = self.search.calls();
                    self.approach(self.explored.graph.deeper_until(calls, depth).max(calls));
                }
                Goal::NextCut | Goal::NextRetreat => {}
            }
            let before = self.search.calls();
            let is_last = self.explored.is_whole && before == self.explored.calls;
            if before == until || is_last || self.advance(until, goal) {
                return Ok(());
            }
            budget.spend((self.search.calls() - before) as usize * self.work_per_call())?;
        }
    }

    fn call(&self) -> u64 {
        self.search.calls()
    }

    fn moment(&mut self) -> Moment {
        Moment::of(&mut self.search, &self.tally)
    }

    fn heat(&self) -> &[u64] {
        &self.tally.heat
    }

    fn explored(&self) -> &Explored {
        &self.explored
    }

    fn work_per_call(&self) -> usize {
        self.search.rules().work_per_call()
    }

    fn bytes(&self) -> usize {
        self.checkpoints.bytes() + self.tally.bytes() + 4 * self.explored.graph.buckets.capacity()
    }
}
