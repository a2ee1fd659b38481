//! What is counted as the search runs: cuts, calls per cell, and when each subtree began.

use super::depth_graph::Span;
use super::{Call, Observer, Outcome};

/// A puzzle has at most this many rules.
pub const RULES: usize = 7;

pub struct Tally<const N: usize> {
    pub cuts: [u64; RULES],
    pub heat: Vec<u64>,
    /// Per depth and direction, the latest call made there. Nothing is ever cleared: an entry
    /// belongs to the current parent if it is newer than that parent.
    births: Vec<[Birth; N]>,
    /// The depths seen since this was last reset.
    pub span: Span,
    /// The first call at the greatest of them.
    pub deepest_call: u64,
}

/// A call's number, and in the low three bits, 1 + the rule that cut it.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Birth(u64);

impl Birth {
    pub fn call(self) -> u64 {
        self.0 >> 3
    }

    pub fn cut(self) -> Option<u8> {
        (self.0 as u8 & 7).checked_sub(1)
    }
}

/// The calls that one call has made so far, in order, each with its direction.
pub type Children = Vec<(Birth, usize)>;

impl<const N: usize> Tally<N> {
    pub fn new(area: usize, first: Call) -> Self {
        let births = vec![[Birth::default(); N]; area];
        let mut tally =
            Self { cuts: [0; RULES], heat: vec![0; area], births, span: [0; 2], deepest_call: 1 };
        tally.see(first);
        tally
    }

    /// For each depth from 0 to `depth`, the calls under the path's cell above it. The last of
    /// each is on the path.
    pub fn families(&self, depth: usize, calls: u64) -> impl Iterator<Item = Children> {
        self.births[..=depth].iter().scan(0, move |parent, births| {
            let mut children = Children::new();
            for (direction, &birth) in births.iter().enumerate() {
                if birth.call() > *parent && birth.call() <= calls {
                    let older = children.iter().filter(|child| child.0 < birth).count();
                    children.insert(older, (birth, direction));
                }
            }
            *parent = children.last()?.0.call();
            Some(children)
        })
    }

    pub fn save(&self, depth: usize, calls: u64, words: &mut Vec<u64>) {
        words.extend(self.cuts.iter().chain(&self.heat));
        for children in self.families(depth, calls) {
            for (index, &(birth, direction)) in children.iter().enumerate() {
                words.push(
                    birth.0 << 4 | u64::from(index + 1 == children.len()) << 3 | direction as u64,
                );
            }
        }
    }

    pub fn restore(&mut self, words: &[u64]) {
        let (cuts, rest) = words.split_at(RULES);
        let (heat, births) = rest.split_at(self.heat.len());
        self.cuts.copy_from_slice(cuts);
        self.heat.copy_from_slice(heat);
        let mut depth = 0;
        for &word in births {
            self.births[depth][word as usize & 7] = Birth(word >> 4);
            depth += (word >> 3 & 1) as usize;
        }
    }

    pub fn bytes(&self) -> usize {
        8 * (N + 1) * self.heat.len()
    }
}

impl<const N: usize> Observer for Tally<N> {
    #[inline(always)]
    fn see(&mut self, call: Call) -> bool {
        let mut birth = call.number << 3;
        if let Outcome::Cut(rule) = call.outcome {
            self.cuts[usize::from(rule)] += 1;
            birth |= u64::from(rule) + 1;
        }
        self.births[call.depth][call.direction % N] = Birth(birth);
        self.heat[call.cell as usize] += 1;
        let depth = call.depth as u16;
        if depth < self.span[0] {
            self.span[0] = depth;
        }
        if depth > self.span[1] {
            (self.span[1], self.deepest_call) = (depth, call.number);
        }
        false
    }
}
