//! Cuts one side of a board into *bands*. A block is where a band of rows meets a band of columns.
//!
//! Each way to cut costs time linear in the side, and there are at most a few dozen.

/// The root band holds the start. The others have widths for which a block always has a path.
#[derive(Clone)]
pub struct Bands {
    /// Where each band begins, and last, where the side ends.
    boundaries: Vec<u32>,
    /// The index of the root band.
    pub root: usize,
}

impl Bands {
    pub fn whole(side: u32) -> Self {
        Self { boundaries: vec![0, side], root: 0 }
    }

    /// A way to cut `side` for each place and width of a root that holds `start`, widest root
    /// first. `widths` lists what the other bands may be, from the narrowest up, in steps of two.
    pub fn choices(
        side: u32,
        start: u32,
        root_widths: std::ops::RangeInclusive<u32>,
        widths: &[u32],
    ) -> Vec<Self> {
        let mut choices = Vec::new();
        for root in root_widths.rev().filter(|&root| root <= side) {
            for offset in start.saturating_sub(root - 1)..=start.min(side - root) {
                let Some((before, after)) =
                    split(offset, widths).zip(split(side - offset - root, widths))
                else {
                    continue;
                };
                let mut boundaries = vec![0];
                for width in before.iter().chain(&[root]).chain(&after) {
                    boundaries.push(boundaries[boundaries.len() - 1] + width);
                }
                choices.push(Self { boundaries, root: before.len() });
            }
        }
        choices
    }

    pub fn count(&self) -> usize {
        self.boundaries.len() - 1
    }

    pub fn offset(&self, band: usize) -> u32 {
        self.boundaries[band]
    }

    pub fn width(&self, band: usize) -> u32 {
        self.boundaries[band + 1] - self.boundaries[band]
    }
}

/// `length` as a sum of `widths`, taking the widest that fits each time. `None` if there is none.
fn split(mut length: u32, widths: &[u32]) -> Option<Vec<u32>> {
    let mut parts = Vec::new();
    while length > 0 {
        let leaves_a_band = |&&width: &&u32| length == width || length >= width + widths[0];
        let width = *widths.iter().rfind(leaves_a_band)?;
        parts.push(width);
        length -= width;
    }
    Some(parts)
}
