//! Seeded random numbers for the tests and the benchmark: the same on every run.

use std::ops::RangeInclusive;

pub struct Random(pub u64);

impl Random {
    pub fn within(&mut self, range: RangeInclusive<usize>) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1);
        range.start() + (self.0 >> 33) as usize % (range.end() - range.start() + 1)
    }

    pub fn percent(&mut self, chance: usize) -> bool {
        self.within(1..=100) <= chance
    }
}
