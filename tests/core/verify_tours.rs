use gridwalk::Answer;
use gridwalk::puzzles::tour::export::{self, Format};
use gridwalk::puzzles::tour::verify::{Finding, Note, Position, check};
use gridwalk::walk::grid::Size;
use proptest::prelude::*;

use crate::cases::{Knight, seeded};
use crate::command::gridwalk;

const PATH: [u32; 12] = [0, 6, 8, 1, 7, 9, 2, 11, 5, 3, 10, 4];

#[test]
fn a_program_is_not_taken_for_its_output() {
    let program = "#include <cstdio>\nint dx[4] = {1, 0, -1, 0};\nint main() { return 0; }\n";
    let refusal = check(program).unwrap_err().to_string();
    assert!(refusal.contains("looks like a program"), "{refusal}");
    let transcript = ">>> import knight\n>>> print(knight.tour())\n1 4 7 10\n12 9 2 5\n3 6 11 8\n";
    assert!(check(transcript).unwrap().is_tour());
}

#[test]
fn a_lone_pair_is_a_list_of_one_square() {
    for text in ["(0,0)", "\n(1, 1)\r\n\n", "[(0, 0)]", "1: (0,0)", "（0，0）"] {
        let checked = check(text).unwrap();
        assert!(checked.is_tour() && checked.size == Size { rows: 1, cols: 1 }, "{text:?}");
    }
    assert_eq!(check("(3,4)").unwrap().finding, Finding::Unfinished { step: 2 });
    for text in ["Start: (0,0)", "(0,0)\nno solution", "8 8\n(0,0)"] {
        assert!(!check(text).is_ok_and(|checked| checked.is_tour()), "{text:?}");
    }
}

#[test]
fn an_echo_of_the_size_and_start_is_no_part_of_a_list() {
    let pairs = |path: &[u32], from: u32| -> String {
        let lines = path.iter().map(|cell| format!("{} {}", cell / 4 + from, cell % 4 + from));
        lines.collect::<Vec<_>>().join("\n")
    };
    for (echo, from, has_start) in
        [("3 4", 1, false), ("3 4", 0, false), ("3 4\n1 1", 1, true), ("3 4\n1 1\n", 0, true)]
    {
        let checked = check(&format!("{echo}\n{}", pairs(&PATH, from))).unwrap();
        assert!(checked.is_tour() && checked.path == PATH, "{echo:?} from {from}");
        assert!(checked.notes.contains(&Note::EchoedInput { has_start }));
        assert!(!check(&format!("{echo}\n{}", pairs(&PATH[..11], from))).unwrap().is_tour());
    }
    assert!(!check(&format!("4 3\n{}", pairs(&PATH, 1))).unwrap().is_tour());
}

