//! Seeded mazes. A style, a size and a seed give the same maze on every platform.

use super::Maze;
use super::rules::{self, RuleSet};
use super::solver::Layout;
use super::solver::stretch::Stretch;
use crate::budget::Budget;
use crate::grid::Size;
use crate::random::Random;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// A fifth of the cells are walls.
    Scattered,
    /// Winding passages one cell wide, with a few loops.
    Corridors,
    /// Open rooms joined by single doorways.
    Rooms,
    /// Nearly open, with T at the edge of the possible: hard for the tutorial's search.
    Hard,
}

const HARD_CANDIDATES: usize = 12;
/// A search that is still going after this many calls is hard enough.
const HARD_ENOUGH: u64 = 300_000;

/// A maze whose door can be reached, and a T. `size` must have at least two cells.
pub fn generate(style: Style, size: Size, seed: u32) -> (Maze, u32) {
    let mut random = Random::new(seed.into());
    let mut hardest: Option<(u64, Maze, u32)> = None;
    let mut tries = 0;
    loop {
        let Some((maze, steps)) = candidate(style, size, &mut random) else { continue };
        if style != Style::Hard {
            return (maze, steps);
        }
        let mut search = rules::search(&maze, steps, RuleSet::TUTORIAL);
        search.run(HARD_ENOUGH, &mut ());
        let best = hardest.filter(|best| best.0 >= search.calls()).unwrap_or((
            search.calls(),
            maze,
            steps,
        ));
        tries += 1;
        if tries == HARD_CANDIDATES || best.0 == HARD_ENOUGH {
            return (best.1, best.2);
        }
        hardest = Some(best);
    }
}

fn candidate(style: Style, size: Size, random: &mut Random) -> Option<(Maze, u32)> {
    // A thin maze is cut in two by almost any walls.
    let breadth = size.rows.min(size.cols);
    let mut scatter = |percent: u32| {
        size.cells().map(|_| random.below(100) < percent.min(5 * (breadth - 1))).collect()
    };
    let mut walls: Vec<bool> = match style {
        Style::Scattered => scatter(20),
        Style::Hard => scatter(6),
        Style::Corridors => corridors(size, random),
        Style::Rooms => rooms(size, random),
    };
    let open: Vec<u32> = size.cells().filter(|&cell| !walls[cell as usize]).collect();
    let mut pick = |cells: &[u32]| cells.get(random.below(cells.len() as u32) as usize).copied();
    let (start, door) = match style {
        _ if open.len() < 2 => (0, size.area() as u32 - 1),
        Style::Hard => (pick(&open)?, pick(&open)?),
        _ => (
            pick(&open[..open.len().div_ceil(8)])?,
            pick(&open[open.len() - open.len().div_ceil(8)..])?,
        ),
    };
    (walls[start as usize], walls[door as usize]) = (false, false);
    if style == Style::Scattered || style == Style::Hard {
        clear_a_way(size, &mut walls, start, door, random);
    }
    let maze = Maze::new(size, walls, start, door)?;
    let budget = &mut Budget::unlimited();
    let layout = Layout::of(&maze, budget).ok()??;
    let (shortest, bound) = (layout.shortest.len() as u32 - 1, layout.rooms.bound());
    let steps = if style == Style::Hard {
        bound
    } else {
        let mut stretch = Stretch::new(&layout, budget).ok()?;
        stretch.aim(shortest + (bound - shortest) / 4 * 2, layout.turns().next()?, budget).ok()?;
        stretch.length
    };
    Some((maze, steps))
}

/// Where scattered walls cut the door off, opens a staircase to it.
fn clear_a_way(size: Size, walls: &mut [bool], mut cell: u32, door: u32, random: &mut Random) {
    let maze = Maze { size, walls: walls.to_vec(), start: cell, door };
    while cell != door && (cell != maze.start || maze.flooded().1.door_distance().is_none()) {
        let ((row, col), (door_row, door_col)) = (size.row_col(cell), size.row_col(door));
        let toward = |from: u32, to: u32| if from < to { from + 1 } else { from - 1 };
        let goes_down = random.below(size.manhattan(cell, door)) < row.abs_diff(door_row);
        cell = if goes_down {
            size.cell(toward(row, door_row), col)
        } else {
            size.cell(row, toward(col, door_col))
        };
        walls[cell as usize] = false;
    }
}

/// A depth-first tree over the cells of even row and column, with one wall in eight then opened.
fn corridors(size: Size, random: &mut Random) -> Vec<bool> {
    let mut walls = vec![true; size.area()];
    let mut stack = vec![0];
    walls[0] = false;
    while let Some(&cell) = stack.last() {
        let ((row, col), turn) = (size.row_col(cell), random.below(4) as usize);
        let leaps = (0..4)
            .map(|way| super::STEPS[(way + turn) % 4])
            .map(|(down, right)| (2 * down, 2 * right));
        let targets = leaps.filter(|&leap| size.allows(row, col, leap));
        let mut targets =
            targets.map(|(down, right)| cell.wrapping_add_signed(down * size.cols as i32 + right));
        if let Some(next) = targets.find(|&next| walls[next as usize]) {
            (walls[next as usize], walls[cell.midpoint(next) as usize]) = (false, false);
            stack.push(next);
        } else {
            stack.pop();
        }
    }
    for cell in size.cells().filter(|&cell| size.colour(cell) == 1) {
        walls[cell as usize] &= random.below(8) != 0;
    }
    walls
}

/// Splits the maze again and again by a wall with one doorway. Walls lie on odd lines and doorways
/// on even ones, so no later wall blocks a doorway.
fn rooms(size: Size, random: &mut Random) -> Vec<bool> {
    let mut walls = vec![false; size.area()];
    let largest = if size.rows.max(size.cols) < 10 { 4 } else { 8 };
    let mut areas = vec![[0..size.rows, 0..size.cols]];
    while let Some(area) = areas.pop() {
        let long = usize::from(area[1].len() > area[0].len());
        let (along, across) = (area[long].clone(), area[1 - long].clone());
        let length = along.len() as u32;
        if length <= largest {
            continue;
        }
        let line =
            along.start + ((length / 4 + random.below(length / 2)) | 1).min((length - 3) | 1);
        let doorway = across.start + 2 * random.below((across.len() as u32).div_ceil(2));
        for place in across.filter(|&place| place != doorway) {
            walls[if long == 0 { size.cell(line, place) } else { size.cell(place, line) }
                as usize] = true;
        }
        for half in [along.start..line, line + 1..along.end] {
            let mut part = area.clone();
            part[long] = half;
            areas.push(part);
        }
    }
    walls
}
