//! A tour as algebraic squares. Rank 1 is at the bottom, and the board is the least that holds them.

use super::Checked;
use super::words::{Word, lines, words};
use crate::error::Fault;
use crate::grid::Size;
use crate::limits;
use crate::text::{Refusal, unknown_at};

/// A longer list must repeat a square within this many.
const MOST_SQUARES: usize = 26 * limits::TOUR_SIDE as usize + 2;

fn count(line: (usize, &str), is_wanted: fn(Word) -> bool) -> usize {
    words(line).filter(|&(_, word)| is_wanted(word)).count()
}

/// As opposed to a heading that happens to name a square.
fn is_list(line: (usize, &str)) -> bool {
    count(line, |word| matches!(word, Word::Square(..))) > count(line, |word| word == Word::Other)
}

pub fn are_in(text: &str) -> bool {
    lines(text).any(is_list)
}

pub fn read(text: &str) -> Result<Checked, Refusal> {
    let mut squares: Vec<(u32, u32)> = Vec::new();
    for line in lines(text).filter(|&line| is_list(line)) {
        let mut has_begun = false;
        for (at, word) in words(line) {
            match word {
                Word::Square(_, rank) if rank >= limits::TOUR_SIDE => {
                    return Err((Fault::TooLarge { limit: limits::TOUR_SIDE }, at));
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
                Word::Other | Word::Letter if has_begun => return Err(unknown_at(text, at)),
                _ => {}
            }
        }
    }
    let most = |part: fn(&(u32, u32)) -> u32| squares.iter().map(part).max().unwrap_or(0) + 1;
    let size = Size { rows: most(|square| square.1), cols: most(|square| square.0) };
    let mut path: Vec<u32> =
        squares.iter().map(|&(file, rank)| size.cell(size.rows - 1 - rank, file)).collect();
    // A closed tour is often written with its return to the start.
    if let [first, .., before, last] = path[..]
        && path.len() == size.area() + 1
        && first == last
    {
        let (from, to) = (size.row_col(before), size.row_col(last));
        if from.0.abs_diff(to.0) * from.1.abs_diff(to.1) == 2 {
            path.pop();
        }
    }
    Ok(Checked::new(size, vec![false; size.area()], 1, path, None))
}
