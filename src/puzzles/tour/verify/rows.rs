//! Finds the rectangle of numbers in a text, among headings, timings and labels.

use std::ops::Range;

use super::messages;
use super::words::{Word, lines, words};
use crate::limits::{PLAIN_SIDE, SHAPED_SIDE};
use crate::text::{self, UnlocatedError};

pub const HOLE: u32 = u32::MAX;
pub const UNVISITED: u32 = u32::MAX - 1;
/// The largest board, with room for row and column labels and for stray lines.
const MOST_ENTRIES: usize = (PLAIN_SIDE as usize + 4).pow(2);
/// A list of moves has a row for each square.
const MOST_ROWS: usize = (SHAPED_SIDE as usize + 1).pow(2);

pub struct Rectangle {
    /// Its first byte in the text.
    pub at: usize,
    pub cols: usize,
    pub entries: Vec<u32>,
}

#[derive(Default)]
struct Row {
    at: usize,
    /// Its part of `Table::entries`.
    span: Range<usize>,
    /// Entries that are not empty fields.
    written: usize,
    /// The byte of the first word that is no entry.
    first_stray: Option<usize>,
    /// How many such words there are.
    strays: usize,
    /// How many of them are lone letters.
    letters: usize,
    ends_in_comma: bool,
    /// The line before it has no entries.
    follows_gap: bool,
}

/// Every line of a text that has entries, before the rectangle is picked out.
#[derive(Default)]
struct Table {
    entries: Vec<u32>,
    rows: Vec<Row>,
    current: Option<Row>,
    is_in_gap: bool,
}

/// Whether brackets hold rows, rather than single entries or the whole.
fn has_bracketed_rows(text: &str) -> bool {
    let (mut entries, mut rows) = (0, 0);
    for (_, word) in lines(text).flat_map(words) {
        rows += usize::from(word == Word::CloseBracket && entries > 1);
        entries = match word {
            Word::OpenBracket | Word::CloseBracket => 0,
            Word::Number(_) | Word::Unvisited | Word::Hole => entries + 1,
            _ => entries,
        };
    }
    rows > 1
}

/// The line without any `board[8][8] =` or `array(` before its first bracket.
fn without_declaration((start, line): (usize, &str)) -> (usize, &str) {
    let value = line.rsplit_once('=').map_or(line, |(_, value)| value);
    let bracket = value.find(['[', '{']).filter(|&at| value[at..].contains(','));
    let from = bracket.map_or(0, |at| line.len() - value.len() + at);
    (start + from, &line[from..])
}

impl Table {
    fn take(&mut self, at: usize, word: Word) -> Result<(), UnlocatedError> {
        let end = self.entries.len();
        let row = self.current.get_or_insert(Row {
            at,
            span: end..end,
            follows_gap: self.is_in_gap,
            ..Row::default()
        });
        let entry = match word {
            Word::Number(number) => number.min(UNVISITED - 1),
            Word::Unvisited => UNVISITED,
            Word::Hole | Word::Comma => HOLE,
            _ => {
                row.first_stray.get_or_insert(at);
                row.strays += 1;
                row.letters += usize::from(word == Word::Letter);
                return Ok(());
            }
        };
        row.written += usize::from(word != Word::Comma);
        row.span.end += 1;
        if end == MOST_ENTRIES || self.rows.len() >= MOST_ROWS {
            return Err(UnlocatedError::too_large(PLAIN_SIDE, at));
        }
        if end == self.entries.capacity() {
            // Doubling would ask for twice the largest board.
            self.entries.reserve_exact(end.clamp(64, 1 << 20));
        }
        self.entries.push(entry);
        Ok(())
    }

    fn end_row(&mut self, ends_in_comma: bool) {
        let row = self.current.take().filter(|row| !row.span.is_empty() || row.letters > 1);
        if self.rows.len() < MOST_ROWS {
            self.rows.extend(row.map(|row| Row { ends_in_comma, ..row }));
        }
    }

    fn of(text: &str) -> Result<Self, UnlocatedError> {
        let (mut table, is_bracketed) = (Self::default(), has_bracketed_rows(text));
        for line in lines(text).map(without_declaration) {
            // A semicolon ends a row, unless it is the only separator, as in some CSV files.
            let has_other_separators =
                line.1.split(';').any(|part| words((0, part)).nth(2).is_some());
            let (mut previous, before) = (Word::Comma, table.entries.len());
            for (at, word) in words(line) {
                let word = match word {
                    Word::Semicolon if !has_other_separators => Word::Comma,
                    word => word,
                };
                match word {
                    Word::Comma if previous == Word::Comma && !is_bracketed => {
                        table.take(at, word)?;
                    }
                    Word::Semicolon => table.end_row(false),
                    Word::CloseBracket if is_bracketed => table.end_row(false),
                    Word::Comma | Word::OpenBracket | Word::CloseBracket => {}
                    _ => table.take(at, word)?,
                }
                previous = word;
            }
            let is_prose = table.current.as_ref().is_some_and(|row| row.strays > 0);
            if !is_bracketed || is_prose || !line.1.contains([',', '[']) {
                table.end_row(previous == Word::Comma);
            }
            table.is_in_gap = table.entries.len() == before;
        }
        table.end_row(false);
        Ok(table)
    }