#[test]
fn a_tour_in_a_frame_of_unvisited_squares_is_unfinished_and_names_the_other_reading() {
    let framed = "@ @ @ @ @ @\n@ 1 4 7 10 @\n@ 12 9 2 5 @\n@ 3 6 11 8 @\n@ @ @ @ @ @";
    let note = Note::TourInFrame { rows: 3, cols: 4 };
    for mark in ["0", "."] {
        let checked = check(&framed.replace('@', mark)).unwrap();
        assert!(!checked.is_tour() && checked.notes.contains(&note), "{mark}");
        let stuck = check(&framed.replace("12", "@").replace('@', mark)).unwrap();
        assert!(!stuck.is_tour() && !stuck.notes.contains(&note), "{mark}");
    }
}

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
        "Enter the start: 1 4 7 10\n12 9 2 5\n3 6 11 8",
        "1.000e+00 4.000e+00 7.000e+00 1.000e+01\n1.2e+01 9.00 2.00 5.00\n3. 6. 11. 8.",
        "1,1,1\n\n2,2,3\n3,3,1\n4,1,2\n5,2,4\n6,3,2\n7,1,3\n\n8,3,4\n9,2,2\n10,1,4\n11,3,3\n12,2,1",
        "Row 1: 1 4 7 10\nRow 2: 12 9 2 5\nRow 3: 3 6 11 8",
        "第1行：1 4 7 10\n第2行：12 9 2 5\n第3行：3 6 11 8",
        ",0,1,2,3\n0,1,4,7,10\n1,12,9,2,5\n2,3,6,11,8",
        "3 | 1 4 7 10 | 3\n2 | 12 9 2 5 | 2\n1 | 3 6 11 8 | 1",
        "**1** 4 7 10\n*****\n12 9 2 5\n*****\n3 6 11 8",
        "1 4 7 10 12 9 2 5 3 6 11 8",
        "Start: (0, 0)\nMove 1: (1, 2)\nMove 2: (2, 0)\nMove 3: (0, 1)\nMove 4: (1, 3)\nMove 5: (2, 1)\n\
         Move 6: (0, 2)\nMove 7: (2, 3)\nMove 8: (1, 1)\nMove 9: (0, 3)\nMove 10: (2, 2)\nMove 11: (1, 0)\n\
         Tried 1,204 moves",
        "Scenario #1:\nA3C2A1B3D2B1C3D1B2D3C1A2\n\nScenario #2:\nimpossible\n\nScenario #3:\nA1\n",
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
        ("1 4 0 0\n0 0 2 5\n3 6 0 0", Finding::Unfinished { step: 7 }),
        ("0 3 -1 -1\n-1 -1 1 4\n2 5 -1 -1", Finding::Unfinished { step: 6 }),
        ("0 3 6 9\n11 8 1 4\n2 5 0 7", Finding::Repeat { step: 0, cell: 10, other: 0 }),
        ("0 0 0\n0 0 0", Finding::Unfinished { step: 1 }),
        ("1 4 7 10\n12 9 2 5\n3 8 11 6", Finding::Jump { step: 6, from: 7, cell: 11 }),
        ("1 2 3\n4 5 6\n7 7 9", Finding::Jump { step: 2, from: 0, cell: 1 }),
        ("a1 b3 c1 b3", Finding::Revisit { step: 4, cell: 1, before: 2 }),
        ("1 4 7 10\n0 9 2 5\n3 6 11 8", Finding::Unfinished { step: 12 }),
        ("(1,1)->(2,3)->(3,1)->(1,2)", Finding::Unfinished { step: 5 }),
        ("a1 a1 a1 a1 a1", Finding::Revisit { step: 2, cell: 0, before: 1 }),
        ("0,0->1,2 1,2->2,0 2,0->2,0", Finding::Revisit { step: 4, cell: 6, before: 3 }),
        ("a1 b3 c1", Finding::Unfinished { step: 4 }),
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
        ("No solution\n0", 2, "no matrix"),
        ("1|4|7\n6|_|2\n3|8|5", 1, "never visits (2,2)"),
        ("1,1,1\n2,n/a,3\n3,3,1\n4,1,2\n5,2,4\n6,3,2", 2, "line 2, column 3"),
        ("# Saved: 2020-02-03\n1,4,7\n6,,2\n3,8,5", 0, "A closed tour"),
        ("[[0]]", 0, "tour of the 1x1 board"),
        ("\u{1b}[31m1\u{1b}[0m 4 7\n[32m6[0m ? 2\n3 8 5", 2, "line 2, column 10"),
        ("(0,0) (1,2) (-1,3)", 2, "line 1, column 15: a row or a column is negative"),
        (
            "Step 1: (0,0)\nStep 2: (1,2)\nStep 3: oops\nStep 4: (0,1)",
            2,
            "line 3, column 1: this move",
        ),
        ("1 4 7\n6 X 2\n3 8 5\n\n1 4 7\n6 ? 2\n3 8 5", 2, "line 6, column 3"),
        ("1 4 7\n6 X 2\n3 8 5\n\n1 4 7\n6 2\n3 8 5", 2, "line 6, column 1: row 2 is too short"),
        ("5 5 5 5 5 5 5 5 5 5 5 5 5", 2, "print each row on a line of its own"),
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

