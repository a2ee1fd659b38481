//! Shrinks an input for as long as it still fails.

use super::Case;
use crate::grid::Size;
use crate::puzzles::maze::Maze;

/// Cases a step simpler than `case`, the simplest first.
fn simpler(case: &Case) -> Vec<Case> {
    let Case { maze, steps, .. } = case;
    let (size, start, door) = (maze.size(), maze.start(), maze.door());
    let Size { rows, cols } = size;
    let mut found = Vec::new();
    // A walk loses up to two steps for each cell that goes.
    let shorter = |line: u32| (0..=(2 * line).min(*steps)).map(|lost| steps - lost);
    let past = |gone: u32, index: u32| index + u32::from(index >= gone);
    for gone in 0..rows {
        let size = Size { rows: rows - 1, cols };
        found.extend(
            shorter(cols)
                .filter_map(|steps| case.redrawn(size, steps, |row, col| (past(gone, row), col))),
        );
    }
    for gone in 0..cols {
        let size = Size { rows, cols: cols - 1 };
        found.extend(
            shorter(rows)
                .filter_map(|steps| case.redrawn(size, steps, |row, col| (row, past(gone, col)))),
        );
    }
    found.extend((1..*steps).filter_map(|steps| Case::new(maze.clone(), steps)));
    for wall in size.cells().filter(|&cell| maze.walls()[cell as usize]) {
        let mut walls = maze.walls().to_vec();
        walls[wall as usize] = false;
        found.extend(Maze::new(size, walls, start, door).and_then(|maze| Case::new(maze, *steps)));
    }
    // Those with the same verdict are likelier to fail in the same way.
    found.sort_by_key(|simpler| (simpler.is_yes != case.is_yes, simpler.bulk()));
    found.dedup();
    found
}

/// Drops runs of cases, halving their length down to one.
fn drop_cases(cases: &mut Vec<Case>, fails: &mut impl FnMut(&[Case]) -> bool) {
    let mut run = cases.len();
    while run > 1 {
        run = run.div_ceil(2);
        let mut from = 0;
        while from < cases.len() {
            let rest = [&cases[..from], &cases[cases.len().min(from + run)..]].concat();
            if !rest.is_empty() && fails(&rest) {
                *cases = rest;
            } else {
                from += run;
            }
        }
    }
}

/// `cases` must fail. In the result, no case can go, lose a row, a column or a wall, or have a
/// smaller T. `suspect` is the case to try first.
pub fn shrink(
    mut cases: Vec<Case>,
    suspect: usize,
    mut fails: impl FnMut(&[Case]) -> bool,
) -> Vec<Case> {
    let guesses = [suspect..=suspect, 0..=suspect];
    if let Some(guess) = guesses.into_iter().find(|guess| fails(&cases[guess.clone()])) {
        cases = cases[guess].to_vec();
    }
    loop {
        let before = cases.clone();
        drop_cases(&mut cases, &mut fails);
        // The last case is the one that shows the fault, and decides what the others must be.
        for index in (0..cases.len()).rev() {
            let with =
                |cases: &[Case], case| [&cases[..index], &[case], &cases[index + 1..]].concat();
            while let Some(smaller) = simpler(&cases[index])
                .into_iter()
                .map(|case| with(&cases, case))
                .find(|tried| fails(tried))
            {
                cases = smaller;
            }
        }
        if cases == before {
            return cases;
        }
    }
}
