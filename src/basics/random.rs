//! Our own random generator, so that a seed means the same board on every machine and in every release.

/// SplitMix64. Levels, dailies and stored rooms depend on every method here staying as it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Random(u64);

const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;

const fn scramble(mut bits: u64) -> u64 {
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

impl Random {
    /// One of a seed's unrelated streams: board `n` of a batch takes stream `n`.
    pub const fn new(seed: u64, stream: u64) -> Self {
        Self(scramble(scramble(seed.wrapping_add(GOLDEN_RATIO)).wrapping_add(stream)))
    }

    pub fn next_u64(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(GOLDEN_RATIO);
        scramble(self.0)
    }

    /// A number in `0..bound`, for a bound under 2³². The bias is at most `bound` in 2³².
    ///
    /// It scales a random fraction of 32 bits by the bound, which needs no division: 0.75 × 10 rounds down to 7.
    pub fn below(&mut self, bound: usize) -> usize {
        (((self.next_u64() >> 32) * bound as u64) >> 32) as usize
    }

    /// True `times` in `out_of`.
    pub fn chance(&mut self, times: usize, out_of: usize) -> bool {
        self.below(out_of) < times
    }

    /// One of the items, of which there must be some.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
