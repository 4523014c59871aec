//! Tests a probe against 512 stored signatures at once.
//!
//! Here a pack is a set of the stored signatures, a bit for each. For each group
//! of six diagonals, a table gives the set that survives each of the 64 patterns
//! that a probe can have there. A probe fits those that survive in every group.

use crate::board::{Signature, Width};
use crate::pack::{front, Cpu, Pack, LANES};
use std::ops::{Add, BitAnd};

pub const BLOCK: usize = 64 * LANES;
const GROUP: usize = 6;

/// The number of pairs, one of up to `BLOCK` `stored` signatures and one of the
/// `probes`, that share no bit. Signatures have `bits` bits, at most 48.
pub fn count_block(cpu: impl Cpu, bits: Width, stored: &[Signature], probes: &[Signature]) -> u64 {
    match bits.div_ceil(GROUP) {
        _ if stored.is_empty() || probes.is_empty() => 0,
        ..=5 => count::<5>(cpu, stored, probes),
        6 => count::<6>(cpu, stored, probes),
        7 => count::<7>(cpu, stored, probes),
        _ => count::<8>(cpu, stored, probes),
    }
}

#[inline(never)] // the tables need 4 kB of stack for each group
fn count<const GROUPS: usize>(cpu: impl Cpu, stored: &[Signature], probes: &[Signature]) -> u64 {
    cpu.run(
        #[inline(always)]
        || {
            let mut words = [0; BLOCK];
            for (word, signature) in words.iter_mut().zip(stored) {
                *word = !signature;
            }
            transpose(&mut words);
            let mut leaving_free = |bit: usize| Pack(*front(&mut words[bit * LANES..]));

            // Every signature leaves bit 63 free, and the block's empty places leave none.
            let all = leaving_free(63);
            let mut tables = [[all; 1 << GROUP]; GROUPS];
            for (group, table) in tables.iter_mut().enumerate() {
                for bit in 0..GROUP {
                    let survivors = leaving_free(group * GROUP + bit);
                    for pattern in 0..1 << bit {
                        table[1 << bit | pattern] = table[pattern].zip(survivors, u64::bitand);
                    }
                }
            }

            let mut pairs = Pack::default();
            for probe in probes {
                let mut fits = all;
                for (group, table) in tables.iter().enumerate() {
                    let pattern = (probe >> (group * GROUP)) as usize % table.len();
                    fits = fits.zip(table[pattern], u64::bitand);
                }
                pairs = pairs.zip(cpu.count_ones(fits), u64::add);
            }
            pairs.0.iter().sum()
        },
    )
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
