//! Turns the bytes of a file into text, whichever editor saved it.

use std::borrow::Cow;

use crate::error::{Error, Fault};
use crate::limits;

/// Reads UTF-8, UTF-16 of either byte order, and enough of the Windows code pages for a maze.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Error> {
    if bytes.len() > limits::TEXT_BYTES {
        return Err(Fault::TextTooLarge.into());
    }
    Ok(match bytes {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => utf16(bytes, u16::from_le_bytes).into(),
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => utf16(bytes, u16::from_be_bytes).into(),
        _ => str::from_utf8(bytes).map_or_else(|_| code_page(bytes).into(), Cow::from),
    })
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units = bytes.as_chunks().0.iter().map(|&pair| unit(pair));
    char::decode_utf16(units).map(|found| found.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

/// GBK and Windows-1252, as far as they can spell a maze. Other characters become U+FFFD, which is
/// skipped in a heading and refused in a row.
fn code_page(mut bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    loop {
        let (character, length) = match *bytes {
            [] => return text,
            [ascii @ ..0x80, ..] => (char::from(ascii), 1),
            [0xa0, ..] => ('\u{a0}', 1),
            [0x85, ..] => ('…', 1),
            [0xa1, 0xa1, ..] => ('\u{3000}', 2),
            [0xa1, 0xa3, ..] => ('。', 2),
            [0xa1, 0xad, ..] => ('…', 2),
            [0xa3, low @ 0xa1..=0xfe, ..] => {
                (char::from_u32(0xfe60 + u32::from(low)).unwrap_or(char::REPLACEMENT_CHARACTER), 2)
            }
            [_, 0x80..=0xff, ..] => (char::REPLACEMENT_CHARACTER, 2),
            _ => (char::REPLACEMENT_CHARACTER, 1),
        };
        text.push(character);
        bytes = &bytes[length..];
    }
}
