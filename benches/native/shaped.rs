//! How many seeded boards with holes are decided.

use std::time::{Duration, Instant};

use gridwalk::random::Random;
use gridwalk::{Answer, Options, TourPuzzle};

use crate::row;

/// Open, closed or with both ends fixed, and with as many squares of each colour as that needs.
fn balanced(rows: u32, cols: u32, holes_per_mille: u32, random: &mut Random) -> TourPuzzle {
    let mut taken = Vec::new();
    let mut square = |colour| loop {
        let (row, col) = (random.below(rows), random.below(cols));
        if (row + col) % 2 == colour && !taken.contains(&(row, col)) {
            taken.push((row, col));
            return (row, col);
        }
    };
    let count = rows * cols * holes_per_mille / 2000 * 2 + rows * cols % 2;
    let holes: Vec<_> = (0..count).map(|index| square(index % 2)).collect();
    let (start, end) = (square(0), square(1));
    let puzzle = TourPuzzle::new(rows, cols).holes(holes).start(start.0, start.1);
    match random.below(3) {
        0 => puzzle,
        1 => puzzle.closed(true),
        _ => puzzle.end(end.0, end.1),
    }
}

fn decide(
    what: &str,
    count: u32,
    least_share: Option<f64>,
    mut board: impl FnMut(&mut Random) -> TourPuzzle,
) {
    let mut random = Random::new(4);
    let (mut yes, mut no, mut slowest) = (0, 0, Duration::ZERO);
    for _ in 0..count {
        let (puzzle, began) = (board(&mut random), Instant::now());
        match gridwalk::tour(&puzzle, &Options::default()).expect("a good puzzle") {
            Answer::Yes { .. } => yes += 1,
            Answer::No { .. } => no += 1,
            Answer::Unknown { .. } => continue,
        }
        slowest = slowest.max(began.elapsed());
    }
    let share = 100.0 * f64::from(yes + no) / f64::from(count);
    row(
        &format!("Decided, of {count} {what}"),
        &format!("{share:.1}% ({yes} YES, {no} NO, the slowest in {slowest:.0?})"),
        &least_share.map_or(String::new(), |least| format!(">= {least}%")),
        least_share.map(|least| share >= least),
    );
}

pub fn run() {
    decide("boards from 6x6 to 100x100 with up to 5% holes", 1000, Some(98.0), |random| {
        balanced(6 + random.below(95), 6 + random.below(95), random.below(51), random)
    });
    decide("boards from 6x6 to 14x14 with up to 20% holes", 1000, None, |random| {
        balanced(6 + random.below(9), 6 + random.below(9), random.below(201), random)
    });
    decide("boards from 3x6 to 5x200 with up to 5% holes", 300, None, |random| {
        balanced(3 + random.below(3), 6 + random.below(195), random.below(51), random)
    });
}
