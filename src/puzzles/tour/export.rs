//! A tour as text, CSV or JSON, written a line at a time. Steps, rows and columns count from 1.

use std::io::{self, Write};

use crate::walk::grid::{Cell, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Text,
    Csv,
    Json,
}

/// Files are the letters a to z, so a wider board has no algebraic names.
pub(crate) const MOST_FILES: u32 = 26;

/// Right-aligned to `width`.
fn push_number(line: &mut Vec<u8>, mut number: u32, width: usize) {
    let digits = number.max(1).ilog10() as usize + 1;
    line.resize(line.len() + digits.max(width), b' ');
    for digit in line.iter_mut().rev().take(digits) {
        *digit = b'0' + (number % 10) as u8;
        number /= 10;
    }
}

/// What goes before and after line `index` of `count`.
fn line_affixes(format: Format, index: usize, count: usize) -> (&'static [u8], &'static [u8]) {
    match format {
        Format::Json => {
            (if index == 0 { b"[" } else { b" " }, if index + 1 == count { b"]\n" } else { b",\n" })
        }
        _ => (b"", b"\n"),
    }
}

/// Each square's step number, as the tutorial prints it. A hole is `X`, empty or `null`.
pub fn matrix(size: Size, path: &[Cell], format: Format, out: &mut impl Write) -> io::Result<()> {
    let mut steps = vec![0; size.area()];
    for (step, &cell) in (1_u32..).zip(path) {
        steps[cell as usize] = step;
    }
    let width = if format == Format::Text { path.len().max(1).ilog10() as usize + 1 } else { 0 };
    let mut line = Vec::new();
    for (index, row) in steps.chunks(size.cols as usize).enumerate() {
        let (before, after) = line_affixes(format, index, size.rows as usize);
        line.clear();
        line.extend(before);
        line.extend((format == Format::Json).then_some(b'['));
        for &step in row {
            match (step, format) {
                (0, Format::Text) => line.extend(std::iter::repeat_n(b' ', width - 1).chain(*b"X")),
                (0, Format::Csv) => {}
                (0, Format::Json) => line.extend(b"null"),
                _ => push_number(&mut line, step, width),
            }
            line.push(if format == Format::Text { b' ' } else { b',' });
        }
        line.pop();
        line.extend((format == Format::Json).then_some(b']'));
        line.extend(after);
        out.write_all(&line)?;
    }
    Ok(())
}

/// The squares in order: algebraic where the board allows, with rank 1 at the bottom, and
/// otherwise row and column. CSV always has the step, row and column.
pub fn moves(size: Size, path: &[Cell], format: Format, out: &mut impl Write) -> io::Result<()> {
    list(size, path, format, size.cols <= MOST_FILES, out)
}

/// The squares in order, as row and column on any board.
pub fn rows_and_columns(
    size: Size,
    path: &[Cell],
    format: Format,
    out: &mut impl Write,
) -> io::Result<()> {
    list(size, path, format, false, out)
}

fn list(
    size: Size,
    path: &[Cell],
    format: Format,
    is_algebraic: bool,
    out: &mut impl Write,
) -> io::Result<()> {
    if format == Format::Csv {
        out.write_all(if is_algebraic {
            b"step,row,column,square\n"
        } else {
            b"step,row,column\n"
        })?;
    }
    let mut line = Vec::new();
    for (index, &cell) in path.iter().enumerate() {
        let (row, col) = size.row_col(cell);
        let (before, after) = line_affixes(format, index, path.len());
        let is_json = format == Format::Json;
        line.clear();
        line.extend(before);
        line.extend(is_json.then_some(if is_algebraic { b'"' } else { b'[' }));
        let numbers = [index as u32 + 1, row + 1, col + 1];
        let shown = match format {
            Format::Csv => &numbers[..],
            _ if is_algebraic => &[],
            _ => &numbers[1..],
        };
        for &number in shown {
            push_number(&mut line, number, 0);
            line.push(b',');
        }
        if is_algebraic {
            line.push(b'a' + col as u8);
            push_number(&mut line, size.rows - row, 0);
        } else {
            line.pop();
        }
        line.extend(is_json.then_some(if is_algebraic { b'"' } else { b']' }));
        line.extend(after);
        out.write_all(&line)?;
    }
    Ok(())
}
