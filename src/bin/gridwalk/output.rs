//! What every subcommand prints, and how it ends.

use std::fmt::{self, Display};
use std::io::{self, Write};

use gridwalk::Answer;
use serde::Serialize;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Answered = 0,
    FoundFault = 1,
    BadInput = 2,
    Undecided = 3,
}

pub enum Failure {
    Input(String),
    Output(io::Error),
}

/// An answer, with what the flags add to it.
#[derive(Serialize)]
pub struct Report {
    #[serde(flatten)]
    pub answer: Answer,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub calls: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub explanation: Option<String>,
}

impl Report {
    pub fn new(answer: Answer, calls: Option<u64>) -> Self {
        Self { answer, calls, explanation: None }
    }

    pub fn status(&self) -> Status {
        if matches!(self.answer, Answer::Unknown { .. }) {
            Status::Undecided
        } else {
            Status::Answered
        }
    }

    pub fn verdict(&self) -> &'static str {
        match self.answer {
            Answer::Yes { .. } => "YES",
            Answer::No { .. } => "NO",
            Answer::Unknown { .. } => "UNKNOWN",
        }
    }

    pub fn write_json(&self, out: &mut impl Write) -> io::Result<()> {
        serde_json::to_writer(&mut *out, self)?;
        writeln!(out)
    }
}

/// Writes to standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub fn note(text: impl Display) {
    let _ = writeln!(io::stderr(), "{text}");
}

impl From<gridwalk::Error> for Failure {
    fn from(error: gridwalk::Error) -> Self {
        Self::Input(error.to_string())
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl Display for Failure {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Input(message) => out.write_str(message),
            Self::Output(error) => write!(out, "cannot write the output: {error}"),
        }
    }
}
