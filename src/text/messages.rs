//! What the reader says.

use crate::sentence;
use crate::sentence::Sentence;

/// Follows the refusal of a file whose encoding may have been guessed wrongly.
pub fn encoding_advice() -> Sentence {
    sentence!(
        "If the file looks right in your editor, save it as UTF-8 and try again.",
        "如果文件在编辑器里显示正常，请另存为 UTF-8 后再试。"
    )
}
