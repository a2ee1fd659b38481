//! Splits a written tour into lines and words, dropping table borders and markup.

use crate::text::half_width;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word {
    /// Saturates, so that no run of digits can overflow.
    Number(u32),
    /// A negative number, which programs leave on a square that they never reached.
    Unvisited,
    Hole,
    /// A file and a rank, both from 0.
    Square(u32, u32),
    Letter,
    Comma,
    Semicolon,
    OpenBracket,
    CloseBracket,
    Other,
}

/// Spaces, table borders, arrows and markup, which only separate words.
fn is_decoration(character: char) -> bool {
    "|+-=_*:>`\"'~→—–、\u{feff}\u{200b}".contains(character)
        || character.is_whitespace()
        || ('\u{2500}'..='\u{257f}').contains(&character)
}

fn punctuation(character: char) -> Option<Word> {
    match character {
        ',' => Some(Word::Comma),
        '[' | '{' | '(' | '【' => Some(Word::OpenBracket),
        ']' | '}' | ')' | '】' => Some(Word::CloseBracket),
        ';' => Some(Word::Semicolon),
        _ => None,
    }
}

fn number(digits: &[u8]) -> Option<u32> {
    let add = |value: u32, digit: &u8| {
        digit
            .is_ascii_digit()
            .then(|| value.saturating_mul(10).saturating_add((digit - b'0').into()))
    };
    digits.iter().try_fold(0, add).filter(|_| !digits.is_empty())
}

fn classify(word: &[u8]) -> Word {
    // A move may have its number and its piece before it: `12.Nf3`.
    let after_stop = word.iter().rposition(|&byte| byte == b'.').map_or(0, |stop| stop + 1);
    let square = match &word[after_stop..] {
        [b'n', file @ b'a'..=b'z', rank @ ..] | [file @ b'a'..=b'z', rank @ ..] => number(rank)
            .and_then(|rank| Some(Word::Square((file - b'a').into(), rank.checked_sub(1)?))),
        _ => None,
    };
    match word {
        b"x" | b"xx" | b"#" | b"##" | b"." | b"null" | b"none" => Word::Hole,
        [b'a'..=b'z'] => Word::Letter,
        _ => square
            .or_else(|| {
                number(word.strip_suffix(b".").or(word.strip_suffix(b".0")).unwrap_or(word))
                    .map(Word::Number)
            })
            .unwrap_or(Word::Other),
    }
}

/// Each word of `line` with its byte in the text, in which the line starts at `start`.
pub fn words((start, line): (usize, &str)) -> impl Iterator<Item = (usize, Word)> {
    let mut characters =
        line.char_indices().map(|(at, character)| (at, half_width(character))).peekable();
    let mut word = Vec::new();
    std::iter::from_fn(move || {
        let (at, first) = characters.find(|&(_, character)| !is_decoration(character))?;
        if let Some(mark) = punctuation(first) {
            return Some((start + at, mark));
        }
        let goes_on =
            |&(_, next): &(usize, char)| !is_decoration(next) && punctuation(next).is_none();
        let rest = std::iter::from_fn(|| characters.next_if(goes_on).map(|(_, next)| next));
        word.clear();
        word.extend(
            [first]
                .into_iter()
                .chain(rest)
                .map(|letter| u8::try_from(letter).unwrap_or(b'?').to_ascii_lowercase()),
        );
        let is_negative = line[..at].strip_suffix('-').is_some_and(|before| {
            !before.ends_with(|c: char| c.is_ascii_alphanumeric() || c == '-')
        });
        Some((
            start + at,
            match classify(&word) {
                Word::Number(_) if is_negative => Word::Unvisited,
                word => word,
            },
        ))
    })
}

/// Each line with its first byte.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = text.lines().flat_map(|line| line.split('\r')).flat_map(|line| line.split("<br>"));
    lines.map(|line| (line.as_ptr().addr() - text.as_ptr().addr(), line))
}
