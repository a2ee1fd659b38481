//! The longest walk between two cells of an empty rectangle, by theorem.
//!
//! Itai, Papadimitriou and Szwarcfiter (1982) say when a walk can take every cell, and
//! Keshavarz-Kohjerdi, Bagheri and Asgharian-Sardroud (2012) how many it must leave out otherwise.

/// A row and a column. An *axis* is an index into it.
pub type Point = [u32; 2];

/// The cells from `low` to `high`, both included, and the two ends of a walk among them.
#[derive(Clone, Copy)]
pub struct Rectangle {
    pub low: Point,
    pub high: Point,
    pub ends: [Point; 2],
}

impl Rectangle {
    pub fn side(&self, axis: usize) -> u32 {
        self.high[axis] - self.low[axis] + 1
    }

    pub fn area(&self) -> u32 {
        self.side(0) * self.side(1)
    }

    pub fn shortest(&self) -> u32 {
        let [from, to] = self.ends;
        from[0].abs_diff(to[0]) + from[1].abs_diff(to[1])
    }

    /// Every length from the shortest to this one has a walk, if it has their parity.
    pub fn longest(&self) -> u32 {
        let along = usize::from(self.side(1) > self.side(0));
        let (length, width) = (self.side(along), self.side(1 - along));
        // Each end as its place along and across the rectangle, the nearer one first.
        let place =
            |end: Point| (end[along] - self.low[along], end[1 - along] - self.low[1 - along]);
        let (one, other) = (place(self.ends[0]), place(self.ends[1]));
        let (first, last) = (one.min(other), one.max(other));
        let gap = last.0 - first.0;
        let minority_ends = (first.0 + first.1) % 2 + (last.0 + last.1) % 2;
        let left_out = match width {
            _ if first == last => return 0,
            1 => return gap,
            // The ends block the way, so the walk keeps to one side of them.
            2 if gap <= 1 && first.1 != last.1 => 2 * first.0.min(length - 1 - last.0) + gap,
            _ if self.area() % 2 == 1 => minority_ends,
            _ if minority_ends != 1 => 1,
            // The walk cannot fill the part before its first end and still get past that end.
            3 if (first.0 + first.1) % 2 == 1 && gap > u32::from(first.1 != 1) => 2,
            _ => 0,
        };
        self.area() - 1 - left_out
    }

    pub fn allows(&self, steps: u32) -> bool {
        (self.shortest()..=self.longest()).contains(&steps) && steps % 2 == self.shortest() % 2
    }

    /// Without `lines` lines at the low or the high end of `axis`, if no end of the walk is there.
    pub fn without(&self, axis: usize, is_high: bool, lines: u32) -> Option<Self> {
        let (one, other, mut rest) = (self.ends[0][axis], self.ends[1][axis], *self);
        if is_high {
            rest.high[axis] = self.high[axis].checked_sub(lines)?;
        } else {
            rest.low[axis] += lines;
        }
        (rest.low[axis] <= one.min(other) && one.max(other) <= rest.high[axis]).then_some(rest)
    }
}
