//! Checks the tours that a program has printed, as matrices of step numbers or as lists of moves.
//!
//! `colours` and `words` turn the text into words. `move_line` and `lists` find the lists among its
//! lines, and `table` and `boards` find the boards among the rest. `series` then checks each in
//! turn, with `matrix`, `moves` or `one_line`. A choice between two readings leaves a `Note`.

mod boards;
mod colours;
mod lists;
mod margins;
mod matrix;
mod messages;
mod move_line;
mod moves;
mod note;
mod one_line;
mod rectangle;
mod series;
mod table;
mod verification;
mod words;

use self::boards::{Boards, Finder};
use self::lists::List;
pub use self::note::Note;
use self::series::Written;
use self::table::Table;
pub use self::verification::{Finding, Position, Unvisited, Verification};
use crate::error::{Error, Place};
use crate::sentence::Sentence;
use crate::text::{self, UnlocatedError};

impl Verification {
    /// The finding in words.
    pub fn sentence(&self) -> Sentence {
        messages::verdict(self)
    }

    /// The notes in words.
    pub fn note_sentences(&self) -> Vec<Sentence> {
        self.notes.iter().map(|&note| messages::note(note)).collect()
    }
}

/// The table of the lines that are in none of `lists`.
fn table_beside(text: &str, lists: &[List]) -> Result<Table, UnlocatedError> {
    Table::of(words::lines(text).filter(|&(at, _)| {
        let next = lists.partition_point(|list| list.span.end <= at);
        lists.get(next).is_none_or(|list| !list.span.contains(&at))
    }))
}

/// The tours in the order of the text, and the first byte of each line that may be part of another.
fn find(text: &str) -> Result<(Vec<Written<'_>>, Vec<usize>), UnlocatedError> {
    let mut lists = lists::find(text)?;
    // Beside a matrix, a few squares are only a heading, unless they follow a real list.
    let first_long = lists.iter().position(|list| list.squares.len() >= rectangle::SMALLEST_AREA);
    let finder = Finder::new(table_beside(text, &lists[first_long.unwrap_or(lists.len())..])?);
    let Boards { rectangles, mut skipped } = if finder.has_matrix() || lists.is_empty() {
        finder.boards(text)?
    } else {
        // Short lists are in the table too, and are not skipped.
        let skipped = if first_long == Some(0) { finder.rows_left(|_| false) } else { Vec::new() };
        Boards { rectangles: Vec::new(), skipped }
    };
    if !rectangles.is_empty() {
        let short = lists.drain(..first_long.unwrap_or(lists.len()));
        let short = short.filter(|list| list.squares.len() >= move_line::FEWEST_IN_LIST);
        skipped.extend(short.map(|list| list.span.start));
    }
    let mut tours: Vec<Written> = rectangles.into_iter().map(Written::Board).collect();
    tours.extend(lists.into_iter().map(Written::List));
    tours.sort_unstable_by_key(Written::at);
    Ok((tours, skipped))
}

fn read(text: &str) -> Result<Verification, UnlocatedError> {
    let (tours, mut skipped) = find(text)?;
    let mut verification = series::verify(text, tours)?;
    skipped.sort_unstable();
    skipped.dedup();
    if let Some(&at) = skipped.first() {
        let first = Place::of(text, at).line;
        verification.notes.push(Note::Skipped { first, lines: skipped.len() });
    }
    Ok(verification)
}

pub fn check(text: &str) -> Result<Verification, Error> {
    text::check_length(text)?;
    let checked = read(&colours::blank_out(text)).map_err(|error| error.locate(text));
    // A program's arrays can pass for a broken board. A whole tour beside it is still a tour.
    if !checked.as_ref().is_ok_and(Verification::is_tour) && text::is_source_code(text) {
        return Err(Error::input(messages::source_code()));
    }
    checked
}
