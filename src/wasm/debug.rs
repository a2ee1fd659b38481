//! Stress tests for the page, which supplies the runs from outputs that a student pastes.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::convert::to_js;
use crate::debug::{self, Plan, Report, Run, Step};
use crate::error::Error;
use crate::judges::hdoj_1010::Hdoj1010;
use crate::judges::hdoj_1010::diagnosis::{Diagnosis, Exhibit};
use crate::judges::hdoj_1010::files::{SLOW_MAZES, SlowMaze};
use crate::judges::hdoj_1010::mistake::Mistake;
use crate::judges::{Advice, Judge, Problem, ProgramJudge};
use crate::text;

#[derive(Serialize, Tsify)]
#[serde(tag = "is", rename_all = "kebab-case")]
enum StressStep {
    Waiting { input: String, cases: usize },
    Done { examined: Examined },
}

#[derive(Serialize, Tsify)]
struct Examined {
    diagnosis: Diagnosis,
    exhibit: Option<Exhibit>,
    /// One for each mistake of the diagnosis.
    advice: Vec<Advice<Mistake>>,
}

impl Examined {
    fn of(diagnosis: Diagnosis) -> Self {
        let advice = diagnosis.mistakes.iter().map(|&mistake| Hdoj1010.advice(mistake)).collect();
        Self { exhibit: diagnosis.exhibit(&Hdoj1010.test_file()), diagnosis, advice }
    }
}

#[derive(Serialize, Tsify)]
struct SlowFile {
    text: String,
    cases: usize,
    savings: Vec<SlowMaze>,
}

/// Starts a test afresh and gives it `outputs` in turn, so that nothing is kept between calls.
fn replay<J: ProgramJudge>(
    judge: J,
    outputs: Vec<String>,
    examine: impl FnOnce(Report<J>) -> Examined,
) -> StressStep {
    let mut step = debug::stress(judge, Plan::pasted());
    for output in outputs {
        let Step::Waiting(test) = step else { break };
        step = test.give(Run::finished(output));
    }
    match step {
        Step::Waiting(test) => {
            let request = test.request();
            StressStep::Waiting { input: request.input.clone(), cases: request.cases }
        }
        Step::Done(report) => StressStep::Done { examined: examine(report) },
    }
}

#[wasm_bindgen(unchecked_return_type = "StressStep")]
pub fn stress(problem: &str, outputs: Vec<String>) -> Result<JsValue, Error> {
    for output in &outputs {
        text::check_length(output)?;
    }
    Ok(to_js(&match Problem::find(problem)? {
        Problem::Hdoj1010 => replay(Hdoj1010, outputs, |report| Examined::of(report.diagnosis)),
    }))
}

#[wasm_bindgen(js_name = slowFile, unchecked_return_type = "SlowFile")]
pub fn slow_file(problem: &str) -> Result<JsValue, Error> {
    Ok(to_js(&match Problem::find(problem)? {
        Problem::Hdoj1010 => {
            let cases = Hdoj1010.slow_file();
            SlowFile {
                text: Hdoj1010.write(&cases),
                cases: cases.len(),
                savings: SLOW_MAZES.into(),
            }
        }
    }))
}
