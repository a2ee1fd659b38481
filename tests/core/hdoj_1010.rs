use std::collections::HashMap;
use std::sync::LazyLock;
use std::time::Duration;

use gridwalk::debug::stress::{Ending, Plan, Purpose, Report, Run, Warning};
use gridwalk::engines::random::Random;
use gridwalk::problems::list::hdoj_1010::faulty_solver::{FaultySolver, style};
use gridwalk::problems::list::hdoj_1010::models::models;
use gridwalk::problems::{Case, Difficulty, Mistake};
use gridwalk::puzzles::maze::rules::{RuleSet, search};
use gridwalk::puzzles::maze::text::read_judge_input;
use proptest::prelude::*;

use crate::brute_force;
use crate::cases::{matching, seeded};
use crate::debug::{drive, drive_text, full};
use crate::problems::{HDOJ, is_yes, maze_of};

/// The solvers ask for the test file's verdicts millions of times.
fn is_known_yes(case: &Case) -> bool {
    static KNOWN: LazyLock<HashMap<Case, bool>> = LazyLock::new(|| {
        HDOJ.test_file().iter().map(|case| (case.clone(), is_yes(case))).collect()
    });
    KNOWN.get(case).copied().unwrap_or_else(|| is_yes(case))
}

fn verdicts(solver: &FaultySolver, cases: &[Case]) -> Vec<bool> {
    let says_yes = |index| solver.says_yes(&cases[..index], &cases[index], &is_known_yes);
    (0..cases.len()).map(says_yes).collect()
}

fn printed(verdicts: impl IntoIterator<Item = bool>) -> String {
    verdicts.into_iter().map(|is_yes| if is_yes { "YES\n" } else { "NO\n" }).collect()
}

/// What the page knows after one paste.
fn pasted(output: &str) -> Report {
    let nothing = || Run::finished(String::new());
    let run = |_: &str, purpose| {
        if purpose == Purpose::Test { Run::finished(output.to_owned()) } else { nothing() }
    };
    drive_text(HDOJ, Plan::pasted(), run)
}

fn calls(case: &Case, steps: u32, rules: &str) -> u64 {
    let mut search = search(&maze_of(case), steps, RuleSet::parse(rules).unwrap());
    search.run(u64::MAX, &mut ());
    search.calls()
}

#[test]
fn every_case_is_within_the_judges_limits_and_rightly_answered() {
    let random = HDOJ.random_cases(&mut Random::new(7), Difficulty::Easy).take(300).collect();
    let cases = [HDOJ.test_file(), random].concat();
    for (case, (maze, steps)) in
        cases.iter().zip(read_judge_input(&HDOJ.write(&cases)).unwrap().iter())
    {
        let size = maze.size();
        assert!(
            size.rows.min(size.cols) > 1
                && size.rows.max(size.cols) < 7
                && (1..50).contains(&steps)
        );
        let has_walk =
            brute_force::walks(&maze).get(steps as usize).is_some_and(|(_, count)| *count > 0);
        assert_eq!(is_yes(case), has_walk, "T = {steps} in\n{maze}");
    }
}

#[test]
fn the_test_file_is_quick_with_no_pruning_in_any_order() {
    let exhaustive = |case: &Case| calls(case, case.length + u32::from(is_yes(case)), "none");
    assert!(HDOJ.test_file().iter().map(exhaustive).sum::<u64>() < 50_000);
}

#[test]
fn the_slow_file_needs_both_rules() {
    let cases = HDOJ.slow_file();
    assert!(cases.len() == 64 && !cases.iter().any(is_yes));
    // The eight orientations of a maze make the same calls.
    let [none, distance, both] = ["none", "distance", "parity,distance"].map(|rules| {
        8 * cases.iter().step_by(8).map(|case| calls(case, case.length, rules)).sum::<u64>()
    });
    assert!(
        none > 1_000_000_000 && distance > none / 2 && both < 25_000,
        "{none} {distance} {both}"
    );
}

#[test]
fn every_model_must_fail_at_least_two_cases() {
    let cases = HDOJ.test_file();
    for model in models() {
        let must_fail = |&index: &usize| {
            model.solvers().all(|solver| {
                solver.says_yes(&cases[..index], &cases[index], &is_known_yes)
                    != is_known_yes(&cases[index])
            })
        };
        assert_eq!((0..cases.len()).filter(must_fail).take(2).count(), 2, "{model:?}");
    }
}

