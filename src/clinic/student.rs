//! A solver as a student writes it: a global array, a recursion, and one slip.

use super::Case;
use crate::grid::{Offset, Size};

/// Room for the judge's largest maze, and for a read past either end of it.
const SIDE: usize = 8;

type Place = (i32, i32);
type Sheet<T> = [[T; SIDE]; SIDE];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    StartUnmarked,
    /// Breadth first, and YES if the distance is T.
    ShortestOnly,
    WithinT,
    NeverUnmarks,
    FlagKept,
    /// The bounds test lets in one line too many at the top, bottom, left or right.
    LooseBounds([bool; 4]),
    /// Rows and columns are tested against these of N and M; `true` is the wrong one.
    SwappedBounds([bool; 2]),
    /// The header is read as M N, and the cells one by one.
    SwappedHeader,
    /// The start, the door or both are kept as (column, row).
    SwappedPlaces([bool; 2]),
    /// Marks are indexed by `row * N + column`.
    SwappedStride,
    InvertedParity,
    /// A negative odd distance passes for even.
    SignedParity(Signed),
    /// One cell too few is counted.
    CellCount {
        minds_walls: bool,
    },
    /// An early door ends the search, or only the loop that found it.
    StopsAtDoor {
        only_its_loop: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Signed {
    /// What the two differences from the door are multiplied by.
    pub signs: Offset,
    pub in_every_call: bool,
    /// Each difference has a `% 2` of its own.
    pub is_split: bool,
}

/// Ways of writing that are harmless alone, but change what a slip does. A bit each.
pub mod habit {
    /// NO before the search: by parity, by the count of cells, by the true or Manhattan distance.
    pub const PARITY: u16 = 1;
    pub const COUNTS: u16 = 1 << 1;
    pub const MEASURES: u16 = 1 << 2;
    /// The distance cut in every call.
    pub const DISTANCE: u16 = 1 << 3;
    pub const THROUGH_DOOR: u16 = 1 << 4;
    /// A cell is marked before its call's tests, not after them.
    pub const MARKS_FIRST: u16 = 1 << 5;
    pub const MARKS_DOOR: u16 = 1 << 6;
    /// The search turns back after step T, not at it.
    pub const OVERSHOOTS: u16 = 1 << 7;
    /// The search never turns back for want of steps.
    pub const TIMELESS: u16 = 1 << 8;
    /// Only floor is marked, so never the start.
    pub const MARKS_FLOOR_ONLY: u16 = 1 << 9;
    /// Whatever is not `X` is floor, blanks and string ends included.
    pub const BLANK_IS_FLOOR: u16 = 1 << 10;
    /// The door is any `D`, not a remembered place.
    pub const DOOR_BY_LETTER: u16 = 1 << 11;
    /// Starts, and the mazes of walks that were found, stay marked in the array.
    pub const LEAVES_MARKS: u16 = 1 << 12;
    /// Rows are read as strings, whose ends overwrite the next cell.
    pub const READS_STRINGS: u16 = 1 << 13;
    /// The array is wiped before each case.
    pub const WIPES: u16 = 1 << 14;
    /// Each call tests its own cell, so the start is tested too.
    pub const TESTS_ON_ENTRY: u16 = 1 << 15;
}

#[derive(Clone, Copy, Debug)]
pub struct Student {
    pub slip: Slip,
    pub order: [Offset; 4],
    pub habits: u16,
}

impl Student {
    fn has(&self, habit: u16) -> bool {
        self.habits & habit != 0
    }

    /// The verdict on `case`, by a run that has been through `earlier`.
    pub fn says_yes(&self, earlier: &[Case], case: &Case) -> bool {
        let mut run = Run::new(self, earlier, case);
        if run.is_cut_at_once(case) {
            return false;
        }
        match self.slip {
            Slip::ShortestOnly => run.shortest() == Some(run.steps),
            Slip::WithinT => run.shortest().is_some_and(|length| length <= run.steps),
            Slip::FlagKept => case.is_yes || earlier.iter().any(|case| case.is_yes),
            _ => run.visit(run.start, 0) == Return::Found,
        }
    }
}

/// The cases that no later one has wholly overwritten, the latest first.
fn still_showing(earlier: &[Case]) -> Vec<&Case> {
    let mut showing: Vec<&Case> = Vec::new();
    for case in earlier.iter().rev() {
        let Size { rows, cols } = case.maze.size();
        if showing
            .iter()
            .map(|later| later.maze.size())
            .all(|later| later.rows < rows || later.cols < cols)
        {
            showing.push(case);
        }
    }
    showing
}

#[derive(PartialEq, Eq)]
enum Return {
    Found,
    Failed,
    EndsLoop,
    EndsSearch,
}

struct Run<'a> {
    student: &'a Student,
    letters: Sheet<u8>,
    marked: [bool; SIDE * SIDE],
    size: Size,
    start: Place,
    door: Place,
    steps: i32,
}

