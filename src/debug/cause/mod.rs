//! Finds the line that is wrong, by experiment: a change that mends the program, or failing that,
//! the test that decided the faulty step.

mod deciding;
mod edit;
mod exam;
mod mending;
mod screening;
mod standard;

use serde::{Deserialize, Serialize};

use self::deciding::{deciding_test, is_miscounted};
pub use self::edit::{Band, Clues, Edit, MoveTable};
use self::exam::Exam;
use self::mending::{Suspects, mend};
use super::diagnosis::Diagnosis;
use super::program::{Program, Submission};
use crate::problems::Problem;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ProgramCause {
    pub kind: CauseKind,
    pub line: u32,
    /// A missing statement belongs after the one on that line, and not before it.
    #[serde(default)]
    pub is_after: bool,
    /// The variable or function that it is about.
    #[serde(default)]
    pub name: Option<String>,
    /// Of a test's variables, as `name=value`.
    #[serde(default)]
    pub values: Option<String>,
    #[serde(default)]
    pub table: Option<MoveTable>,
    /// With this mended, it answers rightly, but too slowly.
    #[serde(default)]
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub leaves_slowness: bool,
    #[serde(default)]
    pub mend: Option<Mend>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum CauseKind {
    /// The run itself showed it: a risk, or a write outside an array.
    #[default]
    Seen,
    Changed,
    Misplaced,
    Surplus,
    PrintsInSearch,
    Moves,
    NeverUndone,
    NeverMarked,
    StartUnmarked,
    NotReset,
    DroppedResult,
    /// Any other statement that is missing.
    Missing,
    Refuses,
    LetsThrough,
    WrongStart,
}

/// The changed program was built, and passed the whole test.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Mend {
    /// A link has none, as its reader's page has not run it.
    #[serde(default)]
    pub source: Option<String>,
    pub edits: usize,
    pub cases: usize,
}

impl ProgramCause {
    pub fn at(kind: CauseKind, line: u32) -> Self {
        Self { kind, line, ..Self::default() }
    }
}

/// Shows `diagnosis`, and goes on to its cause. One that has nothing to look for is left as it is.
pub async fn with_cause(
    program: &mut Program,
    submission: &Submission,
    problem: Option<&'static Problem>,
    mut diagnosis: Diagnosis,
) -> Diagnosis {
    let Some(mut exam) = Exam::of(submission, problem, &diagnosis) else { return diagnosis };
    if !program.show(&diagnosis).await {
        return diagnosis;
    }
    let Suspects { cause: mut found, helpful_lines } = mend(program, &mut exam).await;
    if found.is_none()
        && diagnosis.cause.is_none()
        && let Some(traced) = &diagnosis.traced
    {
        found = deciding_test(program, &exam, traced).await;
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
