//! How long an engine may go on.
//!
//! Engines count their work, in units of about one cell looked at, and decide everything by that
//! count. The clock can only stop them, so a faster machine never gives another path or reason.

use std::time::Duration;

use crate::walk::answer::Cause;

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
        clock::timed(self.time_limit.as_secs_f64() * 1000.0)
    }
}

#[cfg(target_arch = "wasm32")]
pub(crate) mod clock {
    use wasm_bindgen::{JsCast, UnwrapThrowExt};
    use web_sys::Performance;

    use super::Budget;

    thread_local! {
        /// Taken from the global object, because a worker and Node have no `window`.
        static PERFORMANCE: Performance =
            js_sys::Reflect::get(&js_sys::global(), &"performance".into())
                .unwrap_throw()
                .unchecked_into();
    }

    /// In milliseconds.
    pub fn now() -> f64 {
        PERFORMANCE.with(Performance::now)
    }

    pub fn timed(milliseconds: f64) -> Budget {
        let deadline = now() + milliseconds;
        Budget::until(move |_| now() >= deadline)
    }
}

/// Work between two looks at the clock: well under a millisecond.
const CHECK_EVERY: u64 = 1 << 15;

/// How far a count has got.
#[derive(Clone, Copy, Debug)]
pub struct Progress {
    /// An estimate, from 0 to 1.
    pub share: f64,
    pub found: u64,
}

pub struct Budget {
    /// Set by an engine that can estimate how far it has got.
    pub progress: Option<Progress>,
    spent: u64,
    next_check: u64,
    /// The value of `spent` at which the innermost [`Budget::allow`] stops its method.
    allowed: u64,
    is_over: Box<dyn FnMut(Option<Progress>) -> bool>,
    has_run_out: bool,
}

impl Budget {
    /// A budget that runs out once `is_over` says so. It is asked after each small batch of work.
    pub fn until(is_over: impl FnMut(Option<Progress>) -> bool + 'static) -> Self {
        let is_over = Box::new(is_over);
        Self {
            progress: None,
            spent: 0,
            next_check: CHECK_EVERY,
            allowed: u64::MAX,
            is_over,
            has_run_out: false,
        }
    }

    pub fn unlimited() -> Self {
        Self::until(|_| false)
    }

    pub fn spent(&self) -> u64 {
        self.spent
    }

    #[inline(always)]
    pub fn spend(&mut self, work: usize) -> Result<(), Cause> {
        self.spent += work as u64;
        if self.spent < self.next_check { Ok(()) } else { self.check() }
    }

    /// Looks at the clock now, for a caller whose work is done elsewhere.
    pub fn is_over(&mut self) -> bool {
        self.check().is_err()
    }

    #[cold]
    fn check(&mut self) -> Result<(), Cause> {
        self.has_run_out = self.has_run_out || (self.is_over)(self.progress);
        if self.has_run_out || self.spent >= self.allowed {
            return Err(Cause::Time);
        }
        self.next_check = self.allowed.min(self.spent + CHECK_EVERY);
        Ok(())
    }

    /// Gives `method` a turn of at most `work`. `None` if that was not enough.
    pub fn allow<T>(
        &mut self,
        work: u64,
        method: impl FnOnce(&mut Self) -> Result<T, Cause>,
    ) -> Result<Option<T>, Cause> {
        let outer = self.allowed;
        self.allowed = outer.min(self.spent.saturating_add(work));
        self.next_check = self.next_check.min(self.allowed);
        let result = method(self);
        self.allowed = outer;
        match result {
            Err(Cause::Time) if !self.has_run_out && self.spent < outer => Ok(None),
            result => result.map(Some),
        }
    }
}
