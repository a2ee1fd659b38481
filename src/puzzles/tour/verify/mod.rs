//! Checks a tour that someone has written down, as a matrix of step numbers or a list of moves.

mod matrix;
mod messages;
mod moves;
mod rows;
mod verification;
mod words;

pub use self::verification::{Finding, Verification};
use crate::error::Error;
use crate::sentence::Sentence;
use crate::text;

impl Verification {
    /// The finding in words.
    pub fn sentence(&self) -> Sentence {
        messages::finding(self)
    }
}

fn read(text: &str) -> Result<Verification, text::UnlocatedError> {
    if moves::are_algebraic(text) {
        return moves::read_algebraic(text);
    }
    let numbers = rows::find(text)?;
    moves::read_pairs(&numbers).map_or_else(|| matrix::read(numbers), Ok)
}

pub fn check(text: &str) -> Result<Verification, Error> {
    text::check_length(text)?;
    read(text).map_err(|error| error.locate(text))
}
