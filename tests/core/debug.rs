//! The stress test against a toy judge, which shows that it needs nothing of a real problem.

use std::fmt::{self, Write};
use std::time::Duration;

use gridwalk::Error;
use gridwalk::debug::{Ending, Plan, Report, Run, Step, Symptom, describe, stress};
use gridwalk::judges::{Advice, Difficulty, Judge, Mistake, ProgramJudge, Rejection, Source};
use gridwalk::random::Random;
use gridwalk::sentence::Sentence;
use serde::Serialize;

/// Tests a program that is a function from cases to its output, or to `None` for a time-out.
pub fn drive<J: ProgramJudge>(
    judge: J,
    plan: Plan,
    mut program: impl FnMut(&[J::Case]) -> Option<String>,
) -> Report<J> {
    let mut step = stress(judge, plan);
    loop {
        let test = match step {
            Step::Waiting(test) => test,
            Step::Done(report) => return report,
        };
        let cases = judge.read(&test.request().input).unwrap().unwrap();
        assert_eq!(cases.len(), test.request().cases);
        let ending = Ending::TimedOut(test.request().time_limit);
        let timed_out = Run { ending, ..Run::finished(String::new()) };
        step = test.give(program(&cases).map_or(timed_out, Run::finished));
    }
}

/// For each number, print any larger one. An input holds at most `MOST` numbers.
#[derive(Clone, Copy)]
struct Larger<const MOST: usize>;

const MANY: Larger<100> = Larger;
const SINGLE: Larger<1> = Larger;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
enum ToyMistake {
    Echo,
    Extra,
    Missing,
    Crash,
    Slow,
}

impl fmt::Display for ToyMistake {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{self:?}")
    }
}

impl Mistake for ToyMistake {
    const CRASH: Self = Self::Crash;
    const TOO_SLOW: Self = Self::Slow;
    const EXTRA_OUTPUT: Self = Self::Extra;
    const MISSING_OUTPUT: Self = Self::Missing;

    fn explains_answers(self) -> bool {
        self == Self::Echo
    }

    fn shows_on_one_case(self) -> bool {
        self == Self::Echo
    }
}

fn lines(numbers: impl IntoIterator<Item = u32>) -> String {
    numbers.into_iter().fold(String::new(), |mut text, number| {
        writeln!(text, "{number}").unwrap();
        text
    })
}

impl<const MOST: usize> Judge for Larger<MOST> {
    type Case = u32;

    fn read(self, input: &str) -> Result<Option<Vec<u32>>, Error> {
        Ok(input.lines().map(|line| line.parse().ok()).collect())
    }

    fn write(self, cases: &[u32]) -> String {
        lines(cases.iter().copied())
    }

    fn answer(self, cases: &[u32]) -> String {
        lines(cases.iter().map(|case| case + 1))
    }
}

impl<const MOST: usize> ProgramJudge for Larger<MOST> {
    type Output = Vec<u32>;
    type Diagnosis = Vec<ToyMistake>;
    type Mistake = ToyMistake;

    const CASES_PER_INPUT: usize = MOST;

    fn read_output(self, _: &[u32], text: &str, source: Source) -> Vec<u32> {
        let is_prompt = |line: &&str| source == Source::Pasted && line.starts_with('$');
        text.lines().filter(|line| !is_prompt(line)).map(|line| line.parse().unwrap_or(0)).collect()
    }

    fn check(self, cases: &[u32], output: &Vec<u32>) -> Result<(), Rejection<ToyMistake>> {
        if output.len() != cases.len() {
            let is_short = output.len() < cases.len();
            let mistake = if is_short { ToyMistake::Missing } else { ToyMistake::Extra };
            return Err(Rejection::WrongFormat {
                mistake,
                first: is_short.then_some(output.len()),
            });
        }
        let first = cases.iter().zip(output).position(|(case, answer)| answer <= case);
        first.map_or(Ok(()), |first| Err(Rejection::WrongAnswer { first, smallest: first }))
    }

    fn test_file(self) -> Vec<u32> {
        vec![5, 3, 8]
    }

    fn slow_file(self) -> Vec<u32> {
        (5000..5008).collect()
    }

    fn random_cases(self, random: &mut Random, difficulty: Difficulty, count: usize) -> Vec<u32> {
        let least = if difficulty == Difficulty::Hard { 1000 } else { 0 };
        (0..count).map(|_| least + random.below(1000)).collect()
    }

    fn smaller_cases(self, &case: &u32) -> Vec<u32> {
        case.checked_sub(1).map_or(vec![], |less| vec![case / 2, less])
    }

    fn diagnose(self, test_file: &[u32], outputs: &[Vec<u32>]) -> Vec<ToyMistake> {
        if test_file == outputs.concat() { vec![ToyMistake::Echo] } else { vec![] }
    }

    fn mistakes(self, diagnosis: &Vec<ToyMistake>) -> &[ToyMistake] {
        diagnosis
    }

    fn advice(self, mistake: ToyMistake) -> Advice<ToyMistake> {
        let (cause, fix) = (Sentence::new("Why.", "原因。"), Sentence::new("How.", "改法。"));
        Advice { mistake, title: cause.clone(), cause, fix }
    }

