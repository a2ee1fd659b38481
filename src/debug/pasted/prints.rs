//! Reads the calls that a program printed itself: one line of row, column and depth for each.

use super::console::Line;
use super::messages;
use crate::debug::limits::{DEPTH, KEPT_CALLS};
use crate::debug::run::{Field, FunctionCalls, RawCall};
use crate::pattern;
use crate::words::error::Error;

const LONGEST_PRINT: usize = 80;

#[derive(Clone, Copy)]
pub struct Print {
    row: i32,
    col: i32,
    pub depth: i32,
    /// In the text, from 1.
    pub line: usize,
}

pub struct Prints<'a> {
    pub prints: Vec<Print>,
    /// All the other lines: what the program answers.
    pub output: Vec<Line<'a>>,
}

/// Three numbers, with any names and separators but no other digit.
fn print_on(line: &Line) -> Option<Print> {
    let print = pattern!(
        r"^[^\d-]*(-?\d{1,9})[^\d-]*?[\s,;|][^\d-]*(-?\d{1,9})[^\d-]*?[\s,;|][^\d-]*(-?\d{1,9})\D*$"
    );
    let text = Some(line.text).filter(|text| text.chars().count() <= LONGEST_PRINT)?;
    let (_, [row, col, depth]) = print.captures(text)?.extract();
    Some(Print {
        row: row.parse().ok()?,
        col: col.parse().ok()?,
        depth: depth.parse().ok()?,
        line: line.number,
    })
}

pub fn text_of(lines: &[Line]) -> String {
    lines.iter().map(|line| line.text).collect::<Vec<_>>().join("\n")
}

impl<'a> Prints<'a> {
    pub fn read(lines: &[Line<'a>]) -> Self {
        // An answer may have lines of three numbers too.
        let is_marked =
            lines.iter().any(|line| line.text.contains('@') && print_on(line).is_some());
        let mut read = Self { prints: Vec::new(), output: Vec::new() };
        for line in lines {
            match print_on(line).filter(|_| !is_marked || line.text.contains('@')) {
                Some(print) => read.prints.push(print),
                // The last print may have been cut short.
                None if pattern!(r"^@[-\d\s]*$").is_match(line.text) => {}
                None => read.output.push(*line),
            }
        }
        read
    }

    /// Nothing was printed after the last call.
    pub fn ends_in_call(&self) -> bool {
        let last = self.prints.last().map_or(0, |print| print.line);
        self.output.iter().all(|line| line.number <= last || line.text.trim().is_empty())
    }

    /// `ends` has the last line of each case's answer, which parts its prints from the next's.
    pub fn by_case(&self, ends: &[Option<usize>]) -> Vec<Vec<Print>> {
        let mut parts = vec![Vec::new(); ends.len()];
        let top = self.prints.first().map_or(0, |print| print.depth);
        // A search may go on after it has printed its answer. Only a depth that counts up shows that.
        let counts_up = top <= 1 && direction(&self.prints) > 0;
        let mut part = 0;
        for &print in &self.prints {
            let may_begin = !counts_up || print.depth <= top;
            while may_begin
                && part + 1 < ends.len()
                && ends[part].is_some_and(|end| end < print.line)
            {
                part += 1;
            }
            parts[part].push(print);
        }
        parts
    }
}

/// Which way the depth counts: 1 or -1.
fn direction(prints: &[Print]) -> i32 {
    let changes = prints.iter().map(|print| (print.depth - prints[0].depth).signum());
    changes.into_iter().find(|&change| change != 0).unwrap_or(1)
}

/// Depth may start anywhere, and count up or down.
pub fn calls_in(prints: &[Print]) -> Result<FunctionCalls, Error> {
    let direction = direction(prints);
    let mut calls: Vec<RawCall> = Vec::new();
    for (index, print) in prints.iter().enumerate().take(KEPT_CALLS) {
        let below_top = (print.depth - prints[0].depth) * direction;
        let depth = below_top.unsigned_abs() as usize;
        if depth >= DEPTH {
            break;
        }
        if below_top < 0 || calls.last().is_some_and(|before| depth > before.depth + 1) {
            return Err(Error::input(messages::depth_leaps(
                print.line,
                prints[index - 1].depth,
                print.depth,
            )));
        }
        let values = [print.row, print.col, print.depth].map(f64::from).to_vec();
        calls.push(RawCall { depth, values, ..RawCall::default() });
    }
    let fields =
        ["row", "col", "depth"].map(|name| Field { name: name.to_owned(), is_guess: false });
    let name = "dfs".to_owned();
    Ok(FunctionCalls {
        name,
        is_recursive: true,
        fields: fields.into(),
        calls,
        total: prints.len(),
        ..FunctionCalls::default()
    })
}

/// The first calls, without the depth, which is known to be no coordinate.
pub fn survey_of(function: &FunctionCalls, most: usize) -> Vec<FunctionCalls> {
    let mut survey = function.clone();
    survey.fields.truncate(2);
    survey.calls.truncate(most);
    vec![survey]
}
