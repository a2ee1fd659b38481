//! The stress test on each sibling judge, with programs that are functions.

use gridwalk::debug::stress::{Plan, describe};
use gridwalk::problems::{Case, Mistake, Problem, Source};
use gridwalk::words::sentence::Sentence;
use proptest::prelude::*;

use crate::cases::{matching, seeded};
use crate::debug::{drive, full};
use crate::problems::{CSES, LUOGU, OPENJUDGE, POJ, with_programs};

/// The mistakes and the shrunk input, and the report in words.
fn stressed(
    problem: &'static Problem,
    program: impl Fn(&[Case]) -> String,
) -> (Vec<Mistake>, String, String) {
    let report = drive(problem, full(), |cases| Some(program(cases)));
    let input =
        report.counterexample.as_ref().map_or(String::new(), |found| problem.write(&found.cases));
    (report.mistakes.clone(), input, describe(&report).en)
}

#[test]
fn the_judges_own_output_passes() {
    for problem in with_programs() {
        assert_eq!(stressed(problem, |cases| problem.answer(cases)).1, "", "{}", problem.id);
    }
}

#[test]
fn a_wrong_count_shows_the_walks_that_there_are() {
    let (mistakes, input, text) =
        stressed(LUOGU, |cases| format!("{}\n", LUOGU.right(&cases[0]).solutions().min(1)));
    assert_eq!((mistakes, &*input), (vec![], "2 3 1\n1 2 2 3\n2 1\n"));
    assert!(
        text.contains("The board:\n.S.\nX.D\n")
            && text.contains("\n(1,2) (2,2) (2,3)\n(1,2) (1,3) (2,3)\n"),
        "{text}"
    );
}

#[test]
fn an_end_on_a_wall_is_named() {
    let program = |cases: &[Case]| {
        let mut case = cases[0].clone();
        case.walls.retain(|&wall| Some(wall) != cases[0].end);
        LUOGU.answer(&[case])
    };
    let (mistakes, input, _) = stressed(LUOGU, program);
    assert_eq!((mistakes, &*input), (vec![Mistake::EndOnWall], "1 2 1\n1 1 1 2\n1 2\n"));
    assert_eq!(
        drive(LUOGU, Plan::pasted(), |cases| Some(program(cases))).mistakes,
        [Mistake::EndOnWall]
    );
}

#[test]
fn a_count_that_is_never_reset_is_kept_state() {
    let (mistakes, ..) = stressed(OPENJUDGE, |cases| {
        let sum =
            |end| cases[..=end].iter().map(|case| OPENJUDGE.right(case).solutions()).sum::<i64>();
        (0..cases.len()).map(|end| sum(end).to_string() + "\n").collect()
    });
    assert_eq!(mistakes, [Mistake::StateKept]);
}

#[test]
fn the_journeys_traps_are_named() {
    let swapped = |cases: &[Case]| {
        cases.iter().map(|case| Case::empty(case.size.cols, case.size.rows)).collect::<Vec<_>>()
    };
    assert_eq!(stressed(POJ, |cases| POJ.answer(&swapped(cases))).0, [Mistake::SidesSwapped]);

    let first = "A1B3C1A2B4C2A3B1C3A4B2C4";
    let (mistakes, input, text) = stressed(POJ, |cases| {
        POJ.answer(cases).replace(&format!("\n{first}\n"), "\nC4B2A4C3B1A3C2B4A2C1B3A1\n")
    });
    assert_eq!((mistakes, &*input), (vec![Mistake::DictionaryOrder], "1\n4 3\n"));
    assert!(text.contains("its square 1 is C4, where A1 leads to a tour too"), "{text}");

    let with_answer = |answer: &'static str| {
        move |cases: &[Case]| POJ.answer(cases).replace("A1C2A3B1D2B3C1A2C3D1B2D3", answer)
    };
    let unmarked = with_answer("A1B3A1C2A3B1C3A2C1D3B2D1");
    assert_eq!(stressed(POJ, unmarked).0, [Mistake::StartUnmarked]);
    assert_eq!(stressed(POJ, with_answer("A1B3A1B3A1B3A1B3A1B3A1B3")).0, []);

    let keeps_flag = |cases: &[Case]| {
        let has_tour = |case: &Case| POJ.has_solution(case);
        let solved = cases.iter().position(has_tour).unwrap_or(cases.len());
        let answered: Vec<Case> =
            (0..cases.len()).map(|index| cases[index.min(solved)].clone()).collect();
        POJ.answer(&answered)
    };
    assert_eq!(stressed(POJ, keeps_flag).0, [Mistake::StateKept]);

    for (from, to, mistakes) in [
        ("\n\n", "\n", vec![Mistake::MissingEmptyLine]),
        ("\n\n", "\n\n\n", vec![Mistake::ExtraOutput]),
        (" #", "#", vec![Mistake::WrongHeading]),
        ("impossible", "Impossible", vec![Mistake::LetterCase]),
        ("A1B3", "A1B2", vec![]),
    ] {
        let (found, input, _) = stressed(POJ, |cases| POJ.answer(cases).replace(from, to));
        assert!(
            found == mistakes && input.len() <= 10 && !input.is_empty(),
            "{to:?}: {found:?} {input}"
        );
    }
    assert_eq!(stressed(POJ, |cases| POJ.answer(cases).trim_end().to_owned()).1, "");
}

