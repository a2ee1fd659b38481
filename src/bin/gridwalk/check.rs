//! `gridwalk check`.

use std::io::Write;

use gridwalk::puzzles::tour::verify;

use crate::arguments::Check;
use crate::input;
use crate::language::say;
use crate::messages;
use crate::output::{Failure, Status};

pub fn run(arguments: &Check, out: &mut impl Write) -> Result<Status, Failure> {
    let checked = input::parse(arguments.file.as_deref(), verify::check)?;
    let (verdict, status) =
        if checked.is_tour() { ("YES", Status::Answered) } else { ("NO", Status::FoundFault) };
    writeln!(out, "{verdict}: {}", say(checked.sentence()))?;
    // A note can reverse the verdict, so it goes wherever that goes.
    for note in checked.note_sentences() {
        writeln!(out, "{}", say(messages::note(&note)))?;
    }
    Ok(status)
}
