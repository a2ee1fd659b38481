//! Tells grids from the text around them: a problem's statement before, and anything after `0 0 0`.

use super::header::{has_word_ahead, is_ahead};
use super::tokens::{Kind, Token, Tokens};

/// Words that head a sample, in lower case.
const SAMPLE_HEADINGS: [&str; 4] = ["sample", "example", "样例", "示例"];

/// Moves to the last heading of a sample that has no grid before it. A statement is full of stray
/// numbers and of letters that could be cells, so it cannot be read as other prose is.
pub fn skip(tokens: &mut Tokens) {
    let mut heading = None;
    find_grid(tokens.clone(), |here| {
        let rest = here.rest();
        let leads =
            |word: &&str| rest.get(..word.len()).is_some_and(|s| s.eq_ignore_ascii_case(word));
        if SAMPLE_HEADINGS.iter().any(leads) {
            heading = Some(here.clone());
        }
    });
    if let Some(heading) = heading {
        *tokens = heading;
    }
}

/// The first token that may start a header or a row. `visit` sees each place before it.
pub fn find_grid<'a>(mut tokens: Tokens<'a>, mut visit: impl FnMut(&Tokens<'a>)) -> Option<Token> {
    let (mut before, mut in_prose) = (Kind::Break, false);
    loop {
        let token = tokens.peek();
        if before == Kind::Break {
            in_prose = has_word_ahead(&tokens);
        }
        let starts_chunk = !token.is_adjacent || matches!(before, Kind::Break | Kind::Number(_));
        match token.kind {
            Kind::End => return None,
            Kind::Number(1..) if is_header(&tokens, starts_chunk && !in_prose) => {
                return Some(token);
            }
            Kind::Cell(_) if starts_chunk && is_row(&tokens, in_prose) => return Some(token),
            _ => visit(&tokens),
        }
        before = token.kind;
        tokens.skip();
    }
}

/// Three numbers. Among words or signs they count only if cells follow.
fn is_header(tokens: &Tokens, stands_apart: bool) -> bool {
    if !is_ahead(tokens) {
        return false;
    }
    let mut ahead = tokens.clone();
    for _ in 0..3 {
        ahead.skip();
        ahead.skip_breaks();
    }
    stands_apart || (matches!(ahead.peek().kind, Kind::Cell(_)) && !ahead.is_at_word())
}

/// Cells alone, with a letter among them. In prose, one letter and a dot is the end of a sentence.
fn is_row(tokens: &Tokens, in_prose: bool) -> bool {
    let chunk = tokens.chunk();
    let mut ahead = tokens.clone();
    let mut last_letter = None;
    for index in 0..chunk.leading_cells {
        if !matches!(ahead.character(), '.' | '。' | '…') {
            last_letter = Some(index);
        }
        ahead.skip();
    }
    let ends_sentence = in_prose && chunk.cells == 2 && last_letter == Some(0);
    chunk.letters == 0 && chunk.leading_cells > 1 && last_letter.is_some() && !ends_sentence
}
