//! Cuts one side of a board into the bands that its blocks lie in.

/// The root band holds the start. The others are of widths that any block can be toured in.
#[derive(Clone)]
pub struct Bands {
    /// Where each band begins, and last, where the side ends.
    edges: Vec<u32>,
    pub root: usize,
}

impl Bands {
    pub fn whole(side: u32) -> Self {
        Self { edges: vec![0, side], root: 0 }
    }

    /// Every way to cut `side` with a root of a width in `roots` that holds `start`, widest first.
    /// `widths` is the narrowest other band, then any wider ones, in steps of two.
    pub fn choices(
        side: u32,
        start: u32,
        roots: std::ops::RangeInclusive<u32>,
        widths: &[u32],
    ) -> Vec<Self> {
        let mut choices = Vec::new();
        for root in roots.rev().filter(|&root| root <= side) {
            for offset in start.saturating_sub(root - 1)..=start.min(side - root) {
                let Some((before, after)) =
                    split(offset, widths).zip(split(side - offset - root, widths))
                else {
                    continue;
                };
                let mut edges = vec![0];
                for width in before.iter().chain(&[root]).chain(&after) {
                    edges.push(edges[edges.len() - 1] + width);
                }
                choices.push(Self { edges, root: before.len() });
            }
        }
        choices
    }

    pub fn count(&self) -> usize {
        self.edges.len() - 1
    }

    pub fn offset(&self, band: usize) -> u32 {
        self.edges[band]
    }

    pub fn width(&self, band: usize) -> u32 {
        self.edges[band + 1] - self.edges[band]
    }
}

/// `length` as a sum of `widths`, the widest as often as possible.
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