impl<'a> Run<'a> {
    fn new(student: &'a Student, earlier: &[Case], case: &Case) -> Self {
        let Size { rows, cols } = case.maze.size();
        let is_reshaped = student.slip == Slip::SwappedHeader;
        let size = if is_reshaped { Size { rows: cols, cols: rows } } else { Size { rows, cols } };
        let swaps = if let Slip::SwappedPlaces(swaps) = student.slip { swaps } else { [false; 2] };
        let place = |cell, is_swapped| {
            let (row, col) = size.row_col(cell);
            if is_swapped { (col as i32, row as i32) } else { (row as i32, col as i32) }
        };
        let mut run = Self {
            student,
            letters: [[0; SIDE]; SIDE],
            marked: [false; SIDE * SIDE],
            size,
            start: place(case.maze.start(), swaps[0]),
            door: place(case.maze.door(), swaps[1]),
            steps: case.steps as i32,
        };
        let strays = matches!(student.slip, Slip::LooseBounds(_) | Slip::SwappedBounds(_));
        if strays && !student.has(habit::WIPES) {
            for old in still_showing(earlier).into_iter().rev() {
                run.read(old, old.maze.size(), student.has(habit::LEAVES_MARKS));
            }
        }
        run.read(case, size, false);
        run
    }

    fn read(&mut self, case: &Case, size: Size, leaves_marks: bool) {
        for cell in size.cells() {
            let (row, col) = size.row_col(cell);
            let line = &mut self.letters[row as usize + 1][col as usize + 1..];
            let is_marked = leaves_marks && (case.is_yes || cell == case.maze.start());
            line[0] = match cell {
                _ if is_marked || case.maze.walls()[cell as usize] => b'X',
                _ if cell == case.maze.door() => b'D',
                _ => b'.',
            };
            if self.student.has(habit::READS_STRINGS) {
                line[1] = 0;
            }
        }
    }

    fn letter(&self, (row, col): Place) -> u8 {
        self.letters[(row + 1) as usize][(col + 1) as usize]
    }

    fn mark(&mut self, (row, col): Place) -> &mut bool {
        let is_swapped = self.student.slip == Slip::SwappedStride;
        let stride = if is_swapped { self.size.rows as i32 } else { SIDE as i32 };
        &mut self.marked[((row + 1) * stride + col + 1) as usize]
    }

    fn is_open(&self, (row, col): Place) -> bool {
        let (rows, cols) = (self.size.rows as i32, self.size.cols as i32);
        let [top, bottom, left, right] = match self.student.slip {
            Slip::LooseBounds(edges) => {
                let [top, bottom, left, right] = edges.map(i32::from);
                [-top, rows + bottom, -left, cols + right]
            }
            Slip::SwappedBounds([down, across]) => {
                [0, if down { cols } else { rows }, 0, if across { rows } else { cols }]
            }
            _ => [0, rows, 0, cols],
        };
        (top..bottom).contains(&row)
            && (left..right).contains(&col)
            && match self.letter((row, col)) {
                0 => self.student.has(habit::BLANK_IS_FLOOR),
                letter => letter != b'X',
            }
    }

