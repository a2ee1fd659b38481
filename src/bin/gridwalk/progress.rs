//! A time limit that shows progress on a terminal once the work is taking a while.

use std::time::{Duration, Instant};

use gridwalk::budget::Budget;
use indicatif::{ProgressBar, ProgressFinish};

const QUIET_FOR: Duration = Duration::from_millis(500);

pub fn budget(limit: Duration) -> Budget {
    let began = Instant::now();
    let mut spinner = None;
    let mut shown_at = QUIET_FOR;
    Budget::until(move |progress| {
        let elapsed = began.elapsed();
        if elapsed > shown_at {
            shown_at = elapsed + Duration::from_millis(100);
            let state = progress.map_or("working".to_owned(), |progress| {
                format!("about {:.1}% done, {} found", 100.0 * progress.share, progress.found)
            });
            spinner
                .get_or_insert_with(|| {
                    ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear)
                })
                .set_message(format!("{state}, {} s (Ctrl+C stops)", elapsed.as_secs()));
        }
        elapsed >= limit
    })
}
