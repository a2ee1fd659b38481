//! Turns an `async` function that awaits runs into a state machine that asks for them.
//!
//! The compiler writes the states, so the test reads as straight-line code. No executor is needed:
//! the function pauses only to ask for a run, and is polled again when the run is given.

use std::cell::Cell;
use std::future::poll_fn;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use super::run::{Request, Run};

pub enum Step<T> {
    Waiting(Waiting<T>),
    Done(T),
}

/// A test that is paused until it is given a run.
pub struct Waiting<T> {
    request: Request,
    is_optional: bool,
    future: Pin<Box<dyn Future<Output = T>>>,
    mailbox: Rc<Mailbox>,
}

#[derive(Default)]
struct Mailbox {
    /// With whether the test can go on without it.
    request: Cell<Option<(Request, bool)>>,
    run: Cell<Option<Run>>,
}

/// The student's program, as the `async` function sees it.
pub struct Program(Rc<Mailbox>);

pub fn start<F: Future + 'static>(test: impl FnOnce(Program) -> F) -> Step<F::Output> {
    let mailbox = Rc::default();
    resume(Box::pin(test(Program(Rc::clone(&mailbox)))), mailbox)
}

fn resume<T>(mut future: Pin<Box<dyn Future<Output = T>>>, mailbox: Rc<Mailbox>) -> Step<T> {
    match future.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => Step::Done(result),
        Poll::Pending => {
            let (request, is_optional) =
                mailbox.request.take().expect("a test pauses only to ask for a run");
            Step::Waiting(Waiting { request, is_optional, future, mailbox })
        }
    }
}

impl<T> Waiting<T> {
    pub fn request(&self) -> &Request {
        &self.request
    }

    /// Goes on to the next request, or to the end.
    pub fn give(self, run: Run) -> Step<T> {
        self.mailbox.run.set(Some(run));
        resume(self.future, self.mailbox)
    }

    /// Goes on without the run, as when the program cannot be started. Only the runs that shrink
    /// or explain a result can be skipped: for any other, this gives `None`.
    pub fn skip(self) -> Option<Step<T>> {
        self.is_optional.then(|| resume(self.future, self.mailbox))
    }
}

impl Program {
    pub async fn run(&self, request: Request) -> Run {
        self.ask(request, false).await.expect("only an optional run can be skipped")
    }

    /// `None` if the caller skips the run.
    pub async fn try_run(&self, request: Request) -> Option<Run> {
        self.ask(request, true).await
    }

    async fn ask(&self, request: Request, is_optional: bool) -> Option<Run> {
        let mut unsent = Some((request, is_optional));
        poll_fn(|_| {
            if unsent.is_none() {
                return Poll::Ready(self.0.run.take());
            }
            self.0.request.set(unsent.take());
            Poll::Pending
        })
        .await
    }
}
