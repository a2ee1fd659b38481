//! A tour as each square's step number.

use super::words::{Word, lines, words};
use super::{Checked, Finding};
use crate::error::Fault;
use crate::grid::{Cell, Size};
use crate::limits::TOUR_SIDE;
use crate::text::{Refusal, unknown_at};

const HOLE: u32 = u32::MAX;
const UNVISITED: u32 = u32::MAX - 1;
/// The least square board that has a tour.
const LEAST_SQUARE: usize = 25;

#[derive(Default)]
struct Matrix {
    entries: Vec<u32>,
    /// Each row's first byte in the text, and its length.
    rows: Vec<(usize, usize)>,
    /// How many letters head the columns.
    headings: usize,
    is_row_open: bool,
}

fn is_entry(word: Word) -> bool {
    matches!(word, Word::Number(_) | Word::Unvisited | Word::Hole)
}

/// The byte where a line's entries start, after any `board[8][8] =` or `array(`. `None` for prose.
fn data_start((start, line): (usize, &str), is_first: bool) -> Option<usize> {
    let named = line.rsplit_once('=').map_or(line, |(_, value)| value);
    let bracketed = named.find(['[', '{']).filter(|&at| named[at..].contains(','));
    let from = bracketed.map_or(0, |at| line.len() - named.len() + at);
    let (mut entries, mut others, mut leads_with_entry) = (0, 0, false);
    for (_, word) in words((0, &line[from..])) {
        entries += usize::from(is_entry(word));
        others += usize::from(matches!(word, Word::Other | Word::Letter | Word::Square(..)));
        leads_with_entry |= entries > 0 && others == 0;
    }
    // A row with a stray word in it is still a row, to be refused with its place; `8 x 8 board` is not.
    let least = if is_first { 4 } else { 2 };
    (others == 0 || (others == 1 && leads_with_entry && entries >= least)).then_some(start + from)
}

/// Whether brackets hold rows, rather than single entries or the whole.
fn has_bracketed_rows(text: &str) -> bool {
    let (mut entries, mut rows) = (0, 0);
    for (_, word) in lines(text).flat_map(words) {
        rows += usize::from(word == Word::Close && entries > 1);
        entries = if matches!(word, Word::Open | Word::Close) {
            0
        } else {
            entries + usize::from(is_entry(word))
        };
    }
    rows > 1
}

impl Matrix {
    fn push(&mut self, at: usize, entry: u32) -> Result<(), Refusal> {
        if !std::mem::replace(&mut self.is_row_open, true) {
            self.rows.push((at, 0));
        }
        if let Some((_, length)) = self.rows.last_mut() {
            *length += 1;
        }
        self.entries.push(entry);
        let side = TOUR_SIDE as usize + 1;
        if self.rows.len() > side || self.entries.len() > side * side {
            return Err((Fault::TooLarge { limit: TOUR_SIDE }, at));
        }
        Ok(())
    }

    fn scan(text: &str) -> Result<Self, Refusal> {
        let (mut matrix, is_bracketed) = (Self::default(), has_bracketed_rows(text));
        for line in lines(text) {
            let Some(start) = data_start(line, matrix.rows.is_empty()) else {
                if matrix.rows.is_empty() && words(line).all(|(_, word)| word != Word::Other) {
                    matrix.headings = words(line).filter(|&(_, word)| word == Word::Letter).count();
                }
                continue;
            };
            let mut previous = Word::Comma;
            for (at, word) in words(line).filter(|&(at, _)| at >= start) {
                match word {
                    Word::Number(number) => matrix.push(at, number.min(UNVISITED - 1))?,
                    Word::Unvisited => matrix.push(at, UNVISITED)?,
                    Word::Hole => matrix.push(at, HOLE)?,
                    // An empty field of CSV.
                    Word::Comma if previous == Word::Comma && !is_bracketed => {
                        matrix.push(at, HOLE)?;
                    }
                    Word::Close if is_bracketed => matrix.is_row_open = false,
                    Word::Comma | Word::Open | Word::Close => {}
                    _ => return Err(unknown_at(text, at)),
                }
                previous = word;
            }
            if !is_bracketed && matrix.is_row_open {
                if previous == Word::Comma {
                    matrix.push(line.0 + line.1.len(), HOLE)?;
                }
                matrix.is_row_open = false;
            }
        }
        Ok(matrix)
    }