    fn output_format(self) -> Sentence {
        Sentence::new("numbers", "数字")
    }
}

fn full() -> Plan {
    Plan::full(Duration::from_secs(1), 4, 1)
}

/// The test, waiting for its first run after one of the test file that printed `output`.
fn after_test_file(plan: Plan, output: &str) -> Step<Report<Larger<100>>> {
    let Step::Waiting(test) = stress(MANY, plan) else { panic!("no run was asked for") };
    test.give(Run::finished(output.to_owned()))
}

#[test]
fn any_right_output_passes_the_files_and_the_batches_in_order() {
    let mut runs = Vec::new();
    let report = drive(MANY, full(), |cases| {
        runs.push((cases.len(), cases[0] >= 1000));
        Some(lines(cases.iter().map(|case| 2 * case + 7)))
    });
    let easy = (100, false);
    assert_eq!(runs, [(3, false), easy, easy, easy, (8, true), (100, true)]);
    assert_eq!(describe(&report).zh, "411 组数据全部通过。卡时数据用时 0.0ns，限时 1s。");
}

#[test]
fn a_failure_shrinks_to_the_cases_that_it_needs() {
    // It goes wrong on a case of 700 or more that directly follows one of 300 or more.
    let report = drive(MANY, full(), |cases| {
        let is_wrong = |at: usize| at > 0 && cases[at - 1] >= 300 && cases[at] >= 700;
        Some(lines((0..cases.len()).map(|at| if is_wrong(at) { 0 } else { cases[at] + 1 })))
    });
    assert_eq!(
        describe(&report).en,
        "Wrong answer.\n\nInput (every case of it is needed):\n300\n700\n\n\
         Expected output:\n301\n701\n\nActual output:\n301\n0\n\n\
         No known mistake fits these verdicts. Trace the input above by hand."
    );
}

#[test]
fn the_report_is_in_chinese_too() {
    let report = drive(MANY, full(), |cases| (cases[0] < 5000).then(|| MANY.write(cases)));
    assert_eq!(
        describe(&report).zh,
        "答案错误。\n\n输入：\n0\n\n期望输出：\n1\n\n实际输出：\n0\n\n\
         可能的错误：Echo。原因。改法。\n\n此外，卡时数据用时超过 1s：Slow。改法。"
    );
}

#[test]
fn a_slow_program_gets_the_start_of_the_slow_file() {
    let is_slow = |cases: &[u32]| cases[0] >= 5000 && cases.len() > 2;
    let report = drive(MANY, full(), |cases| (!is_slow(cases)).then(|| MANY.answer(cases)));
    let found = report.counterexample.unwrap();
    assert_eq!((found.symptom, found.cases), (Symptom::TooSlow, vec![5000, 5001, 5002, 5003]));
    assert_eq!(found.run.ending, Ending::TimedOut(Duration::from_secs(2)));
}

#[test]
fn a_judge_of_one_case_an_input_gets_a_run_for_each() {
    let mut runs = 0;
    let report = drive(SINGLE, full(), |cases| {
        runs += 1;
        Some(SINGLE.answer(&cases[..1]))
    });
    assert!(report.counterexample.is_none());
    assert_eq!((runs, report.cases_passed), (411, 411));

    let report = drive(SINGLE, full(), |cases| Some(SINGLE.write(cases)));
    assert_eq!(report.mistakes, [ToyMistake::Echo]);
    assert_eq!(report.counterexample.unwrap().cases, [0]);
}

#[test]
fn a_pasted_output_ends_the_test_and_keeps_its_diagnosis() {
    let Step::Done(report) = after_test_file(Plan::pasted(), "$ ./a.out\n5\n3\n8\n") else {
        panic!("a second run was asked for")
    };
    assert_eq!(report.mistakes, [ToyMistake::Echo]);
    assert_eq!(report.counterexample.unwrap().cases, MANY.test_file());
}

#[test]
fn only_the_runs_that_shrink_can_be_skipped() {
    let mut step = Some(after_test_file(full(), "5\n3\n8\n"));
    let mut inputs = Vec::new();
    while let Some(Step::Waiting(test)) = step {
        inputs.push(test.request().input.clone());
        step = test.skip();
    }
    assert!(step.is_none() && inputs.len() > 2);
    assert_eq!(inputs.last(), Some(&MANY.write(&MANY.slow_file())));
}

#[test]
fn shrinking_stops_when_its_time_is_used_up() {
    let (mut step, mut runs) = (after_test_file(full(), "5\n3\n8\n"), 0);
    let report = loop {
        step = match step {
            Step::Waiting(test) => {
                runs += 1;
                let echo = Run::finished(test.request().input.clone());
                test.give(Run { took: Duration::from_secs(11), ..echo })
            }
            Step::Done(report) => break report,
        };
    };
    // Two runs shrink 5, 3, 8 to 5 and then to 2. The third is the slow file.
    assert_eq!(runs, 3);
    assert!(describe(&report).en.contains("Input (shrinking ran out of time):\n2\n"));
}
