//! What is said of a maze.

use crate::sentence;
use crate::text::Nouns;
use crate::walk::answer::{Reason, ReasonKind};
use crate::walk::grid::{Cell, Size};
use crate::words::sentence::{Sentence, Term};

pub(super) const NOUNS: Nouns = Nouns {
    grid: Term { en: "maze", zh: "迷宫" },
    blocked: Term { en: "wall", zh: "墙" },
    start: Term { en: "start", zh: "起点" },
    end: Term { en: "door", zh: "门" },
};

pub fn needs_two_cells() -> Sentence {
    sentence!("a maze needs a start and a door, on two cells", "迷宫要有起点和门，各占一格")
}

pub fn end_is_wall() -> Sentence {
    sentence!("The walk would start or end on a wall.", "起点或终点在墙上。")
}

pub fn walk(size: Size, path: &[Cell]) -> Sentence {
    let (steps, cells) = (path.len() - 1, size.labels(path));
    sentence!("The door is reached at step {steps}: {cells}.", "第 {steps} 步到达门口：{cells}。")
}

fn parity(number: u32) -> Term {
    if number.is_multiple_of(2) {
        Term { en: "even", zh: "偶数" }
    } else {
        Term { en: "odd", zh: "奇数" }
    }
}

/// Why no walk has exactly `steps` steps.
pub fn reason(reason: &Reason, steps: u32) -> Sentence {
    let (need, have) = (reason.need.unwrap_or(0), reason.have.unwrap_or(0));
    match reason.kind {
        ReasonKind::Unreachable => {
            sentence!("Walls cut the start off from the door.", "墙把起点和门隔开了。")
        }
        ReasonKind::TooFar => sentence!(
            "The shortest route has length {need}, and T is {have}.",
            "最短路也要 {need} 步，而 T 是 {have}。"
        ),
        ReasonKind::Parity => {
            let (routes, asked) = (parity(need), parity(have));
            sentence!(
                "Every route to the door has an {routes} length, and T = {have} is {asked}.",
                "到门的步数一定是{routes}，而 T = {have} 是{asked}。",
                routes,
                asked
            )
        }
        ReasonKind::TooFewCells => sentence!(
            "The walk needs {need} cells after the start, and only {have} can be reached.",
            "除起点外还要走 {need} 个格子，而能走到的只有 {have} 个。"
        ),
        ReasonKind::Colour => sentence!(
            "Steps alternate colours, so the walk needs {need} cells of one colour, and only \
             {have} can be reached.",
            "每走一步换一次颜色，所以要走 {need} 个同色的格子，而能走到的只有 {have} 个。"
        ),
        ReasonKind::Bottleneck => sentence!(
            "Some cells of one colour share too few neighbours, so no walk is longer than {have}, \
             and T is {need}.",
            "有些同色的格子共用的邻格太少，所以最多只能走 {have} 步，而 T 是 {need}。"
        ),
        ReasonKind::Rooms => sentence!(
            "Counting colours on the cells that a route can use, no walk is longer than {have}, \
             and T is {need}.",
            "在路线用得上的格子里按颜色计数，最多只能走 {have} 步，而 T 是 {need}。"
        ),
        ReasonKind::Doorways => sentence!(
            "Each doorway can be used once, and whichever ones a walk takes, the rooms on its way \
             allow at most {have} steps, and T is {need}.",
            "每个缺口只能过一次，不管选哪几个，沿途的房间最多只够走 {have} 步，而 T 是 {need}。"
        ),
        ReasonKind::Rectangle => sentence!(
            "In so narrow a rectangle, the walk must cut some cells off, so none is longer than \
             {have}, and T is {need}.",
            "矩形太窄，怎么走都会有格子被隔在外面，所以最多只能走 {have} 步，而 T 是 {need}。"
        ),
        ReasonKind::DeadEnds => sentence!(
            "The walk needs {need} cells of one colour, and outside the dead ends there are only \
             {have}.",
            "要走 {need} 个同色的格子，而去掉死胡同后只剩 {have} 个。"
        ),
        _ => sentence!(
            "Every walk was tried, and none reaches the door at step {steps}.",
            "所有走法都试过了，没有一种恰好在第 {steps} 步到达门口。"
        ),
    }
}

/// Why a walk that has come to `head` cannot reach the door in the `left` steps that it has.
pub fn part_way(size: Size, head: Cell, left: u32, found: &Reason) -> Sentence {
    let (need, have) = (found.need.unwrap_or(0), found.have.unwrap_or(0));
    let why = match found.kind {
        ReasonKind::Unreachable => {
            sentence!(
                "Walls and its own path cut it off from the door.",
                "墙和它走过的路把门隔开了。"
            )
        }
        ReasonKind::TooFar => sentence!("The door is {need} away.", "离门却还有 {need} 步。"),
        ReasonKind::Parity => {
            let routes = parity(need);
            sentence!(
                "Every route to the door has an {routes} length.",
                "到门的步数却一定是{routes}。",
                routes
            )
        }
        ReasonKind::TooFewCells => {
            let s = if have == 1 { "" } else { "s" };
            sentence!("It can reach only {have} more cell{s}.", "能走到的格子却只有 {have} 个。")
        }
        ReasonKind::Bottleneck => sentence!(
            "Some cells of one colour share too few neighbours, so it can make at most {have}.",
            "有些同色的格子共用的邻格太少，所以最多只能再走 {have} 步。"
        ),
        ReasonKind::Rooms | ReasonKind::Doorways | ReasonKind::Rectangle => {
            sentence!(
                "No way on to the door is longer than {have}.",
                "再怎么绕，到门也不会超过 {have} 步。"
            )
        }
        ReasonKind::Colour | ReasonKind::DeadEnds => reason(found, left),
        _ => sentence!(
            "Every way on was tried, and none reaches the door on time.",
            "往下的走法都试过了，没有一种能准时到门。"
        ),
    };
    let (head, s) = (size.label(head), if left == 1 { "" } else { "s" });
    sentence!(
        "At {head} the dog has {left} step{s} left. {why}",
        "小狗在 {head}，还剩 {left} 步。{why}",
        why
    )
}
