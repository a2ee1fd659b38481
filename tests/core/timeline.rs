use gridwalk::budget::Budget;
use gridwalk::puzzles::maze::rules::{self, RuleSet};
use gridwalk::puzzles::tour::orders::{self, Order};
use gridwalk::search::{Goal, Moment, Outcome, Seekable};
use proptest::prelude::*;

use crate::cases::{Knight, maze, mazes, seeded};

type Timeline = Box<dyn Seekable>;

fn knight(rows: u32, cols: u32, start: u32, order: Order) -> Timeline {
    let board = Knight::plain(rows, cols, start, false).puzzle().board().unwrap();
    orders::timeline(&board, order).unwrap()
}

fn go(timeline: &mut Timeline, goal: Goal) -> Moment {
    timeline.travel(goal, &mut Budget::unlimited()).unwrap();
    timeline.moment()
}

/// Every call of a fresh search, reached one step at a time.
fn steps(mut timeline: Timeline, most: u64) -> Vec<(Moment, Vec<u64>)> {
    let mut steps = vec![(timeline.moment(), timeline.heat().to_vec())];
    while !steps[steps.len() - 1].0.is_last && timeline.call() < most {
        let next = Goal::Call(timeline.call() + 1);
        steps.push((go(&mut timeline, next), timeline.heat().to_vec()));
    }
    steps
}

fn check_seeks(open: impl Fn() -> Timeline, picks: &[prop::sample::Index]) {
    let steps = steps(open(), 20_000);
    let mut timeline = open();
    go(&mut timeline, Goal::Call(100_000));
    for index in picks.iter().map(|pick| pick.index(steps.len())) {
        for (moment, heat) in steps[index.saturating_sub(2)..=index].iter().rev() {
            assert_eq!(&go(&mut timeline, Goal::Call(moment.call)), moment);
            assert_eq!(timeline.heat(), heat);
        }
        let (from, later) = (&steps[index].0, || steps[index + 1..].iter().map(|step| &step.0));
        let depth = from.path.len() - 1;
        for (goal, expected) in [
            (Goal::NextCut, later().find(|next| matches!(next.outcome, Outcome::Cut(_)))),
            (Goal::NextRetreat, later().find(|next| next.candidates.is_empty())),
            (Goal::NextAt { depth }, later().find(|next| next.path.len() <= from.path.len())),
        ] {
            if let Some(expected) = expected {
                go(&mut timeline, Goal::Call(from.call));
                assert_eq!(&go(&mut timeline, goal), expected, "{goal:?} from {}", from.call);
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn seeking_a_maze_equals_stepping_either_way(
        maze in mazes(9, 9), steps in 0..60_u32, bits in 0..128_u8, picks: [prop::sample::Index; 12],
    ) {
        // Parity and room would end most of these searches at the root.
        let rules = RuleSet::from_bits(bits & 0b111_0101);
        check_seeks(|| rules::timeline(&maze, steps, rules).unwrap(), &picks);
    }

    #[test]
    fn seeking_a_tour_equals_stepping_either_way(
        rows in 3..7_u32, cols in 4..7_u32, start in 0..12_u32, picks: [prop::sample::Index; 12],
        order in prop::sample::select(&[Order::Plain, Order::StaticDegree, Order::Warnsdorff][..]),
    ) {
        check_seeks(|| knight(rows, cols, start, order), &picks);
    }

    #[test]
    fn each_moment_follows_from_the_calls_before(
        maze in mazes(5, 5), length in 0..22_u32, bits in 0..128_u8,
    ) {
        let timeline = rules::timeline(&maze, length, RuleSet::from_bits(bits)).unwrap();
        let moments: Vec<Moment> = steps(timeline, 600).into_iter().map(|step| step.0).collect();
        for [before, now] in moments.windows(2).map(|pair| [&pair[0], &pair[1]]) {
            prop_assert_eq!(&now.retreated[..], &before.path[now.path.len() - 1..]);
            prop_assert_eq!(now.evidence.is_some(), matches!(now.outcome, Outcome::Cut(_)));
            if let Some(first) = before.candidates.first() {
                prop_assert_eq!(now.path.last(), Some(&first.cell));
            }
            for node in now.tree.iter().flatten() {
                let Some(call) = node.call else { continue };
                let (born, after) = moments[call as usize - 1..].split_first().unwrap();
                let inside = after.iter().take_while(|next| next.path.len() > born.path.len());
                prop_assert_eq!(born.path.last(), Some(&node.cell));
                prop_assert!(node.size.is_none_or(|size| size == 1 + inside.count() as u64));
            }
        }
    }
}

#[test]
fn memory_stays_level_and_seeks_stay_true_once_checkpoints_are_thinned() {
    let open = || knight(8, 8, 0, Order::Plain);
    let mut timeline = open();
    go(&mut timeline, Goal::Call(8_000_000));
    let bytes = timeline.bytes();
    go(&mut timeline, Goal::Call(80_000_000));
    assert_eq!(timeline.bytes(), bytes);
    let mut forwards = open();
    for call in [2, 16_386, 16_387, 32_771, 5_000_001] {
        assert_eq!(go(&mut timeline, Goal::Call(call)), go(&mut forwards, Goal::Call(call)));
    }
}

#[test]
fn the_largest_board_holds_under_32_megabytes() {
    let mut timeline = knight(128, 128, 0, Order::Plain);
    let early = go(&mut timeline, Goal::Call(30_000_000));
    go(&mut timeline, Goal::Call(250_000_000));
    assert!(timeline.bytes() < 32_000_000);
    assert_eq!(go(&mut timeline, Goal::Call(30_000_000)), early);
}

#[test]
fn the_depth_graph_and_the_deepest_call_match_the_calls() {
    let open = || knight(4, 4, 0, Order::Plain);
    let depths: Vec<u16> =
        steps(open(), u64::MAX).iter().map(|s| s.0.path.len() as u16 - 1).collect();
    let mut timeline = open();
    go(&mut timeline, Goal::Call(u64::MAX));
    let explored = timeline.explored();
    let spans = depths.chunks(explored.graph.width as usize);
    let spans = spans.map(|span| [*span.iter().min().unwrap(), *span.iter().max().unwrap()]);
    assert_eq!(explored.graph.buckets, spans.collect::<Vec<_>>());
    let deepest = depths.iter().position(|depth| Some(depth) == depths.iter().max()).unwrap();
    assert_eq!((explored.calls, explored.is_whole), (2223, true));
    assert_eq!(explored.deepest_call, deepest as u64 + 1);
}

#[test]
fn parity_and_room_cut_at_the_root_or_never() {
    let open = maze("S.../..../...D");
    for steps in 0..14 {
        let mut timeline =
            rules::timeline(&open, steps, RuleSet::parse("parity room").unwrap()).unwrap();
        let last = go(&mut timeline, Goal::Call(u64::MAX));
        let is_hopeless = steps % 2 == 0 || steps > 11;
        assert_eq!(last.cuts.iter().sum::<u64>(), u64::from(is_hopeless));
        assert_eq!(last.call == 1, is_hopeless);
    }
}
