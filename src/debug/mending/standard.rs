//! What a run of a changed program is held to: a judge's answers, or a whole tour.

use std::collections::BTreeSet;

use crate::debug::clues::mentions_closed_tour;
use crate::debug::diagnosis::Diagnosis;
use crate::debug::run::{EndingKind, Run};
use crate::debug::stress::{self, Trial};
use crate::debug::tours::printed_tour;
use crate::problems::{Case, Judge, Problem, Source};
use crate::puzzles::tour;
use crate::puzzles::tour::verify::Verification;
use crate::walk::check::WalkRules;
use crate::walk::grid::{Point, Size};

pub enum Standard {
    Judge(&'static Problem, &'static Judge),
    Tour(WantedTour),
}

/// The tour that the program set out to make. To print an easier one mends nothing.
pub struct WantedTour {
    /// Of its calls, and of what it printed.
    sizes: Vec<Size>,
    /// The rows or columns by which those may be too large.
    spare: u32,
    numbers: Vec<String>,
    start: Option<Point>,
    is_closed: bool,
}

/// One input. With no judge, it has no cases.
#[derive(Clone)]
pub struct Check {
    pub input: String,
    pub cases: Vec<Case>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fault {
    Answer(usize),
    TooManyAnswers,
    Format,
    Stray,
    Ending,
}

pub type Faults = BTreeSet<Fault>;

impl Check {
    pub fn of(problem: &Problem, cases: &[Case]) -> Self {
        Self { input: problem.write(cases), cases: cases.to_vec() }
    }

    /// Of a run that did not end.
    pub fn all_faults(&self) -> Faults {
        let answers = (0..self.cases.len().max(1)).map(Fault::Answer);
        answers.chain([Fault::TooManyAnswers, Fault::Format, Fault::Stray, Fault::Ending]).collect()
    }
}

fn numbers_in(source: &str) -> Vec<String> {
    let numbers = source.split(|letter: char| !letter.is_ascii_digit());
    numbers.filter(|number| !number.is_empty()).map(str::to_owned).collect()
}

impl WantedTour {
    pub fn of(source: &str, Diagnosis { traced, observed, .. }: &Diagnosis) -> Self {
        let spec = traced.as_ref().map(|traced| &traced.search.question.spec);
        let printout = observed.printout.as_ref();
        let printed = printout.and_then(|printout| printed_tour(&printout.output, true));
        let sizes =
            spec.map(|spec| spec.size).into_iter().chain(printed.as_ref().map(|tour| tour.size));
        let called = spec.and_then(|spec| Some(spec.size.point(spec.start?)));
        let start = called.or_else(|| {
            printed.as_ref().and_then(|tour| Some(tour.size.point(*tour.path.first()?)))
        });
        // The board is known from the calls, so it seems a line larger if they step off it.
        let spare = u32::from(
            observed.warnings.stray_line.is_some()
                || printout.is_some_and(|printout| printout.ending.kind == EndingKind::Exception),
        );
        Self {
            sizes: sizes.collect(),
            spare,
            numbers: numbers_in(source),
            start: start.filter(|_| spare == 0),
            is_closed: mentions_closed_tour(source),
        }
    }

    fn least_squares(&self) -> usize {
        let squares = |size: &Size| {
            size.rows.saturating_sub(self.spare) * size.cols.saturating_sub(self.spare)
        };
        self.sizes.iter().map(squares).min().unwrap_or(0) as usize
    }

    /// The tour is of a board that was not seen before, and `source` has other numbers to make it so.
    pub fn may_be_evaded(&self, source: &str, output: &str) -> bool {
        let area = printed_tour(output, true).map_or(0, |printed| printed.size.area());
        let is_seen =
            self.sizes.iter().any(|size| (self.least_squares()..=size.area()).contains(&area));
        let (mut added, mut has_removed) = (numbers_in(source), false);
        for number in &self.numbers {
            match added.iter().position(|other| other == number) {
                Some(at) => drop(added.remove(at)),
                None => has_removed = true,
            }
        }
        // A `- 1` may go, and the number of the knight's moves may come.
        !(is_seen || added.is_empty() || (added == ["8"] && !has_removed))
    }

    fn is_in(&self, output: &str) -> bool {
        let Some(printed) = printed_tour(output, true).filter(Verification::is_tour) else {
            return false;
        };
        let (Some(&first), Some(&last)) = (printed.path.first(), printed.path.last()) else {
            return false;
        };
        let (first, last) = (printed.size.point(first), printed.size.point(last));
        let knight = WalkRules::new(printed.size, tour::DEF.moves, 1);
        printed.path.len() >= self.least_squares().max(printed.size.area()).max(2)
            && self.start.is_none_or(|start| [first, (first.1, first.0)].contains(&start))
            && (!self.is_closed || knight.move_between(last, first).is_some())
    }
}

impl Standard {
    /// Strays are left to the caller, as many right programs read outside an array to no effect.
    pub fn faults(&self, check: &Check, run: &Run) -> Faults {
        let mut faults = Faults::new();
        match self {
            Self::Judge(problem, _) if run.ending.kind == EndingKind::Finished => {
                let output = stress::Run::finished(run.output.clone());
                let trial = Trial::new(problem, &check.cases, output, Source::Pipe);
                faults.extend(trial.wrong.iter().copied().map(Fault::Answer));
                faults.extend(trial.format_mistakes().first().map(|_| Fault::Format));
                let has_too_many = trial.output.answers.len() > check.cases.len();
                faults.extend(has_too_many.then_some(Fault::TooManyAnswers));
            }
            Self::Tour(wanted) if run.ending.kind.has_exited() => {
                faults.extend((!wanted.is_in(&run.output)).then_some(Fault::Answer(0)));
            }
            _ => return check.all_faults(),
        }
        faults
    }
}
