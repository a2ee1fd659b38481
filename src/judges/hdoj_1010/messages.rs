//! What each mistake is, and how to mend it. Backticks mark code.

use super::mistake::Mistake;
use crate::judges::Advice;
use crate::sentence::{Sentence, Term};

pub fn output_format() -> Sentence {
    Sentence::new("one line a case, YES or NO", "每组数据输出一行 YES 或 NO")
}

pub fn advice(mistake: Mistake) -> Advice<Mistake> {
    let [title, cause, fix] = match mistake {
        Mistake::StartUnmarked => START_UNMARKED,
        Mistake::ShortestOnly => SHORTEST_ONLY,
        Mistake::WithinT => WITHIN_T,
        Mistake::NeverUnmarks => NEVER_UNMARKS,
        Mistake::StateKept => STATE_KEPT,
        Mistake::StaleBounds => STALE_BOUNDS,
        Mistake::SidesSwapped => SIDES_SWAPPED,
        Mistake::Parity => PARITY,
        Mistake::CellCount => CELL_COUNT,
        Mistake::StopsAtDoor => STOPS_AT_DOOR,
        Mistake::LetterCase => LETTER_CASE,
        Mistake::ExtraOutput => EXTRA_OUTPUT,
        Mistake::MissingOutput => MISSING_OUTPUT,
        Mistake::Crash => CRASH,
        Mistake::TooSlow => TOO_SLOW,
    }
    .map(Sentence::from);
    Advice { mistake, title, cause, fix }
}

/// A title, a cause and a fix.
type Entry = [Term; 3];

const START_UNMARKED: Entry = [
    Term { en: "the start is not marked", zh: "起点没有标记" },
    Term {
        en: "The dog can step back onto S.", zh: "小狗可以走回 S，可那里的地面已经塌了。"
    },
    Term {
        en: "Mark S visited before the first call.",
        zh: "第一次调用之前，先把 S 标记为已访问。",
    },
];

const SHORTEST_ONLY: Entry = [
    Term { en: "only the shortest route is tried", zh: "只看了最短路" },
    Term {
        en: "Only the shortest route is tried, and a detour may arrive at T.",
        zh: "只有最短路恰好是 T 步时，你的程序才输出 YES。其实绕路也能在第 T 步到达。",
    },
    Term {
        en: "Search depth first, and never skip a cell for having reached it sooner before.",
        zh: "改用带回溯的深度优先搜索，不要因为“以前更早到过”就跳过一个格子。",
    },
];

const WITHIN_T: Entry = [
    Term { en: "arriving early counts", zh: "提前到达也算成功" },
    Term {
        en: "Arriving early counts as success.",
        zh: "T 步以内到达，你的程序就算成功。可门只在第 T 步打开，小狗也不能原地等待。",
    },
    Term {
        en: "Succeed only when the step equals T.",
        zh: "只在 `step == T` 时才算成功。要用深度优先搜索加回溯，BFS 只能求出最短路。",
    },
];

const NEVER_UNMARKS: Entry = [
    Term { en: "marks are never cleared", zh: "回溯时没有撤销标记" },
    Term {
        en: "Cells stay visited after a retreat, and block later walks.",
        zh: "回退之后格子仍是已访问，失败的走法挡住了后面的走法。",
    },
    Term {
        en: "Clear each mark when its call returns.",
        zh: "递归返回后清除标记：`seen[r][c] = true; dfs(…); seen[r][c] = false;`",
    },
];

const STATE_KEPT: Entry = [
    Term { en: "the found flag is kept", zh: "成功标志没有重置" },
    Term {
        en: "The found flag survives into the next case.",
        zh: "只要有一组是 YES，到了下一组，你的程序仍以为已经找到了解。",
    },
    Term {
        en: "Reset it inside the loop over cases.",
        zh: "在多组数据的循环里，每次搜索前都重置这个标志。",
    },
];

const STALE_BOUNDS: Entry = [
    Term { en: "the bounds are off by one", zh: "边界判断差了一格" },
    Term {
        en: "A bounds test is off by one, and reads what an earlier, larger maze left in the array.",
        zh: "小狗能走出迷宫一格，踩到前面更大的迷宫留在数组里的数据。",
    },
    Term {
        en: "From 0, a row is < N and a column < M; from 1, they are 1..N and 1..M.",
        zh: "下标从 0 开始时，判断 `0 <= r && r < N` 和 `0 <= c && c < M`；从 1 开始时，范围是 1 到 N 和 1 到 M。",
    },
];

