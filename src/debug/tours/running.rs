//! Runs and traces a tour program that has no judge.

use super::assessment::{TourRun, assess};
use super::findings::{TourFinding, TourFindings};
use super::search::{printed_tour, tour_question};
use super::suggestion::suggest_input;
use crate::debug::clues::reads_no_value;
use crate::debug::limits::{KEPT_CALLS, OWN_RUN_MS, RECORD_MS};
use crate::debug::program::{Program, Stage, Submission, Watch};
use crate::debug::run::{EndingKind, Lack, Run};
use crate::debug::trace::{CallCounter, Crash, Recording, Traced, find_tour, is_small};
use crate::debug::verdict::ProgramVerdict;

/// Enough to see whether a program starts by reading.
const SHORT_RUN_MS: f64 = 200.0;
/// For counting the calls of a search whose output settles the verdict, and of one whose does not.
const SHORT_COUNT_MS: f64 = 500.0;
const LONG_COUNT_MS: f64 = 3000.0;
/// For a program that only waits for a key.
const KEY_PRESSES: usize = 100_000;

/// It reads nothing of `input`, and makes a knight's moves.
pub async fn needs_no_judge(program: &Program, input: &str) -> bool {
    let run = program.run(input, SHORT_RUN_MS, Some(Watch::survey(100))).await;
    !run.has_read && find_tour(&run.functions).is_some()
}

/// Adds its search to `seen`, if one is found.
async fn trace(program: &Program, input: &str, given: &str, seen: &mut TourRun<'_>) -> Option<()> {
    let mut run = program.run(input, RECORD_MS, Some(Watch::survey(KEPT_CALLS))).await;
    let (coordinates, size, start) = find_tour(&run.functions)?;
    let question = tour_question(size, start);
    if matches!(run.ending.kind, EndingKind::Recorded | EndingKind::TimedOut) {
        let printed = printed_tour(seen.output, seen.ending.kind.has_exited());
        let has_toured = printed.is_some_and(|printed| printed.tours > 0);
        let counter = CallCounter::shared(&question, coordinates.axes);
        let watch = Watch::of(coordinates.function, KEPT_CALLS).counted_by(&counter);
        run = program
            .run(input, if has_toured { SHORT_COUNT_MS } else { LONG_COUNT_MS }, Some(watch))
            .await;
        seen.counts = Some(counter.borrow().counts.clone());
    }
    let has_ended = run.ending.kind.has_exited();
    let search = coordinates.search(&question, run.functions.get(coordinates.function)?, has_ended);
    let crash = Crash::of(&run, coordinates.function, &search);
    let recording = Some(Recording { coordinates, skip: 0 });
    seen.traced = Some(Traced { recording, ..Traced::new(given, seen.output, search, crash) });
    seen.is_count_whole = Some(has_ended);
    Some(())
}

/// The reader's own, and Enter for each wait for a key.
pub fn tour_input(Submission { source, input, .. }: &Submission) -> String {
    let presses = if reads_no_value(source) { KEY_PRESSES } else { 0 };
    input.clone().unwrap_or_default() + &"\n".repeat(presses)
}

/// The run is the one whose output and ending the reader is shown.
pub async fn run_tour(
    program: &mut Program,
    submission: &Submission,
) -> Result<(Run, TourFindings, Option<Traced>), Lack> {
    let given = submission.input.as_deref().unwrap_or_default();
    let only_pauses = reads_no_value(&submission.source);
    let input = tour_input(submission);
    let is_unfed = |run: &Run| run.is_starved && !only_pauses && given.trim().is_empty();
    // Without its input it may hang, which need not be waited for.
    let mut run = program.run(&input, SHORT_RUN_MS, None).await;
    if run.ending.kind == EndingKind::TimedOut && !is_unfed(&run) {
        run = program.run(&input, OWN_RUN_MS, None).await;
    }
    if let Some(lack) = run.lack {
        return Err(lack);
    }
    let (mut findings, mut traced) =
        (TourFindings::new(ProgramVerdict::NeedsInput, TourFinding::Reads), None);
    if !is_unfed(&run) {
        program.stage = Stage::Trace;
        let mut seen = TourRun {
            source: Some(&submission.source),
            output: &run.output,
            ending: run.ending.clone(),
            is_starved: run.is_starved && !only_pauses,
            has_small_stack: submission.pace.has_small_stack,
            most_calls: submission.pace.most_calls_a_second * run.milliseconds / 1000.0,
            ..TourRun::default()
        };
        trace(program, &input, given, &mut seen).await;
        (findings, traced) = assess(seen);
    }
    if findings.verdict == ProgramVerdict::NeedsInput {
        findings.suggestion = suggest_input(program).await;
    }
    Ok((run, findings, traced.filter(|traced| is_small(traced.search.question.spec.size))))
}
