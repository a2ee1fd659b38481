//! The command's sentences. Squares are written (row,column), from 1.

use gridwalk::grid::{Cell, Size};
use gridwalk::puzzles::maze::Maze;
use gridwalk::puzzles::tour::Board;
use gridwalk::text::{Note, Repair};
use gridwalk::{Answer, Cause, Reason, ReasonKind};

use crate::output::Report;

pub fn repair(Note { repair, place }: Note) -> String {
    let what = match repair {
        Repair::LowerCase => "lower-case s, d and x as capitals",
        Repair::HashWall => "'#' as a wall",
        Repair::FullWidth => "full-width characters as plain ones",
        Repair::ChineseStop => "'。' as a dot",
        Repair::Ellipsis => "'…' as three dots",
    };
    format!("note: read {what}, first at line {}, column {}", place.line, place.column)
}

pub fn maze(maze: &Maze, steps: u32, report: &Report) -> String {
    let sentence = match &report.answer {
        Answer::Yes { path } => {
            let cells: Vec<String> = path.iter().map(|&cell| square(maze.size(), cell)).collect();
            format!("The door is reached at step {steps}: {}.", cells.join(" "))
        }
        Answer::No { reason } => maze_reason(reason, steps),
        Answer::Unknown { cause } => gave_up(*cause),
    };
    with_calls(sentence, report)
}

pub fn tour(board: &Board, report: &Report) -> String {
    let sentence = match &report.answer {
        Answer::Yes { path } => {
            let (first, last) = (path[0], path[path.len() - 1]);
            let kind = if board.is_jump(last, first) { "A closed" } else { "An open" };
            let (first, last) = (square(board.size(), first), square(board.size(), last));
            format!("{kind} tour from {first} to {last}, which is square {}.", path.len())
        }
        Answer::No { reason } => tour_reason(board.size(), reason),
        Answer::Unknown { cause } => gave_up(*cause),
    };
    with_calls(sentence, report)
}

pub fn square(size: Size, cell: Cell) -> String {
    let (row, col) = size.row_col(cell);
    format!("({},{})", row + 1, col + 1)
}

fn with_calls(sentence: String, report: &Report) -> String {
    match report.calls {
        Some(calls) => format!("{sentence} Calls: {calls}."),
        None => sentence,
    }
}

pub fn gave_up(cause: Cause) -> String {
    match cause {
        Cause::Time => "Gave up at the time limit; a larger --time-limit may decide it.",
        Cause::Memory => "Gave up at the memory limit.",
    }
    .to_owned()
}

fn maze_reason(reason: &Reason, steps: u32) -> String {
    let (need, have) = (reason.need.unwrap_or(0), reason.have.unwrap_or(0));
    let parity = |number: u32| if number.is_multiple_of(2) { "even" } else { "odd" };
    match reason.kind {
        ReasonKind::Unreachable => "Walls cut the start off from the door.".to_owned(),
        ReasonKind::TooFar => format!("The shortest route has length {need}, and T is {have}."),
        ReasonKind::Parity => format!(
            "Every route to the door has an {} length, and T = {have} is {}.",
            parity(need),
            parity(have)
        ),
        ReasonKind::TooFewCells => {
            format!("The walk needs {need} cells after the start, and only {have} can be reached.")
        }
        ReasonKind::Colour => format!(
            "Steps alternate colours, so the walk needs {need} cells of one colour, and only \
             {have} can be reached."
        ),
        ReasonKind::Bottleneck => format!(
            "Some cells of one colour share too few neighbours, so no walk is longer than {have}, \
             and T is {need}."
        ),
        ReasonKind::Rooms => format!(
            "Counting colours on the cells that a route can use, no walk is longer than {have}, \
             and T is {need}."
        ),
        _ => format!("Every walk was tried, and none reaches the door at step {steps}."),
    }
}

fn tour_reason(size: Size, reason: &Reason) -> String {
    let squares = || {
        let named: Vec<String> =
            reason.cells.iter().take(8).map(|&cell| square(size, cell)).collect();
        let more = reason.cells.len() - named.len();
        if more > 0 { format!("{} and {more} more", named.join(" ")) } else { named.join(" ") }
    };
    match (reason.kind, reason.need.zip(reason.have)) {
        (ReasonKind::Unreachable, Some((need, have))) => {
            format!("The knight can reach only {have} of the {need} squares.")
        }
        (ReasonKind::Colour, Some((need, have))) => format!(
            "Every move changes colour, so this tour needs {need} square{} of a colour that has \
             only {have}.",
            if need == 1 { "" } else { "s" }
        ),
        (ReasonKind::Colour, None) => "Every move changes colour, so this tour must end on the \
                                       colour that it did not start on."
            .to_owned(),
        (ReasonKind::Bottleneck, Some((need, have))) => format!(
            "A tour makes at least {need} moves into or out of {}, and the squares around allow \
             only {have}.",
            squares()
        ),
        (ReasonKind::ForcedMoves, _) => format!(
            "Squares with only two moves must use both, and that leaves {} without a way in and out.",
            squares()
        ),
        (ReasonKind::FourWide, _) => "On a board four squares wide, a tour must start and end on \
                                      the two outer lines, so it cannot close either."
            .to_owned(),
        _ => "Every sequence of moves gets stuck before it makes such a tour.".to_owned(),
    }
}
