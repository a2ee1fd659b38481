//! Everything that can be shown of one call.

use serde::Serialize;

use super::tally::{RULES, Tally};
use super::{Outcome, Rules, Search};
use crate::answer::Reason;
use crate::grid::Cell;

/// The levels of the search tree that are given, counting up from the current call.
const TREE_LEVELS: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moment {
    pub call: u64,
    pub path: Vec<Cell>,
    /// By rule, this call's included.
    pub cuts: [u64; RULES],
    pub outcome: Outcome,
    /// Why this call is cut.
    pub evidence: Option<Reason>,
    /// What this call will try, in order.
    pub candidates: Vec<Candidate>,
    /// The cells that were left since the call before, nearest first.
    pub retreated: Vec<Cell>,
    pub is_last: bool,
    /// The path's last few cells, each among its brothers.
    pub tree: Vec<Vec<Node>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Candidate {
    pub cell: u32,
    /// What the order sorts by.
    pub degree: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Node {
    pub cell: u32,
    /// Absent if it has yet to be called.
    pub call: Option<u64>,
    /// The calls in its subtree, once that is finished.
    pub size: Option<u64>,
    /// The rule that cut it.
    pub cut: Option<u8>,
}

impl Moment {
    pub(super) fn of<R: Rules<N>, const N: usize>(
        search: &mut Search<R, N>,
        tally: &Tally<N>,
    ) -> Self {
        let evidence = search.evidence();
        let (path, depth, occupancy) = (search.path(), search.depth(), search.occupancy());
        let level = |(level, children): (usize, super::tally::Children)| {
            let parent = level.checked_sub(1);
            let cell = |direction| {
                parent.map_or(path[0], |above| occupancy.follow(path[above], direction))
            };
            let called = children.iter().enumerate().map(|(index, &(birth, direction))| Node {
                cell: cell(direction),
                call: Some(birth.call()),
                size: children.get(index + 1).map(|next| next.0.call() - birth.call()),
                cut: birth.cut(),
            });
            let untried = parent.into_iter().flat_map(|above| search.untried(above));
            let waiting =
                untried.map(|way| Node { cell: cell(way), call: None, size: None, cut: None });
            called.chain(waiting).collect::<Vec<_>>()
        };
        let families = tally.families(depth, search.calls()).enumerate();
        let tree: Vec<_> =
            families.skip((depth + 1).saturating_sub(TREE_LEVELS)).map(level).collect();

        // The current call has taken its elder brother's place on the stack.
        let elder = tree[tree.len() - 1].iter().rfind(|node| node.size.is_some());
        let retreated = elder.map(|node| node.cell).into_iter().chain(search.left_behind());
        let candidate = |direction| {
            let cell = occupancy.follow(path[depth], direction);
            Candidate { cell, degree: search.rules().degree(occupancy, cell) }
        };
        Self {
            call: search.calls(),
            cuts: tally.cuts,
            outcome: search.outcome(),
            evidence,
            candidates: search.outcome().moves().map(candidate).collect(),
            retreated: retreated.collect(),
            is_last: search.has_ended(),
            tree,
            path,
        }
    }
}
