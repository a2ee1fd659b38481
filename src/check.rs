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
    /// The step at fault. Absent if the flaw is in the walk as a whole.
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

/// Whether a piece may move so many rows and so many columns. A puzzle states this apart from the
/// table of moves that its engines use.
pub type MoveTest = fn(u32, u32) -> bool;

/// What a walk has to be.
#[derive(Clone, Debug)]
pub struct Requirements<'a> {
    pub is_move: MoveTest,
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
    pub fn new(
        is_move: MoveTest,
        rows: u32,
        cols: u32,
        blocked: &'a [bool],
        length: usize,
    ) -> Self {
        Self { is_move, rows, cols, blocked, length, start: None, end: None, closed: false }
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
            if step > 0 && !self.joins(path[step - 1], cell) {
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
        } else if self.closed && (path.len() < 3 || !self.joins(last, first)) {
            // Going back along the only move makes no cycle.
            Err(Flaw::NotClosed)
        } else {
            Ok(())
        }
    }

    /// Whether `path` may go no further: it has its full length, or has met the end, early or not.
    pub fn stops(&self, path: &[u32]) -> bool {
        path.len() >= self.length || path.last().is_some_and(|&head| Some(head) == self.end)
    }

    fn joins(&self, from: u32, to: u32) -> bool {
        let down = (from / self.cols).abs_diff(to / self.cols);
        let across = (from % self.cols).abs_diff(to % self.cols);
        (self.is_move)(down, across)
    }
}
