//! Reads what the arguments name: a file, standard input, a board.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use gridwalk::puzzles::maze::text::{Cases, read_judge_input};
use gridwalk::puzzles::tour::{self, Board};
use gridwalk::{TourPuzzle, encoding, limits};

use crate::arguments::BoardChoice;
use crate::explain;
use crate::output::{self, Failure};

pub fn read_text(file: Option<&Path>) -> Result<String, Failure> {
    // One byte past the limit is enough to refuse an endless stream.
    let most = limits::TEXT_BYTES as u64 + 1;
    let file = file.filter(|&path| path != Path::new("-"));
    let mut bytes = Vec::new();
    let read = if let Some(path) = file {
        File::open(path).and_then(|file| file.take(most).read_to_end(&mut bytes))
    } else {
        if io::stdin().is_terminal() {
            output::note("Type or paste the input, then Ctrl+D (Ctrl+Z and Enter on Windows).");
        }
        io::stdin().take(most).read_to_end(&mut bytes)
    };
    let name = file.map_or("standard input".into(), Path::to_string_lossy);
    read.map_err(|error| Failure::Input(format!("cannot read {name}: {error}")))?;
    Ok(encoding::decode(&bytes)?.into_owned())
}

pub fn read_cases(file: Option<&Path>) -> Result<Cases, Failure> {
    let cases = read_judge_input(&read_text(file)?)?;
    cases.notes.iter().copied().map(explain::repair).for_each(output::note);
    Ok(cases)
}

impl BoardChoice {
    /// Flags win over the marks in a board file.
    pub fn read(&self) -> Result<Board, Failure> {
        let mut puzzle = if let Some((rows, cols)) = self.size {
            TourPuzzle::new(rows, cols)
        } else {
            let (puzzle, notes) = tour::text::read(&read_text(self.board.as_deref())?)?;
            notes.into_iter().map(explain::repair).for_each(output::note);
            puzzle
        };
        if let Some((row, col)) = self.start {
            puzzle = puzzle.start(row, col);
        }
        if let Some((row, col)) = self.end {
            puzzle = puzzle.end(row, col);
        }
        Ok(puzzle.closed(self.closed).board()?)
    }
}
