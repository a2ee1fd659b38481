//! The outcome of `stress`, in words or as JSON.

use std::io::{self, Write};

use gridwalk::clinic::stress::{Ending, Finding, Outcome, Plan, Symptom};
use gridwalk::clinic::{Mistake, expected_output, judge_input};
use serde::Serialize;
use serde_json::json;

use super::advice::advice;
use super::program::MOST_OUTPUT_BYTES;

const SHOWN_LINES: usize = 120;
const SHOWN_CHARACTERS: usize = 2000;

/// The start of a long text.
fn excerpt(text: &str) -> String {
    let lines = text.split_inclusive('\n').take(SHOWN_LINES);
    let shown: String = lines.flat_map(str::chars).take(SHOWN_CHARACTERS).collect();
    if shown.len() < text.len() { format!("{}\n[and more]\n", shown.trim_end()) } else { shown }
}

/// With no control character left to upset a terminal.
fn printable(text: &str) -> String {
    let is_safe = |character: char| !character.is_control() || matches!(character, '\n' | '\t');
    let text =
        excerpt(text).replace("\r\n", "\n").replace(|character| !is_safe(character), "\u{fffd}");
    if text.trim().is_empty() { "(nothing)".to_owned() } else { text.trim_end().to_owned() }
}

pub fn headline(Finding { symptom, run, .. }: &Finding) -> String {
    match (&run.ending, symptom) {
        (Ending::Crashed(how), _) => format!("Crash: the program ended with {how}."),
        (Ending::Flooded, _) => {
            format!("Flood of output: stopped after {} MiB.", MOST_OUTPUT_BYTES >> 20)
        }
        (Ending::TimedOut(limit), Symptom::Slow) => format!(
            "Too slow: no wrong answer was found, but this input timed out after {limit:?}."
        ),
        (Ending::TimedOut(limit), _) => format!(
            "Time-out: the program was still running after {limit:?}, on an input that needs no pruning."
        ),
        (Ending::Finished, Symptom::WrongVerdict) => "Wrong answer.".to_owned(),
        (Ending::Finished, _) => {
            "Wrong output: the judge wants one line a case, YES or NO.".to_owned()
        }
    }
}

fn write_finding(finding: &Finding, out: &mut impl Write) -> io::Result<()> {
    let Finding { cases, run, symptom, is_minimal } = finding;
    let remark = match cases.len() {
        _ if !is_minimal => " (shrinking ran out of time)",
        2.. if *symptom == Symptom::WrongVerdict => " (every case of it is needed)",
        _ => "",
    };
    writeln!(out, "{}\n\nInput{remark}:\n{}", headline(finding), judge_input(cases))?;
    writeln!(out, "Expected output:\n{}", expected_output(cases))?;
    writeln!(out, "Actual output:\n{}\n", printable(&run.output))?;
    if *symptom == Symptom::Crash && !run.errors.is_empty() {
        writeln!(out, "Standard error:\n{}\n", printable(&run.errors))?;
    }
    Ok(())
}

fn write_mistake(heading: &str, mistake: Mistake, out: &mut impl Write) -> io::Result<()> {
    let name = json!(mistake);
    writeln!(out, "{heading}: {}. {}", name.as_str().unwrap_or_default(), advice(mistake))
}

pub fn write(outcome: &Outcome, plan: &Plan, out: &mut impl Write) -> io::Result<()> {
    let limit = plan.time_limit;
    let Some(finding) = &outcome.finding else {
        let took = outcome.slow_file.unwrap_or_default();
        return writeln!(
            out,
            "All {} cases passed. The slow file took {took:.1?} of its {limit:?}.",
            outcome.cases_passed
        );
    };
    write_finding(finding, out)?;
    let is_about_time = matches!(finding.symptom, Symptom::Slow | Symptom::Hang);
    let (apart, likely): (Vec<Mistake>, _) = outcome
        .mistakes
        .iter()
        .partition(|&&mistake| mistake == Mistake::TooSlow && !is_about_time);
    if finding.symptom == Symptom::WrongVerdict
        && !likely.iter().any(|mistake| mistake.explains_verdicts())
    {
        writeln!(out, "No known mistake fits these verdicts. Trace the input above by hand.")?;
    }
    for mistake in likely {
        write_mistake("Likely mistake", mistake, out)?;
    }
    for mistake in apart {
        write_mistake(
            &format!("\nApart from that, the slow file took over {limit:?}"),
            mistake,
            out,
        )?;
    }
    Ok(())
}

#[derive(Serialize)]
#[serde(untagged)]
enum Summary<'a> {
    Failed { input: String, expected: String, actual: String, mistakes: &'a [Mistake] },
    Passed { cases: usize, mistakes: &'a [Mistake] },
}

pub fn write_json(outcome: &Outcome, out: &mut impl Write) -> io::Result<()> {
    let mistakes = &outcome.mistakes;
    let summary = match &outcome.finding {
        Some(Finding { cases, run, .. }) => Summary::Failed {
            input: judge_input(cases),
            expected: expected_output(cases),
            actual: excerpt(&run.output),
            mistakes,
        },
        None => Summary::Passed { cases: outcome.cases_passed, mistakes },
    };
    serde_json::to_writer(&mut *out, &summary)?;
    writeln!(out)
}
