//! Reads grids as people bring them, often damaged by a blog.
//!
//! What has one meaning is repaired; what has more is refused with its line and column.
//! [`tokens`] undoes the damage to characters, [`header`] finds the next case among headings, and
//! [`rows`] reads its cells.

#[cfg(feature = "decode")]
mod decoding;
pub(crate) mod header;
pub mod messages;
pub(crate) mod rows;
pub(crate) mod tokens;

use serde::Serialize;

#[cfg(feature = "decode")]
pub use self::decoding::{Decoded, decode};
use self::tokens::Tokens;
use crate::error::{Error, Fault, Place};
use crate::limits;

/// A change of characters that the reader made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Repair {
    LowerCase,
    HashWall,
    FullWidth,
    ChineseStop,
    Ellipsis,
}

/// The first place where a kind of repair was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Note {
    pub repair: Repair,
    pub place: Place,
}

/// A fault at a byte of the text.
pub(crate) type Refusal = (Fault, usize);

pub(crate) fn unknown_at(text: &str, at: usize) -> Refusal {
    (Fault::UnknownCharacter { character: text[at..].chars().next().unwrap_or('\0') }, at)
}

pub fn check_length(text: impl AsRef<[u8]>) -> Result<(), Error> {
    if text.as_ref().len() > limits::TEXT_BYTES { Err(Fault::TextTooLarge.into()) } else { Ok(()) }
}

pub(crate) fn tokens(text: &str) -> Result<Tokens<'_>, Error> {
    check_length(text).map(|()| Tokens::new(text))
}

pub(crate) fn notes(text: &str, tokens: &Tokens) -> Vec<Note> {
    tokens
        .repairs()
        .map(|(repair, offset)| Note { repair, place: Place::of(text, offset) })
        .collect()
}
