//! `gridwalk check`.

use std::io::Write;

use gridwalk::puzzles::tour::verify::{self, Checked, Finding};

use crate::arguments::Check;
use crate::output::{Failure, Status};
use crate::{explain, input};

fn sentence(checked: &Checked) -> String {
    let Checked { size, path, .. } = checked;
    let square = |cell| explain::square(*size, cell);
    let tour = |kind| {
        let (first, last) = (square(path[0]), square(path[path.len() - 1]));
        format!(
            "YES: {kind} tour of the {}x{} board, from {first} to {last}.",
            size.rows, size.cols
        )
    };
    match checked.finding {
        Finding::Open => tour("An open"),
        Finding::Closed => tour("A closed"),
        Finding::Repeat { step, cell, other } => {
            format!("NO: A repeat: step {step} is on both {} and {}.", square(other), square(cell))
        }
        Finding::Revisit { step, cell, before } => {
            format!("NO: A repeat: step {step} lands on {}, as step {before} did.", square(cell))
        }
        Finding::Gap { step, repeated } => {
            let instead = repeated.map(|other| format!(", and step {other} is repeated"));
            format!("NO: A gap: step {step} is missing{}.", instead.unwrap_or_default())
        }
        Finding::Jump { step, from, cell } => format!(
            "NO: The jump from step {} at {} to step {step} at {} is no knight's move.",
            step - 1,
            square(from),
            square(cell)
        ),
    }
}

pub fn run(arguments: &Check, out: &mut impl Write) -> Result<Status, Failure> {
    let checked = input::parse(arguments.file.as_deref(), verify::check)?;
    writeln!(out, "{}", sentence(&checked))?;
    Ok(if checked.is_tour() { Status::Answered } else { Status::FoundFault })
}
