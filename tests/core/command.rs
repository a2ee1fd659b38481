use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

pub struct Run {
    pub status: i32,
    pub out: String,
    pub errors: String,
}

pub fn gridwalk(arguments: &str, input: impl AsRef<[u8]>) -> Run {
    let mut child = Command::new(env!("CARGO_BIN_EXE_gridwalk"))
        .args(arguments.split(' '))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // A command that refuses its arguments may be gone before it is fed.
    let _ = child.stdin.take().unwrap().write_all(input.as_ref());
    let output = child.wait_with_output().unwrap();
    Run {
        status: output.status.code().unwrap(),
        out: String::from_utf8(output.stdout).unwrap(),
        errors: String::from_utf8(output.stderr).unwrap(),
    }
}

impl Run {
    pub fn json(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

const TWO_CASES: &str = "2 2 2\nS.\nXD\n2 2 3\nS.\n.D\n0 0 0\n";

#[test]
fn judge_prints_only_verdicts_and_keeps_notes_apart() {
    let run = gridwalk("judge", TWO_CASES.to_lowercase());
    assert_eq!((run.status, &*run.out), (0, "YES\nNO\n"));
    assert!(run.errors.contains("lower-case"));
}

#[test]
fn judge_explains_counting_from_one() {
    assert_eq!(
        gridwalk("judge --explain", TWO_CASES).out,
        "YES: The door is reached at step 2: (1,1) (1,2) (2,2).\n\
         NO: Every route to the door has an even length, and T = 3 is odd.\n"
    );
}

#[test]
fn json_is_one_answer_a_line_counting_from_zero() {
    let reason = json!({"kind": "parity", "cells": [0, 3], "need": 2, "have": 3});
    assert_eq!(
        gridwalk("judge - --json", TWO_CASES).json(),
        [json!({"verdict": "yes", "path": [0, 1, 3]}), json!({"verdict": "no", "reason": reason})]
    );
}

#[test]
fn the_teaching_search_adds_its_calls() {
    let calls = |arguments| gridwalk(arguments, TWO_CASES).json().pop().unwrap()["calls"].clone();
    assert_eq!(calls("judge --json --search none"), 7);
    assert_eq!(calls("judge --json --search parity,distance"), 1);
    assert_eq!(calls("tour 8x8 --json --search static-degree"), 1952);
    assert_eq!(gridwalk("judge --search none", TWO_CASES).out, "YES\nNO\n");
}

#[test]
fn tour_prints_step_numbers_from_one() {
    let run = gridwalk("tour 3x4 --start 1,1 --search plain", "");
    assert_eq!((run.status, &*run.out), (0, " 1  4  7 10\n12  9  2  5\n 3  6 11  8\n"));
    let run = gridwalk("tour 6x6 --start 2,3 --closed --explain", "");
    assert!(run.out.contains("A closed tour from (2,3)"), "{}", run.out);
}

#[test]
fn an_impossible_tour_is_an_answer_with_a_reason() {
    let run = gridwalk("tour 5x5 --start 1,2", "");
    assert_eq!(run.status, 0);
    assert!(run.out.starts_with("NO\n") && run.out.contains("needs 13 squares"), "{}", run.out);
}

#[test]
fn giving_up_has_its_own_word_and_status() {
    let open = format!("7 7 50 S{}D", ".".repeat(47));
    let run = gridwalk("judge --search none --time-limit 0.01", open);
    assert_eq!((run.status, &*run.out), (3, "UNKNOWN\n"));
}

#[test]
fn bad_input_prints_no_answer_and_exits_with_two() {
    let large = format!("1 129 1 SD{}", ".".repeat(127));
    for (arguments, input, words) in [
        ("judge", "1 2 1 SD\n1 2 1\nS?", "case 2, line 3, column 2"),
        ("judge no-such-file", "", "cannot read no-such-file"),
        ("judge --search party", "", "unknown rule 'party'"),
        ("judge --search none", &large, "128 x 128"),
        ("judge --time-limit -1", "", "number of seconds"),
        ("judge --time-limit NaN", "", "number of seconds"),
        ("tour 8", "", "such as 8x8"),
        ("tour 0x8", "", "at least 1"),
        ("tour 99999999999x8", "", "4096 x 4096"),
        ("tour 8x8 --start 0,0", "", "count from 1"),
        ("tour 8x8 --start 9,1", "", "off the 8x8 board"),
        ("tour 8x8 --search greedy", "", "unknown order 'greedy'"),
    ] {
        let run = gridwalk(arguments, input);
        assert_eq!((run.status, &*run.out), (2, ""), "{arguments}");
        assert!(run.errors.contains(words), "{arguments}: {}", run.errors);
    }
}
