//! What is said about the list of judges.

use crate::sentence;
use crate::sentence::Sentence;

pub fn unknown_problem(id: &str) -> Sentence {
    sentence!("there is no problem called {id:?}", "没有名为 {id:?} 的题目")
}
