//! `gridwalk count`.

use std::fmt::Display;
use std::io::Write;

use gridwalk::Cause;
use gridwalk::puzzles::{maze, tour};

use crate::arguments::{CountTours, CountWalks};
use crate::output::{self, Failure, Status};
use crate::{explain, input, progress};

pub fn walks(arguments: &CountWalks, out: &mut impl Write) -> Result<Status, Failure> {
    let mut status = Status::Answered;
    for (maze, steps) in input::read_cases(arguments.file.as_deref())?.iter() {
        let budget = &mut progress::budget(arguments.limit.or_default());
        status =
            status.max(print(&maze::count(&maze, (!arguments.all).then_some(steps), budget), out)?);
    }
    Ok(status)
}

pub fn tours(arguments: &CountTours, out: &mut impl Write) -> Result<Status, Failure> {
    let board = arguments.board.read()?;
    let counted = tour::count(&board, &mut progress::budget(arguments.limit.or_default()));
    print(&counted, out)
}

fn print(counted: &Result<impl Display, Cause>, out: &mut impl Write) -> Result<Status, Failure> {
    match counted {
        Ok(count) => writeln!(out, "{count}")?,
        Err(cause) => {
            writeln!(out, "UNKNOWN")?;
            output::note(explain::gave_up(*cause));
        }
    }
    out.flush()?;
    Ok(if counted.is_ok() { Status::Answered } else { Status::Undecided })
}
