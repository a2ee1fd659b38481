//! What is wrong with an output, and which mistakes would explain it.

use serde::Serialize;

use super::models::suspects;
use super::student::Student;
use super::transcript::Transcript;
use super::{Case, Mistake};

/// Cases count from 0.
#[derive(Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Diagnosis {
    pub verdicts: usize,
    /// Absent if there are so many or so few verdicts that they may not line up with the cases.
    pub wrong: Option<usize>,
    /// The smallest wrong case; or where verdicts may not line up, the first wrong or unanswered.
    pub case: Option<usize>,
    /// What the program said to that case.
    pub said_yes: Option<bool>,
    /// An earlier case without which the mistake would not show on it.
    pub earlier: Option<usize>,
    pub stray_line: Option<usize>,
    pub mistakes: Vec<Mistake>,
    /// Some verdict is wrong, and no mistake explains it.
    pub is_unexplained: bool,
}

impl Transcript {
    /// One more verdict than cases is the one for `0 0 0`.
    pub fn lines_up_with(&self, cases: &[Case]) -> bool {
        (cases.len()..=cases.len() + 1).contains(&self.verdicts.len())
    }

    pub fn departures(&self, cases: &[Case]) -> impl Iterator<Item = usize> {
        (0..cases.len()).filter(|&index| self.verdicts.get(index) != Some(&cases[index].is_yes))
    }

    pub fn smallest_departure(&self, cases: &[Case]) -> Option<usize> {
        self.departures(cases).min_by_key(|&index| cases[index].bulk())
    }

    pub fn slips_of_form(&self, cases: &[Case]) -> Vec<Mistake> {
        let count = self.verdicts.len();
        let signs = [
            (Mistake::LetterCase, self.has_wrong_case),
            (Mistake::ExtraOutput, count > cases.len() || self.stray_line.is_some()),
            (Mistake::MissingOutput, count < cases.len() || self.lacks_breaks),
        ];
        signs.into_iter().filter_map(|(mistake, shows)| shows.then_some(mistake)).collect()
    }
}

/// Swapped sides often derail a program rather than mislead it: by an index out of range, or by
/// reading the next header as a row.
fn trips_on_an_oblong(cases: &[Case], departure: usize) -> bool {
    let first = cases.iter().position(|case| !case.is_square());
    first.is_some_and(|first| (first..=first + 2).contains(&departure))
}

/// The least case that misleads every suspect which is right on case `index` alone.
fn earlier_case(suspects: &[(Mistake, Student)], cases: &[Case], index: usize) -> Option<usize> {
    let errs = |student: &Student, earlier| {
        student.says_yes(earlier, &cases[index]) != cases[index].is_yes
    };
    let misled: Vec<&Student> = suspects
        .iter()
        .map(|(_, student)| student)
        .filter(|student| !errs(student, &[]) && errs(student, &cases[..index]))
        .collect();
    let misleads =
        |&earlier: &usize| misled.iter().all(|student| errs(student, &cases[earlier..=earlier]));
    (0..index)
        .filter(|_| !misled.is_empty())
        .filter(misleads)
        .min_by_key(|&earlier| cases[earlier].bulk())
}

/// `cases` must be the telling file: on others, a model may fit by never being put to the test.
pub fn diagnose(cases: &[Case], transcript: &Transcript) -> Diagnosis {
    let mut diagnosis = Diagnosis {
        verdicts: transcript.verdicts.len(),
        stray_line: transcript.stray_line,
        mistakes: transcript.slips_of_form(cases),
        ..Diagnosis::default()
    };
    if transcript.lines_up_with(cases) {
        diagnosis.wrong = Some(transcript.departures(cases).count());
        diagnosis.case = transcript.smallest_departure(cases);
        if let Some(index) = diagnosis.case {
            let suspects = suspects(cases, &transcript.verdicts);
            diagnosis.is_unexplained = suspects.is_empty();
            diagnosis.earlier = earlier_case(&suspects, cases, index);
            diagnosis.mistakes.extend(suspects.iter().map(|&(mistake, _)| mistake));
        }
    } else if let Some(first) = transcript.departures(cases).next() {
        diagnosis.case = Some(first);
        diagnosis
            .mistakes
            .extend(trips_on_an_oblong(cases, first).then_some(Mistake::SidesSwapped));
    }
    diagnosis.said_yes = diagnosis.case.and_then(|index| transcript.verdicts.get(index).copied());
    diagnosis.mistakes.sort_unstable();
    diagnosis.mistakes.dedup();
    diagnosis
}
