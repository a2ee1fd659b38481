//! The order of a stress test: the test file, easy random cases, the slow file, hard random cases.

use std::time::Duration;

use super::coroutine::Program;
use super::report::{Counterexample, Report, Symptom};
use super::run::{Ending, Request, Run};
use super::shrink::shrink;
use crate::judges::{Difficulty, Mistake, ProgramJudge, Rejection, Source};
use crate::random::Random;

const BATCH_LENGTH: usize = 100;
/// Every run but the slow file's gets this many times the limit, and at least `LEAST_LONG_LIMIT`,
/// so that slowness does not hide a wrong answer.
const LONG_LIMIT_FACTOR: u32 = 3;
const LEAST_LONG_LIMIT: Duration = Duration::from_secs(3);
/// Shrinking stops once its runs have taken this long together.
const MOST_SHRINKING: Duration = Duration::from_secs(20);

#[derive(Clone, Copy, Debug)]
pub struct Plan {
    source: Source,
    /// For the slow file.
    time_limit: Duration,
    batches: u32,
    seed: u64,
    runs_slow_file: bool,
    shrinks: bool,
}

impl Plan {
    /// Everything, for a caller that can run the program as often as it is asked to.
    pub fn full(time_limit: Duration, batches: u32, seed: u64) -> Self {
        let source = Source::Pipe;
        Self { source, time_limit, batches, seed, runs_slow_file: true, shrinks: true }
    }

    /// One run of the test file, by a person who pastes its output.
    pub fn pasted() -> Self {
        Self {
            source: Source::Pasted,
            runs_slow_file: false,
            shrinks: false,
            ..Self::full(Duration::from_secs(1), 0, 0)
        }
    }

    fn long_limit(&self) -> Duration {
        self.time_limit.saturating_mul(LONG_LIMIT_FACTOR).max(LEAST_LONG_LIMIT)
    }
}

pub async fn test<J: ProgramJudge>(judge: J, plan: Plan, program: Program) -> Report<J> {
    let tester = Tester { judge, plan, program };
    let random = &mut Random::new(plan.seed);
    let hard_batches = plan.batches / 4;

    let mut report = tester.test_file().await;
    tester.batches(&mut report, random, Difficulty::Easy, plan.batches - hard_batches).await;
    if plan.runs_slow_file {
        tester.slow_file(&mut report).await;
    }
    tester.batches(&mut report, random, Difficulty::Hard, hard_batches).await;

    report.mistakes.sort_unstable();
    report.mistakes.dedup();
    report
}

struct Tester<J> {
    judge: J,
    plan: Plan,
    program: Program,
}

/// How a run failed, and the case most likely to be the cause.
struct Failure<M> {
    symptom: Symptom<M>,
    suspect: usize,
}

impl<J: ProgramJudge> Tester<J> {
    async fn test_file(&self) -> Report<J> {
        let Self { judge, plan, .. } = *self;
        let cases = judge.test_file();
        let (mut runs, mut outputs) = (Vec::new(), Vec::new());
        let mut has_finished = true;
        for input in cases.chunks(J::CASES_PER_INPUT) {
            let run = self.program.run(self.request(input, plan.long_limit())).await;
            has_finished = run.ending == Ending::Finished;
            outputs.push(judge.read_output(input, &run.output, plan.source));
            runs.push((input, run));
            if !has_finished {
                break;
            }
        }
        let diagnosis = judge.diagnose(&cases, &outputs);
        let mut mistakes = judge.mistakes(&diagnosis).to_vec();
        if !has_finished {
            // A crash or a kill leaves the wrong amount of output, which is not a second mistake.
            let effects = [J::Mistake::MISSING_OUTPUT, J::Mistake::EXTRA_OUTPUT];
            mistakes.retain(|mistake| !effects.contains(mistake));
        }
        let mut report = Report {
            judge,
            diagnosis,
            cases_passed: 0,
            counterexample: None,
            mistakes,
            time_limit: plan.time_limit,
            slow_file_took: None,
        };
        for (input, run) in runs {
            if report.counterexample.is_none() {
                self.record(&mut report, input, run).await;
            }
        }
        report
    }

    async fn batches(
        &self,
        report: &mut Report<J>,
        random: &mut Random,
        difficulty: Difficulty,
        count: u32,
    ) {
        for _ in 0..count {
            let cases = self.judge.random_cases(random, difficulty, BATCH_LENGTH);
            for input in cases.chunks(J::CASES_PER_INPUT) {
                if report.counterexample.is_some() {
                    return;
                }
                let run = self.program.run(self.request(input, self.plan.long_limit())).await;
                // A right program that tries its moves in another order can be slow on hard cases.
                if difficulty == Difficulty::Hard && run.has_timed_out() {
                    return;
                }
                self.record(report, input, run).await;
            }
        }
    }