#[test]
fn a_verdict_counts_holes_and_names_what_is_never_visited() {
    for (text, wanted) in [
        (
            "1 4 7\n6 * 2\n3 8 5",
            "YES: A closed tour of the 3x3 board, from (1,1) to (3,2). 1 square is taken for a hole.\n",
        ),
        (
            "1 4 # 10\n12 9 ** 5\n3 6 11 8",
            "NO: A gap: step 2 is missing. 2 squares are taken for holes.\n",
        ),
        (
            "1 4 7\n6 . 2\n3 8 5",
            "NO: The walk is unfinished: it visits 8 of the 9 squares of the 3x3 board. It never visits (2,2).\n\
             note: A square with no step is read as never visited. If it is a hole, write X there.\n",
        ),
    ] {
        assert_eq!(gridwalk("check", text).out, wanted);
    }
    let list = check("a3 c2 a1 b3 c1 a2 c3 b1").unwrap();
    assert!(list.sentence().en.ends_with("It never visits (2,2)."));
    assert_eq!(list.notes, [Note::Algebraic, Note::UnlistedAreUnvisited]);
    assert!(check("a1 e5 a2").unwrap().sentence().zh.ends_with("(2,4) 和另外 14 格。"));
}

#[test]
fn a_choice_between_two_readings_is_noted() {
    let border = "-1 -1 -1 -1 -1 -1";
    for (text, notes) in [
        ("1 4 7 10\n12 9 2 5\n3 6 11 8", &[][..]),
        ("0 3 6 9\n11 8 1 4\n2 5 10 7", &[Note::ZeroIsStart]),
        ("1,4,7\n6,,2\n3,8,5", &[Note::EmptyIsHole]),
        ("[[1,4,7],\n [6,null,2],\n [3,8,5]]", &[Note::EmptyIsHole]),
        ("[[1,4,7],[6,null,2],[3,8,5]]", &[Note::EmptyIsHole]),
        ("[[1, 4, 7], [6, null, 2], [3, 8, 5]]", &[Note::MarksAreUnvisited]),
        ("0,3,6\n5,,1\n2,7,4", &[Note::MarksAreUnvisited]),
        ("0 6 8 1 7 9 2 11 5 3 10 4", &[Note::SquareNumbers { from: 0, cols: 4 }]),
        ("1 4 7 10 12 9 2 5 3 6 11 8", &[Note::FlatMatrix { cols: 4 }]),
        ("1,1 2,3 3,1 1,2 2,4 3,2 1,3 3,4 2,2 1,4 3,3 2,1", &[Note::Pairs { from: 1 }]),
        (
            &format!("{border}\n-1 1 4 7 10 -1\n-1 12 9 2 5 -1\n-1 3 6 11 8 -1\n{border}"),
            &[Note::Border { squares: 18 }],
        ),
        ("1 4 7 10\n12 9 2 5\n3 6 11 8\n\n1 4 7", &[Note::Skipped { first: 5, lines: 1 }]),
    ] {
        assert_eq!(check(text).unwrap().notes, notes, "{text}");
    }
}

#[test]
fn a_walk_that_fills_a_smaller_board_is_unfinished() {
    for text in [
        "-1 -1 -1\n-1 0 -1\n-1 -1 -1",
        "1 4 7 10\n12 9 2 5\n3 6 11 8\n-1 -1 -1 -1",
        "1 4 7 10\n12 9 2 5\n3 6 11 8\n. . . .",
        "0 0 0 0 0 0\n0 1 4 7 10 0\n0 12 9 2 5 0\n0 3 6 11 8 0\n0 0 0 0 0 0",
        "a4 c3 a2 b4 d3 b2 c4 d2 b3 d4 c2 a3",
    ] {
        assert!(matches!(check(text).unwrap().finding, Finding::Unfinished { .. }), "{text}");
    }
}

#[test]
fn the_first_wrong_tour_of_several_is_reported() {
    let right = "1 4 7 10\n12 9 2 5\n3 6 11 8\n";
    let moves = "a3 c2 a1 b3 d2 b1 c3 d1 b2 d3 c1 a2\n";
    let jump = Finding::Jump { step: 6, from: 7, cell: 11 };
    for (first, second, line, finding) in [
        (right, "1 4 7 10\n12 9 2 5\n3 8 11 6\n", 4, jump),
        (right, "\n1 4 7 10\n12 9 2 5\n3 8 11 6\n", 5, jump),
        (right, "2\n1 4 7 10\n12 9 2 5\n3 8 11 6\n", 5, jump),
        (right, "Next:\n1 4 . .\n. . 2 .\n3 . . .\n", 5, Finding::Unfinished { step: 5 }),
        (right, "\n1 4 7\n6 X 2\n3 8 9\n", 5, Finding::Gap { step: 5, repeated: None }),
        (right, "\n1 4 7 10\n", 5, Finding::Gap { step: 2, repeated: None }),
        (moves, "a3 c2 a1 b3 d2 d1 c3 b1 b2 d3 c1 a2\n", 2, jump),
    ] {
        let checked = check(&format!("{first}{second}")).unwrap();
        let position = Position { number: 2, total: 2, line };
        assert_eq!((checked.finding, checked.position), (finding, Some(position)), "{second}");
    }
    let stuck_between = format!("{right}\n1 4 0 0\n0 0 2 0\n3 0 0 0\n\n{right}");
    assert_eq!(check(&stuck_between).unwrap().finding, Finding::Unfinished { step: 5 });
    assert_eq!(check(&moves.repeat(3)).unwrap().notes[1], Note::AllAreTours { tours: 3 });
}

