//! What is said of a tour that someone has written down.

use super::{Finding, Verification};
use crate::grid::Size;
use crate::puzzles::tour::messages::a_tour;
use crate::sentence;
use crate::sentence::Sentence;

pub(super) fn no_tour() -> Sentence {
    sentence!(
        "there is no matrix of step numbers, and no list of moves such as a1 b3",
        "文本里既没有步数矩阵，也没有 a1 b3 这样的走法"
    )
}

pub(super) fn finding(Verification { size, path, finding, .. }: &Verification) -> Sentence {
    let square = |cell| size.label(cell);
    match *finding {
        Finding::Open | Finding::Closed => {
            let (tour, Size { rows, cols }) = (a_tour(*finding == Finding::Closed), size);
            let (first, last) = (square(path[0]), square(path[path.len() - 1]));
            sentence!(
                "{tour} of the {rows}x{cols} board, from {first} to {last}.",
                "这是 {rows} × {cols} 棋盘上的{tour}，从 {first} 到 {last}。",
                tour
            )
        }
        Finding::Repeat { step, cell, other } => {
            let (cell, other) = (square(cell), square(other));
            sentence!(
                "A repeat: step {step} is on both {other} and {cell}.",
                "重复：第 {step} 步同时出现在 {other} 和 {cell}。"
            )
        }
        Finding::Revisit { step, cell, before } => {
            let cell = square(cell);
            sentence!(
                "A repeat: step {step} lands on {cell}, as step {before} did.",
                "重复：第 {step} 步落在 {cell}，第 {before} 步已经走过这里。"
            )
        }
        Finding::Gap { step, repeated: None } => {
            sentence!("A gap: step {step} is missing.", "断开：没有第 {step} 步。")
        }
        Finding::Gap { step, repeated: Some(other) } => sentence!(
            "A gap: step {step} is missing, and step {other} is repeated.",
            "断开：没有第 {step} 步，而第 {other} 步重复出现。"
        ),
        Finding::Jump { step, from, cell } => {
            let (before, from, cell) = (step - 1, square(from), square(cell));
            sentence!(
                "The jump from step {before} at {from} to step {step} at {cell} is no knight's move.",
                "从第 {before} 步的 {from} 跳到第 {step} 步的 {cell}，走的不是“日”字。"
            )
        }
    }
}