fn tour_from(start: u32) -> String {
    CSES.answer(&[Case { start: Some(start), ..Case::empty(8, 8) }])
}

#[test]
fn any_tour_of_the_chessboard_will_do_and_a_faulty_one_is_explained() {
    let mirrored = |cases: &[Case]| {
        let rows: Vec<String> = tour_from(cases[0].start.unwrap() ^ 0b11_1000)
            .lines()
            .rev()
            .map(String::from)
            .collect();
        rows.join("\n")
    };
    assert_eq!(stressed(CSES, mirrored).1, "");

    let (mistakes, input, text) = stressed(CSES, |cases| {
        tour_from(cases[0].start.map_or(0, |start| start % 8 * 8 + start / 8))
    });
    assert_eq!((mistakes, &*input), (vec![Mistake::SidesSwapped], "2 1\n"));
    assert!(text.contains("in the second row and first column, and the input asks for the first row and second column"), "{text}");

    let (mistakes, _, text) = stressed(CSES, |cases| CSES.answer(cases).replace("64", "0"));
    assert!(mistakes.is_empty() && text.contains("stops after 63 of 64 squares"), "{text}");
}

#[test]
fn the_advice_on_dictionary_order_lists_squares_as_the_judge_names_them() {
    let mut squares: Vec<String> = (POJ.question(&Case::empty(5, 5)).directions.iter())
        .map(|&(down, right)| {
            format!("{}{}", char::from(b'C'.wrapping_add_signed(right as i8)), 3 + down)
        })
        .collect();
    squares.sort();
    let Sentence { en, zh } = POJ.advice(Mistake::DictionaryOrder).fix;
    assert!(en.contains(&squares.join(", ")) && zh.contains(&squares.join("、")), "{en} {zh}");
    assert!(!en.contains('(') && !zh.contains('('));
}

#[test]
fn walks_are_listed_as_the_input_counts() {
    let (_, input, text) = stressed(OPENJUDGE, |cases| "0\n".repeat(cases.len()));
    assert_eq!(input, "1\n1 1 0 0\n");
    assert!(text.contains("as (row,column) from 0:\n(0,0)\n"), "{text}");
}

/// The page puts these beside a trace that counts as the program does, and shows them as they are.
#[test]
fn a_headline_or_a_comparison_has_no_coordinates_and_no_backticks() {
    fn check(problem: &'static Problem, change: fn(String) -> String) {
        let report = drive(problem, full(), |cases| Some(change(problem.answer(cases))));
        let found = report.findings().failure.unwrap();
        for Sentence { en, zh } in found.comparison.into_iter().chain([found.headline]) {
            assert!(!(en.clone() + &zh).contains(['`', '(']), "{en} {zh}");
        }
    }
    check(POJ, |output| output.replace(" #", "#"));
    check(POJ, |output| output.replace("impossible", "no"));
    check(CSES, |output| output.replace("20", "x").replace("21", "20").replace('x', "21"));
    check(CSES, |_| tour_from(0));
}

fn examine(problem: &'static Problem, text: &str, source: Source) -> usize {
    let cases = problem.test_file();
    let answers = problem.read_output(&cases, text, source).answers;
    for (case, said) in
        cases.iter().zip(&answers).filter(|(case, said)| !problem.is_right(case, said))
    {
        assert!(!problem.compare(case, said).unwrap().en.is_empty());
    }
    answers.len()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_output_is_examined(
        index in 0..with_programs().count(),
        source in prop::sample::select(&[Source::Pipe, Source::Pasted][..]),
        text in matching("(Scenario #1:|\n|\n|A1|B3|C99999999999|impossible|[0-9] |-|.){0,90}"),
    ) {
        prop_assert!(examine(with_programs().nth(index).unwrap(), &text, source) <= text.len());
    }
}
