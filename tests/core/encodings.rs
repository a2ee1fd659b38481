//! Files as editors save them, through each of the command's readers.

use encoding_rs::{GBK, WINDOWS_1252};

use crate::command::gridwalk;

const ADVICE: &str = "save it as UTF-8";

/// A command, a file in Chinese and one in French, and how its output starts for both.
const FILES: [(&str, &str, &str, &str); 3] = [
    (
        "judge",
        "样例输入：\r\n1 5 4\r\nＳ…D\r\n1 3 1\r\nS。D\r\n",
        "Entrée :\r\n1 5 4\r\nS…D\r\n1\u{a0}3\u{a0}1\r\nS.D\r\n",
        "YES\nNO\n",
    ),
    (
        "tour --board -",
        "示例棋盘：\r\nＳ。。\r\n。X。\r\n。D。\r\n",
        "Board, déjà résolu\r\nS..\r\n.X.\r\n.D.\r\n",
        "1 4 7\n6 X 2\n3 8 5\n",
    ),
    (
        "check",
        "程序的输出结果：\r\n1，4，7\r\n6，X，2\r\n3，8，5\r\n",
        "Résultat trouvé :\r\n1\u{a0}4\u{a0}7\r\n6 X 2\r\n3 8 5\r\n",
        "YES: A closed tour of the 3x3 board",
    ),
];

fn utf_16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

#[test]
fn every_reader_takes_utf_8_utf_16_gbk_and_windows_1252() {
    for (arguments, chinese, french, expected) in FILES {
        let marked = format!("\u{feff}{chinese}");
        for (encoding, bytes) in [
            ("UTF-8", chinese.as_bytes()),
            ("UTF-8 with a mark", marked.as_bytes()),
            ("UTF-16LE", &utf_16(&marked, u16::to_le_bytes)),
            ("UTF-16BE", &utf_16(&marked, u16::to_be_bytes)),
            ("GBK", &GBK.encode(chinese).0),
            ("Windows-1252", &WINDOWS_1252.encode(french).0),
        ] {
            let run = gridwalk(arguments, bytes);
            assert!(run.out.starts_with(expected), "{arguments}, {encoding}: {}", run.errors);
        }
    }
}

#[test]
fn a_failed_guess_says_to_save_as_utf_8() {
    for (arguments, chinese, ..) in FILES {
        let unmarked = utf_16(chinese, u16::to_le_bytes);
        let run = gridwalk(arguments, &unmarked);
        assert_eq!((run.status, &*run.out), (2, ""), "{arguments}");
        assert!(run.errors.contains(ADVICE), "{arguments}: {}", run.errors);
        assert!(gridwalk(&format!("{arguments} --lang zh"), &unmarked).errors.contains("另存为"));
    }
}

#[test]
fn a_mistake_in_a_unicode_file_is_not_blamed_on_its_encoding() {
    let text = "\u{feff}样例\n1 2 1\nS?";
    for bytes in [text.as_bytes(), &utf_16(text, u16::to_le_bytes), b"1 2 1 S?"] {
        let errors = gridwalk("judge", bytes).errors;
        assert!(errors.contains("unknown character '?'") && !errors.contains(ADVICE), "{errors}");
    }
}
