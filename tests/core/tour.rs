use gridwalk::{Answer, ErrorKind, Options, ReasonKind, TourPuzzle};
use proptest::prelude::*;

use crate::brute_force;
use crate::cases::{Knight, knights, seeded};

/// The theorems, restated for `rows <= cols`.
fn should_have_tour(rows: u32, cols: u32, row: u32, col: u32, closed: bool) -> bool {
    let is_odd = rows * cols % 2 == 1;
    match (rows, cols) {
        (1, 1) => !closed,
        (1 | 2, _) | (3, 3 | 5 | 6) | (4, 4) => false,
        (4, _) | (3, 4 | 8) if closed => false,
        _ if is_odd && (closed || (row + col) % 2 == 1) => false,
        (4, _) => row == 0 || row == 3,
        (3, 4) => col == 0 || col == 3,
        (3, 7) => (row, col) != (1, 3),
        (3, 8) => row != 1 || (col != 2 && col != 5),
        _ => true,
    }
}

fn every_plain_puzzle(most: u32) -> impl Iterator<Item = Knight> {
    let sizes = (1..=most).flat_map(move |rows| (1..=most).map(move |cols| (rows, cols)));
    sizes.flat_map(|(rows, cols)| {
        (0..rows * cols).flat_map(move |start| {
            [false, true].map(|closed| Knight::plain(rows, cols, start, closed))
        })
    })
}

#[test]
fn every_start_of_every_small_board_follows_the_theorems() {
    for knight in every_plain_puzzle(12) {
        let Knight { rows, cols, closed, .. } = knight;
        let (row, col) = (knight.start.unwrap() / cols, knight.start.unwrap() % cols);
        let expected = if rows <= cols {
            should_have_tour(rows, cols, row, col, closed)
        } else {
            should_have_tour(cols, rows, col, row, closed)
        };
        assert_eq!(knight.has_tour(), expected, "{knight:?}");
    }
}

#[test]
fn the_theorems_agree_with_brute_force_where_it_can_run() {
    for knight in every_plain_puzzle(9).filter(|knight| knight.rows * knight.cols <= 24) {
        assert_eq!(knight.has_tour(), brute_force::has_tour(&knight), "{knight:?}");
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn shaped_boards_agree_with_brute_force(knight in knights(24)) {
        prop_assert_eq!(knight.has_tour(), brute_force::has_tour(&knight));
    }
}

#[test]
fn without_a_start_one_that_works_is_picked() {
    for (rows, cols) in [(1, 1), (3, 4), (4, 3), (3, 7), (8, 3), (4, 5), (5, 5), (9, 4)] {
        assert!(Knight { rows, cols, ..Knight::default() }.has_tour(), "{rows}x{cols}");
    }
}

#[test]
fn impossible_boards_of_any_size_are_refused_with_the_first_reason() {
    use ReasonKind::{Colour, Exhausted, FourWide, Unreachable};
    for (rows, cols, start, closed, kind) in [
        (3, 3, 1, false, Unreachable),
        (2, 4096, 0, true, Unreachable),
        (4, 1, 1, false, Unreachable),
        (5, 5, 1, false, Colour),
        (3, 5, 1, false, Colour),
        (4095, 4095, 0, true, Colour),
        (1, 1, 0, true, Colour),
        (4, 4096, 4096, false, FourWide),
        (4096, 4, 0, true, FourWide),
        (3, 4, 1, false, FourWide),
        (4, 4, 1, false, FourWide),
        (4, 4, 0, false, Exhausted),
        (3, 7, 10, false, Exhausted),
    ] {
        let answer = Knight::plain(rows, cols, start, closed).answer();
        assert!(matches!(&answer, Answer::No { reason } if reason.kind == kind), "{rows}x{cols}");
    }
}

#[test]
fn a_colour_reason_counts_the_scarce_colour() {
    let Answer::No { reason } = Knight::plain(5, 5, 1, false).answer() else { panic!() };
    assert_eq!((reason.need, reason.have), (Some(13), Some(12)));
    assert_eq!(reason.cells, (1..25).step_by(2).collect::<Vec<_>>());
}

#[test]
fn bad_puzzles_are_refused_with_their_cause() {
    use ErrorKind::{Input, Limit};
    let board = || TourPuzzle::new(8, 8);
    for (puzzle, kind, words) in [
        (TourPuzzle::new(0, 8), Input, "at least 1"),
        (TourPuzzle::new(4097, 8), Limit, "4096 x 4096"),
        (TourPuzzle::new(u32::MAX, u32::MAX), Limit, "4096 x 4096"),
        (TourPuzzle::new(1025, 8).holes([(0, 0)]), Limit, "1024 x 1024"),
        (TourPuzzle::new(1025, 8).end(0, 0), Limit, "1024 x 1024"),
        (board().start(0, 8), Input, "the start is off the 8x8 board"),
        (board().end(8, 0), Input, "the end is off"),
        (board().holes([(9, 9)]), Input, "a hole is off"),
        (board().start(1, 1).holes([(1, 1)]), Input, "the start is on a hole"),
        (board().start(1, 1).end(1, 1), Input, "the end is the start"),
        (board().end(1, 1).closed(true), Input, "closed tour cannot have a fixed end"),
        (TourPuzzle::new(1, 1).holes([(0, 0)]), Input, "every square is a hole"),
    ] {
        let error = gridwalk::tour(&puzzle, &Options::default()).unwrap_err();
        assert_eq!(error.kind(), kind, "{error}");
        assert!(error.to_string().contains(words), "{error}");
    }
}
