//! Drives the stress test with a toolchain's runs.

use std::collections::BTreeMap;
use std::time::Duration;

use super::coroutine::Step;
use super::observed::Printout;
use super::program::{Pace, Program, Stage};
use super::run::{EndingKind, Lack};
use super::stress::{self, Findings, Plan, Symptom};
use super::warnings::WarningLog;
use crate::problems::{Judge, Problem};

/// The judge's time, with the allowance for the page.
pub fn allowed_milliseconds(judge: &Judge, pace: Pace) -> f64 {
    judge.milliseconds() * pace.allowance
}

/// The findings, and the run that failed.
pub async fn test(
    program: &mut Program,
    problem: &'static Problem,
    plan: Plan,
    Pace { allowance, .. }: Pace,
    log: &mut WarningLog,
) -> Result<(Findings, Option<Printout>), Lack> {
    let (mut printouts, mut last_mishap, mut cases) = (BTreeMap::new(), None, 0);
    let mut step = stress::start(problem, plan);
    let findings = loop {
        let test = match step {
            Step::Waiting(test) => test,
            Step::Done(report) => break report.findings(),
        };
        let stress::Request { input, time_limit, purpose, .. } = test.request();
        if !matches!(program.stage, Stage::Mend { .. }) {
            program.stage = Stage::Test { cases };
        }
        cases += test.request().cases;
        let mut run = program
            .run(input, time_limit.as_secs_f64() * 1000.0 * allowance, None)
            .await
            .without_lack()?;
        // The test warns of odd line ends itself. They are not the judge's.
        if *purpose != stress::Purpose::LineEnds {
            log.add(input, &run);
        }
        let on_judge = Duration::from_millis((run.milliseconds / allowance).ceil() as u64);
        let (output, took) = (std::mem::take(&mut run.output), on_judge.min(*time_limit));
        let ending = match run.ending.kind {
            EndingKind::Finished => stress::Ending::Finished,
            EndingKind::TimedOut => stress::Ending::TimedOut(took),
            EndingKind::Flooded => stress::Ending::Flooded(output.len()),
            // The printout has the cause and the line.
            _ => stress::Ending::Crashed(String::new()),
        };
        if ending != stress::Ending::Finished {
            last_mishap = Some(input.clone());
        }
        printouts.insert(input.clone(), Printout::of(input, run));
        step = test.give(stress::Run { output, errors: String::new(), ending, took });
    };
    let printout = findings.failure.as_ref().and_then(|failure| {
        let is_wrong = matches!(failure.symptom, Symptom::WrongAnswer | Symptom::WrongFormat);
        printouts
            .remove(&failure.input)
            .or_else(|| printouts.remove(&last_mishap.filter(|_| !is_wrong)?))
    });
    Ok((findings, printout))
}
