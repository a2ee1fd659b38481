//! Turns the bytes of a file into text. `chardetng` guesses the encoding, and `encoding_rs` decodes.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

/// The detector is slow, so it is shown only this much.
const SAMPLE_BYTES: usize = 64 << 10;
/// The ASCII before the first other byte is context for the guess.
const CONTEXT_BYTES: usize = 16;

pub struct Decoded<'a> {
    pub text: Cow<'a, str>,
    pub encoding: &'static Encoding,
}

impl Decoded<'_> {
    /// Whether the text may differ from what its author sees in an editor.
    pub fn is_doubtful(&self) -> bool {
        ![UTF_8, UTF_16LE, UTF_16BE].contains(&self.encoding)
            || self.text.contains(['\0', char::REPLACEMENT_CHARACTER])
    }
}

/// A byte-order mark overrides the guess. Bytes that the encoding forbids become U+FFFD.
pub fn decode(bytes: &[u8]) -> Decoded<'_> {
    let rest = &bytes[Encoding::ascii_valid_up_to(bytes).saturating_sub(CONTEXT_BYTES)..];
    let sample = &rest[..rest.len().min(SAMPLE_BYTES)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, sample.len() == rest.len());
    let (text, encoding, _) = detector.guess(None, Utf8Detection::Allow).decode(bytes);
    Decoded { text, encoding }
}
