//! Problems as online judges set them: the [`Judge`] trait, and the list.
//!
//! To add one, give it a file or folder here, and list it in [`Problem`], [`Problem::find`] and
//! [`with_judge`](crate::with_judge).

mod console;
pub mod hdoj_1010;
mod judge;
mod messages;

pub use self::judge::{Advice, Difficulty, Judge, Mistake, ProgramJudge, Rejection, Source};
use crate::error::Error;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Problem {
    #[default]
    Hdoj1010,
}

impl Problem {
    pub fn find(id: &str) -> Result<Self, Error> {
        match id {
            "hdoj-1010" => Ok(Self::Hdoj1010),
            _ => Err(Error::input(messages::unknown_problem(id))),
        }
    }
}

/// Evaluates `$body` with `$judge` bound to the [`Judge`] of a [`Problem`].
#[macro_export]
#[doc(hidden)]
macro_rules! with_judge {
    ($problem:expr, |$judge:ident| $body:expr) => {
        match $problem {
            $crate::judges::Problem::Hdoj1010 => {
                let $judge = $crate::judges::hdoj_1010::Hdoj1010;
                $body
            }
        }
    };
}
