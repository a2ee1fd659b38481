//! Puts a program through the test files and random batches, and shrinks its first failure.

use std::time::Duration;

use super::batches::{Weight, batch};
use super::diagnosis::diagnose;
use super::shrink::shrink;
use super::transcript::{Source, Transcript};
use super::{Case, Mistake, files, judge_input};
use crate::random::Random;

const BATCH_LENGTH: usize = 100;
/// Wrong answers are looked for under a longer limit, so that slowness does not hide them.
const PATIENCE: u32 = 3;
const LEAST_PATIENCE: Duration = Duration::from_secs(3);
/// Of the program's time. A failure is reported as it stands once shrinking has had this much.
const MOST_SHRINKING: Duration = Duration::from_secs(20);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    Finished,
    /// How, in the system's words.
    Crashed(String),
    TimedOut(Duration),
    /// It was stopped for writing too much.
    Flooded,
}

#[derive(Clone, Debug)]
pub struct Run {
    pub output: String,
    /// The end of its standard error.
    pub errors: String,
    pub ending: Ending,
    pub took: Duration,
}

pub struct Plan {
    /// For the slow file.
    pub time_limit: Duration,
    pub batches: u32,
    pub seed: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symptom {
    Crash,
    Hang,
    Flood,
    WrongVerdict,
    Form(Mistake),
    Slow,
}

#[derive(Debug)]
pub struct Finding {
    pub symptom: Symptom,
    pub cases: Vec<Case>,
    pub run: Run,
    /// Shrinking was not cut short.
    pub is_minimal: bool,
}

#[derive(Debug, Default)]
pub struct Outcome {
    pub cases_passed: usize,
    pub finding: Option<Finding>,
    pub mistakes: Vec<Mistake>,
    /// What the slow file took, if it was within the limit.
    pub slow_file: Option<Duration>,
}

fn symptom(cases: &[Case], run: &Run) -> Option<Symptom> {
    let transcript = Transcript::read(&run.output, cases, Source::Pipe);
    match run.ending {
        Ending::Crashed(_) => Some(Symptom::Crash),
        Ending::TimedOut(_) => Some(Symptom::Hang),
        Ending::Flooded => Some(Symptom::Flood),
        Ending::Finished
            if transcript.lines_up_with(cases) && transcript.departures(cases).next().is_some() =>
        {
            Some(Symptom::WrongVerdict)
        }
        Ending::Finished => transcript.slips_of_form(cases).first().copied().map(Symptom::Form),
    }
}

struct Trial<'a, Program> {
    program: Program,
    plan: &'a Plan,
    outcome: Outcome,
}

