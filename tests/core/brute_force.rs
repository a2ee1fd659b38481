//! Plain recursion with no pruning and no code from the engines: the standard they are held to.

use gridwalk::puzzles::maze::Maze;

use crate::cases::Knight;

pub const STEPS: [(i32, i32); 4] = [(1, 0), (-1, 0), (0, 1), (0, -1)];
pub const JUMPS: [(i32, i32); 8] =
    [(-1, -2), (-2, -1), (-2, 1), (-1, 2), (1, 2), (2, 1), (2, -1), (1, -2)];

pub fn neighbours(rows: u32, cols: u32, moves: &[(i32, i32)]) -> Vec<Vec<u32>> {
    let from = |cell: u32| {
        let target = |&(down, right): &(i32, i32)| {
            let row = (cell / cols).checked_add_signed(down).filter(|&row| row < rows)?;
            let col = (cell % cols).checked_add_signed(right).filter(|&col| col < cols)?;
            Some(row * cols + col)
        };
        moves.iter().filter_map(target).collect()
    };
    (0..rows * cols).map(from).collect()
}

/// Shows `visit` every walk that extends `path`, in search order, until it returns true.
fn every_walk(
    neighbours: &[Vec<u32>],
    blocked: &mut [bool],
    path: &mut Vec<u32>,
    visit: &mut impl FnMut(&[u32]) -> bool,
) -> bool {
    let cell = *path.last().unwrap() as usize;
    if visit(path) {
        return true;
    }
    blocked[cell] = true;
    for &next in &neighbours[cell] {
        if !blocked[next as usize] {
            path.push(next);
            if every_walk(neighbours, blocked, path, visit) {
                return true;
            }
            path.pop();
        }
    }
    blocked[cell] = false;
    false
}

/// For each T up to the maze's area: the first walk in search order, and how many there are.
pub fn walks(maze: &Maze) -> Vec<(Option<Vec<u32>>, u64)> {
    let mut by_length = vec![(None, 0); maze.size().area() + 1];
    let neighbours = neighbours(maze.size().rows, maze.size().cols, &STEPS);
    every_walk(&neighbours, &mut maze.walls().to_vec(), &mut vec![maze.start()], &mut |path| {
        if path.last() == Some(&maze.door()) {
            let (first, count) = &mut by_length[path.len() - 1];
            first.get_or_insert_with(|| path.to_vec());
            *count += 1;
        }
        false
    });
    by_length
}

/// Shows `visit` every directed tour, until it returns true.
pub fn every_tour(knight: &Knight, mut visit: impl FnMut(&[u32]) -> bool) -> bool {
    let neighbours = neighbours(knight.rows, knight.cols, &JUMPS);
    let squares: Vec<u32> =
        (0..knight.rows * knight.cols).filter(|cell| !knight.holes.contains(cell)).collect();
    let starts = knight.start.map_or(squares.clone(), |start| vec![start]);
    starts.into_iter().any(|start| {
        every_walk(&neighbours, &mut knight.blocked(), &mut vec![start], &mut |path| {
            let last = *path.last().unwrap();
            path.len() == squares.len()
                && knight.end.is_none_or(|end| end == last)
                && (!knight.closed
                    || (path.len() > 2 && neighbours[last as usize].contains(&start)))
                && visit(path)
        })
    })
}

pub fn has_tour(knight: &Knight) -> bool {
    every_tour(knight, |_| true)
}
