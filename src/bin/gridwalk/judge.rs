//! `gridwalk judge`.

use std::io::Write;
use std::time::Instant;

use gridwalk::puzzles::maze::{self, rules};
use gridwalk::search;

use crate::arguments::Judge;
use crate::output::{self, Failure, Report, Status};
use crate::{explain, input, progress};

pub fn run(arguments: &Judge, out: &mut impl Write) -> Result<Status, Failure> {
    let cases = input::read_cases(arguments.file.as_deref())?;
    let is_teaching = arguments.search.is_some();
    for (case, head) in (1..).zip(&cases.heads).filter(|_| is_teaching) {
        search::check_size(head.size)
            .map_err(|error| Failure::Input(format!("case {case}, with --search: {error}")))?;
    }

    let limit = &arguments.answering.limit;
    let (mut status, mut calls, began) = (Status::Answered, 0, Instant::now());
    let mut flushed = began;
    for (maze, steps) in cases.iter() {
        let mut report = if let Some(rules) = arguments.search {
            let mut search = rules::search(&maze, steps, rules);
            Report::new(search.finish(&mut progress::budget(limit.or_none())), Some(search.calls()))
        } else {
            Report::new(maze::solve(&maze, steps, &mut progress::budget(limit.or_default())), None)
        };
        if arguments.answering.explain {
            report.explanation = Some(explain::maze(&maze, steps, &report));
        }
        match &report.explanation {
            _ if arguments.answering.json => report.write_json(out)?,
            Some(explanation) => writeln!(out, "{}: {explanation}", report.verdict())?,
            None => writeln!(out, "{}", report.verdict())?,
        }
        // Slow answers appear as they come, and quick ones share a write.
        if flushed.elapsed().as_millis() > 100 {
            out.flush()?;
            flushed = Instant::now();
        }
        status = status.max(report.status());
        calls += report.calls.unwrap_or(0);
    }
    if is_teaching {
        out.flush()?;
        output::note(format_args!("{calls} calls in {:.1?}", began.elapsed()));
    }
    Ok(status)
}
