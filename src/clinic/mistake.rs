//! The mistakes that have a name.

use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Mistake {
    StartUnmarked,
    ShortestOnly,
    WithinT,
    NeverUnmarks,
    StateKept,
    StaleBounds,
    SidesSwapped,
    Parity,
    CellCount,
    StopsAtDoor,
    LetterCase,
    ExtraOutput,
    MissingOutput,
    Crash,
    TooSlow,
}

impl Mistake {
    /// As opposed to how they are printed, or whether the program ends.
    pub fn explains_verdicts(self) -> bool {
        self <= Self::StopsAtDoor
    }

    /// Whether it gives the same verdict on a maze whatever came before.
    pub fn is_about_one_maze(self) -> bool {
        self.explains_verdicts()
            && !matches!(self, Self::StateKept | Self::StaleBounds | Self::SidesSwapped)
    }
}
