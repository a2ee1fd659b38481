//! A time limit that shows a spinner on a terminal once the work is taking a while.

use std::time::{Duration, Instant};

use gridwalk::budget::Budget;
use indicatif::{ProgressBar, ProgressFinish};

const QUIET_FOR: Duration = Duration::from_millis(500);

pub fn budget(limit: Duration) -> Budget {
    let began = Instant::now();
    let mut spinner = None;
    Budget::until(move |_| {
        let elapsed = began.elapsed();
        if elapsed > QUIET_FOR {
            spinner
                .get_or_insert_with(|| {
                    ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear)
                })
                .set_message(format!("working, {} s (Ctrl+C stops)", elapsed.as_secs()));
        }
        elapsed >= limit
    })
}
