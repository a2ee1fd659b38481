//! Bad input: what is wrong, and where.

use std::fmt;

use serde::Serialize;

use crate::limits;

/// Input that was refused. It prints as the place and the cause, in English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    #[doc(hidden)]
    pub fault: Fault,
    #[doc(hidden)]
    pub case: Option<u32>,
    #[doc(hidden)]
    pub place: Option<Place>,
}

/// Whether input was wrong, or only too large.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ErrorKind {
    Input,
    Limit,
}

/// A character of a text. Both count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Place {
    pub line: u32,
    pub column: u32,
}

/// The cause as data, so that the page can put it in the reader's language.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Fault {
    TextTooLarge,
    TooLarge { limit: u32 },
    StepsTooLarge,
    EmptySide,
    NoMaze,
    NoBoard,
    ManyCases,
    NoHeader,
    HeaderLength { have: u32 },
    NegativeNumber,
    RowLength { row: u32, have: u32, need: u32 },
    TooFewRows { have: u32, need: u32 },
    TooManyRows { need: u32 },
    CellCount { have: u32, need: u32 },
    UnknownCharacter { character: char },
    Missing { mark: char },
    Repeated { mark: char },
    OffBoard { square: Square, rows: u32, cols: u32 },
    OnHole { square: Square },
    EndIsStart,
    ClosedWithEnd,
    NoSquares,
    UnknownRule { name: String },
    UnknownOrder { name: String },
    NoTour,
}

/// A square that a tour's puzzle names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Square {
    Start,
    End,
    Hole,
}

impl Error {
    pub fn kind(&self) -> ErrorKind {
        match self.fault {
            Fault::TextTooLarge | Fault::TooLarge { .. } | Fault::StepsTooLarge => ErrorKind::Limit,
            _ => ErrorKind::Input,
        }
    }

    /// The line of the text, from 1, if the input was text.
    pub fn line(&self) -> Option<u32> {
        self.place.map(|place| place.line)
    }

    /// The character in that line, from 1.
    pub fn column(&self) -> Option<u32> {
        self.place.map(|place| place.column)
    }
}

impl Place {
    /// The place of byte `offset` in `text`. CR, LF and CRLF each end a line.
    pub fn of(text: &str, offset: usize) -> Self {
        let mut place = Self { line: 1, column: 1 };
        let mut previous = '\0';
        for character in text[..offset].trim_start_matches('\u{feff}').chars() {
            match character {
                '\n' if previous == '\r' => {}
                '\n' | '\r' => place = Self { line: place.line + 1, column: 1 },
                _ => place.column += 1,
            }
            previous = character;
        }
        place
    }
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        Self { fault, case: None, place: None }
    }
}

impl std::error::Error for Error {}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if let Some(case) = self.case {
            write!(out, "case {case}, ")?;
        }
        if let Some(Place { line, column }) = self.place {
            write!(out, "line {line}, column {column}: ")?;
        }
        self.fault.fmt(out)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::Start => "the start",
            Self::End => "the end",
            Self::Hole => "a hole",
        })
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let named = |mark| if mark == 'S' { "start (S)" } else { "door (D)" };
        let extreme = |have, need| if have < need { "short" } else { "long" };
        match *self {
            Self::TextTooLarge => {
                write!(out, "the text is too large: the limit is {} MiB", limits::TEXT_BYTES >> 20)
            }
            Self::TooLarge { limit } => {
                write!(out, "the board is too large: the limit is {limit} x {limit}")
            }
            Self::StepsTooLarge => write!(out, "T is too large: the limit is {}", u32::MAX),
            Self::EmptySide => out.write_str("rows and columns must each be at least 1"),
            Self::NoMaze => out.write_str("there is no maze in the text"),
            Self::NoBoard => out.write_str("there is no board in the text"),
            Self::NoTour => out.write_str(
                "there is no matrix of step numbers, and no list of moves such as a1 b3",
            ),
            Self::ManyCases => out.write_str("one maze was expected, and here is a second"),
            Self::NoHeader => {
                out.write_str("the header is missing: a case starts with rows, columns and T")
            }
            Self::HeaderLength { have } => {
                write!(out, "a header is 3 whole numbers (rows, columns, T), and this has {have}")
            }
            Self::NegativeNumber => out.write_str("a number in the header is negative"),
            Self::RowLength { row, have, need } => {
                let extreme = extreme(have, need);
                write!(out, "row {row} is too {extreme}: its length is {have}, not {need}")
            }
            Self::TooFewRows { have, need } => {
                write!(out, "too few rows: the header says {need}, and the maze ends after {have}")
            }
            Self::TooManyRows { need } => {
                write!(out, "too many rows: the header says {need}, and here is another")
            }
            Self::CellCount { have, need } => {
                let extreme = extreme(have, need);
                write!(
                    out,
                    "the line is too {extreme}: the header asks for {need} cells, not {have}"
                )
            }
            Self::UnknownCharacter { character } if character.is_control() => {
                write!(out, "unknown character U+{:04X}", u32::from(character))
            }
            Self::UnknownCharacter { character } => write!(out, "unknown character '{character}'"),
            Self::Missing { mark } => write!(out, "the maze has no {}", named(mark)),
            Self::Repeated { mark } => write!(out, "a second {}: only one is allowed", named(mark)),
            Self::OffBoard { square, rows, cols } => {
                write!(out, "{square} is off the {rows}x{cols} board")
            }
            Self::OnHole { square } => write!(out, "{square} is on a hole"),
            Self::EndIsStart => {
                out.write_str("the end is the start: ask for a closed tour to come back")
            }
            Self::ClosedWithEnd => out.write_str("a closed tour cannot have a fixed end"),
            Self::NoSquares => out.write_str("every square is a hole"),
            Self::UnknownRule { ref name } => write!(
                out,
                "unknown rule '{name}': the rules are distance, parity, door, room, reach, \
                 colour and dead-ends, or none"
            ),
            Self::UnknownOrder { ref name } => write!(
                out,
                "unknown order '{name}': the orders are plain, static-degree and warnsdorff"
            ),
        }
    }
}
