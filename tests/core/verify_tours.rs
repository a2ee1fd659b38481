use gridwalk::Answer;
use gridwalk::grid::Size;
use gridwalk::puzzles::tour::export::{self, Format};
use gridwalk::puzzles::tour::verify::{Finding, check};
use proptest::prelude::*;

use crate::cases::{Knight, seeded};
use crate::command::gridwalk;

const PATH: [u32; 12] = [0, 6, 8, 1, 7, 9, 2, 11, 5, 3, 10, 4];

#[test]
fn a_tour_is_read_however_it_is_printed() {
    for text in [
        "1 4 7 10\n12 9 2 5\n3 6 11 8",
        "time cost: 12 ms\r\n0\t3\t6\t9\t\r\n11\t8\t1\t4\t\r\n2\t5\t10\t7\t\r\n",
        "共耗时：37 毫秒\n１，４，７，１０\n１２，９，２，５\n３，６，１１，８\n请按任意键继续. . .",
        "1,4,7,10,\n12,9,2,5,\n3,6,11,8,",
        "[[1, 4, 7, 10], [12, 9, 2, 5], [3, 6, 11, 8]]",
        "int board[3][4] = {{1,4,7,10},\n {12,9,2,5},\n {3,6,11,8}};",
        "array([[ 1,  4,  7, 10],\n [12,  9,\n  2,  5],\n [ 3,  6, 11,  8]])",
        "[[ 1  4  7 10]\n [12  9  2  5]\n [ 3  6 11  8]]",
        "[01][04][07][10]\n[12][09][02][05]\n[03][06][11][08]",
        "+--+--+--+--+\n| 1| 4| 7|10|\n+--+--+--+--+\n|12| 9| 2| 5|\n| 3| 6|11| 8|\n+--+--+--+--+",
        "┌──┬──┐\n│1│4│7│10│\n│12│9│2│5│\n│3│6│11│8│",
        "| 1 | 4 | 7 | 10 |\n|:-:|---|---|--:|\n| 12 | 9 | 2 | 5 |\n| 3 | 6 | 11 | 8 |",
        "  a b c d\n3 1 4 7 10\n2 12 9 2 5\n1 3 6 11 8\n  a b c d",
        "   0 1 2 3\n0: 1 4 7 10\n1: 12 9 2 5\n2: 3 6 11 8",
        "```text\n> 1 4 7 10<br>12 9 2 5<br>3 6 11 8\n```",
        "3 x 4 board, 12 steps\n1 4 7 10\n12 9 2 5\n3 6 11 8\n0.02 s",
        "3 4\n1 4 7 10\n12 9 2 5\n3 6 11 8\n1234",
        "e4\n3 x 4\n1 4 7 10\n12 9 2 5\n3 6 11 8\n12 34 ms\nT1 = 5",
        "My tour,,,\n,,,\n1,4,7,10,\n12,9,2,5,\n3,6,11,8\n,,,",
        "1;4;7;10\n12;9;2;5\n3.0;6.0;11.0;8.0",
        "[1 4 7 10; 12 9 2 5; 3 6 11 8]",
        "time: 3 ms\n[\n [\n 1,\n 4,\n 7,\n 10\n ],\n [12, 9, 2, 5],\n [3, 6, 11, 8]\n]",
        "(0,0) (1,2) (2,0) (0,1) (1,3) (2,1) (0,2) (2,3) (1,1) (0,3) (2,2) (1,0)",
        "解1:\n1 4 7 10\n12 9 2 5\n3 6 11 8\n解2:\n1 4 7 10\n8 11 2 5\n3 6 9 12",
        "Tour 1:\r\n1 4 7 10\r\n\r\n12 9 2 5\r\n\r\n3 6 11 8\r\nTour 2:\r\n1 4 7 10\r\n8 11 2 5\r\n3 6 9 12",
        "a3 c2 a1 b3 d2 b1 c3 d1 b2 d3 c1 a2",
        "Tour from a3 found in 2 ms\n1. Na3 2.Nc2 3. Na1, Nb3 -> D2 → b1\nc3-d1-b2 b2-d3 c1 a2",
    ] {
        let checked = check(text).unwrap_or_else(|error| panic!("{text}: {error}"));
        assert_eq!((checked.finding, &checked.path[..]), (Finding::Open, &PATH[..]), "{text}");
    }
}

