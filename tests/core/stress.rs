//! `gridwalk stress` on real processes. Programs as students write them are in `tests/students`.

use std::path::PathBuf;
use std::process::{Command, Output};

use serde_json::{Value, json};

use crate::command::gridwalk;
use crate::problems::HDOJ;

const GRIDWALK: &str = env!("CARGO_BIN_EXE_gridwalk");

/// The script finds the command in `$0`.
fn stress(flags: &str, script: &str) -> Output {
    let mut command = Command::new(GRIDWALK);
    command.arg("stress").args(flags.split_whitespace()).args(["--", "sh", "-c", script, GRIDWALK]);
    command.output().unwrap()
}

fn report(script: &str) -> (Value, String) {
    let output = stress("--json", script);
    assert_eq!(output.status.code(), Some(1));
    (serde_json::from_slice(&output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap())
}

#[test]
fn a_right_program_passes_with_its_number_of_cases() {
    let output = stress("--json --batches 4 --time-limit 60", "$0 judge");
    let cases = HDOJ.test_file().len() + HDOJ.slow_file().len() + 400;
    assert_eq!(output.status.code(), Some(0));
    assert_eq!(
        serde_json::from_slice::<Value>(&output.stdout).unwrap(),
        json!({"cases": cases, "mistakes": []})
    );
}

#[test]
fn a_failure_is_printed_ready_to_paste() {
    let text =
        String::from_utf8(stress("--time-limit 60", "$0 judge | sed s/YES/NO/").stdout).unwrap();
    let expected = "Wrong answer.\n\nInput:\n2 2 1\nSD\n..\n0 0 0\n\nExpected output:\nYES\n\nActual output:\nNO\n\nThe answers single out no known mistake.";
    assert!(text.starts_with(expected), "{text}");
}

#[test]
fn the_report_and_the_advice_can_be_in_chinese() {
    let output = stress("--lang zh --time-limit 60", "$0 judge | sed s/YES/NO/");
    let text = String::from_utf8(output.stdout).unwrap();
    assert!(text.starts_with("答案错误。\n\n输入：\n2 2 1\n"), "{text}");
    assert!(text.contains("不足以认定是哪种已知的错误"), "{text}");
}

#[test]
fn crashes_floods_and_hangs_are_called_what_they_are() {
    for (script, mistake, words) in [
        ("kill -SEGV $$", "crash", "SIGSEGV"),
        ("$0 judge; exit 3", "crash", "exit status: 3"),
        ("yes NO", "extra-output", "Flood"),
        ("sleep 600", "too-slow", "Time-out"),
    ] {
        let (report, errors) = report(script);
        assert!(report["mistakes"].as_array().unwrap().contains(&json!(mistake)), "{report}");
        assert!(errors.contains(words), "{errors}");
        assert!(
            report["input"].as_str().unwrap().starts_with("2 2 1\n")
                && report["actual"].as_str().unwrap().len() < 3000
        );
    }
}

#[test]
fn a_right_answer_after_the_judges_limit_is_too_slow() {
    let output = stress("--problem cses-1689", "sleep 1.1; $0 judge --problem cses-1689");
    let text = String::from_utf8(output.stdout).unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(text.starts_with("Too slow") && text.contains("the limit is 1s"), "{text}");
}

#[cfg(target_os = "linux")]
#[test]
fn no_process_is_left_behind_even_after_an_interrupt() {
    for (name, ending, status) in
        [("ends", "$0 judge", 0), ("interrupted", "kill -INT $PPID; sleep 600", 130)]
    {
        let list = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name);
        std::fs::write(&list, "").unwrap();
        let note = format!("echo $! >> '{}'", list.display());
        let output = stress(
            "--batches 0 --time-limit 60",
            &format!("sleep 600 & {note}; setsid sleep 600 & {note}; sleep 0.1; {ending}"),
        );
        assert_eq!(output.status.code(), Some(status));
        let started = std::fs::read_to_string(list).unwrap();
        assert!(started.lines().count() >= 2);
        for pid in started.lines() {
            assert!(!PathBuf::from("/proc").join(pid).exists(), "{name}: {pid}");
        }
    }
}

#[test]
fn a_program_that_cannot_start_is_bad_input() {
    let run = gridwalk("stress -- ./missing.py", "");
    assert_eq!((run.status, &*run.out), (2, ""));
    assert!(run.errors.contains("try `-- python3 ./missing.py`"), "{}", run.errors);
}
