//! Finds the line that is wrong, by experiment: a change that mends the program, or failing that,
//! the test that decided the faulty step.

mod deciding;
mod exam;
mod screening;
mod search;
mod standard;

use self::deciding::{deciding_test, is_miscounted};
use self::exam::Exam;
use self::search::{Suspects, mend};
use super::cause::CauseKind;
use super::coroutine::{self, Step};
use super::diagnosis::Diagnosis;
use super::program::{Program, ProgramRequest, Reply, Submission};
use crate::problems;

/// Goes on from a toolchain's `diagnosis`, with its build still in place. `None` if there is nothing to look for.
pub fn seek_cause(
    submission: &Submission,
    diagnosis: &Diagnosis,
) -> Option<Step<ProgramRequest, Reply, Diagnosis>> {
    let problem = submission.problem.as_deref().and_then(|id| problems::find(id).ok());
    let (exam, diagnosis) = (Exam::of(submission, problem, diagnosis)?, diagnosis.clone());
    Some(coroutine::start(move |caller| with_cause(Program::new(caller), exam, diagnosis)))
}

async fn with_cause(mut program: Program, mut exam: Exam, mut diagnosis: Diagnosis) -> Diagnosis {
    let Suspects { cause: mut found, helpful_lines } = mend(&mut program, &mut exam).await;
    if found.is_none()
        && diagnosis.cause.is_none()
        && let Some(traced) = &diagnosis.traced
    {
        found = deciding_test(&mut program, &exam, traced).await;
        // A sound line goes wrong too, if what it is given is wrong.
        diagnosis.observed.deciding_test = found.take_if(|found| {
            !(helpful_lines.contains(&found.line)
                || (found.kind == CauseKind::WrongStart && is_miscounted(traced)))
        });
    }
    if found.is_some() {
        diagnosis.cause.clone_from(&found);
        diagnosis.observed.cause = found;
    }
    diagnosis
}