#[test]
fn the_first_fault_is_found() {
    for (text, finding) in [
        ("1 4 7 10\n12 9 2 5\n3 6 11 4", Finding::Repeat { step: 4, cell: 11, other: 1 }),
        ("1 8 7 10\n12 9 2 5\n3 6 11 8", Finding::Gap { step: 4, repeated: Some(8) }),
        ("1 4 7 10\n13 9 2 5\n3 6 11 8", Finding::Gap { step: 12, repeated: None }),
        ("1 4 0 0\n0 0 2 5\n3 6 0 0", Finding::Gap { step: 7, repeated: None }),
        ("0 3 -1 -1\n-1 -1 1 4\n2 5 -1 -1", Finding::Gap { step: 6, repeated: None }),
        ("0 3 6 9\n11 8 1 4\n2 5 0 7", Finding::Repeat { step: 0, cell: 10, other: 0 }),
        ("0 0 0\n0 0 0", Finding::Gap { step: 1, repeated: None }),
        ("1 4 7 10\n12 9 2 5\n3 8 11 6", Finding::Jump { step: 6, from: 7, cell: 11 }),
        ("1 2 3\n4 5 6\n7 7 9", Finding::Jump { step: 2, from: 0, cell: 1 }),
        ("a1 b3 c1 b3", Finding::Revisit { step: 4, cell: 1, before: 2 }),
        ("1 4 7 10\n0 9 2 5\n3 6 11 8", Finding::Gap { step: 12, repeated: None }),
        ("(1,1)->(2,3)->(3,1)->(1,2)", Finding::Gap { step: 5, repeated: None }),
        ("a1 b3 c1", Finding::Gap { step: 4, repeated: None }),
    ] {
        assert_eq!(check(text).unwrap().finding, finding, "{text}");
    }
}

#[test]
fn check_exits_with_zero_one_or_two() {
    for (text, status, words) in [
        ("1 4 7\n6 X 2\n3 8 5", 0, "A closed tour of the 3x3 board, from (1,1) to (3,2)"),
        ("1 4 7\n6 X 2\n3 5 8", 1, "step 5 at (3,2) is no knight"),
        ("1 4 7\n6 2\n3 8 5", 2, "line 2, column 1: row 2 is too short"),
        ("1 4 7\n6 ? 2\n3 8 5", 2, "line 2, column 3: unknown character '?'"),
        ("1 4 7 1O\n12 9 2 5\n3 6 11 8", 2, "line 1, column 7"),
        ("1 4 7 10\n12 9 2 5\nl3 6 11 8", 2, "line 3, column 1"),
        ("1 4 7 10\n12 9 2 5\n3 6 foo bar", 2, "line 3, column 5"),
        ("1 4 7 10\n12 9 2 5\n3 6", 2, "row 3 is too short"),
        ("1 2 3\n4 5", 2, "row 2 is too short"),
        ("a1 b3 oops c5", 2, "line 1, column 7"),
        ("a1 b99999999999", 2, "4096"),
        ("time cost: 3 ms", 2, "no matrix"),
    ] {
        let run = gridwalk("check", text);
        assert_eq!(run.status, status, "{text}");
        assert!(
            (run.out.clone() + &run.errors).contains(words),
            "{text}: {}{}",
            run.out,
            run.errors
        );
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn every_export_reads_back(rows in 5..9_u32, cols in prop_oneof![5..9_u32, 26..29_u32], closed: bool, hole in prop::option::of(1..25_u32)) {
        let knight = Knight { holes: hole.into_iter().collect(), ..Knight::plain(rows, cols, 0, closed) };
        let Answer::Yes { path } = knight.answer() else { return Ok(()) };
        for format in [Format::Text, Format::Csv, Format::Json] {
            for as_moves in [false, hole.is_none()] {
                let (mut text, write) = (Vec::new(), if as_moves { export::moves } else { export::matrix });
                write(Size { rows, cols }, &path, format, &mut text).unwrap();
                let checked = check(str::from_utf8(&text).unwrap()).unwrap();
                prop_assert_eq!(&checked.path, &path);
                prop_assert!(checked.is_tour() && (!closed || checked.finding == Finding::Closed));
            }
        }
    }

    #[test]
    fn any_text_is_checked_or_refused(text in "([0-9]|[a-d][1-4]|[ ,\n\\[\\]|x=-]|.){0,60}") {
        if let Ok(checked) = check(&text) {
            let squares = checked.holes.iter().filter(|&&hole| !hole).count();
            prop_assert_eq!(checked.holes.len(), checked.size.area());
            prop_assert!(!checked.is_tour() || checked.path.len() == squares);
        }
    }
}
