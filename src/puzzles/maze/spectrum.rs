//! The verdict for every T at once, with the number of walks where counting is feasible.

use serde::Serialize;

use super::solver::Layout;
use super::solver::exact::Exact;
use super::solver::stretch::Stretch;
use super::{Maze, count};
use crate::answer::Cause;
use crate::budget::Budget;
use crate::error::Error;
use crate::grid::Size;
use crate::limits;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Yes,
    No,
    Unknown,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Length {
    pub steps: u32,
    pub verdict: Verdict,
    /// In decimal.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub count: Option<String>,
}

/// One entry per length from 1 to the open cells less one. What time leaves open is unknown.
pub fn spectrum(maze: &Maze, budget: &mut Budget) -> Result<Vec<Length>, Error> {
    Size::within(maze.size.rows, maze.size.cols, limits::SPECTRUM_SIDE)?;
    let unknown = |steps| Length { steps, verdict: Verdict::Unknown, count: None };
    let mut lengths: Vec<Length> = (1..maze.open_cells() as u32).map(unknown).collect();
    let _ = fill(maze, &mut lengths, budget);
    Ok(lengths)
}

fn settle(lengths: &mut [Length], verdict: Verdict, test: &dyn Fn(u32) -> bool) {
    for length in
        lengths.iter_mut().filter(|length| length.verdict == Verdict::Unknown && test(length.steps))
    {
        length.verdict = verdict;
    }
}

fn fill(maze: &Maze, lengths: &mut [Length], budget: &mut Budget) -> Result<(), Cause> {
    let counts = if let Some(layout) = Layout::of(maze, budget)? {
        decide(&layout, lengths, budget)?;
        count::by_length(&layout, budget)?
    } else {
        settle(lengths, Verdict::No, &|_| true);
        Vec::new()
    };
    for length in lengths {
        length.count =
            Some(counts.get(length.steps as usize).map_or("0".to_owned(), ToString::to_string));
    }
    Ok(())
}

fn decide(layout: &Layout, lengths: &mut [Length], budget: &mut Budget) -> Result<(), Cause> {
    let (shortest, bound) = (layout.shortest.len() as u32 - 1, layout.rooms.bound());
    settle(lengths, Verdict::No, &|steps| {
        steps < shortest || steps > bound || steps % 2 != shortest % 2
    });
    if let Some(relaxed) = layout.relax(budget)? {
        settle(lengths, Verdict::No, &|steps| steps > relaxed.bound);
    }
    let (mut stretch, mut exact) = (Stretch::new(layout, budget)?, Exact::new(layout, 0));
    for work in layout.turns() {
        // Upwards, so that each length is a flip or two from the last. Gaps are passed by.
        let until = budget.spent() + work;
        let mut aim = || {
            let longest = stretch.seen.iter().rposition(|&seen| seen).unwrap_or(0) as u32;
            for length in lengths.iter().filter(|length| length.verdict == Verdict::Unknown) {
                let left = until.saturating_sub(budget.spent());
                if !stretch.seen[length.steps as usize] {
                    stretch.aim(
                        length.steps,
                        left / if length.steps < longest { 16 } else { 2 },
                        budget,
                    )?;
                }
            }
            Ok(())
        };
        let aimed = aim();
        settle(lengths, Verdict::Yes, &|steps| stretch.seen[steps as usize]);
        aimed?;
        if lengths.iter().all(|length| length.verdict != Verdict::Unknown) {
            break;
        }
        exact.turn(work, budget)?;
        let bound = exact.bound();
        settle(lengths, Verdict::No, &|steps| steps > bound);
        if let Some(sums) = exact.sums(budget)? {
            settle(lengths, Verdict::Yes, &|steps| sums.has(steps));
            settle(lengths, Verdict::No, &|_| true);
        }
    }
    Ok(())
}
