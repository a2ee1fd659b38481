//! Runs a program again and again to find its search, record it on one case, and question it.

use super::limits::{KEPT_CALLS, MANY_CALLS, RECORD_MS};
use super::program::{Program, Watch};
use super::run::EndingKind;
use super::stress::{last_claim, samples};
use super::trace::{
    CallCounter, Coordinates, Crash, MoveOrder, Recording, Sample, Search, Subject, Traced,
    exact_order, find_search, is_small, seen_order,
};
use crate::problems::{Case, Problem, Source};

/// Enough calls of each function to tell its arguments apart.
pub const SURVEYED_CALLS: usize = 400;
const SURVEY_MS: f64 = 300.0;
/// A case that takes this long by itself shows why an input is slow.
const SLOW_CASE_MS: f64 = 300.0;
/// How many cases are timed to find it.
const MOST_TIMED_CASES: usize = 200;

pub struct Tracer<'a> {
    pub program: &'a Program,
    pub problem: &'static Problem,
}

/// A program's search, and what it did on the cases that showed where that is.
struct Survey {
    coordinates: Coordinates,
    /// Its one recursive function was never called.
    is_idle: bool,
    samples: Vec<Sample>,
}

impl Tracer<'_> {
    /// It includes the last of `cases`, if that is the only one.
    async fn survey(&self, cases: &[Case]) -> Option<Survey> {
        let question = self.problem.question(cases.last()?);
        if !is_small(question.spec.size) {
            return None;
        }
        let mut seen = Vec::new();
        for case in samples(self.problem).chunks(1).chain((cases.len() == 1).then_some(cases)) {
            let watch = Some(Watch::survey(SURVEYED_CALLS));
            let functions =
                self.program.run(&self.problem.write(case), SURVEY_MS, watch).await.functions;
            if !functions.is_empty() {
                seen.push(Sample { question: self.problem.question(&case[0]), functions });
            }
        }
        let functions = seen.iter().flat_map(|sample| sample.functions.iter().enumerate());
        let recursive: Vec<_> = functions.filter(|(_, info)| info.is_recursive).collect();
        // A search that is never called has no coordinates, but that it is never called is worth saying.
        let idle = recursive.first().filter(|_| recursive.iter().all(|(_, info)| info.total == 0));
        let coordinates = find_search(&seen).or(idle.map(|&(id, _)| Coordinates::assumed(id)))?;
        Some(Survey { coordinates, is_idle: idle.is_some(), samples: seen })
    }

    /// The calls that the cases before the last make. `None` if they do not end in `milliseconds`.
    async fn calls_before(
        &self,
        cases: &[Case],
        function: usize,
        milliseconds: f64,
    ) -> Option<usize> {
        let Some((_, earlier @ [_, ..])) = cases.split_last() else { return Some(0) };
        let input = self.problem.write(earlier);
        let run = self.program.run(&input, RECORD_MS, Some(Watch::of(function, 0))).await;
        let has_ended = run.ending.kind == EndingKind::Finished && run.milliseconds <= milliseconds;
        has_ended.then(|| run.functions.get(function).map_or(0, |info| info.total))
    }

    /// The last of `cases`. `None` if the survey's idle function is called after all.
    async fn record(&self, cases: &[Case], survey: &Survey, watch: Watch) -> Option<Traced> {
        let (input, question) = (self.problem.write(cases), self.problem.question(cases.last()?));
        let (mut coordinates, is_counted) = (survey.coordinates, watch.counter.is_some());
        let skip = watch.skip;
        let run = self.program.run(&input, RECORD_MS, Some(watch)).await;
        let calls = run.functions.get(coordinates.function)?;
        if !is_counted {
            coordinates = coordinates.as_printed(&question, calls, &run.output);
        }
        let search = coordinates.search(&question, calls, run.ending.kind == EndingKind::Finished);
        let crash = Crash::of(&run, coordinates.function, &search);
        let recording = Some(Recording { coordinates, skip });
        (!survey.is_idle || calls.total == 0)
            .then(|| Traced { recording, ..Traced::new(&input, &run.output, search, crash) })
    }

    /// The last of `cases`, with evidence if its answer `was_wrong`. `None` if no search is found.
    pub async fn trace(&self, cases: &[Case], was_wrong: bool) -> Option<Traced> {
        let survey = self.survey(cases).await?;
        let (coordinates, function) = (survey.coordinates, survey.coordinates.function);
        let skip = self.calls_before(cases, function, f64::INFINITY).await?;
        let watch = |most| Watch { skip, ..Watch::of(function, most) };
        let mut traced = self.record(cases, &survey, watch(KEPT_CALLS)).await?;
        // A program that uses chance or the clock may have been right this time.
        let subject = was_wrong.then(|| {
            Subject::of(&traced.search, self.problem, cases, &traced.output, Source::Pipe)
        });
        let Some((mut subject, claim)) = subject.flatten() else { return Some(traced) };
        let others = &survey.samples[..survey.samples.len() - usize::from(cases.len() == 1)];
        let search_of = |other: &Sample| {
            Some(coordinates.search(&other.question, other.functions.get(function)?, false))
        };
        subject.others = others.iter().filter_map(search_of).collect();
        let implied = coordinates.implied_calls();
        let retry = async |calls: usize| {
            let watch = Watch { cut_after: Some(calls.saturating_sub(implied)), ..watch(0) };
            let output = self.program.run(&traced.input, RECORD_MS, Some(watch)).await.output;
            last_claim(self.problem, cases, &output, Source::Pipe)
        };
        traced.evidence = subject.evidence(subject.experiment(&claim, retry).await);
        Some(traced)
    }

    /// The case that takes longest by itself. `None` if all are quick, as one then needs another to hang.
    async fn slowest<'a>(&self, cases: &'a [Case], limit: f64) -> Option<&'a [Case]> {
        let (mut slowest, mut longest, mut total) = (None, 0.0, 0.0);
        for case in cases.chunks(1).take(MOST_TIMED_CASES).filter(|_| cases.len() > 1) {
            let run = self.program.run(&self.problem.write(case), SLOW_CASE_MS, None).await;
            if run.ending.kind == EndingKind::TimedOut {
                return Some(case);
            }
            if run.milliseconds > longest {
                slowest = Some(case);
                longest = run.milliseconds;
            }
            total += run.milliseconds;
            if total > limit {
                break;
            }
        }
        slowest.filter(|_| total > SLOW_CASE_MS)
    }

    /// One of `cases`, which together take more than `limit`, with where its calls go.
    pub async fn trace_slow(&self, cases: &[Case], limit: f64) -> Option<Traced> {
        let cases = self.slowest(cases, limit).await.unwrap_or(cases);
        let survey = self.survey(cases).await?;
        let Coordinates { function, axes, .. } = survey.coordinates;
        // A case that is left little time would seem to make few calls, so the first is then shown alone.
        let skip = self.calls_before(cases, function, RECORD_MS / 2.0).await;
        let (cases, skip) = skip.map_or((&cases[..1], 0), |skip| (cases, skip));
        let counter = CallCounter::shared(&self.problem.question(cases.last()?), axes);
        let watch = Watch { skip, ..Watch::of(function, KEPT_CALLS) }.counted_by(&counter);
        let mut traced = self.record(cases, &survey, watch).await?;
        // A search that keeps the rules and is still going is slow. Any other that never ends is at fault.
        if traced.search.total >= MANY_CALLS && !traced.search.goes_on_illegally() {
            traced.heat = Some(counter.borrow().counts.heat.clone());
            traced.order = order_of(&traced.search);
        }
        Some(traced)
    }
}

fn order_of(search: &Search) -> Option<MoveOrder> {
    let order = exact_order(search).or_else(|| seen_order(search))?;
    // Where a cell is tested on entry, a legal call may make one for each move.
    let tests_on_entry = search.legal_calls() < search.calls.len();
    let per_legal_call = if tests_on_entry { search.question.directions.len() + 1 } else { 1 };
    let calls_made = (search.total / per_legal_call) as f64;
    Some(MoveOrder { calls_made, seeks_more: search.is_past_solution, ..order })
}
