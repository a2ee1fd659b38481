//! Finds the test that refused a winning move, or let an illegal one through.
//!
//! Each test that one call made is turned round in its turn, to see which of them decides the step.

use super::exam::Exam;
use crate::debug::cause::{CauseKind, ProgramCause};
use crate::debug::limits::KEPT_CALLS;
use crate::debug::program::{Probe, Program, Watch};
use crate::debug::run::{Test, TestSubject};
use crate::debug::trace::{EvidenceKind, Recording, Search, Traced};
use crate::walk::check::Offence;
use crate::walk::grid::Point;

const PROBE_MS: f64 = 100.0;
/// Of one call's tests.
const MOST_TURNED: usize = 60;
/// After the faulty call, enough to see what it does next.
const LATER_CALLS: usize = 2000;

struct Prober<'a> {
    program: &'a Program,
    input: &'a str,
    search: &'a Search,
    recording: Recording,
}

impl Prober<'_> {
    /// The search, with the tests that `call` made. `turned` is the one to turn round.
    async fn run(&self, call: usize, turned: Option<usize>) -> Option<(Search, Vec<Test>)> {
        let Recording { coordinates, skip } = self.recording;
        let probe = Probe { call: call.checked_sub(coordinates.implied_calls())?, turned };
        let most = KEPT_CALLS.min(call + self.search.calls[call].size + LATER_CALLS);
        let watch = Watch {
            skip,
            probe: Some(probe),
            ends_when_full: true,
            ..Watch::of(coordinates.function, most)
        };
        let run = self.program.run(self.input, PROBE_MS, Some(watch)).await;
        let calls = run.functions.get(coordinates.function)?;
        let search = coordinates.search(&self.search.question, calls, false);
        // A program that uses chance may have gone another way this time.
        let is_same =
            search.calls.len() > call && search.walk_to(call) == self.search.walk_to(call);
        is_same.then(|| (search, calls.tests.clone()))
    }

    /// The tests of `call` that `fit`, and whose turning round `changes` the search, up to `most` of them.
    async fn deciding(
        &self,
        call: usize,
        most: usize,
        fits: impl Fn(&Test) -> bool,
        changes: impl Fn(&Search) -> bool,
    ) -> Vec<Test> {
        let tests = self.run(call, None).await.map(|(_, tests)| tests).unwrap_or_default();
        let mut deciding = Vec::new();
        for (index, test) in
            tests.into_iter().enumerate().filter(|(_, test)| fits(test)).take(MOST_TURNED)
        {
            if self.run(call, Some(index)).await.is_some_and(|(search, _)| changes(&search)) {
                deciding.push(test);
            }
            if deciding.len() == most {
                break;
            }
        }
        deciding
    }

    async fn refusing(&self, call: usize, missed: &[Point]) -> Option<Test> {
        let followed = self.search.followed(missed);
        let goes_further = |search: &Search| search.followed(missed) > followed;
        self.deciding(call, 1, |_| true, goes_further).await.into_iter().next()
    }

    /// Any test on the way could have stopped it, so only one about the broken rule counts.
    async fn letting_through(&self, call: usize, offence: Offence) -> Option<Test> {
        let illegal = &self.search.calls[call];
        let (size, base) = (self.search.question.spec.size, self.recording.coordinates.axes.base);
        let (row, col) = illegal.point;
        let outside = if (0..size.rows as i32).contains(&row) { col } else { row };
        let value = format!("={}", outside.saturating_add(base));
        let is_about_it = |test: &Test| match offence {
            Offence::OffBoard => {
                test.subject == TestSubject::Bound
                    && test.values.split(' ').next().is_some_and(|first| first.ends_with(&value))
            }
            _ => {
                matches!(offence, Offence::Wall | Offence::Revisit)
                    && test.subject == TestSubject::Cell
            }
        };
        let (walk, made) =
            (self.search.walk_to(call), call - self.recording.coordinates.implied_calls());
        let is_stopped =
            |search: &Search| match search.deepest_on(&walk).map(|at| &search.calls[at]) {
                Some(last) if last.depth == illegal.depth => {
                    last.children.is_empty() && !illegal.children.is_empty()
                }
                _ => true,
            };
        let before = |test: &Test| test.calls == made && is_about_it(test);
        let on_entry = |test: &Test| test.calls == made + 1 && is_about_it(test);
        let mut tests = self.deciding(illegal.parent?, MOST_TURNED, before, is_stopped).await;
        if tests.is_empty() {
            tests = self.deciding(call, MOST_TURNED, on_entry, is_stopped).await;
        }
        let test = if outside < 0 { tests.first() } else { tests.last() }?;
        tests.iter().all(|other| other.line == test.line).then(|| test.clone())
    }
}

/// Its first call is one row and one column from the start, as when one counts from 0 and the other from 1.
pub fn is_miscounted(Traced { search, .. }: &Traced) -> bool {
    let (spec, first) = (&search.question.spec, search.calls.first().map(|call| call.point));
    let start = spec.start.map(|start| spec.size.point(start));
    start.is_some_and(|(row, col)| {
        [Some((row + 1, col + 1)), Some((row - 1, col - 1))].contains(&first)
    })
}

/// `None` if the trace has no faulty step, or no one test decides it.
pub async fn deciding_test(
    program: &mut Program,
    exam: &Exam,
    traced: &Traced,
) -> Option<ProgramCause> {
    let (search, call) = (&traced.search, traced.fault?);
    let offence = search.calls[call].offence;
    if offence == Some(Offence::WrongStart) {
        return Some(ProgramCause::at(CauseKind::WrongStart, search.calls[call].from?));
    }
    let missed = traced.evidence.as_ref().and_then(|evidence| {
        let is_miss = matches!(evidence.kind, EvidenceKind::GaveUp | EvidenceKind::MoveNotTried);
        // A hint says that the test is sound, and the fault is in what it reads.
        evidence.missed.as_ref().filter(|_| is_miss && evidence.hint.is_none())
    });
    if missed.is_none() && offence.is_none() {
        return None;
    }
    let source = &exam.submission.source;
    let with_probes = program
        .propose(source, exam.platform(), &exam.clues, None)
        .await
        .first()?
        .applied_to(source);
    if !program.build(&with_probes, exam.platform()).await.is_ready() {
        return None;
    }
    let input = if traced.input.is_empty() { &exam.checks[0].input } else { &traced.input };
    let prober = Prober { program, input, search, recording: traced.recording? };
    let (kind, test) = match missed {
        Some(missed) => (CauseKind::Refuses, prober.refusing(call, missed).await?),
        None => (CauseKind::LetsThrough, prober.letting_through(call, offence?).await?),
    };
    Some(ProgramCause { values: Some(test.values), ..ProgramCause::at(kind, test.line) })
}
