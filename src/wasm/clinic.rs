//! What "Debug my solution" needs.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::convert::to_js;
use crate::clinic::diagnosis::{Diagnosis, diagnose};
use crate::clinic::transcript::{Source, Transcript};
use crate::clinic::{Case, files, judge_input};
use crate::error::Error;
use crate::text;

#[derive(Serialize, Tsify)]
struct TestFile {
    text: String,
    cases: usize,
}

#[derive(Serialize, Tsify)]
struct TestFiles {
    telling: TestFile,
    slow: TestFile,
    savings: Vec<files::Slow>,
}

#[wasm_bindgen(js_name = testFiles, unchecked_return_type = "TestFiles")]
pub fn test_files() -> JsValue {
    let file = |cases: Vec<Case>| TestFile { text: judge_input(&cases), cases: cases.len() };
    to_js(&TestFiles {
        telling: file(files::telling()),
        slow: file(files::slow()),
        savings: files::SLOW.into(),
    })
}

#[derive(Serialize, Tsify)]
struct Exhibit {
    maze: String,
    steps: u32,
    is_yes: bool,
    /// Judge input, with the earlier case if there is one.
    input: String,
}

#[derive(Serialize, Tsify)]
struct Examined {
    diagnosis: Diagnosis,
    exhibit: Option<Exhibit>,
}

#[wasm_bindgen(js_name = examineOutput, unchecked_return_type = "Examined")]
pub fn examine_output(output: &str) -> Result<JsValue, Error> {
    text::check_length(output)?;
    let cases = files::telling();
    let diagnosis = diagnose(&cases, &Transcript::read(output, &cases, Source::Pasted));
    let exhibit = diagnosis.case.map(|index| {
        let shown: Vec<Case> =
            diagnosis.earlier.into_iter().chain([index]).map(|at| cases[at].clone()).collect();
        let Case { maze, steps, is_yes } = &cases[index];
        Exhibit {
            maze: maze.to_string(),
            steps: *steps,
            is_yes: *is_yes,
            input: judge_input(&shown),
        }
    });
    Ok(to_js(&Examined { diagnosis, exhibit }))
}