#[test]
fn a_search_may_take_moves_back_between_its_boards() {
    let boards = [
        "1 0 0\n0 X 0\n0 0 0",
        "1 0 0\n0 X 0\n0 2 0",
        "1 0 0\n0 X 2\n0 0 0",
        "1 4 7\n6 X 2\n3 8 5",
    ];
    let checked = check(&boards.join("\n\n")).unwrap();
    assert_eq!(checked.finding, Finding::Closed);
    assert_eq!(
        checked.notes,
        [Note::EarlierStates { boards: 2 }, Note::Extras { first: 1, count: 1 }]
    );
    // Alone, the last board would be a tour from its 0.
    let stuck = check("1 0 0\n0 X 0\n0 0 0\n\n1 4 7\n6 X 2\n3 0 5").unwrap();
    assert_eq!(stuck.finding, Finding::Unfinished { step: 8 });
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn every_export_reads_back(rows in 5..9_u32, cols in prop_oneof![5..9_u32, 26..29_u32], closed: bool, hole in prop::option::of(1..25_u32)) {
        let knight = Knight { holes: hole.into_iter().collect(), ..Knight::plain(rows, cols, 0, closed) };
        let Answer::Yes { path } = knight.answer() else { return Ok(()) };
        for format in [Format::Text, Format::Csv, Format::Json] {
            for (layout, write) in [export::matrix, export::moves, export::rows_and_columns].into_iter().enumerate() {
                let (mut text, as_moves) = (Vec::new(), layout > 0);
                write(Size { rows, cols }, &path, format, &mut text).unwrap();
                let text = String::from_utf8(text).unwrap();
                let checked = check(&text).unwrap();
                prop_assert_eq!(&checked.path, &path);
                let breaks = if format == Format::Json { &[" ", "\r\n", ""][..] } else { &[" ", "\r\n"] };
                for line_break in breaks {
                    let text = text.replace('\n', line_break);
                    let joined = check(&text).map_err(|error| TestCaseError::fail(format!("{error}\n{text}")))?;
                    prop_assert_eq!((joined.finding, &joined.path), (checked.finding, &path), "{}", text);
                }
                if as_moves && let Some(hole) = hole {
                    prop_assert_eq!(checked.finding, Finding::Unfinished { step: rows * cols });
                    prop_assert_eq!(checked.unvisited.named, [hole]);
                    continue;
                }
                prop_assert!(checked.is_tour() && (!closed || checked.finding == Finding::Closed));
            }
        }
    }

}

proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn any_text_is_checked_or_refused(text in prop_oneof![
        "([0-9]|[a-d][0-4]|[ ,;:\n\\[\\]()|xy=*_.-]|\u{1b}|\\[3[0-9]m|Step |第|null|4096|.){0,60}",
        "(((-1|[0-9]|1[0-2]|[.X]|)[ ,]){1,5}\n{1,2}){1,12}",
        "((Step [0-9]: )?(\\(?[0-4],[0-4]\\)? ?|[a-d][0-4]){0,4}\n){1,16}",
    ]) {
        if let Ok(checked) = check(&text) {
            prop_assert!(!checked.sentence().zh.is_empty());
            let squares = checked.holes.iter().filter(|&&hole| !hole).count();
            prop_assert_eq!(checked.holes.len(), checked.size.area());
            prop_assert!(!checked.is_tour() || checked.path.len() == squares);
        }
    }
}
