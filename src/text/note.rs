//! The repairs that the reader reports.

use crate::error::Place;

/// A change of characters that the reader made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Repair {
    LowerCase,
    HashWall,
    FullWidth,
    ChineseStop,
    Ellipsis,
}

/// The first place where a kind of repair was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Note {
    pub repair: Repair,
    pub place: Place,
}
