//! Times `gridwalk judge` as a whole process, so that another build's command can stand in.

use std::process::Command;
use std::time::Duration;

const UNDECIDED_STATUS: i32 = 3;

pub struct Run {
    pub time: Duration,
    pub is_decided: bool,
}

/// The best of `runs`. The command is the one that `GRIDWALK_COMMAND` names, or else this tree's.
pub fn judge(input: &str, flags: &[&str], runs: usize) -> Run {
    let file = concat!(env!("CARGO_TARGET_TMPDIR"), "/cases.in");
    std::fs::write(file, input).expect(file);
    let program = std::env::var_os("GRIDWALK_COMMAND");
    let mut command = Command::new(program.unwrap_or(env!("CARGO_BIN_EXE_gridwalk").into()));
    command.args(["judge", file]).args(flags);
    let mut is_decided = false;
    let time = crate::time(runs, || {
        let output = command.output().expect("the command starts");
        is_decided = output.status.success();
        assert!(is_decided || output.status.code() == Some(UNDECIDED_STATUS), "{output:?}");
    });
    Run { time, is_decided }
}