#[test]
fn solvers_with_different_mistakes_differ_on_some_case() {
    let (cases, mut seen) = (HDOJ.test_file(), HashMap::new());
    for model in models() {
        // With no limit on depth, the first arrival at the door is the same whether marks are
        // cleared or not, so these two mistakes are one program.
        let is_twin = |solver: &FaultySolver| {
            model.mistake == Mistake::StopsAtDoor
                && solver.styles & (style::NO_DEPTH_LIMIT | style::DISTANCE)
                    == style::NO_DEPTH_LIMIT
        };
        for solver in model.solvers().filter(|solver| !is_twin(solver)) {
            let first = *seen.entry(verdicts(&solver, &cases)).or_insert(model.mistake);
            assert_eq!(first, model.mistake, "{solver:?}");
        }
    }
}

#[test]
fn a_single_wrong_verdict_is_shown_and_blames_nothing() {
    let cases = HDOJ.test_file();
    for flipped in (0..cases.len()).step_by(7) {
        let verdicts =
            cases.iter().enumerate().map(|(index, case)| is_yes(case) != (index == flipped));
        let report = pasted(&printed(verdicts));
        assert_eq!((report.score.wrong, report.mistakes), (Some(1), vec![]));
        assert_eq!(report.counterexample.unwrap().cases, [cases[flipped].clone()]);
    }
}

#[test]
fn one_answer_to_everything_blames_nothing() {
    for plan in [full(), Plan::pasted()] {
        for verdict in ["NO\n", "YES\n"] {
            let report = drive(HDOJ, plan, |cases| Some(verdict.repeat(cases.len())));
            assert_eq!(report.mistakes, []);
        }
    }
}

#[test]
fn a_program_that_only_looks_like_a_mistake_on_the_test_file_is_not_blamed() {
    let model = models().into_iter().find(|model| model.mistake == Mistake::WithinT).unwrap();
    let (solver, known) = (model.solvers().last().unwrap(), HDOJ.test_file());
    let says_yes = |case: &Case| {
        if known.contains(case) { solver.says_yes(&[], case, &is_yes) } else { is_yes(case) }
    };
    assert_eq!(stressed(|cases| Some(printed(cases.iter().map(says_yes)))).mistakes, []);
    assert_eq!(
        stressed(|cases| Some(printed(verdicts(&solver, cases)))).mistakes,
        [Mistake::WithinT]
    );
}

#[test]
fn a_wall_count_that_is_kept_is_named_with_the_earlier_cases() {
    let program = |cases: &[Case]| {
        let mut walls = 0;
        let says_yes = |case: &Case| {
            let (area, steps, own_walls) = case.complexity();
            walls += own_walls;
            is_yes(case) && area > steps as usize + walls
        };
        Some(printed(cases.iter().map(says_yes)))
    };
    for plan in [full(), Plan::pasted()] {
        let report = drive(HDOJ, plan, program);
        assert_eq!(report.mistakes, [Mistake::StateKept]);
        let cases = report.counterexample.unwrap().cases;
        assert!(cases.len() > 1 && program(&cases) != Some(HDOJ.answer(&cases)));
    }
}

#[test]
fn a_crash_on_oblongs_alone_is_swapped_sides_even_if_its_output_is_lost() {
    let crashing_on = |is_fatal: fn(&Case) -> bool| {
        let crash =
            Run { ending: Ending::Crashed("SIGSEGV".into()), ..Run::finished(String::new()) };
        let program = |input: &str, _| {
            let cases = HDOJ.read(input).unwrap();
            if cases.iter().any(is_fatal) {
                crash.clone()
            } else {
                Run::finished(HDOJ.answer(&cases))
            }
        };
        drive_text(HDOJ, full(), program).mistakes
    };
    assert_eq!(crashing_on(|case| !case.is_square()), [Mistake::SidesSwapped, Mistake::Crash]);
    assert_eq!(crashing_on(|case| case.length > 40), [Mistake::Crash]);
}

#[test]
fn a_program_that_is_right_only_without_line_breaks_reads_them_as_cells() {
    for plan in [full(), Plan::pasted()] {
        let report = drive_text(HDOJ, plan, |input, _| {
            let is_broken = input.contains("\nS") || input.contains("\n.");
            Run::finished(if is_broken {
                "NO\n".to_owned()
            } else {
                HDOJ.answer(&HDOJ.test_file())
            })
        });
        assert_eq!(report.mistakes, [Mistake::ReadsLineBreaks]);
    }
}

#[test]
fn a_reader_that_needs_tidy_line_ends_passes_with_a_warning() {
    let report = drive_text(HDOJ, full(), |input, _| {
        let is_tidy = !input.contains(" \n") && !input.contains('\r');
        Run::finished(if is_tidy {
            HDOJ.answer(&HDOJ.read(input).unwrap())
        } else {
            "NO\n".to_owned()
        })
    });
    assert!(report.counterexample.is_none());
    assert_eq!(report.warnings, [Warning::TrailingSpace, Warning::Crlf]);
}

