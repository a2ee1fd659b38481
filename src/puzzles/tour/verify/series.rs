//! Checks every tour in a text, and picks the one to report: the first that is wrong.

use super::lists::List;
use super::matrix::{self, Context};
use super::note::Note;
use super::rectangle::{Rectangle, SMALLEST_AREA};
use super::verification::{Finding, Position, Verification};
use super::{margins, messages, moves, one_line};
use crate::error::Place;
use crate::text::UnlocatedError;

pub enum Written<'a> {
    Board(Rectangle),
    List(List<'a>),
}

impl Written<'_> {
    /// Its first byte in the text.
    pub fn at(&self) -> usize {
        match self {
            Self::Board(rectangle) => rectangle.at,
            Self::List(list) => list.span.start,
        }
    }
}

fn verify_board(mut board: Rectangle, context: Context) -> Result<Verification, UnlocatedError> {
    if let Some(verification) = moves::read_columns(&board) {
        return Ok(verification);
    }
    let is_one_line = board.rows() == 1 || board.cols == 1;
    if is_one_line && let Some(verification) = one_line::read(&board.entries, context) {
        return Ok(verification);
    }
    if is_one_line && board.entries.len() >= SMALLEST_AREA {
        return Err(UnlocatedError::input(messages::no_shape(), board.at));
    }
    margins::drop_row_labels(&mut board);
    let border = margins::drop_border(&mut board);
    let mut verification = matrix::read(&board.entries, board.cols, context)
        .map_err(|error| UnlocatedError::new(error, board.at))?;
    verification.notes.extend(border);
    if is_matrix_under_way(&verification)
        && margins::drop_frame(&mut board).is_some()
        && matrix::read(&board.entries, board.cols, context).is_ok_and(|read| read.is_tour())
    {
        verification.notes.push(Note::TourInFrame { rows: board.rows(), cols: board.cols });
    }
    Ok(verification)
}

/// Whether `later` shows the same search as `earlier`, one move on or after taking moves back.
/// If `may_leap`, it may also be any number of moves on.
fn goes_on(earlier: &Rectangle, later: &Rectangle, may_leap: bool) -> bool {
    (earlier.cols, earlier.rows()) == (later.cols, later.rows())
        && (matrix::new_steps(earlier, later) <= 1
            || (may_leap && matrix::new_steps(later, earlier) == 0))
}

/// `tours` are in the order of the text.
pub fn verify(text: &str, tours: Vec<Written>) -> Result<Verification, UnlocatedError> {
    let total = tours.len();
    let mut context =
        Context { is_exported_json: matrix::is_exported_json(text), ..Context::default() };
    let (mut first_tour, mut earlier_states) = (None, 0);
    let mut tours = tours.into_iter().peekable();
    let mut number = 0;
    let mut reported = loop {
        let Some(written) = tours.next() else {
            let mut tour: Verification =
                first_tour.ok_or_else(|| UnlocatedError::of_whole_text(messages::no_tour()))?;
            let tours = total - earlier_states;
            tour.notes.extend((tours > 1).then_some(Note::AllAreTours { tours }));
            break tour;
        };
        number += 1;
        let at = written.at();
        let is_carried_on = match (&written, tours.peek()) {
            (Written::Board(board), Some(Written::Board(next))) => {
                goes_on(board, next, first_tour.is_none())
            }
            _ => false,
        };
        let verification = match written {
            Written::List(list) => list.verify()?,
            Written::Board(board) => {
                let verification = verify_board(board, context)?;
                context.counts_from_one |=
                    number == 1 && verification.first == 1 && !verification.path.is_empty();
                verification
            }
        };
        if verification.is_tour() {
            first_tour.get_or_insert(verification);
        } else if is_carried_on && is_matrix_under_way(&verification) {
            earlier_states += 1;
        } else {
            let line = Place::of(text, at).line;
            let position = (total > 1).then_some(Position { number, total, line });
            break Verification { position, ..verification };
        }
    };
    reported
        .notes
        .extend((earlier_states > 0).then_some(Note::EarlierStates { boards: earlier_states }));
    Ok(reported)
}

fn is_matrix_under_way(verification: &Verification) -> bool {
    matches!(verification.finding, Finding::Unfinished { .. })
        && verification.notes.contains(&Note::MarksAreUnvisited)
}
