//! The small changes that a toolchain proposes. It knows the language, and judges nothing.

use serde::{Deserialize, Serialize};

use super::cause::ProgramCause;
use crate::walk::grid::Offset;

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Edit {
    /// In the source's order, and apart from each other.
    pub changes: Vec<Change>,
    /// From 0 to 10. A teacher would try the cheaper one first.
    pub cost: f64,
    /// What it shows, if it helps.
    pub cause: ProgramCause,
}

/// Offsets are in UTF-16 units, as JavaScript and Java count.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Change {
    pub from: usize,
    pub to: usize,
    pub insert: String,
}

/// The costs from `least` up to, but not including, `most`.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Band {
    pub least: f64,
    pub most: f64,
}

/// What a right program has to do with.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Clues {
    pub moves: Vec<Offset>,
    /// The answer depends on the order of the moves.
    pub is_ordered: bool,
    /// Some inputs, and the right outputs for them.
    pub input: String,
    pub expected: String,
    /// The array whose index strayed.
    pub strayed: Option<String>,
}

impl Edit {
    pub fn applied_to(&self, source: &str) -> String {
        let mut units: Vec<u16> = source.encode_utf16().collect();
        for change in self.changes.iter().rev() {
            let to = change.to.min(units.len());
            units.splice(change.from.min(to)..to, change.insert.encode_utf16());
        }
        String::from_utf16_lossy(&units)
    }
}
