//! Asks for runs of a program, and keeps every trial as evidence.

use std::time::Duration;

use super::coroutine::Program;
use super::plan::Plan;
use super::run::{Purpose, Request};
use super::trial::Trial;
use crate::judges::ProgramJudge;

pub struct Tester<J: ProgramJudge> {
    pub judge: J,
    pub plan: Plan,
    /// Every trial so far, but for those whose input was laid out unusually.
    pub log: Vec<Trial<J>>,
    program: Program,
}

impl<J: ProgramJudge> Tester<J> {
    pub fn new(judge: J, plan: Plan, program: Program) -> Self {
        Self { judge, plan, log: Vec::new(), program }
    }

    /// The cases that go into each request. A person gets all of them at once.
    pub fn requests<'a>(&self, cases: &'a [J::Case]) -> std::slice::Chunks<'a, J::Case> {
        cases.chunks(if J::HAS_ONE_CASE && !self.plan.is_by_hand() { 1 } else { usize::MAX })
    }

    /// Inputs for separate runs go one to a line, with `/` for their own line breaks.
    pub fn input(&self, cases: &[J::Case]) -> String {
        if !(J::HAS_ONE_CASE && self.plan.is_by_hand()) {
            return self.judge.write(cases);
        }
        let line = |case| self.judge.write(case).trim_end().replace('\n', " / ") + "\n";
        cases.chunks(1).map(line).collect()
    }

    fn keep(&mut self, trial: Trial<J>) -> Trial<J> {
        self.log.push(trial.clone());
        trial
    }

    pub async fn test(&mut self, cases: &[J::Case], time_limit: Duration) -> Trial<J> {
        let request = Request {
            input: self.input(cases),
            cases: cases.len(),
            time_limit,
            purpose: Purpose::Test,
        };
        let run = self.program.run(request).await;
        self.keep(Trial::new(self.judge, cases, run, self.plan.source))
    }

    /// `None` if the caller skips the run.
    pub async fn try_test(
        &mut self,
        cases: &[J::Case],
        time_limit: Duration,
        purpose: Purpose,
    ) -> Option<Trial<J>> {
        let request = Request { input: self.input(cases), cases: cases.len(), time_limit, purpose };
        let run = self.program.try_run(request).await?;
        Some(self.keep(Trial::new(self.judge, cases, run, self.plan.source)))
    }

    /// Whether the program rightly answers `input`, which holds `cases` in an unusual layout.
    pub async fn copes_with(
        &self,
        cases: &[J::Case],
        input: String,
        purpose: Purpose,
    ) -> Option<bool> {
        let request =
            Request { input, cases: cases.len(), time_limit: self.plan.long_limit(), purpose };
        let run = self.program.try_run(request).await?;
        Some(Trial::new(self.judge, cases, run, self.plan.source).is_all_right())
    }
}
