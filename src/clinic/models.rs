//! Each mistake as a family of faulty solvers.
//!
//! A model is one slip with every combination of the habits that bear on it. An output fits if, on
//! each case, some combination gives its verdict. So a program need not equal any one of them: it
//! must only agree wherever they all agree. One that does equal some is taken to have their mistakes.

use super::student::{Signed, Slip, Student, habit};
use super::{Case, Mistake};
use crate::puzzles::maze::STEPS;

const EARLY_CUTS: u16 = habit::PARITY | habit::COUNTS | habit::MEASURES;
const LEFTOVERS: u16 = habit::BLANK_IS_FLOOR | habit::DOOR_BY_LETTER | habit::LEAVES_MARKS;

#[derive(Clone, Copy, Debug)]
pub struct Model {
    pub mistake: Mistake,
    /// With the habits that it always has.
    base: Student,
    /// The habits that it may have besides.
    optional: u16,
}

impl Model {
    fn new(mistake: Mistake, slip: Slip, optional: u16) -> Self {
        Self { mistake, base: Student { slip, order: STEPS, habits: 0 }, optional }
    }

    fn always(mut self, habits: u16) -> Self {
        self.base.habits = habits;
        self
    }

    /// For a slip whose effect depends on which neighbour is tried first.
    fn in_every_order(mut self) -> impl Iterator<Item = Self> {
        (0..24).map(move |number| {
            let mut order = STEPS;
            for (index, choice) in [number / 6, number % 3, number / 3 % 2].into_iter().enumerate()
            {
                order.swap(index, index + choice);
            }
            self.base.order = order;
            self
        })
    }

    pub fn students(self) -> impl Iterator<Item = Student> {
        let Self { base, optional, .. } = self;
        let smaller = move |&habits: &u16| habits.checked_sub(1).map(|below| below & optional);
        std::iter::successors(Some(optional), smaller)
            .map(move |habits| Student { habits: base.habits | habits, ..base })
    }

    pub fn may_say(&self, earlier: &[Case], case: &Case, is_yes: bool) -> bool {
        self.students().any(|student| student.says_yes(earlier, case) == is_yes)
    }
}

/// The faulty solvers that would explain `verdicts`, each with its mistake.
pub fn suspects(cases: &[Case], verdicts: &[bool]) -> Vec<(Mistake, Student)> {
    let rounds = || (0..cases.len()).map(|index| (&cases[..index], &cases[index], verdicts[index]));
    let fitting = models()
        .into_iter()
        .filter(|model| rounds().all(|(earlier, case, said)| model.may_say(earlier, case, said)));
    let (exact, near): (Vec<_>, Vec<_>) = fitting
        .flat_map(|model| model.students().map(move |student| (model.mistake, student)))
        .partition(|(_, student)| {
            rounds().all(|(earlier, case, said)| student.says_yes(earlier, case) == said)
        });
    if exact.is_empty() { near } else { exact }
}

pub fn models() -> Vec<Model> {
    use Mistake as M;
    let reentry = habit::COUNTS | habit::THROUGH_DOOR | habit::MARKS_FLOOR_ONLY;
    let mut models = vec![
        Model::new(M::StartUnmarked, Slip::StartUnmarked, reentry).always(habit::PARITY),
        Model::new(M::ShortestOnly, Slip::ShortestOnly, 0),
        Model::new(M::WithinT, Slip::WithinT, habit::PARITY | habit::COUNTS),
        Model::new(M::StateKept, Slip::FlagKept, EARLY_CUTS | habit::DISTANCE),
        Model::new(M::SidesSwapped, Slip::SwappedHeader, 0),
        Model::new(M::SidesSwapped, Slip::SwappedStride, 0),
        Model::new(M::Parity, Slip::InvertedParity, 0),
        Model::new(M::CellCount, Slip::CellCount { minds_walls: true }, 0),
        Model::new(M::CellCount, Slip::CellCount { minds_walls: false }, 0),
    ];
    let straying = EARLY_CUTS | habit::DISTANCE | habit::THROUGH_DOOR | LEFTOVERS;
    let swapping = straying | habit::READS_STRINGS | habit::WIPES | habit::TESTS_ON_ENTRY;
    for [down, across] in [[true, true], [true, false], [false, true]] {
        let past_the_end = Slip::LooseBounds([false, down, false, across]);
        let strings = if down { habit::READS_STRINGS } else { 0 };
        let past_both_ends = Slip::LooseBounds([down, down, across, across]);
        let before_the_start = Slip::LooseBounds([down, false, across, false]);
        models.extend([
            Model::new(M::StaleBounds, past_the_end, straying | strings),
            Model::new(M::StaleBounds, past_both_ends, straying).always(habit::BLANK_IS_FLOOR),
            Model::new(M::StaleBounds, before_the_start, straying).always(habit::BLANK_IS_FLOOR),
            Model::new(M::SidesSwapped, Slip::SwappedBounds([down, across]), swapping),
            Model::new(
                M::SidesSwapped,
                Slip::SwappedPlaces([down, across]),
                habit::COUNTS | habit::TESTS_ON_ENTRY,
            ),
        ]);
    }
    for signs in [(1, 1), (-1, -1), (1, -1), (-1, 1)] {
        for (in_every_call, is_split) in
            [(false, false), (true, false), (false, true), (true, true)]
        {
            let slip = Slip::SignedParity(Signed { signs, in_every_call, is_split });
            models.push(Model::new(M::Parity, slip, 0));
        }
    }
    let marking = habit::MARKS_FIRST | habit::MARKS_DOOR | habit::THROUGH_DOOR;
    let depth = habit::DISTANCE | habit::OVERSHOOTS | habit::TIMELESS;
    models
        .extend(Model::new(M::NeverUnmarks, Slip::NeverUnmarks, marking | depth).in_every_order());
    for only_its_loop in [false, true] {
        let optional = if only_its_loop { 0 } else { depth };
        models.extend(
            Model::new(M::StopsAtDoor, Slip::StopsAtDoor { only_its_loop }, optional)
                .in_every_order(),
        );
    }
    models
}
