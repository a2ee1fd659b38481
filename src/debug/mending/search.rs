//! Searches for a few edits that make a program pass, the mildest first.
//!
//! An edit that fails less and breaks nothing is kept as a draft, and edited in its turn.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::exam::{Exam, Proof};
use super::screening::{Outcome, PATIENCE, Screen, Screening};
use super::standard::Fault;
use crate::debug::cause::{CauseKind, Mend, MoveTable, ProgramCause};
use crate::debug::edit::{Band, Edit};
use crate::debug::limits::{MENDING, MOST_EDITS};
use crate::debug::program::{Program, Stage};
use crate::engines::budget::{Budget, Options};

/// Edits are proposed in bands of cost, as a toolchain may build each band as one program.
const BANDS: [f64; 4] = [0.0, 5.0, 7.5, f64::INFINITY];
/// Below this lie the commonest slips, which are followed up even if to mend them breaks other cases.
const COMMON_COST: f64 = 3.05;
/// Of the edits in one band that help.
const KEPT_DRAFTS: usize = 3;
/// Added to a draft's cost: for each of its edits, and for having all the faults that there were.
const COST_OF_AN_EDIT: f64 = 1.5;
const COST_OF_ALL_FAULTS: f64 = 3.0;

#[derive(Default)]
pub struct Suspects {
    /// With its mend, if one was found within the limit.
    pub cause: Option<ProgramCause>,
    /// Those at which some edit failed less, and broke nothing.
    pub helpful_lines: BTreeSet<u32>,
}

/// The reader's program, after some edits.
struct Draft {
    source: String,
    /// That of its first edit.
    cause: Option<ProgramCause>,
    edits: usize,
    cost: f64,
    /// One for each check that there was when it was tried.
    outcomes: Vec<Outcome>,
}

struct Mending<'a> {
    screen: Screen<'a>,
    budget: Budget,
    tried: usize,
    /// What stands if no change passes.
    found: Suspects,
}

impl Draft {
    fn fault_count(&self) -> usize {
        self.outcomes.iter().map(|outcome| outcome.faults.len()).sum()
    }

    fn after(&self, edit: &Edit, outcomes: Vec<Outcome>) -> Self {
        Self {
            source: edit.applied_to(&self.source),
            cause: self.cause.clone().or_else(|| Some(edit.cause.clone())),
            edits: self.edits + 1,
            cost: self.cost + edit.cost + COST_OF_AN_EDIT,
            outcomes,
        }
    }

    /// Nothing breaks. To switch a search off ends its crashes too, so after a crash only a right run counts.
    fn is_surely_helped_by(&self, outcomes: &[Outcome]) -> bool {
        let mut pairs = self.outcomes.iter().zip(outcomes);
        pairs.all(|(before, after)| match (before.milliseconds, after.milliseconds) {
            (None, Some(_)) => after.faults.is_empty(),
            _ => after.faults.is_subset(&before.faults),
        })
    }
}

pub async fn mend(program: &mut Program, exam: &mut Exam) -> Suspects {
    program.stage = Stage::Mend { tried: 0 };
    let budget = Options::default().time_limit(MENDING).budget();
    let screen = Screen { order: (0..exam.checks.len()).collect(), program, exam };
    let mut mending = Mending { screen, budget, tried: 0, found: Suspects::default() };
    let cause = mending.search().await.or(mending.found.cause);
    Suspects { cause, ..mending.found }
}

