//! The maze's answer engine: cheap proofs, then the other methods in turns of equal work.

pub mod exact;
pub(super) mod frontier;
pub mod matching;
mod rooms;
pub mod stretch;
mod walk;

use self::exact::Exact;
use self::matching::Relaxation;
use self::rooms::Rooms;
use self::stretch::Stretch;
use crate::answer::{Answer, Cause, Reason, ReasonKind};
use crate::budget::Budget;
use crate::grid::Cell;
use crate::occupancy::Occupancy;
use crate::puzzles::maze::flood::Flood;
use crate::puzzles::maze::rules::{self, RuleSet};
use crate::puzzles::maze::{Maze, proofs};
use crate::search::check_size;

/// Up to this many cells, depth-first search finds most walks within `GLANCE` calls, and nearly
/// always ends within `FIRST_SEARCH` work.
const TINY: usize = 64;
const GLANCE: u64 = 48;
const FIRST_SEARCH: u64 = 40_000;
const FIRST_TURN: u64 = 20_000;
/// Up to this many cells, the matching bound is cheap enough to try first. Beyond, it waits for the
/// turn by which stretching has found any easy YES.
const SMALL: usize = 400;
const RELAXING_TURN: usize = 2;
const RELAXING_WORK_PER_CELL: u64 = 1000;

/// What the methods share about a maze whose door can be reached.
pub struct Layout<'a> {
    pub maze: &'a Maze,
    pub occupancy: Occupancy<4>,
    pub rooms: Rooms,
    pub shortest: Vec<Cell>,
}

impl<'a> Layout<'a> {
    /// `None` if the door cannot be reached.
    pub fn of(maze: &'a Maze, budget: &mut Budget) -> Result<Option<Self>, Cause> {
        let (occupancy, flood) = maze.flooded();
        flood.door_distance().map(|_| Self::new(maze, occupancy, &flood, budget)).transpose()
    }

    /// From `Maze::flooded`, whose flood must hold the door.
    pub(crate) fn new(
        maze: &'a Maze,
        occupancy: Occupancy<4>,
        flood: &Flood,
        budget: &mut Budget,
    ) -> Result<Self, Cause> {
        Ok(Self {
            maze,
            rooms: Rooms::of(maze, &occupancy, budget)?,
            shortest: flood.route(&occupancy),
            occupancy,
        })
    }

    /// `None` if it would take too long.
    pub(crate) fn relax(&self, budget: &mut Budget) -> Result<Option<Relaxation>, Cause> {
        let work = (RELAXING_WORK_PER_CELL * self.maze.size.area() as u64).min(1 << 28);
        budget.allow(work, |budget| matching::relax(self, budget))
    }

    /// The work of successive turns. They grow, so that switching costs little.
    pub fn turns(&self) -> impl Iterator<Item = u64> + use<> {
        let first = FIRST_TURN + 32 * self.maze.size.area() as u64;
        std::iter::successors(Some(first), |work| Some((work + work / 2).min(1 << 25)))
    }
}

pub fn solve(maze: &Maze, steps: u32, budget: &mut Budget) -> Answer {
    attempt(maze, steps, budget).unwrap_or_else(Answer::from)
}

pub(crate) fn attempt(maze: &Maze, steps: u32, budget: &mut Budget) -> Result<Answer, Cause> {
    let (occupancy, flood) = maze.flooded();
    if let Some(answer) = proofs::cheap_answer(maze, &flood, &occupancy, steps) {
        return Ok(answer);
    }
    let is_tiny = maze.size.area() <= TINY;
    let mut search = check_size(maze.size)
        .is_ok()
        .then(|| rules::search_on(maze, occupancy.clone(), steps, RuleSet::ALL));
    if let Some(search) = search.as_mut().filter(|_| is_tiny) {
        search.run(GLANCE, &mut ());
        if let Some(answer @ Answer::Yes { .. }) = search.answer() {
            return Ok(answer);
        }
    }

    let layout = Layout::new(maze, occupancy, &flood, budget)?;
    let reason = |kind| Reason::new(kind, layout.rooms.unusable.clone());
    if steps > layout.rooms.bound() {
        return Ok(reason(ReasonKind::Rooms).clash(steps, layout.rooms.bound()).into());
    }
    let crowded = |budget: &mut Budget| {
        let relaxed = layout.relax(budget)?.filter(|relaxed| relaxed.bound < steps);
        Ok(relaxed.map(|relaxed| {
            Reason::new(ReasonKind::Bottleneck, relaxed.crowded).clash(steps, relaxed.bound)
        }))
    };
    let is_small = maze.size.area() <= SMALL;
    if is_small && let Some(reason) = crowded(budget)? {
        return Ok(reason.into());
    }
    let exhausted = || Ok(reason(ReasonKind::Exhausted).into());
    let mut search_for = |work, budget: &mut Budget| match &mut search {
        Some(search) => budget.allow(work, |budget| search.try_finish(budget)),
        None => Ok(None),
    };
    let mut found = if is_tiny { search_for(FIRST_SEARCH, budget)? } else { None };

    let mut methods = None;
    for (turn, work) in layout.turns().enumerate() {
        match found {
            Some(Answer::No { .. }) => return exhausted(),
            Some(answer) => return Ok(answer),
            None => {}
        }
        let (stretch, exact) = match &mut methods {
            Some(methods) => methods,
            none => none.insert((Stretch::new(&layout, budget)?, Exact::new(&layout, steps))),
        };
        if stretch.aim(steps, work, budget)? {
            return Ok(Answer::Yes { path: stretch.path() });
        }
        if turn == RELAXING_TURN
            && !is_small
            && let Some(reason) = crowded(budget)?
        {
            return Ok(reason.into());
        }
        if exact.has_work() {
            exact.turn(work, budget)?;
            if exact.bound() < steps {
                return exhausted();
            }
            if let Some(sums) = exact.sums(budget)? {
                if !sums.has(steps) {
                    return exhausted();
                }
                match exact.path(&sums, steps, budget) {
                    // Stretching may still find the walk that is too large to recover.
                    Err(Cause::Memory) => {}
                    path => return Ok(Answer::Yes { path: path? }),
                }
            }
        }
        // It rarely wins here, but nothing else can prove a NO in a wide room with few ways through.
        found = search_for(work / 16, budget)?;
    }
    Err(Cause::Time)
}
