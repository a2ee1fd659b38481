//! The forecast, against searches that are really run.

use gridwalk::ReasonKind;
use gridwalk::engines::budget::Budget;
use gridwalk::engines::search::{Goal, Settings};
use gridwalk::puzzles::forecast::{Calls, Forecast, Forecaster, MOST_CALLS, why_lost};
use gridwalk::puzzles::maze::{self, TimedMaze};
use gridwalk::puzzles::{Puzzle, tour};
use proptest::prelude::*;

use crate::cases::{Knight, maze, seeded};
use crate::reference_search::{Call, Case, cases, until_solved};

fn forecast(puzzle: &dyn Puzzle, settings: Settings) -> Forecast {
    Forecaster::new(puzzle, settings).unwrap().forecast(&mut Budget::unlimited()).unwrap()
}

fn branch(calls: &[Call], index: usize) -> &[Call] {
    &calls[index..][..calls[index].size]
}

fn is_lost(calls: &[Call], index: usize) -> bool {
    !branch(calls, index).iter().any(|call| call.is_solution)
}

fn open_maze(side: usize, steps: u32) -> TimedMaze {
    let cells = format!("{side} {side} 1 S{}D", ".".repeat(side * side - 2));
    let (maze, _) = maze::text::read_judge_input(&cells).unwrap().iter().next().unwrap();
    TimedMaze { maze, steps }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_small_search_is_forecast_exactly(case in cases()) {
        let all = case.calls();
        let calls = until_solved(&all);
        let path = calls.last().filter(|call| call.is_solution).map_or(&[][..], |call| &call.path);
        let on_path = (1..).zip(calls).filter(|(_, call)| path.starts_with(&call.path));
        let first_lost = (0..calls.len()).find(|&index| is_lost(&all, index));
        let expected = Forecast {
            calls: Calls { number: calls.len() as f64, is_exact: true },
            path: path.to_vec(),
            path_calls: on_path.map(|(number, _)| f64::from(number)).collect(),
            lost_path: first_lost.map(|index| calls[index].path.clone()),
        };
        prop_assert_eq!(forecast(&*case.puzzle(), case.settings(false)), expected);
    }

    #[test]
    fn a_branch_is_counted_or_closely_estimated(
        case in cases(), finds_all: bool, picks: [prop::sample::Index; 6],
    ) {
        let (calls, puzzle) = (case.calls(), case.puzzle());
        let mut forecaster = Forecaster::new(&*puzzle, case.settings(finds_all)).unwrap();
        for index in picks.iter().map(|pick| pick.index(calls.len())).chain([0]) {
            let whole = branch(&calls, index);
            let expected = if finds_all { whole } else { until_solved(whole) }.len() as f64;
            prop_assert!(forecaster.check_path(&calls[index].path).is_ok());
            let size = forecaster.branch_size(&calls[index].path, &mut Budget::unlimited()).unwrap();
            prop_assert!(size.is_exact || expected > 1000.0);
            let tolerance = if size.is_exact { 0.0 } else { 0.5 };
            prop_assert!((size.number / expected - 1.0).abs() <= tolerance, "{size:?} for {expected}");
        }
    }

    #[test]
    fn only_a_lost_path_gets_a_reason_and_the_rules_that_cut_it(
        case in cases(), picks: [prop::sample::Index; 6],
    ) {
        let (calls, puzzle) = (Case { rules: 0, ..case.clone() }.calls(), case.puzzle());
        let first_rule = Case { rules: 1, ..case }.calls();
        for index in picks.iter().map(|pick| pick.index(calls.len())).chain([0]) {
            let path = &calls[index].path;
            let why = why_lost(&*puzzle, path, &mut Budget::unlimited()).unwrap();
            prop_assert_eq!(why.is_some(), is_lost(&calls, index), "{:?}", path);
            let Some(why) = why else { continue };
            prop_assert!(why.cuts.is_empty() || why.reason.kind != ReasonKind::Exhausted);
            // Both puzzles' first rule goes on cutting below a call that it cuts.
            let is_cut = first_rule.iter().any(|call| call.cut.is_some() && path.starts_with(&call.path));
            prop_assert_eq!(why.cuts.iter().any(|cut| cut.0 == puzzle.def().rules[0]), is_cut);
        }
    }
}

#[test]
fn a_long_search_is_estimated_within_a_quarter() {
    let knight = |side, start| Knight::plain(side, side, start, false).puzzle().board().unwrap();
    let searches: [(&dyn Puzzle, &str); 3] =
        [(&knight(8, 0), ""), (&knight(8, 0), "stranded"), (&open_maze(6, 33), "")];
    for (puzzle, rules) in searches {
        let settings = puzzle.def().settings(rules, "").unwrap();
        let Forecast { calls, path, .. } = forecast(puzzle, settings);
        let mut trace = puzzle.trace(settings).unwrap();
        trace.travel(Goal::Call(u64::MAX), &mut Budget::unlimited()).unwrap();
        let last = trace.moment();
        assert_eq!(path, last.solution);
        let error = (calls.number / last.call as f64 - 1.0).abs();
        assert!(!calls.is_exact && error < 0.25, "{calls:?} for {}", last.call);
    }
}

#[test]
fn a_lucky_search_of_a_large_board_is_counted() {
    let board = Knight::plain(40, 40, 0, false).puzzle().board().unwrap();
    let settings = tour::DEF.settings("stranded dead-ends", "warnsdorff").unwrap();
    let mut search = tour::rules::search(&board, settings);
    search.finish(&mut Budget::unlimited());
    let Forecast { calls, path, .. } = forecast(&board, settings);
    assert_eq!(calls, Calls { number: search.calls() as f64, is_exact: true });
    assert_eq!(path, search.path());
}

#[test]
fn an_astronomical_estimate_stays_finite() {
    let Forecast { calls, .. } = forecast(&open_maze(128, 16_001), Settings::default());
    assert_eq!(calls, Calls { number: MOST_CALLS, is_exact: false });
}

#[test]
fn a_mazes_reason_is_about_what_is_left() {
    let puzzle = TimedMaze { maze: maze("S../.../..D"), steps: 6 };
    let explanation = |path: &[u32]| {
        why_lost(&puzzle, path, &mut Budget::unlimited()).unwrap().unwrap().explanation.en
    };
    assert!(explanation(&[0, 1, 2, 5, 8]).contains("(3,3), and has entered it too early"));
    assert!(explanation(&[0, 3, 4, 5, 2]).contains("At (1,3) the dog has 2 steps left."));
}
