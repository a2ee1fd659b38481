//! The two test files.

use serde::Serialize;

use super::Case;
use super::batches::{Weight, batch};
use crate::puzzles::maze::text::read_one;
use crate::random::Random;

/// A maze, its T, and how many of its turns and mirror images to use.
type Entry = (&'static str, u32, usize);

/// Square mazes come first, so that a program which trips over the first oblong gives itself away.
/// After a change to a model, add cases until the tests of `models` pass.
const TELLING: &[Entry] = &[
    // NOs before any YES, for a flag to be right about.
    ("S./.D", 3, 1),
    ("S./.D", 4, 1),
    // YES if the door can be entered twice.
    ("SD./XX./...", 3, 1),
    ("S./.D", 2, 4),
    ("SD/..", 1, 8),
    ("SD/..", 3, 8),
    ("SX/XD", 2, 1),
    // YES if the start can be entered twice, even after a count of cells.
    (".SD/.XX/...", 3, 2),
    // Every cell is needed.
    ("S../XX./D..", 6, 2),
    ("S../.../..D", 8, 1),
    // An open maze to be left in the array, and mazes that a step outside would solve.
    ("S.D../...../...../...../.....", 1, 1),
    ("S./.D", 4, 1),
    (".../XX./SD.", 3, 8),
    (".../XX./SD.", 5, 8),
    // Detours that part a search which never unmarks from one that stops at the door.
    ("D../.S./...", 4, 1),
    ("D../.S./...", 6, 1),
    (".../.S./..D", 6, 1),
    ("..X/.DS/..X", 3, 1),
    ("D.../..../..S./....", 12, 1),
    ("..../..../..S./...D", 8, 1),
    ("...X/.S../XD../XX..", 5, 1),
    ("D.../.S../..../....", 8, 1),
    ("..../..../...S/DX..", 4, 1),
    (".S../..XX/X.../D...", 4, 1),
    ("..../.DX./.S../....", 5, 1),
    ("..../.S../..../D...", 11, 1),
    (".X../..X./.SD./....", 5, 1),
    ("..DX../..XS../....../....X./....../......", 6, 1),
    // A long walk, and the judge's largest T.
    ("S...../XXXXX./....X./.XD.X./.XXXX./......", 23, 1),
    ("S../.../..D", 48, 1),
    // Oblongs.
    ("S.X./..XD", 4, 1),
    ("S..D/....", 7, 8),
    ("S..D/XX..", 3, 8),
];
const RANDOM_CASES: usize = 16;

fn cases((maze, steps, images): Entry) -> impl Iterator<Item = Case> {
    let case = read_one(maze).ok().and_then(|maze| Case::new(maze, steps));
    case.into_iter().flat_map(move |case| case.images().into_iter().take(images))
}

/// Cases on which every model fails and any two mistakes differ, then a few for other faults.
/// All are quick with no pruning.
pub fn telling() -> Vec<Case> {
    let others = batch(&mut Random::new(1010), Weight::Light, RANDOM_CASES);
    TELLING.iter().copied().flat_map(cases).chain(others).collect()
}

/// A maze of the slow file, which holds its eight images. Each is a NO, so every order of
/// neighbours makes the same calls.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Slow {
    pub maze: &'static str,
    pub steps: u32,
    /// With no rule, distance, parity, and both. They take seconds to count, so a test does it.
    pub calls: [u32; 4],
}

pub const SLOW: [Slow; 6] = [
    Slow {
        maze: "S...../....../....../....../....../D.....",
        steps: 34,
        calls: [31_789_033, 26_884_404, 1, 1],
    },
    Slow {
        maze: "S...../....../....../....../....../....D.",
        steps: 32,
        calls: [31_406_329, 25_619_687, 1, 1],
    },
    Slow {
        maze: ".S..../....../....../....../....../.....D",
        steps: 28,
        calls: [21_293_582, 10_616_377, 1, 1],
    },
    Slow {
        maze: "..S.../....../....../....../....../D.....",
        steps: 30,
        calls: [21_388_092, 13_048_047, 1, 1],
    },
    Slow {
        maze: "S.D.../....../....../....../....../......",
        steps: 33,
        calls: [31_707_799, 27_111_380, 1, 1],
    },
    Slow {
        maze: "....../....../.S..../....../.....X/....XD",
        steps: 11,
        calls: [13_700, 2661, 13_700, 2661],
    },
];

pub fn slow() -> Vec<Case> {
    SLOW.iter().flat_map(|slow| cases((slow.maze, slow.steps, 8))).collect()
}
