//! Each stated limit, just under and just over, through the command and under caps.

use std::path::PathBuf;
use std::process::{Command, Stdio};

const MOST_KILOBYTES: u32 = 512 << 10;
/// Far above any target: it only turns a hang into a failure.
const MOST_CPU_SECONDS: u32 = 100;
const TEXT_BYTES: usize = 64 << 20;

/// `input` gives the arguments and the standard input at a size.
fn holds(name: &str, limit: usize, statuses: &[i32], input: impl Fn(usize) -> (String, String)) {
    let file = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name);
    for (size, statuses) in [(limit, statuses), (limit + 1, &[2])] {
        let (arguments, text) = input(size);
        std::fs::write(&file, text).unwrap();
        let script = format!(
            "ulimit -v {MOST_KILOBYTES}; ulimit -t {MOST_CPU_SECONDS}; exec \"$0\" {arguments} < \"$1\""
        );
        let mut command = Command::new("sh");
        command.args(["-c", &script, env!("CARGO_BIN_EXE_gridwalk")]).arg(&file);
        let output = command.stdout(Stdio::null()).output().unwrap();
        let errors = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.code().is_some_and(|code| statuses.contains(&code)),
            "{name} at {size}: {} {errors}",
            output.status
        );
        assert_eq!(errors.contains("too large: the limit is"), size > limit, "{name}: {errors}");
    }
    std::fs::remove_file(file).unwrap();
}

fn open_grid(side: usize) -> String {
    let rows = format!("{}\n", ".".repeat(side)).repeat(side);
    format!("S{}D\n", &rows[1..rows.len() - 2])
}

/// `unit` over and over, and spaces up to `bytes`.
fn filled(unit: &str, bytes: usize) -> String {
    unit.repeat(bytes / unit.len()) + &" ".repeat(bytes % unit.len())
}

#[test]
fn mazes() {
    let case = |side: usize| format!("{side} {side} {}\n{}", side * side - 2, open_grid(side));
    holds("maze", 1024, &[0, 3], |side| ("judge --time-limit 5".into(), case(side)));
    holds("search", 128, &[0, 3], |side| {
        ("judge --search colour --time-limit 0.5".into(), case(side))
    });
    holds("count", 1024, &[3], |side| ("count walks --time-limit 5".into(), case(side)));
    holds("steps", u32::MAX as usize, &[0], |steps| ("judge".into(), format!("1 2 {steps} SD")));
}

#[test]
fn tours() {
    let tour =
        |flags: &'static str| move |side| (format!("tour {side}x{side} {flags}"), String::new());
    holds("tour", 4096, &[0], tour("--closed"));
    holds("end", 1024, &[0, 3], tour("--start 1,1 --end 1,2"));
    holds("knight-search", 128, &[0, 3], tour("--search warnsdorff --time-limit 0.5"));
    holds("holes", 1024, &[0, 3], |side| {
        ("tour --board -".into(), open_grid(side).replacen("..", "XX", 1).replace('D', "."))
    });
    holds("check", 4096, &[1], |side| {
        ("check".into(), format!("{}\n", "1 ".repeat(side)).repeat(side))
    });
}

#[test]
fn texts() {
    holds("many-cases", TEXT_BYTES, &[0], |bytes| ("judge".into(), filled("1 2 2SD", bytes)));
    holds("many-moves", TEXT_BYTES, &[1], |bytes| ("check".into(), filled("a1 b3 ", bytes)));
}