#[test]
fn an_earlier_case_is_named_only_where_the_mistake_needs_one() {
    let cases = HDOJ.test_file();
    for (mistake, needs_one) in
        [(Mistake::StateKept, true), (Mistake::StaleBounds, true), (Mistake::WithinT, false)]
    {
        let model = models().into_iter().find(|model| model.mistake == mistake).unwrap();
        let solver = model.solvers().last().unwrap();
        let report = pasted(&printed(verdicts(&solver, &cases)));
        assert_eq!(report.mistakes, [mistake]);
        let shown = report.counterexample.unwrap().cases;
        assert_ne!(printed(verdicts(&solver, &shown)), HDOJ.answer(&shown));
        assert!(needs_one || shown.len() == 1);
    }
}

#[test]
fn mistakes_of_format_are_named_and_a_consoles_own_lines_are_not() {
    use Mistake::{ExtraOutput, LetterCase, MissingOutput};
    let cases = HDOJ.test_file();
    let right = HDOJ.answer(&cases);
    let echoed: String = cases
        .chunks(1)
        .map(|case| HDOJ.write(case).replace("0 0 0\n", &HDOJ.answer(case)))
        .collect();
    for (output, mistakes) in [
        (right.replace('\n', " \r\n\r\n"), vec![]),
        (right.replace('\n', " "), vec![]),
        (format!("\u{feff}```\n$ ./a.out < test.in\n{right}```"), vec![]),
        (
            format!(
                "C:\\code>a.exe\n{echoed}0 0 0\n\n--------\nProcess exited after 2 seconds\n请按任意键继续. . ."
            ),
            vec![],
        ),
        (
            format!(
                "(base) PS D:\\> cat test.in | .\\a\n{right}要在调试停止时自动关闭控制台\n[Program finished]"
            ),
            vec![],
        ),
        (right.replace("YES", "Yes"), vec![LetterCase]),
        (right.clone() + "NO\n", vec![ExtraOutput]),
        (right.replace("NO", "no walk from 0 0\nNO"), vec![ExtraOutput]),
        (right.replace("YES", "Case 1: YES"), vec![ExtraOutput]),
        (right.replace('\n', ""), vec![MissingOutput]),
        ("NO\nNO\n".to_owned(), vec![MissingOutput]),
        ("no\n".repeat(cases.len()), vec![LetterCase]),
    ] {
        assert_eq!(pasted(&output).mistakes, mistakes, "{output}");
    }
}

/// Stresses a program that is a function from cases to its output, or to `None` for a time-out.
fn stressed(program: impl Fn(&[Case]) -> Option<String>) -> Report {
    drive(HDOJ, Plan::full(Duration::from_secs(1), 20, 1), program)
}

#[test]
fn a_rare_fault_is_found_by_random_batches_and_shrunk_to_its_edge() {
    let is_hit = |case: &Case| is_yes(case) && case.size.rows == 6 && case.length >= 24;
    assert!(!HDOJ.test_file().iter().any(is_hit));
    let report =
        stressed(|cases| Some(printed(cases.iter().map(|case| is_yes(case) && !is_hit(case)))));
    let cases = report.counterexample.unwrap().cases;
    assert!(cases.len() == 1 && is_hit(&cases[0]) && cases[0].length <= 25, "{cases:?}");
    assert_eq!(report.mistakes, []);
}

#[test]
fn slowness_does_not_hide_a_wrong_answer() {
    let is_slow = |case: &Case| case.open_cells() == 36 && case.length >= 30;
    let report = stressed(|cases| (!cases.iter().any(is_slow)).then(|| "NO\n".repeat(cases.len())));
    assert_eq!(report.mistakes, [Mistake::TooSlow]);
    assert_eq!(report.counterexample.unwrap().cases[0].complexity(), (4, 1, 0));
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn any_paste_is_examined(output in matching("(YES|no|\n|\r|0 0 0|2 2 3|S\\.|.){0,300}")) {
        let report = pasted(&output);
        prop_assert!(report.score.answers <= output.len() / 2);
        prop_assert!(report.counterexample.is_some());
    }
}

#[test]
fn a_program_may_not_pad_its_lines_but_may_end_them_as_it_likes() {
    for (ending, mistakes) in
        [("\n\n", &[Mistake::ExtraOutput][..]), ("\n ", &[Mistake::ExtraOutput]), (" \r\n", &[])]
    {
        assert_eq!(
            stressed(|cases| Some(HDOJ.answer(cases).replace('\n', ending))).mistakes,
            mistakes
        );
    }
}
