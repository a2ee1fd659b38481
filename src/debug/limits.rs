//! How much of a program's doings is kept. docs/running-programs.md states these.

use std::time::Duration;

use crate::engines::budget::{Budget, Options};

/// For an input of the reader's own, or for a program that needs no judge.
pub const OWN_RUN_MS: f64 = 4000.0;
/// For a run whose calls are recorded.
pub const RECORD_MS: f64 = 2000.0;
/// The calls of one function that a recording keeps.
pub const KEPT_CALLS: usize = 20_000;
/// A program that runs out of time with fewer calls is stuck, and not slow.
pub const MANY_CALLS: usize = 2000;
/// A recording ends at a call this deep.
pub const DEPTH: usize = 1100;

/// For the search for a change that mends a program. A build or a test that is under way may end later.
pub const MENDING: Duration = Duration::from_secs(30);
/// The time to propose edits grows with the square of a source's length.
pub const MENDED_CHARACTERS: usize = 16_000;
pub const MOST_EDITS: usize = 3;

/// For one question to an engine. A wrong case has been shrunk, so it is small.
pub fn engine_budget() -> Budget {
    Options::default().time_limit(Duration::from_secs(2)).budget()
}

/// One character more than is shown tells the page that there was more.
pub fn shortened(text: &str) -> String {
    text.chars().take(crate::walk::limits::SHOWN_CHARACTERS + 1).collect()
}
