//! Reads what the arguments name: a file, standard input, a board.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use gridwalk::puzzles::maze::text::{Cases, read_judge_input};
use gridwalk::puzzles::tour::{self, Board};
use gridwalk::{Error, TourPuzzle, limits, text};

use crate::arguments::BoardChoice;
use crate::explain;
use crate::language::say;
use crate::output::{self, Failure};

/// Decodes a file, or standard input, and gives its text to `reader`.
pub fn parse<T>(
    file: Option<&Path>,
    reader: impl FnOnce(&str) -> Result<T, Error>,
) -> Result<T, Failure> {
    let bytes = read_bytes(file)?;
    text::check_length(&bytes)?;
    let decoded = text::decode(&bytes);
    reader(&decoded.text).map_err(|error| match Failure::from(error) {
        Failure::Input(refusal) if decoded.is_doubtful() => {
            Failure::Input(format!("{refusal}\n{}", say(text::messages::encoding_advice())))
        }
        failure => failure,
    })
}

fn read_bytes(file: Option<&Path>) -> Result<Vec<u8>, Failure> {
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
    Ok(bytes)
}

pub fn read_cases(file: Option<&Path>) -> Result<Cases, Failure> {
    let cases = parse(file, read_judge_input)?;
    cases.notes.iter().copied().map(explain::repair).for_each(output::note);
    Ok(cases)
}

impl BoardChoice {
    /// Flags win over the marks in a board file.
    pub fn read(&self) -> Result<Board, Failure> {
        let mut puzzle = if let Some((rows, cols)) = self.size {
            TourPuzzle::new(rows, cols)
        } else {
            let (puzzle, notes) = parse(self.board.as_deref(), tour::text::read)?;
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
