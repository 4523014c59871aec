//! Tests a probe against 512 stored signatures at once.
//!
//! Here a pack is a set of the stored signatures, a bit for each. For each group
//! of six diagonals, a table gives the set that survives each of the 64 patterns
//! that a probe can have there. A probe fits those that survive in every group.

use crate::board::{Signature, Width};
use crate::cpu::{front, Cpu, Pack, LANES};
use std::ops::{Add, BitAnd};

/// How many stored signatures share a lane.
pub const LANE: usize = 64;
pub const BLOCK: usize = LANE * LANES;
const GROUP: usize = 6;

/// The lower halves of the top or of the bottom, and the tied ones.
pub type Side<'a> = [&'a [Signature]; 2];

pub struct Blocks<C> {
    pub cpu: C,
    /// The bits that signatures have, at most 48. Those from 48 to 62 are ignored.
    pub bits: Width,
    tables: Vec<[Pack; 1 << GROUP]>,
}

impl<C: Cpu> Blocks<C> {
    pub fn new(cpu: C, bits: Width) -> Self {
        let tables = vec![[Pack::default(); 1 << GROUP]; 8];
        Blocks { cpu, bits, tables }
    }

    /// The pairs that share no bit: twice each pair of lower halves, and once each other.
    pub fn count(&mut self, [mut lower, mut tied]: Side, probes: Side) -> u64 {
        let mut pairs = 0;
        while lower.len() + tied.len() > 0 && probes[0].len() + probes[1].len() > 0 {
            // Counts come by lane, so tied halves get lanes of their own.
            let tied_lanes = tied.len().div_ceil(LANE).min(LANES);
            let (mut block, now_tied, mut mixed);
            (now_tied, tied) = tied.split_at(tied.len().min(BLOCK));
            (block, lower) = lower.split_at(lower.len().min(BLOCK - LANE * tied_lanes));
            if tied_lanes > 0 {
                mixed = [!0; BLOCK];
                for (lane, halves) in now_tied.chunks(LANE).chain(block.chunks(LANE)).enumerate() {
                    for (pack, &half) in mixed.chunks_mut(LANES).zip(halves) {
                        pack[lane] = half;
                    }
                }
                block = &mixed;
            }
            let [by_lower, by_tied] = match self.bits.div_ceil(GROUP) {
                ..=5 => self.count_by_lane::<5>(block, probes),
                6 => self.count_by_lane::<6>(block, probes),
                7 => self.count_by_lane::<7>(block, probes),
                _ => self.count_by_lane::<8>(block, probes),
            };
            let lanes: [&[u64]; 3] = [&by_lower.0, &by_lower.0[tied_lanes..], &by_tied.0];
            pairs += lanes.into_iter().flatten().sum::<u64>();
        }
        pairs
    }

    /// The pairs that each list of `probes` makes. Stored signature i is in lane i % `LANES`.
    fn count_by_lane<const GROUPS: usize>(
        &mut self,
        block: &[Signature],
        probes: Side,
    ) -> [Pack; 2] {
        let (cpu, bits, tables) = (self.cpu, self.bits, &mut self.tables[..GROUPS]);
        cpu.run(
            #[inline(always)]
            || {
                let mut words = [0; BLOCK];
                for (word, signature) in words.iter_mut().zip(block) {
                    *word = !signature;
                }
                transpose(&mut words);
                let mut leaving_free = |bit: usize| Pack(*front(&mut words[bit * LANES..]));

                // Every signature leaves bit 63 free, and the block's empty places leave none.
                for (group, table) in tables.iter_mut().enumerate() {
                    table[0] = leaving_free(63);
                    for bit in (0..GROUP).take_while(|bit| group * GROUP + bit < bits) {
                        let survivors = leaving_free(group * GROUP + bit);
                        for pattern in 0..1 << bit {
                            table[1 << bit | pattern] = table[pattern].zip(survivors, u64::bitand);
                        }
                    }
                }

                let mut pairs = [Pack::default(); 2];
                for (pairs, probes) in pairs.iter_mut().zip(probes) {
                    let mut sum = Pack::default();
                    for probe in probes {
                        let mut fits = Pack([!0; LANES]);
                        for (group, table) in tables[..GROUPS].iter().enumerate() {
                            let pattern = (probe >> (group * GROUP)) as usize % table.len();
                            fits = fits.zip(table[pattern], u64::bitand);
                        }
                        sum = sum.zip(cpu.count_ones(fits), u64::add);
                    }
                    *pairs = sum;
                }
                pairs
            },
        )
    }
}

/// Takes `words` as 64 packs, and swaps bit b of pack p with bit p of pack b in every
/// lane: first the two off-diagonal quarters of that square, then those of each quarter.
#[inline(always)]
fn transpose(words: &mut [u64; BLOCK]) {
    for width in [32, 16, 8, 4, 2, 1] {
        let low_bits = u64::MAX / ((1 << width) + 1);
        for square in words.chunks_exact_mut(2 * width * LANES) {
            let (upper, lower) = square.split_at_mut(width * LANES);
            for (a, b) in upper.iter_mut().zip(lower) {
                let difference = (*a >> width ^ *b) & low_bits;
                *a ^= difference << width;
                *b ^= difference;
            }
        }
    }
}
