use std::collections::HashMap;
use std::convert::Infallible;
use std::time::Duration;

use gridwalk::clinic::batches::{Weight, batch};
use gridwalk::clinic::diagnosis::{Diagnosis, diagnose};
use gridwalk::clinic::models::models;
use gridwalk::clinic::stress::{Ending, Outcome, Plan, Run, stress};
use gridwalk::clinic::student::{Student, habit};
use gridwalk::clinic::transcript::{Source, Transcript};
use gridwalk::clinic::{Case, Mistake, expected_output, files, judge_input};
use gridwalk::puzzles::maze::rules::{RuleSet, search};
use gridwalk::puzzles::maze::text::read_judge_input;
use gridwalk::random::Random;
use proptest::prelude::*;

use crate::brute_force;
use crate::cases::seeded;

fn verdicts(student: &Student, cases: &[Case]) -> Vec<bool> {
    (0..cases.len()).map(|index| student.says_yes(&cases[..index], &cases[index])).collect()
}

fn printed(verdicts: impl IntoIterator<Item = bool>) -> String {
    verdicts.into_iter().map(|is_yes| if is_yes { "YES\n" } else { "NO\n" }).collect()
}

fn pasted(output: &str) -> Diagnosis {
    let cases = files::telling();
    diagnose(&cases, &Transcript::read(output, &cases, Source::Pasted))
}

fn calls(case: &Case, steps: u32, rules: &str) -> u64 {
    let mut search = search(&case.maze, steps, RuleSet::parse(rules).unwrap());
    search.run(u64::MAX, &mut ());
    search.calls()
}

#[test]
fn every_case_is_within_the_judges_limits_and_rightly_answered() {
    let random = batch(&mut Random::new(7), Weight::Light, 300);
    let cases = [files::telling(), random].concat();
    for (case, (maze, steps)) in
        cases.iter().zip(read_judge_input(&judge_input(&cases)).unwrap().iter())
    {
        let size = maze.size();
        assert!(
            size.rows.min(size.cols) > 1
                && size.rows.max(size.cols) < 7
                && (1..50).contains(&steps)
        );
        let has_walk =
            brute_force::walks(&maze).get(steps as usize).is_some_and(|(_, count)| *count > 0);
        assert_eq!(case.is_yes, has_walk, "T = {steps} in\n{maze}");
    }
}

#[test]
fn the_telling_file_is_quick_with_no_pruning_in_any_order() {
    let exhaustive = |case: &Case| calls(case, case.steps + u32::from(case.is_yes), "none");
    assert!(files::telling().iter().map(exhaustive).sum::<u64>() < 50_000);
}

#[test]
fn the_slow_files_calls_are_those_of_the_search() {
    let cases = files::slow();
    assert!(cases.len() == 8 * files::SLOW.len() && cases.iter().all(|case| !case.is_yes));
    for (slow, images) in files::SLOW.iter().zip(cases.chunks(8)) {
        let case = &images[5];
        let counted = ["none", "distance", "parity", "parity,distance"]
            .map(|rules| calls(case, case.steps, rules));
        assert_eq!(counted, slow.calls.map(u64::from));
    }
}

#[test]
fn every_model_must_fail_at_least_two_cases() {
    let cases = files::telling();
    for model in models() {
        let must_fail =
            |&index: &usize| !model.may_say(&cases[..index], &cases[index], cases[index].is_yes);
        assert_eq!((0..cases.len()).filter(must_fail).take(2).count(), 2, "{model:?}");
    }
}

#[test]
fn solvers_with_different_mistakes_differ_on_some_case() {
    let (cases, mut seen) = (files::telling(), HashMap::new());
    for model in models() {
        // With no limit on depth, the first arrival at the door is the same whether marks are
        // cleared or not, so these two mistakes are one program.
        let is_twin = |student: &Student| {
            model.mistake == Mistake::StopsAtDoor
                && student.habits & (habit::TIMELESS | habit::DISTANCE) == habit::TIMELESS
        };
        for student in model.students().filter(|student| !is_twin(student)) {
            let first = *seen.entry(verdicts(&student, &cases)).or_insert(model.mistake);
            assert_eq!(first, model.mistake, "{student:?}");
        }
    }
}

