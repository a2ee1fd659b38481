//! `gridwalk tour`.

use std::io::Write;
use std::time::Instant;

use gridwalk::tour::{self, matrix, orders};
use gridwalk::{Answer, TourPuzzle, search};

use crate::arguments::Tour;
use crate::output::{self, Failure, Report, Status};
use crate::{explain, progress};

pub fn run(arguments: &Tour, out: &mut impl Write) -> Result<Status, Failure> {
    let mut puzzle = TourPuzzle::new(arguments.size.0, arguments.size.1).closed(arguments.closed);
    if let Some((row, col)) = arguments.start {
        puzzle = puzzle.start(row, col);
    }
    if let Some((row, col)) = arguments.end {
        puzzle = puzzle.end(row, col);
    }
    let board = puzzle.board()?;

    let limit = arguments.answering.time_limit(arguments.search.is_some());
    let began = Instant::now();
    let mut report = if let Some(order) = arguments.search {
        search::check_size(board.size())
            .map_err(|error| Failure::Input(format!("with --search, {error}")))?;
        let mut search = orders::search(&board, order);
        Report::new(search.finish(&mut progress::budget(limit)), Some(search.calls()))
    } else {
        Report::new(tour::solve(&board, &mut progress::budget(limit)), None)
    };
    let took = began.elapsed();

    let explanation = explain::tour(&board, &report);
    match &report.answer {
        _ if arguments.answering.json => {
            report.explanation = arguments.answering.explain.then_some(explanation);
            report.write_json(out)?;
        }
        Answer::Yes { path } => {
            matrix::write(board.size(), path, out)?;
            if arguments.answering.explain {
                writeln!(out, "YES: {explanation}")?;
            }
        }
        _ => writeln!(out, "{}\n{explanation}", report.verdict())?,
    }
    out.flush()?;
    match report.calls {
        Some(calls) => output::note(format_args!("{calls} calls in {took:.1?}")),
        None => output::note(format_args!("answered in {took:.1?}")),
    }
    Ok(report.status())
}
