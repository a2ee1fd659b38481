//! Depth-first search on an explicit stack, so that it can stop after any call and go on later.

use super::moves::Moves;
use crate::answer::{Answer, Cause, Reason};
use crate::budget::Budget;
use crate::grid::Cell;
use crate::occupancy::Occupancy;

/// What one call decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decision {
    Found,
    /// The rule of this number cut it.
    Cut(u8),
    /// It calls these moves in turn; with none, it retreats.
    Try(Moves),
}

/// A puzzle with `N` directions, as the search sees it.
pub trait Rules<const N: usize> {
    /// Decides the call at `cell`, which `occupancy` already has as taken.
    fn decide(&mut self, occupancy: &Occupancy<N>, cell: Cell, depth: usize) -> Decision;

    /// About how many cells one call looks at.
    fn work_per_call(&self) -> usize;

    /// The number by which candidates are sorted, if they are.
    fn degree(&self, _occupancy: &Occupancy<N>, _candidate: Cell) -> Option<u32> {
        None
    }

    /// The cells and numbers that show why `rule` cuts the call at `cell`.
    fn evidence(
        &mut self,
        _occupancy: &Occupancy<N>,
        _cell: Cell,
        _depth: usize,
        _rule: u8,
    ) -> Option<Reason> {
        None
    }
}

/// One entry into the recursive function.
#[derive(Clone, Copy, Debug)]
pub struct Call {
    /// Counts from 1.
    pub number: u64,
    pub cell: Cell,
    /// 0 at the start.
    pub depth: usize,
    /// The direction of the move that led here.
    pub direction: usize,
    pub decision: Decision,
}

pub trait Observer {
    /// Sees each call after the first, and returns whether the search should pause there.
    fn see(&mut self, call: Call) -> bool;
}

/// No observer: the search runs at full speed.
impl Observer for () {
    #[inline(always)]
    fn see(&mut self, _: Call) -> bool {
        false
    }
}

#[derive(Clone, Copy, Default)]
struct Frame {
    cell: Cell,
    untried: Moves,
}

/// A search, paused just after a call has been decided.
pub struct Search<R, const N: usize> {
    rules: R,
    occupancy: Occupancy<N>,
    /// The stack, with room for the longest walk. The frames up to `depth` are in use.
    frames: Vec<Frame>,
    depth: usize,
    /// The depth of the call before.
    previous_depth: usize,
    calls: u64,
    decision: Decision,
}

impl Decision {
    #[inline(always)]
    pub fn moves(self) -> Moves {
        if let Self::Try(moves) = self { moves } else { Moves::NONE }
    }
}

impl<R: Rules<N>, const N: usize> Search<R, N> {
    /// Makes the first call, at `start`. No walk can hold more than `cells` cells.
    pub fn new(mut rules: R, mut occupancy: Occupancy<N>, start: Cell, cells: usize) -> Self {
        occupancy.take(start);
        let decision = rules.decide(&occupancy, start, 0);
        let mut frames = vec![Frame::default(); cells];
        frames[0] = Frame { cell: start, untried: decision.moves() };
        Self { rules, occupancy, frames, depth: 0, previous_depth: 0, calls: 1, decision }
    }

    pub fn calls(&self) -> u64 {
        self.calls
    }

    pub fn path(&self) -> Vec<Cell> {
        self.frames[..=self.depth].iter().map(|frame| frame.cell).collect()
    }

    pub(super) fn depth(&self) -> usize {
        self.depth
    }

    pub(super) fn decision(&self) -> Decision {
        self.decision
    }

    pub(super) fn rules(&self) -> &R {
        &self.rules
    }

    pub(super) fn occupancy(&self) -> &Occupancy<N> {
        &self.occupancy
    }

    /// The moves that the call at `depth` has yet to try.
    pub(super) fn untried(&self, depth: usize) -> Moves {
        self.frames[depth].untried
    }

    /// The cells of the previous call's path that lay deeper than the current call.
    pub(super) fn left_behind(&self) -> impl Iterator<Item = Cell> {
        self.frames[..=self.previous_depth].iter().skip(self.depth + 1).map(|frame| frame.cell)
    }

