//! What is said of a knight's tour.

use super::JUMPS;
use crate::sentence;
use crate::text::Nouns;
use crate::walk::answer::{Reason, ReasonKind};
use crate::walk::check::WalkRules;
use crate::walk::grid::{Cell, Size};
use crate::words::sentence::{Sentence, Term};

/// A longer list of squares is cut short.
const MOST_NAMED: usize = 8;

pub(super) const NOUNS: Nouns = Nouns {
    grid: Term { en: "board", zh: "棋盘" },
    blocked: Term { en: "hole", zh: "空洞" },
    start: Term { en: "start", zh: "起点" },
    // The English word tells what the letter D stands for.
    end: Term { en: "door", zh: "终点" },
};

pub(super) fn end_is_start() -> Sentence {
    sentence!(
        "the end is the start: ask for a closed tour to come back",
        "终点和起点相同；要回到起点，请选闭合巡游"
    )
}

pub(super) fn closed_with_end() -> Sentence {
    sentence!("a closed tour cannot have a fixed end", "闭合巡游不能指定终点")
}

pub(super) fn no_squares() -> Sentence {
    sentence!("every square is a hole", "所有格子都是空洞")
}

/// The opening words of a sentence about a tour.
pub(super) fn a_tour(is_closed: bool) -> Term {
    if is_closed {
        Term { en: "A closed tour", zh: "一条闭合巡游" }
    } else {
        Term { en: "An open tour", zh: "一条不闭合的巡游" }
    }
}

pub fn tour(size: Size, path: &[Cell]) -> Sentence {
    let squares = path.len();
    let rules = WalkRules::new(size, &JUMPS, squares);
    let tour = a_tour(WalkRules { closed: true, ..rules }.check(path).is_ok());
    let (first, last) = (size.label(path[0]), size.label(path[squares - 1]));
    sentence!(
        "{tour} from {first} to {last}, which is square {squares}.",
        "{tour}，从 {first} 到 {last}，共 {squares} 格。",
        tour
    )
}

fn list(size: Size, cells: &[Cell]) -> Sentence {
    let (named, unnamed) = cells.split_at(cells.len().min(MOST_NAMED));
    let named = size.labels(named);
    match unnamed.len() {
        0 => sentence!("{named}", "{named} "),
        more => sentence!("{named} and {more} more", "{named} 和另外 {more} 格"),
    }
}

/// Why there is no tour.
pub fn reason(size: Size, reason: &Reason) -> Sentence {
    let squares = list(size, &reason.cells);
    match (reason.kind, reason.need.zip(reason.have)) {
        (ReasonKind::Unreachable, Some((need, have))) => sentence!(
            "The knight can reach only {have} of the {need} squares.",
            "{need} 个格子里，马只能跳到 {have} 个。"
        ),
        (ReasonKind::Unreachable, None) => {
            sentence!("No way is left into {squares}.", "已经没有路能跳进 {squares}了。", squares)
        }
        (ReasonKind::DeadEnds, _) => sentence!(
            "Each of {squares} has at most one way in and no other way out, and only one square can \
             be last.",
            "{squares}都至多只剩一条路，进得去就出不来，而最后一格只能有一个。",
            squares
        ),
        (ReasonKind::Colour, Some((need, have))) => {
            let s = if need == 1 { "" } else { "s" };
            sentence!(
                "Every move changes colour, so this tour needs {need} square{s} of a colour that \
                 has only {have}.",
                "马每跳一步换一次颜色，这样的巡游需要 {need} 个同色的格子，而这种颜色只有 {have} 个。"
            )
        }
        (ReasonKind::Colour, None) => sentence!(
            "Every move changes colour, so this tour must end on the colour that it did not start \
             on.",
            "马每跳一步换一次颜色，所以这样的巡游，终点必须和起点颜色不同。"
        ),
        (ReasonKind::Bottleneck, Some((need, have))) => sentence!(
            "A tour makes at least {need} moves into or out of {squares}, and the squares around \
             allow only {have}.",
            "巡游进出 {squares}至少要 {need} 次，而周围的格子只能提供 {have} 次。",
            squares
        ),
        (ReasonKind::ForcedMoves, _) => sentence!(
            "Squares with only two moves must use both, and that leaves {squares} without a way in \
             and out.",
            "只有两条出路的格子，两条都得走，这就使 {squares}没法一进一出。",
            squares
        ),
        (ReasonKind::FourWide, _) => sentence!(
            "On a board four squares wide, a tour must start and end on the two outer lines, so it \
             cannot close either.",
            "在宽为 4 的棋盘上，巡游的起点和终点都必须在两条外边上，因此也无法闭合。"
        ),
        _ => sentence!(
            "Every sequence of moves gets stuck before it makes such a tour.",
            "所有走法都会中途卡住，走不出这样的巡游。"
        ),
    }
}

/// Adds to `why`, a bottleneck, that colour keeps a free end from easing it. One `may_end` there.
pub(super) fn with_colour(why: &Sentence, may_end: bool) -> Sentence {
    let ends = if may_end {
        Term { en: "only one of the tour's two ends", zh: "巡游的两端只有一端" }
    } else {
        Term { en: "no free end of the tour", zh: "巡游未指定的一端不" }
    };
    sentence!(
        "{why} Starting or ending there would save a move, but every move changes colour, so {ends} can be on that colour.",
        "{why}在那里起步或结束可以少一次，但马每跳一步换一次颜色，{ends}可能落在这种颜色上。",
        why,
        ends
    )
}

/// Adds to `why`, which is about forced moves, that a free end was allowed for.
pub(super) fn with_free_end(why: &Sentence) -> Sentence {
    sentence!(
        "{why} An end of the tour needs only one move, but that does not help: every move changes colour, so the ends' colours are fixed.",
        "{why}巡游的两端只需一种跳法，但这也无济于事：马每跳一步换一次颜色，两端的颜色是确定的。",
        why
    )
}

/// The simplest bottleneck. Where the ending is free, only its colour can keep `square` from it.
pub(super) fn cannot_be_last(size: Size, square: Cell, is_ending_fixed: bool) -> Sentence {
    let square = size.label(square);
    let but = if is_ending_fixed {
        Term { en: "this tour cannot end there", zh: "这条巡游不能在那里结束" }
    } else {
        Term {
            en: "every move changes colour, so the last square has the other colour",
            zh: "马每跳一步换一次颜色，最后一格必定是另一种颜色",
        }
    };
    sentence!(
        "{square} has only one way left, so it could only be the last square. But {but}.",
        "{square} 只剩一条路，只能留作最后一格；可是{but}。",
        but
    )
}

/// Leads into `why`, whose numbers are about the board that is left once a walk has come to `head`.
pub(super) fn part_way(size: Size, head: Cell, why: &Sentence) -> Sentence {
    let head = size.label(head);
    sentence!(
        "Count only {head}, where the knight is, and the unvisited squares. {why}",
        "只看马所在的 {head} 和没走过的格子。{why}",
        why
    )
}
