//! Searches for a few edits that make a program pass, the mildest first.
//!
//! An edit that fails less and breaks nothing is kept as a draft, and edited in its turn.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::edit::{Band, Edit};
use super::exam::{Exam, Proof};
use super::standard::{Fault, Faults, Standard};
use super::{CauseKind, Mend, ProgramCause};
use crate::debug::limits::{MENDING, MOST_EDITS};
use crate::debug::program::{Program, Stage};
use crate::debug::run::EndingKind;
use crate::engines::budget::{Budget, Options};

/// Edits are proposed in bands of cost, as a toolchain may build each band as one program.
const BANDS: [f64; 4] = [0.0, 5.0, 7.5, f64::INFINITY];
/// Of the edits in one band that help.
const KEPT_DRAFTS: usize = 2;
/// Added to a draft's cost: for each of its edits, and for having all the faults that there were.
const COST_OF_AN_EDIT: f64 = 1.5;
const COST_OF_ALL_FAULTS: f64 = 3.0;
/// Many edits hang, so each gets little time at first. In milliseconds, at C's pace, with what a
/// longer try adds to its cost.
const PATIENCE: [(f64, f64); 3] = [(12.0, 0.0), (150.0, 2.2), (1200.0, 3.2)];
/// A run may always take this many times as long as it did before the edit.
const SLOWDOWN: f64 = 5.0;
/// After so many of its runs hang, the reader's program is taken to hang on the rest.
const MOST_HANGS: usize = 2;

/// The reader's program, after some edits.
struct Draft {
    source: String,
    /// That of its first edit.
    cause: Option<ProgramCause>,
    edits: usize,
    cost: f64,
    /// One for each check that there was when it was tried.
    results: Vec<Outcome>,
}

#[derive(Clone)]
struct Outcome {
    faults: Faults,
    /// `None` if it did not end well.
    milliseconds: Option<f64>,
}

enum Screening {
    NoBetter,
    /// It ran out of time, and may do better with more.
    Unfinished {
        next_level: usize,
    },
    Better(Vec<Outcome>),
    /// No check showed a fault.
    Promising(Vec<Outcome>),
}

struct Mending<'a, 'b> {
    program: &'a mut Program,
    exam: &'a mut Exam<'b>,
    budget: Budget,
    /// The checks, with the last that refused an edit first.
    order: Vec<usize>,
    tried: usize,
    /// A fault that is shown by experiment, though no change is found that passes.
    partial: Option<ProgramCause>,
    helpful_lines: BTreeSet<u32>,
}

pub struct Mended {
    /// With its mend, if one was found within the limit.
    pub cause: Option<ProgramCause>,
    /// Those at which some edit failed less, and broke nothing.
    pub helpful_lines: BTreeSet<u32>,
}

impl Draft {
    fn fault_count(&self) -> usize {
        self.results.iter().map(|outcome| outcome.faults.len()).sum()
    }

    fn after(&self, edit: &Edit, results: Vec<Outcome>) -> Self {
        Self {
            source: edit.applied_to(&self.source),
            cause: self.cause.clone().or_else(|| Some(edit.cause.clone())),
            edits: self.edits + 1,
            cost: self.cost + edit.cost + COST_OF_AN_EDIT,
            results,
        }
    }
}

pub async fn mend(program: &mut Program, exam: &mut Exam<'_>) -> Mended {
    let budget = Options::default().time_limit(MENDING).budget();
    let order = (0..exam.checks.len()).collect();
    let mut mending = Mending {
        program,
        exam,
        budget,
        order,
        tried: 0,
        partial: None,
        helpful_lines: BTreeSet::new(),
    };
    let cause = mending.search().await.or(mending.partial);
    Mended { cause, helpful_lines: mending.helpful_lines }
}

impl Mending<'_, '_> {
    fn patience(&self, level: usize) -> f64 {
        PATIENCE[level].0 * self.exam.submission.pace.allowance
    }

    /// With `edit`, that one of the last proposed edits is made. Also whether it ran out of time.
    async fn run(&self, check: usize, edit: Option<usize>, limit: f64) -> (Outcome, bool) {
        let input = &self.exam.checks[check].input;
        let run = self.program.run_edited(input, limit.min(self.exam.allowed()), edit).await;
        let faults = self.exam.faults(check, &run);
        let milliseconds = (!faults.contains(&Fault::Ending)).then_some(run.milliseconds);
        (Outcome { faults, milliseconds }, run.ending.kind == EndingKind::TimedOut)
    }