    fn distance(&self, (row, col): Place) -> i32 {
        (row - self.door.0).abs() + (col - self.door.1).abs()
    }

    fn shortest(&self) -> Option<i32> {
        let mut reached = vec![(self.start, 0)];
        for index in 0.. {
            let &(place, length) = reached.get(index)?;
            if place == self.door {
                return Some(length);
            }
            for (down, right) in self.student.order {
                let next = (place.0 + down, place.1 + right);
                if self.is_open(next) && reached.iter().all(|&(seen, _)| seen != next) {
                    reached.push((next, length + 1));
                }
            }
        }
        None
    }

    fn misjudges_parity(
        &self,
        Signed { signs, is_split, .. }: Signed,
        at: Place,
        left: i32,
    ) -> bool {
        let (down, across) = (signs.0 * (at.0 - self.door.0), signs.1 * (at.1 - self.door.1));
        let is_odd = |number: i32| number % 2 == 1;
        let seems_odd =
            if is_split { is_odd(down) != is_odd(across) } else { is_odd(down + across) };
        seems_odd != is_odd(left)
    }

    fn is_cut_at_once(&self, case: &Case) -> bool {
        let student = self.student;
        let open = case.maze.open_cells() as i32;
        let is_odd_one_out = (self.steps - self.distance(self.start)) % 2 != 0;
        (student.has(habit::PARITY) && is_odd_one_out)
            || (student.has(habit::TESTS_ON_ENTRY) && !self.is_open(self.start))
            || (student.has(habit::COUNTS) && self.steps >= open)
            || (student.has(habit::DISTANCE) && self.distance(self.start) > self.steps)
            || (student.has(habit::MEASURES) && self.shortest().is_none_or(|far| far > self.steps))
            || match student.slip {
                Slip::InvertedParity => !is_odd_one_out,
                Slip::SignedParity(signed) => self.misjudges_parity(signed, self.start, self.steps),
                Slip::CellCount { minds_walls } => {
                    self.steps + 1 >= if minds_walls { open } else { self.size.area() as i32 }
                }
                _ => false,
            }
    }

    /// How a call ends without trying a neighbour, if it does.
    fn test(&self, at: Place, left: i32, is_door: bool) -> Option<Return> {
        let student = self.student;
        let is_late = left <= -i32::from(student.has(habit::OVERSHOOTS));
        match student.slip {
            _ if is_door && left == 0 => Some(Return::Found),
            Slip::StopsAtDoor { only_its_loop } if is_door => {
                Some(if only_its_loop { Return::EndsLoop } else { Return::EndsSearch })
            }
            Slip::SignedParity(signed)
                if signed.in_every_call && self.misjudges_parity(signed, at, left) =>
            {
                Some(Return::Failed)
            }
            _ => ((is_door && !student.has(habit::THROUGH_DOOR))
                || (is_late && !student.has(habit::TIMELESS))
                || (student.has(habit::DISTANCE) && self.distance(at) > left))
                .then_some(Return::Failed),
        }
    }

    fn visit(&mut self, at: Place, depth: i32) -> Return {
        let student = self.student;
        let is_door =
            at == self.door || (student.has(habit::DOOR_BY_LETTER) && self.letter(at) == b'D');
        let keeps_marks = student.slip == Slip::NeverUnmarks;
        if let Some(ending) = self.test(at, self.steps - depth, is_door) {
            let marks = if is_door { habit::MARKS_DOOR } else { habit::MARKS_FIRST };
            *self.mark(at) |= keeps_marks && student.has(marks);
            return ending;
        }
        let forgets = student.slip == Slip::StartUnmarked
            && at == self.start
            && (depth == 0 || student.has(habit::MARKS_FLOOR_ONLY));
        *self.mark(at) = !forgets;
        for (down, right) in student.order {
            let next = (at.0 + down, at.1 + right);
            if self.is_open(next) && !*self.mark(next) {
                match self.visit(next, depth + 1) {
                    Return::Failed => {}
                    Return::EndsLoop => break,
                    ending => return ending,
                }
            }
        }
        *self.mark(at) = keeps_marks;
        Return::Failed
    }
}
