//! `gridwalk stress`.

mod advice;
mod family;
mod program;
mod report;

use std::io::Write;
use std::time::Duration;

use gridwalk::clinic::stress::{Plan, stress};
use indicatif::{ProgressBar, ProgressFinish};

use crate::arguments::Stress;
use crate::output::{self, Failure, Status};

pub fn run(arguments: &Stress, out: &mut impl Write) -> Result<Status, Failure> {
    let plan =
        Plan { time_limit: arguments.time_limit, batches: arguments.batches, seed: arguments.seed };
    family::watch();
    let spinner = ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
    let mut runs = 0;
    let outcome = stress(
        |input: &str, limit: Duration| {
            runs += 1;
            spinner.set_message(format!("run {runs} (Ctrl+C stops)"));
            program::run(&arguments.program, input, limit)
        },
        &plan,
    );
    drop(spinner);
    let outcome =
        outcome.map_err(|error| Failure::Input(program::cannot_run(&arguments.program, &error)))?;
    if arguments.json {
        if let Some(finding) = &outcome.finding {
            output::note(report::headline(finding));
        }
        report::write_json(&outcome, out)?;
    } else {
        report::write(&outcome, &plan, out)?;
    }
    Ok(if outcome.finding.is_some() { Status::FoundFault } else { Status::Answered })
}