#[test]
fn a_single_wrong_verdict_is_shown_and_blames_nothing() {
    let cases = files::telling();
    for flipped in (0..cases.len()).step_by(7) {
        let diagnosis = pasted(&printed(
            cases.iter().enumerate().map(|(index, case)| case.is_yes != (index == flipped)),
        ));
        assert_eq!(
            (diagnosis.case, diagnosis.wrong, diagnosis.mistakes),
            (Some(flipped), Some(1), vec![])
        );
    }
    assert_eq!(pasted(&"YES\n".repeat(cases.len())).mistakes, []);
}

#[test]
fn an_earlier_case_is_named_only_where_the_mistake_needs_one() {
    let cases = files::telling();
    for (mistake, needs_one) in
        [(Mistake::StateKept, true), (Mistake::StaleBounds, true), (Mistake::WithinT, false)]
    {
        let model = models().into_iter().find(|model| model.mistake == mistake).unwrap();
        let student = model.students().last().unwrap();
        let diagnosis = pasted(&printed(verdicts(&student, &cases)));
        assert_eq!(diagnosis.mistakes, [mistake]);
        let case = &cases[diagnosis.case.unwrap()];
        let earlier: Vec<Case> =
            diagnosis.earlier.iter().map(|&index| cases[index].clone()).collect();
        assert_ne!(student.says_yes(&earlier, case), case.is_yes);
        assert!(needs_one || earlier.is_empty());
    }
}

#[test]
fn slips_of_form_are_named_and_a_consoles_own_lines_are_not() {
    use Mistake::{ExtraOutput, LetterCase, MissingOutput, Parity};
    let cases = files::telling();
    let right = expected_output(&cases);
    let echoed: String = cases
        .chunks(1)
        .map(|case| judge_input(case).replace("0 0 0\n", &expected_output(case)))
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
        ("no\n".repeat(cases.len()), vec![Parity, LetterCase]),
    ] {
        assert_eq!(pasted(&output).mistakes, mistakes, "{output}");
    }
}

/// Stresses a program that is a function from cases to its output, or to `None` for a time-out.
fn stressed(program: impl Fn(&[Case]) -> Option<String>) -> Outcome {
    let run = |input: &str, limit| {
        let cases: Vec<Case> = read_judge_input(input)
            .unwrap()
            .iter()
            .map(|(maze, steps)| Case::new(maze, steps).unwrap())
            .collect();
        let (output, ending) = program(&cases)
            .map_or((String::new(), Ending::TimedOut(limit)), |output| (output, Ending::Finished));
        Ok::<_, Infallible>(Run { output, errors: String::new(), ending, took: Duration::ZERO })
    };
    stress(run, &Plan { time_limit: Duration::from_secs(1), batches: 20, seed: 1 }).unwrap()
}

#[test]
fn a_rare_fault_is_found_by_random_batches_and_shrunk_to_its_edge() {
    let is_hit = |case: &Case| case.is_yes && case.maze.size().rows == 6 && case.steps >= 24;
    assert!(!files::telling().iter().any(is_hit));
    let outcome =
        stressed(|cases| Some(printed(cases.iter().map(|case| case.is_yes && !is_hit(case)))));
    let cases = outcome.finding.unwrap().cases;
    assert!(cases.len() == 1 && is_hit(&cases[0]) && cases[0].steps <= 25, "{cases:?}");
    assert_eq!(outcome.mistakes, []);
}

#[test]
fn slowness_does_not_hide_a_wrong_answer() {
    let is_slow = |case: &Case| case.maze.walls() == [false; 36] && case.steps >= 30;
    let outcome =
        stressed(|cases| (!cases.iter().any(is_slow)).then(|| "NO\n".repeat(cases.len())));
    assert_eq!(outcome.mistakes, [Mistake::Parity, Mistake::TooSlow]);
    assert_eq!(outcome.finding.unwrap().cases[0].bulk(), (4, 1, 0));
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn any_paste_is_examined(output in "(YES|no|\n|\r|0 0 0|2 2 3|S\\.|.){0,300}") {
        let diagnosis = pasted(&output);
        prop_assert!(diagnosis.verdicts <= output.len() / 2);
        prop_assert!(diagnosis.case.is_some() || diagnosis.verdicts >= files::telling().len());
    }
}

#[test]
fn a_program_may_not_pad_its_lines_but_may_end_them_as_it_likes() {
    for (ending, mistakes) in
        [("\n\n", &[Mistake::ExtraOutput][..]), ("\n ", &[Mistake::ExtraOutput]), (" \r\n", &[])]
    {
        assert_eq!(
            stressed(|cases| Some(expected_output(cases).replace('\n', ending))).mistakes,
            mistakes
        );
    }
}