    /// The median length of the rows. A comma that ends the median row counts as an empty field if
    /// another row is one entry longer.
    fn width(&self) -> Option<usize> {
        let mut clean: Vec<&Row> = self.rows.iter().filter(|row| row.is_clean()).collect();
        clean.sort_by_key(|row| row.span.len());
        let middle = clean.get(clean.len() / 2)?;
        let is_wider =
            middle.ends_in_comma && clean.iter().any(|row| row.span.len() == middle.span.len() + 1);
        Some(middle.span.len() + usize::from(is_wider))
    }

    /// The last row of the first matrix, where a program has printed several.
    fn end_of_first(&self, first: usize, width: usize) -> Option<usize> {
        let mut largest = 0;
        (first..self.rows.len() - 1).find(|&index| {
            let steps = self.entries[self.rows[index].span.clone()]
                .iter()
                .filter(|&&step| step < UNVISITED);
            largest = steps.fold(largest, |largest, &step| largest.max(step as usize));
            let (area, next) = ((index + 1 - first) * width, &self.rows[index + 1]);
            index >= first + 2
                && (area - 1..=area).contains(&largest)
                && (next.follows_gap || next.strays > 0)
        })
    }

    /// Whether `row` names the columns of rows that each start with their own number.
    fn is_column_labels(&self, row: &Row, width: usize) -> bool {
        let counts_up = self.entries[row.span.clone()]
            .windows(2)
            .all(|pair| pair[0].checked_add(1) == Some(pair[1]));
        width > 3
            && (row.letters + 1 == width
                || (row.is_clean() && row.span.len() + 1 == width && counts_up))
    }
}

impl Row {
    fn is_clean(&self) -> bool {
        self.strays == 0 && self.written > 0
    }

    fn fills(&self, width: usize) -> bool {
        self.strays == 0
            && (self.span.len() == width || (self.ends_in_comma && self.span.len() + 1 == width))
    }

    fn error(&self, text: &str, number: usize, width: usize) -> UnlocatedError {
        let (row, have, need) = (number as u32, self.span.len() as u32, width as u32);
        match self.first_stray {
            Some(at) => UnlocatedError::unknown_character(text, at),
            None => UnlocatedError::input(text::messages::row_length(row, have, need), self.at),
        }
    }
}

pub fn find(text: &str) -> Result<Rectangle, UnlocatedError> {
    let table = Table::of(text)?;
    let no_tour = || UnlocatedError::of_whole_text(messages::no_tour());
    let width = table.width().ok_or_else(no_tour)?;
    let is_whole = |row: &Row| row.is_clean() && row.fills(width);
    let first = table.rows.iter().position(is_whole).ok_or_else(no_tour)?;
    let last = table.rows.iter().rposition(is_whole).unwrap_or(first);
    let last = table.end_of_first(first, width).map_or(last, |end| end.min(last));
    let (rows, above, below) =
        (&table.rows[first..=last], table.rows[..first].last(), table.rows.get(last + 1));
    if let Some((number, row)) = (1..).zip(rows).find(|(_, row)| !row.fills(width)) {
        return Err(row.error(text, number, width));
    }
    let label_columns = usize::from(above.is_some_and(|row| table.is_column_labels(row, width)));
    let mut entries = Vec::with_capacity(rows.len() * (width - label_columns));
    for row in rows {
        entries.extend(&table.entries[row.span.start + label_columns..row.span.end]);
        entries.extend((row.span.len() < width).then_some(HOLE));
    }
    // A line just above or below the rectangle may be a damaged row of it. That is so only if
    // some step is larger than the rectangle has squares.
    let area = entries.len();
    let lacks_squares = entries.iter().any(|&step| step < UNVISITED && step as usize > area);
    let counts_on = |row: &Row| {
        let is_next = |&step: &u32| (area + 1..=area + width).contains(&(step as usize));
        row.is_clean() && row.written > 1 && table.entries[row.span.clone()].iter().any(is_next)
    };
    let beside = [(1, above.filter(|_| label_columns == 0)), (rows.len() + 1, below)];
    let suspects = beside.into_iter().filter_map(|(number, row)| Some((number, row?)));
    match suspects
        .filter(|(_, row)| row.written >= row.strays.max(1))
        .max_by_key(|(_, row)| row.written)
    {
        Some((number, row)) if lacks_squares || counts_on(row) => {
            Err(row.error(text, number, width))
        }
        _ => Ok(Rectangle { at: rows[0].at, cols: width - label_columns, entries }),
    }
}
