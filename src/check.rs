//! An independent checker of walks. It shares no code with the engines, so they cannot share a bug.

/// The first thing wrong with a walk. `step` is an index into the path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    OffBoard { step: usize },
    Blocked { step: usize },
    Repeat { step: usize },
    IllegalMove { step: usize },
    Length { have: usize, need: usize },
    WrongStart,
    WrongEnd,
    NotClosed,
}

impl Flaw {
    /// Absent if each step is sound, and only the whole is not.
    pub fn step(self) -> Option<usize> {
        match self {
            Self::OffBoard { step }
            | Self::Blocked { step }
            | Self::Repeat { step }
            | Self::IllegalMove { step } => Some(step),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Piece {
    Dog,
    Knight,
}

/// What a walk has to be.
#[derive(Clone, Debug)]
pub struct Requirements<'a> {
    pub piece: Piece,
    pub rows: u32,
    pub cols: u32,
    /// One flag per cell, or empty if nothing is blocked.
    pub blocked: &'a [bool],
    /// The number of cells in the path, start included.
    pub length: usize,
    pub start: Option<u32>,
    pub end: Option<u32>,
    pub closed: bool,
}

impl<'a> Requirements<'a> {
    /// Any walk of `length` cells.
    pub fn new(piece: Piece, rows: u32, cols: u32, blocked: &'a [bool], length: usize) -> Self {
        Self { piece, rows, cols, blocked, length, start: None, end: None, closed: false }
    }

    pub fn check(&self, path: &[u32]) -> Result<(), Flaw> {
        let mut seen = vec![false; self.rows as usize * self.cols as usize];
        for (step, &cell) in path.iter().enumerate() {
            let seen = seen.get_mut(cell as usize).ok_or(Flaw::OffBoard { step })?;
            if self.blocked.get(cell as usize) == Some(&true) {
                return Err(Flaw::Blocked { step });
            }
            if std::mem::replace(seen, true) {
                return Err(Flaw::Repeat { step });
            }
            if step > 0 && !self.is_move(path[step - 1], cell) {
                return Err(Flaw::IllegalMove { step });
            }
        }
        let wrong_length = Flaw::Length { have: path.len(), need: self.length };
        let (&first, &last) = path.first().zip(path.last()).ok_or(wrong_length)?;
        if path.len() != self.length {
            Err(wrong_length)
        } else if self.start.is_some_and(|start| start != first) {
            Err(Flaw::WrongStart)
        } else if self.end.is_some_and(|end| end != last) {
            Err(Flaw::WrongEnd)
        } else if self.closed && !self.is_move(last, first) {
            Err(Flaw::NotClosed)
        } else {
            Ok(())
        }
    }

    fn is_move(&self, from: u32, to: u32) -> bool {
        let down = (from / self.cols).abs_diff(to / self.cols);
        let across = (from % self.cols).abs_diff(to % self.cols);
        match self.piece {
            Piece::Dog => down + across == 1,
            Piece::Knight => down * across == 2,
        }
    }
}
