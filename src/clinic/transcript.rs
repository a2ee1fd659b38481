//! Reads a program's output: its verdicts, and what else is in it.

use super::{Case, judge_input};

/// What consoles, IDEs and Markdown put around an output, in lower case.
const CONSOLE_LINES: [&str; 16] = [
    "```",
    "-----",
    "$ ",
    "[program finished",
    "^z",
    "process exited",
    "process returned",
    "process finished",
    "press any key",
    "press enter",
    "...program finished",
    "to automatically close",
    "要在调试停止时",
    "请按任意键",
    "按任意键",
    "进程已结束",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// Exactly what the program wrote.
    Pipe,
    /// Copied from a console, perhaps with prompts and the echo of the input.
    Pasted,
}

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Transcript {
    /// `true` is YES.
    pub verdicts: Vec<bool>,
    pub has_wrong_case: bool,
    /// The first line, from 1, with more on it than verdicts; from a pipe, also a blank or indented one.
    pub stray_line: Option<usize>,
    /// Verdicts are not on lines of their own.
    pub lacks_breaks: bool,
}

fn is_from_console(line: &str) -> bool {
    let leads =
        |start: &&str| line.get(..start.len()).is_some_and(|s| s.eq_ignore_ascii_case(start));
    let is_windows_path = line.contains(":\\");
    let is_prompt = line.contains('@') && line.contains(['$', '%', '#']);
    CONSOLE_LINES.iter().any(leads) || is_windows_path || is_prompt
}

/// The verdicts that `word` starts with, as they are written.
fn leading_verdicts(mut word: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let leading =
            |verdict: &str| word.get(..verdict.len()).filter(|s| s.eq_ignore_ascii_case(verdict));
        let verdict = leading("yes").or_else(|| leading("no"))?;
        word = &word[verdict.len()..];
        Some(verdict)
    })
}

fn is_all_verdicts(word: &str) -> bool {
    leading_verdicts(word).map(str::len).sum::<usize>() == word.len()
}

fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let is_blank = |character: char| character.is_whitespace() || character == '\u{feff}';
    let lines = text.lines().flat_map(|line| line.split('\r'));
    (1..)
        .zip(lines.map(move |line| line.trim_matches(is_blank)))
        .filter(|(_, line)| !line.is_empty())
}

impl Transcript {
    pub fn read(text: &str, cases: &[Case], source: Source) -> Self {
        let is_pasted = source == Source::Pasted;
        let input = judge_input(cases);
        // A program that prints its mazes does not print the `0 0 0`.
        let is_echoed = is_pasted && lines(text).any(|(_, line)| line.starts_with("0 0 0"));
        let mut echo = input.lines().filter(|_| is_echoed).peekable();
        // Verdicts among other words count only if those on lines of their own are too few.
        let (mut alone, mut all) = (Self::default(), Self::default());
        for (number, mut line) in lines(text) {
            if let Some(typed) = echo.next_if(|typed| line.starts_with(typed)) {
                line = &line[typed.len()..];
            } else if is_pasted && is_from_console(line) {
                continue;
            }
            let is_bare = line.split_whitespace().all(is_all_verdicts);
            if is_bare {
                alone.add(line, source);
            } else {
                alone.stray_line.get_or_insert(number);
            }
            all.add(line, source);
        }
        let is_padded = |line: &str| line.is_empty() || line.starts_with(char::is_whitespace);
        let padded = text.trim_end().lines().position(is_padded).filter(|_| !is_pasted);
        let stray_line = alone.stray_line.or(padded.map(|index| index + 1));
        Self { stray_line, ..if alone.verdicts.len() >= cases.len() { alone } else { all } }
    }

    fn add(&mut self, line: &str, source: Source) {
        let before = self.verdicts.len();
        let words = line.split(|character: char| !character.is_ascii_alphabetic());
        for word in words.filter(|word| is_all_verdicts(word)) {
            for verdict in leading_verdicts(word) {
                self.lacks_breaks |= verdict.len() < word.len();
                self.has_wrong_case |= !matches!(verdict, "YES" | "NO");
                self.verdicts.push(verdict.len() == 3);
            }
        }
        // Pasting can turn line breaks into spaces.
        self.lacks_breaks |= source == Source::Pipe && self.verdicts.len() > before + 1;
    }
}
