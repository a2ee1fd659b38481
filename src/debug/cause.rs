//! The line that is wrong in a reader's program, and what is known of it.

use serde::{Deserialize, Serialize};

use crate::walk::grid::Offset;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ProgramCause {
    pub kind: CauseKind,
    pub line: u32,
    /// A missing statement belongs after the one on that line, and not before it.
    #[serde(default)]
    pub is_after: bool,
    /// The variable or function that it is about.
    #[serde(default)]
    pub name: Option<String>,
    /// Of a test's variables, as `name=value`.
    #[serde(default)]
    pub values: Option<String>,
    #[serde(default)]
    pub table: Option<MoveTable>,
    /// With this mended, it answers rightly, but too slowly.
    #[serde(default)]
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub leaves_slowness: bool,
    #[serde(default)]
    pub mend: Option<Mend>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum CauseKind {
    /// The run itself showed it: a risk, or a write outside an array.
    #[default]
    Seen,
    Changed,
    Misplaced,
    Surplus,
    PrintsInSearch,
    Moves,
    NeverUndone,
    NeverMarked,
    StartUnmarked,
    NotReset,
    DroppedResult,
    /// Any other statement that is missing.
    Missing,
    Refuses,
    LetsThrough,
    WrongStart,
}

/// The changed program was built, and passed the whole test.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Mend {
    /// A link has none, as its reader's page has not run it.
    #[serde(default)]
    pub source: Option<String>,
    pub edits: usize,
    pub cases: usize,
}

impl ProgramCause {
    pub fn at(kind: CauseKind, line: u32) -> Self {
        Self { kind, line, ..Self::default() }
    }
}

/// A table of moves that is not the piece's. Each move is as the table writes it.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct MoveTable {
    pub written: Vec<Offset>,
    pub right: Vec<Offset>,
}

impl MoveTable {
    /// Its order, or half of the moves, may be all that a right program needs to write.
    pub fn is_plainly_wrong(&self) -> bool {
        self.written.len() + 1 >= self.right.len()
            && self.right.iter().any(|step| !self.written.contains(step))
    }
}
