//! The native half of `cargo xtask bench`. Takes a part's name and prints its rows as JSON.

mod baseline;
mod command;
mod judging;
mod lengths;
mod mazes;
mod shaped;

use std::time::{Duration, Instant};

/// One line of the table, as `benches/rows.mjs` describes it.
#[derive(serde::Serialize)]
struct Row<'a> {
    what: &'a str,
    value: f64,
    unit: &'a str,
    detail: &'a str,
    target: &'a str,
    met: bool,
}

impl Row<'_> {
    fn print(&self) {
        println!("{}", serde_json::json!(self));
    }
}

fn milliseconds(time: Duration) -> f64 {
    time.as_secs_f64() * 1e3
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
        Some("median") => lengths::median(),
        Some("shares") => lengths::shares(),
        Some("shaped") => shaped::run(),
        _ => eprintln!("run `cargo xtask bench`"),
    }
}
