//! A tour as one line of numbers, which has two readings: a matrix that has lost its line breaks,
//! or the numbers of the squares in the order of their visits. The one that is sound for longer wins.

use super::matrix::{self, Context};
use super::moves;
use super::note::Note;
use super::rectangle::{Entry, SHORTEST_SIDE, is_number, largest};
use super::verification::Verification;
use crate::grid::Size;
use crate::limits::PLAIN_SIDE;
use crate::puzzles::tour::is_knight_move;

/// Fewer sound steps than this could be chance, among so many widths.
const FEWEST_SOUND_STEPS: usize = 5;
/// A longer line is tried only as a square matrix, since each shape costs a pass over it.
const MOST_RESHAPED: usize = 1 << 12;

fn as_matrix(entries: &[Entry], context: Context) -> Option<Verification> {
    let (area, side) = (entries.len(), entries.len().isqrt());
    let widths =
        if area <= MOST_RESHAPED { SHORTEST_SIDE..=area / SHORTEST_SIDE } else { side..=side };
    let readings = widths.filter(|cols| area.is_multiple_of(*cols)).filter_map(|cols| {
        let reading = matrix::read(entries, cols, context).ok()?;
        let is_square = cols * cols == area;
        (is_square || reading.path.len() >= FEWEST_SOUND_STEPS).then_some((reading, is_square))
    });
    let (mut best, _) =
        readings.max_by_key(|(reading, is_square)| (reading.path.len(), *is_square))?;
    best.notes.insert(0, Note::FlatMatrix { cols: best.size.cols });
    Some(best)
}

fn as_square_numbers(entries: &[Entry]) -> Option<Verification> {
    if !entries.iter().all(|&entry| is_number(entry)) {
        return None;
    }
    let (last, most_from) = (largest(entries) as u32, u32::from(!entries.contains(&0)));
    let squares = |from: u32, cols: u32| {
        entries.iter().map(move |&entry| ((entry - from) / cols, (entry - from) % cols))
    };
    let sound_steps = |from, cols| {
        let moves = squares(from, cols).zip(squares(from, cols).skip(1));
        1 + moves.take_while(|(a, b)| is_knight_move(a.0.abs_diff(b.0), a.1.abs_diff(b.1))).count()
    };
    let widths =
        (SHORTEST_SIDE as u32..=PLAIN_SIDE.min(last)).filter(|cols| last / cols < PLAIN_SIDE);
    let layouts = widths.flat_map(|cols| (0..=most_from).map(move |from| (from, cols)));
    let (sound, from, cols) =
        layouts.map(|(from, cols)| (sound_steps(from, cols), from, cols)).max()?;
    if sound < FEWEST_SOUND_STEPS {
        return None;
    }
    let mut verification = moves::verify(&squares(from, cols), Size { rows: 1, cols }, 1);
    verification.notes.push(Note::SquareNumbers { from, cols });
    Some(verification)
}

/// `None` if neither reading makes any sense.
pub fn read(entries: &[Entry], context: Context) -> Option<Verification> {
    let readings = as_square_numbers(entries).into_iter().chain(as_matrix(entries, context));
    readings.max_by_key(|reading| reading.path.len())
}
