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
    /// Whether it concerns how verdicts are printed, not what they are.
    pub fn is_about_form(self) -> bool {
        matches!(self, Self::LetterCase | Self::ExtraOutput | Self::MissingOutput)
    }

    /// Whether it gives the same verdict on a maze whatever came before.
    pub fn is_about_one_maze(self) -> bool {
        self <= Self::StopsAtDoor
            && !matches!(self, Self::StateKept | Self::StaleBounds | Self::SidesSwapped)
    }
}
