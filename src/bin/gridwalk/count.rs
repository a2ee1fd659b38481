//! `gridwalk count`.

use std::io::Write;
use std::time::Instant;

use gridwalk::tour;

use crate::arguments::CountTours;
use crate::output::{self, Failure, Status};
use crate::{explain, progress};

pub fn tours(arguments: &CountTours, out: &mut impl Write) -> Result<Status, Failure> {
    let board = arguments.board.read()?;
    let began = Instant::now();
    let counted = tour::count(&board, &mut progress::budget(arguments.limit.or_default()));
    match counted {
        Ok(count) => {
            writeln!(out, "{count}")?;
            out.flush()?;
            output::note(format_args!("counted in {:.1?}", began.elapsed()));
            Ok(Status::Answered)
        }
        Err(cause) => {
            writeln!(out, "UNKNOWN")?;
            output::note(explain::gave_up(cause));
            Ok(Status::Undecided)
        }
    }
}