    /// Why the current call is cut, if it is.
    pub fn evidence(&mut self) -> Option<Reason> {
        let Decision::Cut(rule) = self.decision else { return None };
        self.rules.evidence(&self.occupancy, self.frames[self.depth].cell, self.depth, rule)
    }

    pub(super) fn save(&self, words: &mut Vec<u64>) {
        let word = |frame: &Frame| u64::from(frame.cell) << 32 | u64::from(frame.untried.0);
        words.push(self.depth as u64);
        words.extend(self.frames[..=self.depth].iter().map(word));
    }

    /// Goes to the state that `save` wrote at call number `calls`. Returns the words left unread.
    pub(super) fn restore<'a>(&mut self, calls: u64, words: &'a [u64]) -> &'a [u64] {
        self.frames[..=self.depth].iter().for_each(|frame| self.occupancy.release(frame.cell));
        let depth = words[0] as usize;
        let (saved, rest) = words[1..].split_at(depth + 1);
        for (frame, &word) in self.frames.iter_mut().zip(saved) {
            *frame = Frame { cell: (word >> 32) as Cell, untried: Moves(word as u32) };
            self.occupancy.take(frame.cell);
        }
        self.decision = self.rules.decide(&self.occupancy, self.frames[depth].cell, depth);
        (self.depth, self.previous_depth, self.calls) = (depth, depth, calls);
        rest
    }

    /// Whether the current call is the last.
    pub fn has_ended(&self) -> bool {
        self.decision == Decision::Found
            || self.frames[..=self.depth].iter().rev().all(|frame| frame.untried.is_empty())
    }

    /// The answer, once the search has ended.
    pub fn answer(&self) -> Option<Answer> {
        if self.decision == Decision::Found {
            Some(Answer::Yes { path: self.path() })
        } else {
            self.has_ended().then(|| Reason::exhausted().into())
        }
    }

    /// Goes on to call `until`, or the last call, or the one where `observer` pauses it.
    #[inline(never)]
    pub fn run(&mut self, until: u64, observer: &mut impl Observer) {
        let (rules, occupancy, frames) =
            (&mut self.rules, &mut self.occupancy, &mut self.frames[..]);
        let (mut depth, mut number, mut decision) = (self.depth, self.calls, self.decision);
        let (mut top, mut previous_depth) = (frames[depth], self.previous_depth);
        'calls: while number < until && decision != Decision::Found {
            let deepest = depth;
            let direction = loop {
                if let Some(direction) = top.untried.next() {
                    break direction;
                }
                if depth == 0 {
                    // No move is left. Put the path of the last call back, so that it can be shown.
                    frames[1..=deepest].iter().for_each(|frame| occupancy.take(frame.cell));
                    depth = deepest;
                    break 'calls;
                }
                occupancy.release(top.cell);
                depth -= 1;
                top = frames[depth];
            };
            frames[depth].untried = top.untried;
            previous_depth = deepest;
            let cell = occupancy.follow(top.cell, direction);
            occupancy.take(cell);
            depth += 1;
            number += 1;
            decision = rules.decide(occupancy, cell, depth);
            top = Frame { cell, untried: decision.moves() };
            frames[depth] = top;
            if observer.see(Call { number, cell, depth, direction, decision }) {
                break;
            }
        }
        (self.depth, self.calls, self.decision) = (depth, number, decision);
        self.previous_depth = previous_depth;
    }

    /// Runs to the end, or until `budget` is spent.
    pub fn finish(&mut self, budget: &mut Budget) -> Answer {
        self.try_finish(budget).unwrap_or_else(Answer::from)
    }

    /// After an `Err`, it can be called again to go on.
    pub fn try_finish(&mut self, budget: &mut Budget) -> Result<Answer, Cause> {
        let work = self.rules.work_per_call();
        let stride = (1 << 14) / work + 1;
        loop {
            self.run(self.calls + stride as u64, &mut ());
            if let Some(answer) = self.answer() {
                return Ok(answer);
            }
            budget.spend(stride * work)?;
        }
    }
}
