//! The maze's answer engine past the judge's sizes.

use std::iter::repeat_with;
use std::time::{Duration, Instant};

use gridwalk::Answer;
use gridwalk::budget::Budget;
use gridwalk::puzzles::maze::solver::Layout;
use gridwalk::puzzles::maze::spectrum::{Verdict, spectrum};
use gridwalk::puzzles::maze::{self, Maze, text};
use gridwalk::random::Random;

use crate::mazes::scattered;
use crate::{outside, row};

fn within(seconds: f64) -> Budget {
    let began = Instant::now();
    Budget::until(move |_| began.elapsed().as_secs_f64() >= seconds)
}

/// The shortest walk's length and the rooms' bound, for a maze whose walks can use most of it.
fn range(maze: &Maze) -> Option<(u32, u32)> {
    let layout = Layout::of(maze, &mut Budget::unlimited()).ok()??;
    let (shortest, bound) = (layout.fewest_steps(), layout.rooms.bound());
    (2 * bound as usize > maze.size().area()).then_some((shortest, bound))
}

fn roomy(rows: u32, cols: u32, wall_percent: u32, random: &mut Random) -> (Maze, u32, u32) {
    loop {
        let maze = scattered(rows, cols, wall_percent, random);
        if let Some((shortest, bound)) = range(&maze) {
            return (maze, shortest, bound);
        }
    }
}

fn is_decided(maze: &Maze, steps: u32) -> bool {
    !matches!(maze::solve(maze, steps, &mut within(10.0)), Answer::Unknown { .. })
}

/// The longest walk and 2 more, found from the top down.
fn at_the_edge(rows: u32, cols: u32, wall_percent: u32, random: &mut Random) -> [(Maze, u32); 2] {
    let (maze, _, mut steps) = roomy(rows, cols, wall_percent, random);
    while let Answer::No { .. } = maze::solve(&maze, steps, &mut within(10.0)) {
        steps -= 2;
    }
    [(maze.clone(), steps), (maze, steps + 2)]
}

fn report(what: &str, cases: impl Iterator<Item = (Maze, u32)>, is_medium: bool) {
    let measure = |(maze, steps)| {
        let began = Instant::now();
        (is_decided(&maze, steps), began.elapsed())
    };
    let (decided, mut times): (Vec<bool>, Vec<Duration>) = cases.map(measure).unzip();
    times.sort();
    let (count, median, slowest) =
        (decided.iter().filter(|&&is| is).count(), times[times.len() / 2], times[times.len() - 1]);
    row(
        what,
        &format!("{count} of {} decided; median {median:.2?}, slowest {slowest:.2?}", times.len()),
        if is_medium { "all; median < 2 ms, slowest < 2 s" } else { "all" },
        Some(
            count == times.len()
                && (!is_medium || (median.as_millis() < 2 && slowest.as_secs() < 2)),
        ),
    );
}

/// Of the lengths up to the rooms' bound: all of them by `spectrum` where the size allows, and
/// otherwise an even sample by `solve`.
fn share(side: u32, wall_percent: u32, random: &mut Random) {
    let (mut decided, mut lengths) = (0, 0);
    for _ in 0..3 {
        let (maze, shortest, bound) = roomy(side, side, wall_percent, random);
        let all = (bound - shortest) / 2 + 1;
        lengths += all;
        decided += if let Ok(spectrum) = spectrum(&maze, &mut within(10.0)) {
            all - spectrum.iter().filter(|length| length.verdict == Verdict::Unknown).count() as u32
        } else {
            let samples =
                (0..SAMPLES).map(|sample| shortest + 2 * (all * (2 * sample + 1) / (2 * SAMPLES)));
            all * samples.filter(|&steps| is_decided(&maze, steps)).count() as u32 / SAMPLES
        };
    }
    let share = 100.0 * f64::from(decided) / f64::from(lengths);
    row(
        &format!("Lengths decided, {side}x{side} with {wall_percent}% walls"),
        &format!("{share:.1}%"),
        ">= 90%",
        Some(share >= 90.0),
    );
}

const SAMPLES: u32 = 40;

pub fn run() {
    let random = &mut Random::new(5);
    let medium =
        (0..60).flat_map(|case| at_the_edge(7 + case % 6, 7 + case % 6, 5 + case % 4 * 5, random));
    report("Seeded 7x7 to 12x12, T the longest walk or 2 more", medium, true);
    for (rows, cols, wall_percent) in [(12, 12, 2), (10, 30, 8), (6, 200, 4), (14, 14, 8)] {
        let cases = repeat_with(|| at_the_edge(rows, cols, wall_percent, random)).take(8).flatten();
        report(&format!("The same, {rows}x{cols} with {wall_percent}% walls"), cases, false);
    }
    let large = [20, 30, 50, 64, 100, 150, 200, 300].into_iter().flat_map(|side| {
        let (maze, shortest, bound) = roomy(side, side, 5 + random.below(16), random);
        [40, 75]
            .map(|percent| shortest + (bound - shortest) * percent / 200 * 2)
            .into_iter()
            .chain([bound + 2])
            .map(move |steps| (maze.clone(), steps))
    });
    report("Seeded 20x20 to 300x300, T at 40% and 75% of the bound, or past it", large, false);
    for (name, is_medium) in [("medium.in", true), ("large.in", false)] {
        if let Some(input) = outside(name) {
            report(name, text::read_judge_input(&input).expect(name).iter(), is_medium);
        }
    }
}

pub fn shares() {
    let random = &mut Random::new(6);
    for (side, wall_percent) in [(30, 10), (30, 25), (100, 10), (100, 25)] {
        share(side, wall_percent, random);
    }
}
