//! What every judge provides.

use std::fmt::{Debug, Display};

use serde::Serialize;

use crate::error::Error;
use crate::random::Random;
use crate::sentence::Sentence;

/// One problem of an online judge: its input, its limits and its output.
pub trait Judge: Copy + 'static {
    /// A case within the problem's limits.
    type Case: Clone + Debug + PartialEq;

    /// The cases of an input. `None` if one is well formed but outside the problem's limits.
    fn read(self, input: &str) -> Result<Option<Vec<Self::Case>>, Error>;

    /// The input that holds `cases`.
    fn write(self, cases: &[Self::Case]) -> String;

    /// A right output for `cases`.
    fn answer(self, cases: &[Self::Case]) -> String;
}

/// A judge that runs a whole program, as opposed to calling a function, so that it can be
/// stress-tested: its test data, and the mistakes that students make.
pub trait ProgramJudge: Judge {
    /// What a program printed in one run, as far as the judge can read it.
    type Output;
    type Diagnosis;
    type Mistake: Mistake;

    /// The most cases that one input can hold. More are split over several runs.
    const CASES_PER_INPUT: usize;

    fn read_output(self, cases: &[Self::Case], text: &str, source: Source) -> Self::Output;

    /// Accepts any right output, which need not be the one that [`Judge::answer`] gives.
    fn check(
        self,
        cases: &[Self::Case],
        output: &Self::Output,
    ) -> Result<(), Rejection<Self::Mistake>>;

    /// Cases chosen to tell the known mistakes apart. They need no pruning.
    fn test_file(self) -> Vec<Self::Case>;

    /// Cases that only a program with good pruning answers in time.
    fn slow_file(self) -> Vec<Self::Case>;

    fn random_cases(
        self,
        random: &mut Random,
        difficulty: Difficulty,
        count: usize,
    ) -> Vec<Self::Case>;

    /// Cases one step smaller than `case`, in the order to try them. Taking such steps must end.
    fn smaller_cases(self, case: &Self::Case) -> Vec<Self::Case>;

    /// Explains a program's outputs for the test file, one for each run. They end early if a run
    /// crashed or was stopped.
    fn diagnose(self, test_file: &[Self::Case], outputs: &[Self::Output]) -> Self::Diagnosis;

    /// The mistakes that a diagnosis names.
    fn mistakes(self, diagnosis: &Self::Diagnosis) -> &[Self::Mistake];

    fn advice(self, mistake: Self::Mistake) -> Advice<Self::Mistake>;

    /// Completes the sentence "the judge wants ...".
    fn output_format(self) -> Sentence;
}

/// A mistake in a student's program. It displays and serialises as its name.
pub trait Mistake: Copy + Debug + Display + Ord + Serialize {
    const CRASH: Self;
    const TOO_SLOW: Self;
    const EXTRA_OUTPUT: Self;
    const MISSING_OUTPUT: Self;

    /// Whether it makes answers wrong, as opposed to badly printed, missing or late.
    fn explains_answers(self) -> bool;

    /// Whether it makes the answer to a case wrong whatever cases came before.
    fn shows_on_one_case(self) -> bool;
}

/// Where an output came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// Exactly what the program wrote.
    Pipe,
    /// Copied from a console, perhaps with prompts and the echo of the input.
    Pasted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difficulty {
    /// Quick with no pruning, so that a slow program's wrong answers still show.
    Easy,
    /// Larger, and quick only with the usual pruning.
    Hard,
}

/// Why an output is not accepted, with the cases whose answers are wrong or missing, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rejection<M> {
    WrongAnswer { first: usize, smallest: usize },
    WrongFormat { mistake: M, first: Option<usize> },
}

/// What the command and the page say about a mistake.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Advice<M> {
    pub mistake: M,
    /// A phrase for a heading.
    pub title: Sentence,
    pub cause: Sentence,
    pub fix: Sentence,
}