impl<Error, Program: FnMut(&str, Duration) -> Result<Run, Error>> Trial<'_, Program> {
    fn patience(&self) -> Duration {
        self.plan.time_limit.saturating_mul(PATIENCE).max(LEAST_PATIENCE)
    }

    fn run(&mut self, cases: &[Case], limit: Duration) -> Result<Run, Error> {
        (self.program)(&judge_input(cases), limit)
    }

    /// Counts the cases of a good run, or shrinks a bad one.
    fn examine(&mut self, cases: Vec<Case>, mut run: Run) {
        let Some(seen) = symptom(&cases, &run) else {
            self.outcome.cases_passed += cases.len();
            return;
        };
        let transcript = Transcript::read(&run.output, &cases, Source::Pipe);
        let suspect = if seen == Symptom::WrongVerdict {
            transcript.smallest_departure(&cases)
        } else {
            transcript.departures(&cases).next()
        };
        // Every try that hangs costs its whole limit.
        let limit =
            if seen == Symptom::Hang { self.patience() / PATIENCE } else { self.patience() };
        let mut spent = Duration::ZERO;
        let cases = shrink(cases, suspect.unwrap_or(0), |tried| {
            if spent > MOST_SHRINKING {
                return false;
            }
            let Ok(again) = self.run(tried, limit) else { return false };
            spent += again.took;
            let still_fails = symptom(tried, &again) == Some(seen);
            if still_fails {
                run = again;
            }
            still_fails
        });
        let mistakes = &mut self.outcome.mistakes;
        match seen {
            Symptom::Crash => mistakes.push(Mistake::Crash),
            Symptom::Hang | Symptom::Slow => mistakes.push(Mistake::TooSlow),
            Symptom::Flood => mistakes.push(Mistake::ExtraOutput),
            Symptom::Form(mistake) => mistakes.push(mistake),
            Symptom::WrongVerdict => {
                mistakes.retain(|mistake| cases.len() == 1 || !mistake.is_about_one_maze());
            }
        }
        self.outcome.finding =
            Some(Finding { symptom: seen, cases, run, is_minimal: spent <= MOST_SHRINKING });
    }

    fn telling_file(&mut self) -> Result<(), Error> {
        let cases = files::telling();
        let run = self.run(&cases, self.patience())?;
        let mut mistakes =
            diagnose(&cases, &Transcript::read(&run.output, &cases, Source::Pipe)).mistakes;
        if run.ending != Ending::Finished {
            // Output that a crash or a kill cuts short is no second mistake.
            mistakes.retain(|mistake| {
                !matches!(mistake, Mistake::MissingOutput | Mistake::ExtraOutput)
            });
        }
        self.outcome.mistakes = mistakes;
        self.examine(cases, run);
        Ok(())
    }

    fn batches(&mut self, random: &mut Random, weight: Weight, count: u32) -> Result<(), Error> {
        for _ in 0..count {
            if self.outcome.finding.is_some() {
                break;
            }
            let cases = batch(random, weight, BATCH_LENGTH);
            let run = self.run(&cases, self.patience())?;
            // Another order of neighbours can be unlucky on these, and that is no fault.
            if weight == Weight::Heavy && matches!(run.ending, Ending::TimedOut(_)) {
                break;
            }
            self.examine(cases, run);
        }
        Ok(())
    }

    fn slow_file(&mut self) -> Result<(), Error> {
        let cases = files::slow();
        let run = self.run(&cases, self.plan.time_limit)?;
        let is_first_fault = self.outcome.finding.is_none();
        if !matches!(run.ending, Ending::TimedOut(_)) {
            self.outcome.slow_file = (run.ending == Ending::Finished).then_some(run.took);
            if is_first_fault {
                self.examine(cases, run);
            }
            return Ok(());
        }
        self.outcome.mistakes.push(Mistake::TooSlow);
        if is_first_fault {
            // Twice the limit, so that the shorter input is still too slow on another day.
            let limit = self.plan.time_limit.saturating_mul(2);
            let lengths = (0..).map(|power| 1 << power).take_while(|&length| length < cases.len());
            let shorter = lengths
                .filter_map(|length| {
                    Some((cases[..length].to_vec(), self.run(&cases[..length], limit).ok()?))
                })
                .find(|(_, run)| matches!(run.ending, Ending::TimedOut(_)));
            let (cases, run) = shorter.unwrap_or((cases, run));
            self.outcome.finding =
                Some(Finding { symptom: Symptom::Slow, cases, run, is_minimal: true });
        }
        Ok(())
    }
}

/// `program` runs the student's program on an input, for at most the time given.
pub fn stress<Error>(
    program: impl FnMut(&str, Duration) -> Result<Run, Error>,
    plan: &Plan,
) -> Result<Outcome, Error> {
    let mut trial = Trial { program, plan, outcome: Outcome::default() };
    let random = &mut Random::new(plan.seed);
    let heavy = plan.batches / 4;
    trial.telling_file()?;
    trial.batches(random, Weight::Light, plan.batches - heavy)?;
    trial.slow_file()?;
    trial.batches(random, Weight::Heavy, heavy)?;
    let mut outcome = trial.outcome;
    outcome.mistakes.sort_unstable();
    outcome.mistakes.dedup();
    Ok(outcome)
}
