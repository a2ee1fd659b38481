//! How long an engine may go on.
//!
//! Engines count their work, in units of about one cell looked at, and decide everything by that
//! count. The clock only ever stops them, so it cannot change an answer.

use std::time::Duration;

use crate::answer::Cause;

/// Settings for one question.
#[derive(Clone, Debug)]
pub struct Options {
    time_limit: Duration,
}

impl Default for Options {
    fn default() -> Self {
        Self { time_limit: Duration::from_secs(10) }
    }
}

impl Options {
    /// After this long the answer is [`Answer::Unknown`](crate::Answer::Unknown). The default is 10 s.
    #[must_use]
    pub fn time_limit(mut self, limit: Duration) -> Self {
        self.time_limit = limit;
        self
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn budget(&self) -> Budget {
        let (limit, began) = (self.time_limit, std::time::Instant::now());
        Budget::until(move |_| began.elapsed() >= limit)
    }

    /// `Instant` panics in wasm, so the clock is JavaScript's.
    #[cfg(target_arch = "wasm32")]
    pub(crate) fn budget(&self) -> Budget {
        crate::wasm::timed(self.time_limit.as_secs_f64() * 1000.0)
    }
}

/// Work between two looks at the clock: well under a millisecond.
const CHECK_EVERY: u64 = 1 << 15;

pub struct Budget {
    spent: u64,
    next_check: u64,
    is_over: Box<dyn FnMut(u64) -> bool>,
}

impl Budget {
    /// Asks `is_over` now and then, telling it the work done so far.
    pub fn until(is_over: impl FnMut(u64) -> bool + 'static) -> Self {
        Self { spent: 0, next_check: CHECK_EVERY, is_over: Box::new(is_over) }
    }

    pub fn unlimited() -> Self {
        Self::until(|_| false)
    }

    #[inline(always)]
    pub fn spend(&mut self, work: usize) -> Result<(), Cause> {
        self.spent += work as u64;
        if self.spent < self.next_check { Ok(()) } else { self.check() }
    }

    #[cold]
    fn check(&mut self) -> Result<(), Cause> {
        if (self.is_over)(self.spent) {
            return Err(Cause::Time);
        }
        self.next_check = self.spent + CHECK_EVERY;
        Ok(())
    }
}
