//! The pattern of path ends that cross the frontier, and how one cell changes it.
//!
//! A pattern has two bits per place on the frontier. Paths cannot cross, so the two ends of a piece
//! nest like brackets; a piece that comes from the room's entry or exit has only one end there.

use crate::grid::Cell;

pub type Pattern = u64;

/// The walk is complete, and every later cell is left out.
pub const DONE: Pattern = u64::MAX;
/// A pattern holds one more place than the frontier is wide.
pub const WIDEST: u32 = 31;

const OPENS: u64 = 1;
const CLOSES: u64 = 2;
const LOOSE: u64 = 3;

/// How a cell is used.
pub const SKIPPED: u8 = 0;
pub const VISITED: u8 = 1;
pub const ONWARD: u8 = 2;
pub const ALONG: u8 = 4;

/// One cell of the sweep.
#[derive(Clone, Copy)]
pub struct Stop {
    pub cell: Cell,
    /// Its place in its line.
    pub place: u32,
    pub starts_line: bool,
    /// `ONWARD` if the room goes on into the next line, `ALONG` if it does in this one.
    pub ways: u8,
    /// It is the entry or the exit.
    pub is_end: bool,
}

/// Changes the other end of the piece whose end `plug` was at bit `from` to `to`.
#[inline(always)]
fn repoint(pattern: Pattern, mut from: u32, plug: u64, to: u64) -> Pattern {
    let mut depth = 1;
    loop {
        from = if plug == OPENS { from + 2 } else { from - 2 };
        let other = pattern >> from & 3;
        depth += i32::from(other == plug) - i32::from(other == plug ^ 3);
        if depth == 0 {
            return pattern ^ (other ^ to) << from;
        }
    }
}

impl Stop {
    /// The at most two patterns that can follow, each with how it uses the cell.
    #[inline(always)]
    pub fn after(self, pattern: Pattern) -> [Option<(Pattern, u8)>; 2] {
        if pattern == DONE {
            return [Some((DONE, SKIPPED)), None];
        }
        let (pattern, at) = (if self.starts_line { pattern << 2 } else { pattern }, 2 * self.place);
        let (behind, above, rest) =
            (pattern >> at & 3, pattern >> (at + 2) & 3, pattern & !(15 << at));
        let can = |ways| self.ways & ways == ways;
        let carried = |plug: u64| {
            [
                can(ONWARD).then_some((rest | plug << at, VISITED | ONWARD)),
                can(ALONG).then_some((rest | plug << (at + 2), VISITED | ALONG)),
            ]
        };
        let joined = |pattern| [Some((pattern, VISITED)), None];
        let finished = || [(rest == 0).then_some((DONE, VISITED)), None];
        match (behind, above, self.is_end) {
            (0, 0, true) => carried(LOOSE),
            (0, 0, false) => {
                let corner = (rest | (OPENS | CLOSES << 2) << at, VISITED | ONWARD | ALONG);
                [Some((rest, SKIPPED)), can(ONWARD | ALONG).then_some(corner)]
            }
            (0, plug, false) | (plug, 0, false) => carried(plug),
            (0, LOOSE, true) | (LOOSE, 0, true) | (LOOSE, LOOSE, false) => finished(),
            (0, plug, true) | (plug, 0, true) | (LOOSE, plug, false) | (plug, LOOSE, false) => {
                joined(repoint(rest, at, plug, LOOSE))
            }
            (_, _, true) | (OPENS, CLOSES, _) => [None, None],
            (CLOSES, OPENS, _) => joined(rest),
            (plug, _, _) => joined(repoint(rest, at, plug, plug)),
        }
    }
}