    /// Drops the numbers of the rows and columns, and a comma at the end of every row.
    fn without_margins(self) -> Result<(Size, Vec<u32>), Refusal> {
        let Self { mut entries, mut rows, headings, .. } = self;
        let (Some(&(first_at, first)), Some(&(_, last))) = (rows.first(), rows.last()) else {
            return Err((Fault::NoTour, 0));
        };
        let counts_up =
            entries[..first].windows(2).all(|pair| pair[0].checked_add(1) == Some(pair[1]));
        let has_numbered_columns = first + 1 == last && counts_up && rows[1].1 == last;
        if has_numbered_columns {
            entries.drain(..first);
            rows.remove(0);
        }
        let mut cols = rows[0].1;
        if let Some((row, &(at, have))) = (1..).zip(&rows).find(|(_, row)| row.1 != cols) {
            return Err((Fault::RowLength { row, have: have as u32, need: cols as u32 }, at));
        }
        let has_numbered_rows = has_numbered_columns || (headings > 0 && headings + 1 == cols);
        let ends_in_commas = cols > 1 && entries.chunks(cols).all(|row| row[cols - 1] == HOLE);
        let kept = usize::from(has_numbered_rows)..cols - usize::from(ends_in_commas);
        let mut places = (0..cols).cycle();
        entries.retain(|_| places.next().is_some_and(|col| kept.contains(&col)));
        cols = kept.len();
        // With its line breaks lost, only a square board can be told.
        if rows.len() == 1 && cols >= LEAST_SQUARE && cols.isqrt().pow(2) == cols {
            cols = cols.isqrt();
        }
        if entries.iter().all(|&entry| entry == HOLE) {
            return Err((Fault::NoTour, 0));
        }
        let size = Size::within((entries.len() / cols) as u32, cols as u32, TOUR_SIDE);
        Ok((size.map_err(|error| (error.fault, first_at))?, entries))
    }
}

/// Where steps count from 1, a 0 is a square that was never reached.
fn first_step(entries: &[u32], squares: u32) -> u32 {
    let zeros: usize = entries.iter().map(|&entry| usize::from(entry == 0)).sum();
    let reaches = |step| entries.contains(&step);
    let from_zero = zeros > 0 && !reaches(squares) && (zeros == 1 || reaches(squares - 1));
    u32::from(!from_zero)
}

pub fn read(text: &str) -> Result<Checked, Refusal> {
    let (size, entries) = Matrix::scan(text)?.without_margins()?;
    let holes: Vec<bool> = entries.iter().map(|&entry| entry == HOLE).collect();
    let squares = holes.iter().filter(|&&hole| !hole).count();
    let first = first_step(&entries, squares as u32);

    let mut path = vec![Cell::MAX; squares];
    let mut repeat: Option<(u32, Cell, Cell)> = None;
    for (cell, &step) in size.cells().zip(&entries) {
        match step.checked_sub(first).and_then(|index| path.get_mut(index as usize)) {
            Some(slot) if *slot == Cell::MAX => *slot = cell,
            Some(&mut other) if repeat.is_none_or(|(earliest, ..)| step < earliest) => {
                repeat = Some((step, cell, other));
            }
            _ => {}
        }
    }
    let gap = path.iter().position(|&cell| cell == Cell::MAX).map(|index| index as u32 + first);
    let stop = gap.map(|gap| match repeat {
        Some((step, cell, other)) if step < gap => (step, Finding::Repeat { step, cell, other }),
        _ => (gap, Finding::Gap { step: gap, repeated: repeat.map(|(step, ..)| step) }),
    });
    path.truncate(stop.map_or(squares, |(step, _)| (step - first) as usize));
    Ok(Checked::new(size, holes, first, path, stop.map(|(_, finding)| finding)))
}
