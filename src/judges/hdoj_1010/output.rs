//! Reads a program's output: its verdicts, and what else is in it.

use super::case::{Case, judge_input};
use super::mistake::Mistake;
use crate::judges::console::is_from_console;
use crate::judges::{Rejection, Source};

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Output {
    /// `true` is YES.
    pub verdicts: Vec<bool>,
    pub has_lower_case: bool,
    /// The first line, from 1, with more on it than verdicts; from a pipe, also a blank or indented one.
    pub stray_line: Option<usize>,
    /// Verdicts are not on lines of their own.
    pub lacks_breaks: bool,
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

impl Output {
    pub fn read(text: &str, cases: &[Case], source: Source) -> Self {
        let is_pasted = source == Source::Pasted;
        let input = judge_input(cases);
        // A console's echo includes the `0 0 0`. A program's debugging prints of its mazes do not.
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

    pub fn check(&self, cases: &[Case]) -> Result<(), Rejection<Mistake>> {
        let first = self.wrong_cases(cases).next();
        if self.lines_up_with(cases)
            && let Some((first, smallest)) = first.zip(self.smallest_wrong_case(cases))
        {
            return Err(Rejection::WrongAnswer { first, smallest });
        }
        let mistake = self.format_mistakes(cases).into_iter().next();
        mistake.map_or(Ok(()), |mistake| Err(Rejection::WrongFormat { mistake, first }))
    }

    /// Whether each verdict can be matched to its case. One too many is taken as an answer to `0 0 0`.
    pub fn lines_up_with(&self, cases: &[Case]) -> bool {
        (cases.len()..=cases.len() + 1).contains(&self.verdicts.len())
    }

    /// The cases whose verdicts are wrong or missing.
    pub fn wrong_cases(&self, cases: &[Case]) -> impl Iterator<Item = usize> {
        (0..cases.len()).filter(|&index| self.verdicts.get(index) != Some(&cases[index].is_yes))
    }

    pub fn smallest_wrong_case(&self, cases: &[Case]) -> Option<usize> {
        self.wrong_cases(cases).min_by_key(|&index| cases[index].complexity())
    }

    pub fn format_mistakes(&self, cases: &[Case]) -> Vec<Mistake> {
        let count = self.verdicts.len();
        let signs = [
            (Mistake::LetterCase, self.has_lower_case),
            (Mistake::ExtraOutput, count > cases.len() || self.stray_line.is_some()),
            (Mistake::MissingOutput, count < cases.len() || self.lacks_breaks),
        ];
        signs.into_iter().filter_map(|(mistake, shows)| shows.then_some(mistake)).collect()
    }

    fn add(&mut self, line: &str, source: Source) {
        let before = self.verdicts.len();
        let words = line.split(|character: char| !character.is_ascii_alphabetic());
        for word in words.filter(|word| is_all_verdicts(word)) {
            for verdict in leading_verdicts(word) {
                self.lacks_breaks |= verdict.len() < word.len();
                self.has_lower_case |= !matches!(verdict, "YES" | "NO");
                self.verdicts.push(verdict.len() == 3);
            }
        }
        // Pasting can turn line breaks into spaces.
        self.lacks_breaks |= source == Source::Pipe && self.verdicts.len() > before + 1;
    }
}
