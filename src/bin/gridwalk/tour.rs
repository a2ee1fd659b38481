//! `gridwalk tour`.

use std::io::Write;
use std::time::Instant;

use gridwalk::puzzles::tour::export::{self, Format};
use gridwalk::puzzles::tour::{self, orders};
use gridwalk::{Answer, search};

use crate::arguments::Tour;
use crate::output::{self, Failure, Report, Status};
use crate::{explain, progress};

pub fn run(arguments: &Tour, out: &mut impl Write) -> Result<Status, Failure> {
    let board = arguments.board.read()?;
    let limit = &arguments.answering.limit;
    let began = Instant::now();
    let mut report = if let Some(order) = arguments.search {
        search::check_size(board.size())
            .map_err(|error| Failure::Input(format!("with --search, {error}")))?;
        let mut search = orders::search(&board, order);
        Report::new(search.finish(&mut progress::budget(limit.or_none())), Some(search.calls()))
    } else {
        Report::new(tour::solve(&board, &mut progress::budget(limit.or_default())), None)
    };
    let took = began.elapsed();

    let explanation = explain::tour(&board, &report);
    match &report.answer {
        _ if arguments.answering.json => {
            report.explanation = arguments.answering.explain.then_some(explanation);
            report.write_json(out)?;
        }
        Answer::Yes { path } => {
            let write = if arguments.moves { export::moves } else { export::matrix };
            write(board.size(), path, arguments.format, out)?;
            match arguments.format {
                _ if !arguments.answering.explain => {}
                Format::Text => writeln!(out, "YES: {explanation}")?,
                _ => output::note(explanation),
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
