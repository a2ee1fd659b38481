//! What each mistake is, and how to mend it.

use gridwalk::clinic::Mistake;

pub fn advice(mistake: Mistake) -> &'static str {
    match mistake {
        Mistake::StartUnmarked => {
            "The dog can step back onto S. Mark S visited before the first call."
        }
        Mistake::ShortestOnly => {
            "Only the shortest route is tried, and a detour may arrive at T. Search depth first, and never skip a cell for having reached it sooner before."
        }
        Mistake::WithinT => {
            "Arriving early counts as success. Succeed only when the step equals T."
        }
        Mistake::NeverUnmarks => {
            "Cells stay visited after a retreat, and block later walks. Clear each mark when its call returns."
        }
        Mistake::StateKept => {
            "The found flag survives into the next case. Reset it inside the loop over cases."
        }
        Mistake::StaleBounds => {
            "A bounds test is off by one, and reads what an earlier, larger maze left in the array. From 0, a row is < N and a column < M; from 1, they are 1..N and 1..M."
        }
        Mistake::SidesSwapped => {
            "Rows and columns are confused. The header is N rows, then M columns: check the reading loops, the bounds test and the places of S and D."
        }
        Mistake::Parity => {
            "The parity test cuts good walks. Cut only when steps left minus distance is odd; take abs() of each difference, as -1 % 2 is -1 in C and Java. If every answer is NO, check too that success is ever recorded."
        }
        Mistake::CellCount => {
            "The count of cells is too strict by one. T steps need T open cells besides S, the door included."
        }
        Mistake::StopsAtDoor => {
            "Reaching the door early ends the search. Return from that call alone, and let the other neighbours be tried."
        }
        Mistake::LetterCase => "Print YES and NO in capitals.",
        Mistake::ExtraOutput => {
            "Print one line a case and nothing else: remove debugging prints and blank lines, and stop at 0 0 0 before answering it."
        }
        Mistake::MissingOutput => {
            "Every case needs a line of its own. Loop until 0 0 0, print NO after an early cut too, and end each verdict with a newline."
        }
        Mistake::Crash => {
            "Look for an index out of range, an array that is too small, or endless recursion; and return 0 from main."
        }
        Mistake::TooSlow => {
            "Cut a call when the Manhattan distance to the door exceeds the steps left, or differs from them in parity. If even a tiny maze hangs, look for a loop that never ends."
        }
    }
}