    /// This runs even after a failure, so that slowness is reported beside a wrong answer.
    async fn slow_file(&self, report: &mut Report<J>) {
        for input in self.judge.slow_file().chunks(J::CASES_PER_INPUT) {
            let run = self.program.run(self.request(input, self.plan.time_limit)).await;
            if run.has_timed_out() {
                return self.record_slowness(report, input, run).await;
            }
            let took = (run.ending == Ending::Finished).then_some(run.took);
            report.slow_file_took = report.slow_file_took.max(took);
            if report.counterexample.is_none() {
                self.record(report, input, run).await;
            }
        }
    }

    async fn record_slowness(&self, report: &mut Report<J>, cases: &[J::Case], run: Run) {
        report.mistakes.push(J::Mistake::TOO_SLOW);
        if report.counterexample.is_none() {
            let (cases, run) = self.slow_prefix(cases).await.unwrap_or((cases.to_vec(), run));
            let symptom = Symptom::TooSlow;
            report.counterexample =
                Some(Counterexample { symptom, cases, run, is_cut_short: false });
        }
    }

    /// The first 1, 2, 4... cases: as few as take twice the limit. With that margin, they are
    /// still too slow when the student tries them.
    async fn slow_prefix(&self, cases: &[J::Case]) -> Option<(Vec<J::Case>, Run)> {
        let limit = self.plan.time_limit.saturating_mul(2);
        for length in (0..).map(|power| 1 << power).take_while(|&length| length < cases.len()) {
            let run = self.program.try_run(self.request(&cases[..length], limit)).await;
            if let Some(run) = run.filter(Run::has_timed_out) {
                return Some((cases[..length].to_vec(), run));
            }
        }
        None
    }

    /// Counts the cases of a run that passed, or makes a counterexample of one that failed.
    async fn record(&self, report: &mut Report<J>, cases: &[J::Case], run: Run) {
        let Some(Failure { symptom, suspect }) = self.check(cases, &run) else {
            report.cases_passed += cases.len();
            return;
        };
        let mut found = Counterexample { symptom, cases: cases.to_vec(), run, is_cut_short: false };
        if self.plan.shrinks {
            found = self.shrink(found, suspect).await;
        }
        let mistakes = &mut report.mistakes;
        match symptom {
            Symptom::Crash => mistakes.push(J::Mistake::CRASH),
            Symptom::Hang | Symptom::TooSlow => mistakes.push(J::Mistake::TOO_SLOW),
            Symptom::Flood => mistakes.push(J::Mistake::EXTRA_OUTPUT),
            Symptom::WrongFormat(mistake) => mistakes.push(mistake),
            // A failure that needs several cases rules out the mistakes that show on one.
            Symptom::WrongAnswer if self.plan.shrinks && found.cases.len() > 1 => {
                mistakes.retain(|mistake| !mistake.shows_on_one_case());
            }
            Symptom::WrongAnswer => {}
        }
        report.counterexample = Some(found);
    }

    async fn shrink(&self, found: Counterexample<J>, suspect: usize) -> Counterexample<J> {
        let Counterexample { symptom, cases, mut run, .. } = found;
        // Each try that hangs costs its whole limit, so those get a shorter one.
        let divisor = if symptom == Symptom::Hang { LONG_LIMIT_FACTOR } else { 1 };
        let limit = self.plan.long_limit() / divisor;
        let mut spent = Duration::ZERO;
        let fails_alike = async |tried: &[J::Case]| {
            if spent > MOST_SHRINKING {
                return false;
            }
            let Some(again) = self.program.try_run(self.request(tried, limit)).await else {
                return false;
            };
            spent += again.took;
            let is_alike = self.check(tried, &again).is_some_and(|new| new.symptom == symptom);
            if is_alike {
                run = again;
            }
            is_alike
        };
        let cases = shrink(self.judge, cases, suspect, fails_alike).await;
        Counterexample { symptom, cases, run, is_cut_short: spent > MOST_SHRINKING }
    }

    fn request(&self, cases: &[J::Case], time_limit: Duration) -> Request {
        Request { input: self.judge.write(cases), cases: cases.len(), time_limit }
    }

    fn check(&self, cases: &[J::Case], run: &Run) -> Option<Failure<J::Mistake>> {
        let output = self.judge.read_output(cases, &run.output, self.plan.source);
        failure(&run.ending, self.judge.check(cases, &output))
    }
}

/// A bad ending comes before anything that is wrong with the output.
fn failure<M: Copy>(ending: &Ending, checked: Result<(), Rejection<M>>) -> Option<Failure<M>> {
    let (symptom, suspect) = match checked {
        Ok(()) => (None, 0),
        Err(Rejection::WrongAnswer { smallest, .. }) if *ending == Ending::Finished => {
            (Some(Symptom::WrongAnswer), smallest)
        }
        Err(Rejection::WrongAnswer { first, .. }) => (None, first),
        Err(Rejection::WrongFormat { mistake, first }) => {
            (Some(Symptom::WrongFormat(mistake)), first.unwrap_or(0))
        }
    };
    let symptom = match ending {
        Ending::Finished => symptom?,
        Ending::Crashed(_) => Symptom::Crash,
        Ending::TimedOut(_) => Symptom::Hang,
        Ending::Flooded(_) => Symptom::Flood,
    };
    Some(Failure { symptom, suspect })
}