const SIDES_SWAPPED: Entry = [
    Term { en: "rows and columns are swapped", zh: "行和列弄反了" },
    Term {
        en: "Rows and columns are confused.",
        zh: "程序里有一处把行当成了列。首行先给行数 N，再给列数 M。",
    },
    Term {
        en: "The header is N rows, then M columns: check the reading loops, the bounds test and the places of S and D.",
        zh: "检查读入的循环、边界判断，以及 S 和 D 的坐标是怎么存的。",
    },
];

const PARITY: Entry = [
    Term { en: "the parity test cuts good walks", zh: "奇偶剪枝剪掉了正解" },
    Term {
        en: "The parity test cuts good walks.",
        zh: "要么条件写反了，要么对负数用了 `% 2 == 1`：在 C 和 Java 里，`-1 % 2` 等于 `-1`。",
    },
    Term {
        en: "Cut only when steps left minus distance is odd; take abs() of each difference, as -1 % 2 is -1 in C and Java. If every answer is NO, check too that success is ever recorded.",
        zh: "两个坐标差都取 `abs`，只在 `(left - distance) % 2 != 0` 时剪枝。如果每组都输出 NO，还要检查找到解时有没有记下来。",
    },
];

const CELL_COUNT: Entry = [
    Term { en: "the count of cells is one short", zh: "格子数少算了一个" },
    Term {
        en: "The count of cells is too strict by one.",
        zh: "需要走遍所有空格时，你的程序输出 NO。`2 4 7 S..D/....` 的答案是 YES。",
    },
    Term {
        en: "T steps need T open cells besides S, the door included.",
        zh: "走 T 步需要 S 以外的 T 个可走格子，门也算一个。少于 T 个才能剪枝。",
    },
];

const STOPS_AT_DOOR: Entry = [
    Term { en: "an early door ends the search", zh: "提前到门就结束了搜索" },
    Term {
        en: "Reaching the door early ends the search.",
        zh: "小狗提前走到门时，整个搜索就放弃了，没有再试别的走法。",
    },
    Term {
        en: "Return from that call alone, and let the other neighbours be tried.",
        zh: "只从这一层返回，让上一层继续尝试其他方向。",
    },
];

const LETTER_CASE: Entry = [
    Term { en: "the letters' case", zh: "大小写不对" },
    Term {
        en: "The judge compares text exactly, so `Yes` is not `YES`.",
        zh: "评测逐字比较，`Yes` 不等于 `YES`。",
    },
    Term { en: "Print YES and NO in capitals.", zh: "输出全大写的 `YES` 和 `NO`。" },
];

const EXTRA_OUTPUT: Entry = [
    Term { en: "extra output", zh: "有多余的输出" },
    Term {
        en: "There is more than one verdict a case: debugging prints, a prompt, or an answer to `0 0 0`.",
        zh: "除了每组一个答案，还有别的内容：调试输出、提示语，或者给 `0 0 0` 也输出了答案。",
    },
    Term {
        en: "Print one line a case and nothing else: remove debugging prints and blank lines, and stop at 0 0 0 before answering it.",
        zh: "每组只输出一行；读到 `0 0 0` 就立即结束，不要处理它。",
    },
];

const MISSING_OUTPUT: Entry = [
    Term { en: "missing output", zh: "输出不完整" },
    Term {
        en: "Not every case has a line of its own. The program may stop early or crash, or the paste may be incomplete.",
        zh: "不是每组都有单独的一行。可能是程序提前结束或崩溃了，也可能是没有复制完整。",
    },
    Term {
        en: "Every case needs a line of its own. Loop until 0 0 0, print NO after an early cut too, and end each verdict with a newline.",
        zh: "循环读到 `0 0 0` 为止；提前剪枝时也要输出 NO；每个答案后面都要换行。",
    },
];

const CRASH: Entry = [
    Term { en: "the program crashes", zh: "程序崩溃" },
    Term {
        en: "It ended with a signal, or with an exit status other than 0.",
        zh: "程序被信号终止，或者退出码不是 0。",
    },
    Term {
        en: "Look for an index out of range, an array that is too small, or endless recursion; and return 0 from main.",
        zh: "请检查下标越界、数组太小和无限递归；main 函数要返回 0。",
    },
];

const TOO_SLOW: Entry = [
    Term { en: "the program is too slow", zh: "程序太慢" },
    Term {
        en: "It was still running at the time limit.", zh: "到了时间限制，程序还没有结束。"
    },
    Term {
        en: "Cut a call when the Manhattan distance to the door exceeds the steps left, or differs from them in parity. If even a tiny maze hangs, look for a loop that never ends.",
        zh: "到门的曼哈顿距离大于剩余步数，或两者奇偶性不同时，就剪枝。如果很小的迷宫也会卡住，请检查死循环。",
    },
];
