//! Tests a student's program against any [`ProgramJudge`], and shrinks its first failure.
//!
//! Nothing here starts a process or reads a clock. [`stress`] asks for one run at a time, and the
//! caller supplies it: the command by running the program, the page from a pasted output.
//!
//! ```text
//! let mut step = stress(judge, plan);
//! let report = loop {
//!     match step {
//!         Step::Waiting(test) => {
//!             let run = run_the_program(test.request());
//!             step = test.give(run);
//!         }
//!         Step::Done(report) => break report,
//!     }
//! };
//! ```

mod coroutine;
mod messages;
mod report;
mod run;
mod shrink;
mod stress;

pub use coroutine::{Step, Waiting};
pub use messages::{describe, headline};
pub use report::{Counterexample, Report, Summary, Symptom};
pub use run::{Ending, Request, Run};
pub use stress::Plan;

use crate::judges::ProgramJudge;

/// Starts a test, and goes on to its first request.
pub fn stress<J: ProgramJudge>(judge: J, plan: Plan) -> Step<Report<J>> {
    coroutine::start(move |program| stress::test(judge, plan, program))
}
