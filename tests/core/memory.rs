//! The command's peak memory, and what it does when memory is refused.

use std::io::Write;
use std::process::{Command, Output, Stdio};
use std::time::Duration;
use std::{fs, thread};

const MOST_KILOBYTES: u64 = 512_000_000 / 1024;

/// A maze of `rows` x `cols` from corner to corner, with a pillar on every `spacing`-th cell.
fn pillared(rows: usize, cols: usize, spacing: usize, steps: usize) -> String {
    let cell = |cell| if cell % spacing == spacing / 2 { 'X' } else { '.' };
    format!("{rows} {cols} {steps} S{}D\n", (1..rows * cols - 1).map(cell).collect::<String>())
}

fn holed_board() -> String {
    let row = |row| {
        if row == 500 { format!("{0}XX{0}\n", ".".repeat(511)) } else { ".".repeat(1024) + "\n" }
    };
    (0..1024).map(row).collect()
}

/// Runs the command after the shell's `setting`, and also returns its peak memory in kilobytes.
fn run(setting: &str, arguments: &str, input: &str) -> (Output, u64) {
    let mut child = Command::new("sh")
        .args([
            "-c",
            &format!("{setting} && exec \"$0\" {arguments}"),
            env!("CARGO_BIN_EXE_gridwalk"),
        ])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let status = format!("/proc/{}/status", child.id());
    // The kernel keeps the peak, so it need only be read until the command has ended.
    let watcher = thread::spawn(move || {
        let peak = || {
            thread::sleep(Duration::from_millis(5));
            let status = fs::read_to_string(&status).ok()?;
            status.split("VmHWM:").nth(1)?.split_whitespace().next()?.parse::<u64>().ok()
        };
        std::iter::from_fn(peak).max().unwrap_or(0)
    });
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    (child.wait_with_output().unwrap(), watcher.join().unwrap())
}

#[test]
fn the_hungriest_questions_take_under_512_megabytes() {
    for (arguments, input) in [
        ("count walks --all --time-limit 30", pillared(20, 20, 97, 1)),
        ("count walks --time-limit 20", pillared(24, 24, 97, 300)),
        ("count tours 6x12 --time-limit 15", String::new()),
        ("judge --time-limit 15", pillared(1024, 1024, 97, 1_037_000)),
        ("tour --board - --time-limit 60", holed_board()),
    ] {
        let (output, peak) = run("true", arguments, &input);
        assert!(matches!(output.status.code(), Some(0 | 3)), "{arguments}");
        assert!((20_000..MOST_KILOBYTES).contains(&peak), "{arguments}: {peak} kB");
    }
}

#[test]
fn refused_memory_is_an_unknown_and_the_other_cases_are_answered() {
    let small = "3 3 6 S../.../..D\n";
    for megabytes in [24, 40, 64] {
        let setting = format!("ulimit -v {}", megabytes * 1024);
        let large = pillared(1024, 1024, 97, 1_037_000);
        for (arguments, input, expected) in [
            ("judge", format!("{small}{large}{small}"), "YES\nUNKNOWN\nYES\n"),
            ("count walks --all", format!("{}{small}", pillared(20, 20, 97, 1)), "UNKNOWN\n12\n"),
            ("count walks", format!("{large}{small}"), "UNKNOWN\n4\n"),
            ("tour --board -", holed_board(), "UNKNOWN\n"),
        ] {
            let (output, _) = run(&setting, arguments, &input);
            let errors = String::from_utf8_lossy(&output.stderr);
            let what = format!("{arguments} in {megabytes} MB: {errors}");
            assert_eq!(output.status.code(), Some(3), "{what}");
            let out = String::from_utf8_lossy(&output.stdout);
            assert!(out.starts_with(expected), "{what}{out}");
            assert!(errors.contains("memory") || out.contains("memory"), "{what}");
        }
    }
}