impl Mending<'_> {
    /// The first fault that is shown by experiment stands.
    fn suspect(&mut self, cause: Option<&ProgramCause>) {
        self.found.cause = self.found.cause.take().or_else(|| cause.cloned());
    }

    async fn search(&mut self) -> Option<ProgramCause> {
        let source = self.screen.exam.submission.source.clone();
        let outcomes = self.screen.outcomes().await;
        let original = Rc::new(Draft { source, cause: None, edits: 0, cost: 0.0, outcomes });
        let all_faults = original.fault_count().max(1);
        let cost = |draft: &Draft| {
            draft.cost + COST_OF_ALL_FAULTS * draft.fault_count() as f64 / all_faults as f64
        };
        let most_cost = self.screen.exam.most_cost;
        let bands = || {
            let bands =
                BANDS.windows(2).map(|ends| Band { least: ends[0], most: ends[1].min(most_cost) });
            bands.filter(|band| band.least < band.most)
        };
        let mut queue: Vec<_> = bands().map(|band| (band.least, original.clone(), band)).collect();
        while !self.budget.is_over() {
            queue.sort_by(|one, other| other.0.total_cmp(&one.0));
            let (_, draft, band) = queue.pop()?;
            let mut better = Vec::new();
            if let Some(cause) = self.try_band(&draft, band, &mut better).await {
                return Some(cause);
            }
            better.sort_by(|one, other| cost(one).total_cmp(&cost(other)));
            // A mild edit that mends the case on show and half of all the faults has found one of several.
            let mut helps = better.iter().filter(|one| original.is_surely_helped_by(&one.outcomes));
            if let Some(best) = helps.next().filter(|best| best.edits == 1 && band.least == 0.0)
                && best.outcomes[0].faults.is_empty()
                && 2 * best.fault_count() <= all_faults
            {
                self.suspect(best.cause.as_ref());
            }
            better.retain(|draft| draft.edits < MOST_EDITS);
            for draft in better.into_iter().take(KEPT_DRAFTS).map(Rc::new) {
                queue.extend(bands().map(|band| (cost(&draft) + band.least, draft.clone(), band)));
            }
        }
        None
    }

    /// Gives the cause if an edit passes. Those that only help are added to `better`.
    async fn try_band(
        &mut self,
        draft: &Draft,
        band: Band,
        better: &mut Vec<Draft>,
    ) -> Option<ProgramCause> {
        let Screen { program, exam, .. } = &self.screen;
        let edits = program.propose(&draft.source, exam.platform(), &exam.clues, Some(band)).await;
        let mut tries: Vec<_> =
            edits.iter().enumerate().map(|(index, edit)| (index, exam.cost(edit), 0)).collect();
        let cost = |&(_, cost, level): &(usize, f64, usize)| cost + PATIENCE[level].1;
        while !self.budget.is_over() {
            let next =
                (0..tries.len()).min_by(|&a, &b| cost(&tries[a]).total_cmp(&cost(&tries[b])))?;
            let (index, own_cost, level) = tries.remove(next);
            let edit = &edits[index];
            self.tried += usize::from(level == 0);
            self.screen.program.stage = Stage::Mend { tried: self.tried };
            let may_break = draft.edits == 0 && edit.cost < COMMON_COST;
            let screening = self.screen.screen(&draft.outcomes, index, level, may_break).await;
            if draft.edits == 0 && level == 0 {
                self.note_plain_fault(draft, index, edit).await;
            }
            if let Screening::Better(outcomes) | Screening::Promising(outcomes) = &screening
                && draft.edits == 0
                && draft.is_surely_helped_by(outcomes)
            {
                self.found.helpful_lines.insert(edit.cause.line);
            }
            match screening {
                Screening::Unfinished(level) if level < PATIENCE.len() => {
                    tries.push((index, own_cost, level));
                }
                Screening::Promising(outcomes) => {
                    match self.prove(draft.after(edit, outcomes)).await {
                        Ok(cause) => return Some(cause),
                        Err(unproved) => better.extend(unproved),
                    }
                }
                Screening::Better(outcomes) => better.push(draft.after(edit, outcomes)),
                // Another fault may hide what it mends.
                _ if edit.cause.table.as_ref().is_some_and(MoveTable::is_plainly_wrong) => {
                    better.push(draft.after(edit, draft.outcomes.clone()));
                }
                _ => {}
            }
        }
        None
    }

    /// A table that lacks a move is wrong whatever else is, and so is a line that gives one case many answers.
    async fn note_plain_fault(&mut self, original: &Draft, index: usize, edit: &Edit) {
        let before = &original.outcomes[0];
        let mut is_fault = edit.cause.table.as_ref().is_some_and(MoveTable::is_plainly_wrong);
        if edit.cause.kind == CauseKind::PrintsInSearch && before.milliseconds.is_some() {
            let after = self.screen.run(0, Some(index), 1, Some(before)).await;
            is_fault = before.faults.contains(&Fault::TooManyAnswers)
                && !after.faults.contains(&Fault::TooManyAnswers)
                && before.printed_lines
                    > after.printed_lines + self.screen.exam.checks[0].cases.len();
        }
        self.suspect(is_fault.then_some(&edit.cause));
    }

    /// A draft that fails comes back if there is a new check to show that.
    async fn prove(&mut self, mut draft: Draft) -> Result<ProgramCause, Option<Draft>> {
        let Screen { program, exam, order } = &mut self.screen;
        let is_of_moves =
            draft.edits == 1 && draft.cause.as_ref().is_some_and(|cause| cause.table.is_some());
        let proof = exam.prove(program, &draft.source, is_of_moves).await;
        if let Proof::Wrong(check) | Proof::Slow(check) = &proof {
            order.insert(0, exam.checks.len());
            exam.checks.push(check.clone());
        }
        // Its answers are mended. What is left, such as a missing pruning, is no small edit.
        let has_answered = match proof {
            Proof::Passed { cases } => {
                let mend = Mend { source: Some(draft.source), edits: draft.edits, cases };
                return Ok(ProgramCause { mend: Some(mend), ..draft.cause.ok_or(None)? });
            }
            Proof::Wrong(_) => {
                let added = exam.checks.len() - 1;
                draft.outcomes.push(self.screen.run(added, None, PATIENCE.len() - 1, None).await);
                return Err(Some(draft));
            }
            Proof::Slow(_) => !exam.was_slow,
            Proof::Risky | Proof::Refused => {
                exam.minds_strays = exam.clues.strayed.is_some();
                matches!(proof, Proof::Risky) && !exam.minds_strays
            }
        };
        let is_mild = draft.cost < (BANDS[1] + COST_OF_AN_EDIT) * draft.edits as f64;
        let leaves_slowness = draft.edits == 1 && matches!(proof, Proof::Slow(_));
        let cause = draft.cause.map(|cause| ProgramCause { leaves_slowness, ..cause });
        self.suspect(cause.as_ref().filter(|_| has_answered && is_mild));
        Err(None)
    }
}
