//! From a program's output to the smallest maze that it gets wrong, and the likely mistake.
//!
//! [`student`] is a solver with a slip in it, and [`models`] lists the slips behind each mistake.
//! [`files`] holds cases that tell them apart, and [`diagnosis`] compares an output with them.
//! [`stress`] drives a program through those files and random [`batches`], and [`shrink`]s a failure.

pub mod batches;
mod case;
pub mod diagnosis;
pub mod files;
mod mistake;
pub mod models;
pub mod shrink;
pub mod stress;
pub mod student;
pub mod transcript;

pub use case::{Case, expected_output, judge_input};
pub use mistake::Mistake;
