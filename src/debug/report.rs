//! What a stress test found.

use std::time::Duration;

use serde::Serialize;

use super::run::Run;
use crate::judges::ProgramJudge;

const SHOWN_LINES: usize = 120;
const SHOWN_CHARACTERS: usize = 2000;

pub struct Report<J: ProgramJudge> {
    pub judge: J,
    /// What the outputs for the test file show.
    pub diagnosis: J::Diagnosis,
    pub cases_passed: usize,
    /// The first failure.
    pub counterexample: Option<Counterexample<J>>,
    /// Sorted, each once.
    pub mistakes: Vec<J::Mistake>,
    /// What the slow file was allowed.
    pub time_limit: Duration,
    /// The longest run of the slow file that finished within the limit.
    pub slow_file_took: Option<Duration>,
}

/// An input on which the program fails.
pub struct Counterexample<J: ProgramJudge> {
    pub symptom: Symptom<J::Mistake>,
    pub cases: Vec<J::Case>,
    pub run: Run,
    /// Shrinking used up its time, so a smaller input may fail too.
    pub is_cut_short: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symptom<M> {
    Crash,
    /// A time-out on cases that need no pruning.
    Hang,
    Flood,
    WrongAnswer,
    WrongFormat(M),
    /// A time-out on the slow file.
    TooSlow,
}

/// A report as `--json` prints it.
#[derive(Serialize)]
#[serde(untagged)]
pub enum Summary<'a, M> {
    Failed { input: String, expected: String, actual: String, mistakes: &'a [M] },
    Passed { cases: usize, mistakes: &'a [M] },
}

impl<J: ProgramJudge> Report<J> {
    pub fn summary(&self) -> Summary<'_, J::Mistake> {
        let mistakes = &self.mistakes;
        match &self.counterexample {
            Some(Counterexample { cases, run, .. }) => Summary::Failed {
                input: self.judge.write(cases),
                expected: self.judge.answer(cases),
                actual: excerpt(&run.output, "[and more]"),
                mistakes,
            },
            None => Summary::Passed { cases: self.cases_passed, mistakes },
        }
    }
}

/// The start of a long text, followed by `mark` on a line of its own.
pub fn excerpt(text: &str, mark: &str) -> String {
    let lines = text.split_inclusive('\n').take(SHOWN_LINES);
    let shown: String = lines.flat_map(str::chars).take(SHOWN_CHARACTERS).collect();
    if shown.len() < text.len() { format!("{}\n{mark}\n", shown.trim_end()) } else { shown }
}
