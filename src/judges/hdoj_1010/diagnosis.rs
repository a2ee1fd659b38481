//! What is wrong with an output, and which mistakes would explain it.

use serde::Serialize;

use super::case::{Case, judge_input};
use super::faulty_solver::FaultySolver;
use super::mistake::Mistake;
use super::models::suspects;
use super::output::Output;

/// Cases count from 0.
#[derive(Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Diagnosis {
    /// How many verdicts were printed.
    pub verdicts: usize,
    /// How many are wrong. Absent if there are too many or too few to line up with the cases.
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

/// The case that a diagnosis points at, ready to be shown.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Exhibit {
    pub maze: String,
    pub steps: u32,
    pub is_yes: bool,
    /// Judge input, with the earlier case if there is one.
    pub input: String,
}

impl Diagnosis {
    pub fn exhibit(&self, test_file: &[Case]) -> Option<Exhibit> {
        let case = &test_file[self.case?];
        let earlier = self.earlier.map(|index| &test_file[index]);
        let shown: Vec<Case> = earlier.into_iter().chain([case]).cloned().collect();
        let (maze, input) = (case.maze.to_string(), judge_input(&shown));
        Some(Exhibit { maze, steps: case.steps, is_yes: case.is_yes, input })
    }
}

/// Whether the output first goes wrong at or just after the first maze that is not square. There,
/// a program that swaps rows and columns often crashes, or reads the next header as a row.
fn fails_at_first_oblong(cases: &[Case], first_wrong: usize) -> bool {
    let first = cases.iter().position(|case| !case.is_square());
    first.is_some_and(|first| (first..=first + 2).contains(&first_wrong))
}

/// Some suspects get case `index` wrong only after other cases. This finds the smallest earlier
/// case that is enough for all of them.
fn earlier_case(
    suspects: &[(Mistake, FaultySolver)],
    cases: &[Case],
    index: usize,
) -> Option<usize> {
    let errs = |solver: &FaultySolver, earlier| {
        solver.says_yes(earlier, &cases[index]) != cases[index].is_yes
    };
    let misled: Vec<&FaultySolver> = suspects
        .iter()
        .map(|(_, solver)| solver)
        .filter(|solver| !errs(solver, &[]) && errs(solver, &cases[..index]))
        .collect();
    let misleads =
        |&earlier: &usize| misled.iter().all(|solver| errs(solver, &cases[earlier..=earlier]));
    (0..index)
        .filter(|_| !misled.is_empty())
        .filter(misleads)
        .min_by_key(|&earlier| cases[earlier].complexity())
}

/// `cases` must be the test file. On other cases, a model could fit only because its bug never shows.
pub fn diagnose(cases: &[Case], output: &Output) -> Diagnosis {
    let mut diagnosis = Diagnosis {
        verdicts: output.verdicts.len(),
        stray_line: output.stray_line,
        mistakes: output.format_mistakes(cases),
        ..Diagnosis::default()
    };
    if output.lines_up_with(cases) {
        diagnosis.wrong = Some(output.wrong_cases(cases).count());
        diagnosis.case = output.smallest_wrong_case(cases);
        if let Some(index) = diagnosis.case {
            let suspects = suspects(cases, &output.verdicts);
            diagnosis.is_unexplained = suspects.is_empty();
            diagnosis.earlier = earlier_case(&suspects, cases, index);
            diagnosis.mistakes.extend(suspects.iter().map(|&(mistake, _)| mistake));
        }
    } else if let Some(first) = output.wrong_cases(cases).next() {
        diagnosis.case = Some(first);
        diagnosis
            .mistakes
            .extend(fails_at_first_oblong(cases, first).then_some(Mistake::SidesSwapped));
    }
    diagnosis.said_yes = diagnosis.case.and_then(|index| output.verdicts.get(index).copied());
    diagnosis.mistakes.sort_unstable();
    diagnosis.mistakes.dedup();
    diagnosis
}