    async fn original(&self) -> Draft {
        let (mut results, mut hangs) = (Vec::new(), 0);
        for (index, check) in self.exam.checks.iter().enumerate() {
            if hangs == MOST_HANGS {
                results.push(Outcome { faults: check.all_faults(), milliseconds: None });
                continue;
            }
            let (outcome, has_hung) = self.run(index, None, self.patience(1)).await;
            hangs += usize::from(has_hung);
            results.push(outcome);
        }
        let source = self.exam.submission.source.clone();
        Draft { source, cause: None, edits: 0, cost: 0.0, results }
    }

    async fn search(&mut self) -> Option<ProgramCause> {
        self.program.stage = Stage::Mend { tried: 0 };
        let original = Rc::new(self.original().await);
        let all_faults = original.fault_count().max(1) as f64;
        let bands =
            || (0..BANDS.len() - 1).map(|at| Band { least: BANDS[at], most: BANDS[at + 1] });
        let mut queue: Vec<_> = bands().map(|band| (band.least, original.clone(), band)).collect();
        while !self.budget.is_over() {
            queue.sort_by(|one, other| other.0.total_cmp(&one.0));
            let (_, draft, band) = queue.pop()?;
            let band = Band { most: band.most.min(self.exam.most_cost), ..band };
            if band.least >= band.most {
                continue;
            }
            let mut better = Vec::new();
            if let Some(cause) = self.try_band(&draft, band, &mut better).await {
                return Some(cause);
            }
            let cost = |draft: &Draft| {
                draft.cost + COST_OF_ALL_FAULTS * draft.fault_count() as f64 / all_faults
            };
            better.sort_by(|one, other| cost(one).total_cmp(&cost(other)));
            if let Some(best) = better.first().filter(|best| best.edits == 1 && band.least == 0.0) {
                self.note_first_fault(&original, best);
            }
            better.retain(|draft| draft.edits < MOST_EDITS);
            for draft in better.into_iter().take(KEPT_DRAFTS).map(Rc::new) {
                queue.extend(bands().map(|band| (cost(&draft) + band.least, draft.clone(), band)));
            }
        }
        None
    }

    /// A mild edit that mends the case on show and half of all the faults has found one of several.
    fn note_first_fault(&mut self, original: &Draft, draft: &Draft) {
        if draft.results[0].faults.is_empty() && 2 * draft.fault_count() <= original.fault_count() {
            self.partial = self.partial.take().or_else(|| draft.cause.clone());
        }
    }

    /// Gives the cause if an edit passes. Those that only help are added to `better`.
    async fn try_band(
        &mut self,
        draft: &Draft,
        band: Band,
        better: &mut Vec<Draft>,
    ) -> Option<ProgramCause> {
        let lead = draft.results.iter().position(|outcome| !outcome.faults.is_empty()).unwrap_or(0);
        let edits = self
            .program
            .propose(&draft.source, self.exam.platform(), &self.exam.clues, Some(band))
            .await;
        let costs = edits.iter().map(|edit| self.exam.cost(edit, &draft.source));
        let mut tries: Vec<_> =
            costs.enumerate().filter_map(|(index, cost)| Some((index, cost?, 0))).collect();
        let cost = |&(_, cost, level): &(usize, f64, usize)| cost + PATIENCE[level].1;
        while !self.budget.is_over() {
            let next =
                (0..tries.len()).min_by(|&a, &b| cost(&tries[a]).total_cmp(&cost(&tries[b])))?;
            let (index, own_cost, level) = tries.remove(next);
            let edit = &edits[index];
            self.tried += usize::from(level == 0);
            self.program.stage = Stage::Mend { tried: self.tried };
            let screening = self.screen(draft, lead, (index, edit), level).await;
            if draft.edits == 0
                && matches!(screening, Screening::Better(_) | Screening::Promising(_))
            {
                self.helpful_lines.insert(edit.cause.line);
            }
            match screening {
                Screening::Unfinished { next_level } if next_level < PATIENCE.len() => {
                    tries.push((index, own_cost, next_level));
                }
                Screening::Promising(results) => {
                    let edited = draft.after(edit, results);
                    match self.prove(edited).await {
                        Ok(cause) => return Some(cause),
                        Err(unproved) => better.extend(unproved),
                    }
                }
                Screening::Better(results) => better.push(draft.after(edit, results)),
                // A table that is not the piece's is wrong, whatever else is.
                _ if edit.cause.kind == CauseKind::Moves => {
                    better.push(draft.after(edit, draft.results.clone()));
                }
                _ => {}
            }
            if edit.cause.kind == CauseKind::Moves && draft.edits == 0 {
                self.partial = Some(edit.cause.clone());
            }
        }
        None
    }

