//! The native half of `cargo xtask bench`. Takes a group's name and prints its rows as JSON.

mod baseline;
mod judging;
mod lengths;
mod mazes;
mod shaped;

use std::time::{Duration, Instant};

/// One line of the table. `met` is absent where there is no target.
fn row(what: &str, measured: &str, target: &str, met: Option<bool>) {
    let row = serde_json::json!({"what": what, "measured": measured, "target": target, "met": met});
    println!("{row}");
}

/// The best of `runs`.
fn time(runs: usize, mut work: impl FnMut()) -> Duration {
    let once = |_| {
        let began = Instant::now();
        work();
        began.elapsed()
    };
    (0..runs).map(once).min().unwrap_or_default()
}

/// A file of the folder that `GRIDWALK_DATA` names, if it is set.
fn outside(name: &str) -> Option<String> {
    let folder = std::env::var_os("GRIDWALK_DATA")?;
    Some(std::fs::read_to_string(std::path::Path::new(&folder).join(name)).expect(name))
}

fn main() {
    match std::env::args().nth(1).as_deref() {
        Some("baseline") => baseline::run(),
        Some("judge") => judging::run(),
        Some("lengths") => lengths::run(),
        Some("shares") => lengths::shares(),
        Some("shaped") => shaped::run(),
        _ => eprintln!("run `cargo xtask bench`"),
    }
}
