//! `gridwalk check`.

use std::io::Write;

use gridwalk::puzzles::tour::verify;

use crate::arguments::Check;
use crate::input;
use crate::language::say;
use crate::output::{Failure, Status};

pub fn run(arguments: &Check, out: &mut impl Write) -> Result<Status, Failure> {
    let checked = input::parse(arguments.file.as_deref(), verify::check)?;
    let (verdict, status) =
        if checked.is_tour() { ("YES", Status::Answered) } else { ("NO", Status::FoundFault) };
    writeln!(out, "{verdict}: {}", say(checked.sentence()))?;
    Ok(status)
}
