//! What the sweep records about the partial walks that share a pattern.
//!
//! A histogram has a bin for each number of scarce-coloured cells that such a walk may have taken.
//! That number fixes the walk's length in the end, and needs half as many bins as the length would.
//! Histograms lie in a layer's words, and each operation is linear in their size.

/// What a bin holds.
#[derive(Clone, Copy)]
pub enum Histogram {
    /// One bit: whether there is such a walk. Walks that cannot reach bin `fewest` are dropped.
    Bits { fewest: u32 },
    /// How many such walks there are, as a number of `limbs` words, least significant first.
    /// Walks that pass bin `most` are dropped too.
    Counts { limbs: usize, fewest: u32, most: u32 },
}

impl Histogram {
    /// The size of a histogram with bins from 0 to `last_bin`.
    pub(super) fn words(self, last_bin: u32) -> usize {
        match self {
            Self::Bits { .. } => last_bin as usize / 64 + 1,
            Self::Counts { limbs, most, .. } => (last_bin.min(most) as usize + 1) * limbs,
        }
    }

    /// Adds `from` to `to`, moved up by one bin if `takes_scarce`.
    #[inline(always)]
    pub(super) fn add(self, to: &mut [u64], from: &[u64], takes_scarce: bool) {
        let mut carry = 0;
        match self {
            Self::Bits { .. } => {
                for (to, &from) in to.iter_mut().zip(from) {
                    *to |= from << u32::from(takes_scarce) | carry;
                    carry = from >> 63 & u64::from(takes_scarce);
                }
                if let Some(top) = to.get_mut(from.len()) {
                    *top |= carry;
                }
            }
            // No count outgrows its limbs, so a carry never crosses into the next bin.
            Self::Counts { limbs, .. } => {
                let shift = if takes_scarce { limbs } else { 0 };
                for (to, &from) in to[shift..].iter_mut().zip(from) {
                    let (sum, first_overflow) = to.overflowing_add(from);
                    let (sum, second_overflow) = sum.overflowing_add(carry);
                    (*to, carry) = (sum, u64::from(first_overflow | second_overflow));
                }
            }
        }
    }

    /// How many more scarce cells the longest walk in `bins` must take to be wanted. It is more than
    /// any room has if `bins` holds no walk.
    #[inline(always)]
    pub(super) fn shortfall(self, bins: &[u64]) -> u32 {
        let mut top_word = bins.len() - 1;
        while top_word > 0 && bins[top_word] == 0 {
            top_word -= 1;
        }
        match self {
            _ if bins[top_word] == 0 => u32::MAX,
            Self::Bits { fewest } => {
                fewest.saturating_sub(64 * top_word as u32 + bins[top_word].ilog2())
            }
            Self::Counts { limbs, fewest, .. } => fewest.saturating_sub((top_word / limbs) as u32),
        }
    }
}

pub fn has_bit(bits: &[u64], bit: u32) -> bool {
    bits.get(bit as usize / 64).is_some_and(|word| word >> (bit % 64) & 1 == 1)
}
