//! The mistakes that have a name.

use std::fmt;

use serde::Serialize;

use crate::judges;

/// Those that make verdicts wrong come first.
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

impl fmt::Display for Mistake {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(out)
    }
}

impl judges::Mistake for Mistake {
    const CRASH: Self = Self::Crash;
    const TOO_SLOW: Self = Self::TooSlow;
    const EXTRA_OUTPUT: Self = Self::ExtraOutput;
    const MISSING_OUTPUT: Self = Self::MissingOutput;

    fn explains_answers(self) -> bool {
        self <= Self::StopsAtDoor
    }

    fn shows_on_one_case(self) -> bool {
        self.explains_answers()
            && !matches!(self, Self::StateKept | Self::StaleBounds | Self::SidesSwapped)
    }
}