    /// A draft that fails comes back if there is a new check to show that.
    async fn prove(&mut self, mut draft: Draft) -> Result<ProgramCause, Option<Draft>> {
        let (check, is_slow) = match self.exam.prove(self.program, &draft.source).await {
            Proof::Passed { cases } => {
                let mend = Mend { source: Some(draft.source), edits: draft.edits, cases };
                return Ok(ProgramCause { mend: Some(mend), ..draft.cause.ok_or(None)? });
            }
            Proof::Refused => {
                self.exam.minds_strays = self.exam.clues.strayed.is_some();
                return Err(None);
            }
            Proof::Wrong(check) => (check, false),
            Proof::Slow(check) => (check, true),
        };
        let added = self.exam.checks.len();
        self.exam.checks.push(check);
        self.order.insert(0, added);
        if is_slow {
            // Its answers are mended. What it lacks now is a pruning, which is no small edit.
            let is_mild = draft.cost < BANDS[1] + COST_OF_AN_EDIT;
            self.partial = self.partial.take().or(draft.cause.filter(|_| is_mild));
            return Err(None);
        }
        draft.results.push(self.run(added, None, self.exam.allowed()).await.0);
        Err(Some(draft))
    }

    /// Runs an edit of `draft` on the check `lead`, and on the others for as long as it does no worse.
    async fn screen(
        &mut self,
        draft: &Draft,
        lead: usize,
        (index, edit): (usize, &Edit),
        level: usize,
    ) -> Screening {
        let limit = |least: f64, before: Option<&Outcome>| {
            least.max(SLOWDOWN * before.and_then(|before| before.milliseconds).unwrap_or(0.0))
        };
        let before = &draft.results[lead];
        let (first, has_hung) =
            self.run(lead, Some(index), limit(self.patience(level), Some(before))).await;
        if has_hung {
            // A judge's wrong case is small, so an edit that is slow on it is wrong.
            let may_be_long =
                matches!(self.exam.standard, Standard::Tour(_)) || before.milliseconds.is_none();
            let next_level = level + 1;
            return if may_be_long {
                Screening::Unfinished { next_level }
            } else {
                Screening::NoBetter
            };
        }
        let has_too_many = |outcome: &Outcome| outcome.faults.contains(&Fault::TooManyAnswers);
        let is_print = edit.cause.kind == CauseKind::PrintsInSearch && draft.edits == 0;
        if is_print
            && before.milliseconds.is_some()
            && has_too_many(before)
            && !has_too_many(&first)
        {
            self.partial = self.partial.take().or_else(|| Some(edit.cause.clone()));
        }
        let is_better =
            first.faults.len() < before.faults.len() && first.faults.is_subset(&before.faults);
        // To crash less, and still answer wrongly, is seldom a step towards a mend.
        let has_answered = !first.faults.iter().any(|fault| matches!(fault, Fault::Answer(_)));
        if !first.faults.is_empty()
            && !(is_better && (has_answered || before.milliseconds.is_some()))
        {
            return Screening::NoBetter;
        }
        let mut results = vec![first; self.exam.checks.len()];
        for place in 0..self.order.len() {
            let check = self.order[place];
            if check == lead {
                continue;
            }
            let before = draft.results.get(check);
            let (outcome, has_hung) =
                self.run(check, Some(index), limit(self.patience(level.max(1)), before)).await;
            if has_hung {
                self.order[..=place].rotate_right(1);
                return Screening::Unfinished { next_level: (level + 1).max(PATIENCE.len() - 1) };
            }
            let is_no_worse = before.is_some_and(|before| outcome.faults.is_subset(&before.faults));
            if !outcome.faults.is_empty() && !is_no_worse {
                self.order[..=place].rotate_right(1);
                return Screening::NoBetter;
            }
            results[check] = outcome;
        }
        if results.iter().all(|outcome| outcome.faults.is_empty()) {
            Screening::Promising(results)
        } else {
            Screening::Better(results)
        }
    }
}
