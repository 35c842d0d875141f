//! Random numbers that are the same in every release. PCG's definition fixes its output, and the
//! functions of that output are written here, where no update of a library can change them.

use std::ops::RangeInclusive;

use rand_pcg::Pcg64;
use rand_pcg::rand_core::Rng as _;

/// A seeded random number generator.
pub struct Rng(Pcg64);

impl Rng {
    /// A `stream` is any name for the use of the numbers, such as "test 7". The same seed gives an
    /// unrelated sequence for each.
    pub fn new(seed: u64, stream: &str) -> Self {
        let mut stream_id = 0_u128;
        for byte in stream.bytes() {
            stream_id = stream_id.rotate_left(7) ^ u128::from(byte);
        }
        Self(Pcg64::new(seed.into(), stream_id))
    }

    /// A number from 0 up to, but not including, `bound`. For a `bound` of 0 it is 0, and the
    /// sequence still moves on.
    pub fn below(&mut self, bound: usize) -> usize {
        // The 64 random bits are read as a fraction below 1, which is multiplied by `bound`.
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    /// A number in `range`, which must not be empty.
    pub fn within(&mut self, range: RangeInclusive<usize>) -> usize {
        range.start() + self.below(range.end() - range.start() + 1)
    }

    /// True with a probability of `percent` in 100.
    pub fn chance(&mut self, percent: usize) -> bool {
        self.below(100) < percent
    }
}
