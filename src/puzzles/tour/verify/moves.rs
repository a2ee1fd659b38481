//! A tour as a list of squares. The board is the smallest that holds them.

use super::rows::Rectangle;
use super::words::{Word, lines, words};
use super::{Finding, Verification};
use crate::grid::Size;
use crate::limits;
use crate::puzzles::tour::export::MOST_FILES;
use crate::text::UnlocatedError;

/// More squares than any board with algebraic names has. A longer list has a repeat by then, so the
/// rest of it is dropped.
const MOST_SQUARES: usize = (MOST_FILES * limits::PLAIN_SIDE) as usize + 2;

/// Fewer rows of `step, row, column` than this could be a matrix three squares wide.
const FEWEST_NUMBERED_ROWS: usize = 8;

fn count(line: (usize, &str), is_wanted: fn(Word) -> bool) -> usize {
    words(line).filter(|&(_, word)| is_wanted(word)).count()
}

/// Whether the line is a list of squares, and not a heading that happens to name one.
fn is_list(line: (usize, &str)) -> bool {
    count(line, |word| matches!(word, Word::Square(..))) > count(line, |word| word == Word::Other)
}

/// Whether the text lists squares such as `b3`. It may have up to three numbers for each, as in CSV.
pub fn are_algebraic(text: &str) -> bool {
    let lists = lines(text).filter(|&line| is_list(line));
    let squares: usize =
        lists.map(|line| count(line, |word| matches!(word, Word::Square(..)))).sum();
    let numbers =
        || lines(text).map(|line| count(line, |word| matches!(word, Word::Number(_)))).sum();
    squares > 1 && 4 * squares > numbers()
}

/// Rank 1 is at the bottom.
pub fn read_algebraic(text: &str) -> Result<Verification, UnlocatedError> {
    let mut squares: Vec<(u32, u32)> = Vec::new();
    for line in lines(text).filter(|&line| is_list(line)) {
        let mut has_begun = false;
        for (at, word) in words(line) {
            match word {
                Word::Square(_, rank) if rank >= limits::PLAIN_SIDE => {
                    return Err(UnlocatedError::too_large(limits::PLAIN_SIDE, at));
                }
                // `a1-b3 b3-c5` names each square twice.
                Word::Square(file, rank)
                    if squares.last() == Some(&(file, rank))
                        && text[at..]
                            .trim_start_matches(|c: char| c.is_ascii_alphanumeric())
                            .starts_with('-') => {}
                Word::Square(file, rank) => {
                    squares.extend((squares.len() < MOST_SQUARES).then_some((file, rank)));
                    has_begun = true;
                }
                Word::Other | Word::Letter if has_begun => {
                    return Err(UnlocatedError::unknown_character(text, at));
                }
                _ => {}
            }
        }
    }
    let top = squares.iter().map(|square| square.1).max().unwrap_or(0);
    Ok(verify_squares(&squares.iter().map(|&(file, rank)| (top - rank, file)).collect::<Vec<_>>()))
}

/// `None` unless each row is `row, column` or `step, row, column`, from 0 or from 1. This is not
/// mistaken for a matrix, whose step numbers would be larger than any row or column.
pub fn read_pairs(Rectangle { cols, entries, .. }: &Rectangle) -> Option<Verification> {
    let rows = || entries.chunks(*cols);
    let is_numbered =
        *cols == 3 && (entries[0].min(1)..).zip(rows()).all(|(step, row)| row[0] == step);
    let places = || rows().flat_map(|row| &row[cols - 2..]);
    let fits = |&place: &u32| (place as usize) <= rows().len() && place < limits::PLAIN_SIDE;
    let fewest_rows = if is_numbered { FEWEST_NUMBERED_ROWS } else { 3 };
    if !(*cols == 2 || is_numbered) || rows().len() < fewest_rows || !places().all(fits) {
        return None;
    }
    let first = places().min().map_or(0, |&least| least.min(1));
    Some(verify_squares(
        &rows().map(|row| (row[cols - 2] - first, row[cols - 1] - first)).collect::<Vec<_>>(),
    ))
}

fn verify_squares(squares: &[(u32, u32)]) -> Verification {
    let count = |part: fn(&(u32, u32)) -> u32| squares.iter().map(part).max().unwrap_or(0) + 1;
    let size = Size { rows: count(|square| square.0), cols: count(|square| square.1) };
    let check = |squares: &[(u32, u32)]| {
        let path = squares.iter().map(|&(row, col)| size.cell(row, col)).collect();
        Verification::new(size, vec![false; size.area()], 1, path, None)
    };
    // A closed tour is often written with its return to the start.
    let returns = squares.len() > 1 && squares.first() == squares.last();
    let without_return = returns.then(|| check(&squares[..squares.len() - 1]));
    without_return
        .filter(|verification| verification.finding == Finding::Closed)
        .unwrap_or_else(|| check(squares))
}
