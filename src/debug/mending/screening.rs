//! Runs an edit on a few small inputs, to learn quickly whether it helps.

use super::exam::Exam;
use super::standard::{Fault, Faults, Standard};
use crate::debug::program::Program;
use crate::debug::run::EndingKind;

/// Many edits hang, so each gets little time at first. In milliseconds at a judge's pace, with what
/// each longer try adds to its cost.
pub const PATIENCE: [(f64, f64); 3] = [(12.0, 0.0), (150.0, 2.2), (1200.0, 3.2)];
/// A run may always take this many times as long as it did before the edit.
const SLOWDOWN: f64 = 5.0;
/// After so many of its runs hang, the reader's program is taken to hang on the rest.
const MOST_HANGS: usize = 2;

/// How one check went.
#[derive(Clone, Default)]
pub struct Outcome {
    pub faults: Faults,
    /// `None` if it did not end well.
    pub milliseconds: Option<f64>,
    pub has_hung: bool,
    pub printed_lines: usize,
}

pub enum Screening {
    NoBetter,
    /// It ran out of time, and may do better at this level of patience.
    Unfinished(usize),
    Better(Vec<Outcome>),
    /// No check showed a fault.
    Promising(Vec<Outcome>),
}

pub struct Screen<'a> {
    pub program: &'a mut Program,
    pub exam: &'a mut Exam,
    /// The checks, with the last that refused an edit first.
    pub order: Vec<usize>,
}

impl Screen<'_> {
    /// With `edit`, that one of the last proposed edits is made.
    pub async fn run(
        &self,
        check: usize,
        edit: Option<usize>,
        level: usize,
        before: Option<&Outcome>,
    ) -> Outcome {
        let slowed = SLOWDOWN * before.and_then(|before| before.milliseconds).unwrap_or(0.0);
        let limit = slowed.max(PATIENCE[level].0 * self.exam.submission.pace.allowance);
        let input = &self.exam.checks[check].input;
        let run = self.program.run_edited(input, limit.min(self.exam.allowed()), edit).await;
        let faults = self.exam.faults(check, &run);
        Outcome {
            milliseconds: (!faults.contains(&Fault::Ending)).then_some(run.milliseconds),
            faults,
            has_hung: run.ending.kind == EndingKind::TimedOut,
            printed_lines: run.output.lines().count(),
        }
    }

    /// Of the program that was last built, on every check.
    pub async fn outcomes(&self) -> Vec<Outcome> {
        let mut outcomes: Vec<Outcome> = Vec::new();
        for (index, check) in self.exam.checks.iter().enumerate() {
            outcomes.push(if outcomes.iter().filter(|one| one.has_hung).count() < MOST_HANGS {
                self.run(index, None, 1, None).await
            } else {
                Outcome { faults: check.all_faults(), ..Outcome::default() }
            });
        }
        outcomes
    }

    /// Runs `edit` on the first check that failed `before` it, and on the others for as long as it does no worse.
    /// One that `may_break` others is run on them all, as to mend one bug can bring a second to light.
    pub async fn screen(
        &mut self,
        before: &[Outcome],
        edit: usize,
        level: usize,
        may_break: bool,
    ) -> Screening {
        let lead = before.iter().position(|outcome| !outcome.faults.is_empty()).unwrap_or(0);
        let had_ended = before[lead].milliseconds.is_some();
        let first = self.run(lead, Some(edit), level, before.get(lead)).await;
        if first.has_hung {
            // A judge's wrong case is small, so a second try is enough to rule out a busy machine.
            let may_be_long = matches!(self.exam.standard, Standard::Tour(_)) || !had_ended;
            return if may_be_long || level == 0 {
                Screening::Unfinished(level + 1)
            } else {
                Screening::NoBetter
            };
        }
        let is_better = first.faults.len() < before[lead].faults.len()
            && first.faults.is_subset(&before[lead].faults);
        // To crash less, and still answer wrongly, is seldom a step towards a mend.
        let has_answered = !first.faults.iter().any(|fault| matches!(fault, Fault::Answer(_)));
        if !(first.faults.is_empty() || (is_better && (has_answered || had_ended))) {
            return Screening::NoBetter;
        }
        let mut outcomes = vec![first; self.exam.checks.len()];
        for place in 0..self.order.len() {
            let check = self.order[place];
            if check == lead {
                continue;
            }
            let outcome = self.run(check, Some(edit), level.max(1), before.get(check)).await;
            let is_no_worse =
                before.get(check).is_some_and(|before| outcome.faults.is_subset(&before.faults));
            if outcome.has_hung || !(outcome.faults.is_empty() || is_no_worse || may_break) {
                self.order[..=place].rotate_right(1);
                let later = (level + 1).max(PATIENCE.len() - 1);
                return if outcome.has_hung {
                    Screening::Unfinished(later)
                } else {
                    Screening::NoBetter
                };
            }
            outcomes[check] = outcome;
        }
        if outcomes.iter().all(|outcome| outcome.faults.is_empty()) {
            Screening::Promising(outcomes)
        } else {
            Screening::Better(outcomes)
        }
    }
}
