//! The puzzles, each in a folder of its own.

pub mod maze;
pub mod tour;
