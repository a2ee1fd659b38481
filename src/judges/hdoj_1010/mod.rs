//! HDOJ 1010, "Tempter of the Bone": can the dog reach the door at exactly step T?
//!
//! Mistakes are recognised by imitation. [`faulty_solver`] is a solver with one bug, and [`models`]
//! lists the bugs behind each mistake. [`files`] holds cases on which they all differ, and
//! [`diagnosis`] looks for the solvers that give the same verdicts as a student's program.

pub mod case;
pub mod diagnosis;
pub mod faulty_solver;
pub mod files;
mod messages;
pub mod mistake;
pub mod models;
pub mod output;
mod random;
mod smaller;

use self::case::Case;
use self::diagnosis::Diagnosis;
use self::mistake::Mistake;
use self::output::Output;
use super::{Advice, Difficulty, Judge, ProgramJudge, Rejection, Source};
use crate::error::Error;
use crate::puzzles::maze::text::read_judge_input;
use crate::random::Random;
use crate::sentence::Sentence;

#[derive(Clone, Copy, Debug)]
pub struct Hdoj1010;

impl Judge for Hdoj1010 {
    type Case = Case;

    fn read(self, input: &str) -> Result<Option<Vec<Case>>, Error> {
        Ok(read_judge_input(input)?.iter().map(|(maze, steps)| Case::new(maze, steps)).collect())
    }

    fn write(self, cases: &[Case]) -> String {
        case::judge_input(cases)
    }

    fn answer(self, cases: &[Case]) -> String {
        case::expected_output(cases)
    }
}

impl ProgramJudge for Hdoj1010 {
    type Output = Output;
    type Diagnosis = Diagnosis;
    type Mistake = Mistake;

    const CASES_PER_INPUT: usize = usize::MAX;

    fn read_output(self, cases: &[Case], text: &str, source: Source) -> Output {
        Output::read(text, cases, source)
    }

    fn check(self, cases: &[Case], output: &Output) -> Result<(), Rejection<Mistake>> {
        output.check(cases)
    }

    fn test_file(self) -> Vec<Case> {
        files::test_file()
    }

    fn slow_file(self) -> Vec<Case> {
        files::slow_file()
    }

    fn random_cases(self, random: &mut Random, difficulty: Difficulty, count: usize) -> Vec<Case> {
        random::random_cases(random, difficulty, count)
    }

    fn smaller_cases(self, case: &Case) -> Vec<Case> {
        smaller::smaller_cases(case)
    }

    fn diagnose(self, test_file: &[Case], outputs: &[Output]) -> Diagnosis {
        diagnosis::diagnose(test_file, outputs.first().unwrap_or(&Output::default()))
    }

    fn mistakes(self, diagnosis: &Diagnosis) -> &[Mistake] {
        &diagnosis.mistakes
    }

    fn advice(self, mistake: Mistake) -> Advice<Mistake> {
        messages::advice(mistake)
    }

    fn output_format(self) -> Sentence {
        messages::output_format()
    }
}
