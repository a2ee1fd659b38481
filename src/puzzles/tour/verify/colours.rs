//! Blanks out a terminal's colour codes, whole or as a paste leaves them.

use std::borrow::Cow;

/// The ways in which consoles and editors show the ESC that starts a code.
const ESCAPES: [&str; 11] =
    ["\u{1b}", "␛", "←", "\u{fffd}", "^[", "\\033", "\\e", "\\x1b", "\\u001b", "ESC", "?"];

/// The length of the rest of a code, which starts just after its `[`.
fn code_length(rest: &str, has_escape: bool) -> Option<usize> {
    let command = rest.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';' || c == '?');
    let settings = rest.len() - command.len();
    let is_code = if has_escape {
        command.starts_with(|c: char| c.is_ascii_alphabetic())
    } else {
        // With no ESC, `[main]` and `[K]` are ordinary text.
        command.strip_prefix(['m', 'H', 'J', 'K']).is_some_and(|after| {
            settings > 0 || !after.starts_with(|c: char| c.is_ascii_lowercase() || c == ']')
        })
    };
    is_code.then_some(settings + 1)
}

/// Each byte of a code becomes a space, so an error's place is still its place in `text`.
pub fn blank_out(text: &str) -> Cow<'_, str> {
    let mut blanked = String::new();
    for (bracket, _) in text.match_indices('[') {
        let before = &text[blanked.len()..bracket];
        let escape = ESCAPES.iter().find(|&escape| before.ends_with(escape));
        if let Some(rest) = code_length(&text[bracket + 1..], escape == Some(&ESCAPES[0])) {
            let escape = escape.map_or(0, |escape| escape.len());
            blanked.reserve_exact(text.len() - blanked.len());
            blanked.push_str(&before[..before.len() - escape]);
            blanked.extend(std::iter::repeat_n(' ', escape + 1 + rest));
        }
    }
    if blanked.is_empty() {
        return Cow::Borrowed(text);
    }
    blanked.push_str(&text[blanked.len()..]);
    Cow::Owned(blanked)
}
