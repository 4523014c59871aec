//! Tests a probe against 512 stored signatures at once.
//!
//! Here a pack is a set of the stored signatures, a bit for each. For each group
//! of six diagonals, a table gives the set that survives each of the 64 patterns
//! that a probe can have there. A probe fits those that survive in every group.

use super::board::{Signature, Width};
use super::cpu::{front, Cpu, Pack, LANES};
use std::ops::{Add, BitAnd};

/// How many stored signatures share a lane.
pub const LANE: usize = 64;
pub const BLOCK: usize = LANE * LANES;
const GROUP: usize = 6;

/// For each pattern that a probe can have in one group, the stored signatures that survive it.
type Table = [Pack; 1 << GROUP];

/// Some halves of the top, or some of the bottom.
#[derive(Clone, Copy)]
pub struct Side<'a> {
    pub lower: &'a [Signature],
    pub tied: &'a [Signature],
}

impl<'a> Side<'a> {
    pub fn len(self) -> usize {
        self.lower.len() + self.tied.len()
    }

    /// Counts come by lane, so tied halves get lanes of their own.
    fn tied_lanes(self) -> usize {
        self.tied.len().div_ceil(LANE)
    }

    /// Takes off as many halves as fit in one block, tied ones first.
    fn take_block(&mut self) -> Side<'a> {
        let (tied, other_tied) = self.tied.split_at(self.tied.len().min(BLOCK));
        let room = BLOCK - tied.len().next_multiple_of(LANE);
        let (lower, other_lower) = self.lower.split_at(self.lower.len().min(room));
        (self.lower, self.tied) = (other_lower, other_tied);
        Side { lower, tied }
    }

    /// Writes the halves into `block` lane by lane, tied ones first.
    /// Returning a new array would copy it, which costs a tenth of the time at size 16.
    fn spread_over(self, block: &mut [Signature; BLOCK]) {
        let lanes = self.tied.chunks(LANE).chain(self.lower.chunks(LANE));
        for (lane, halves) in lanes.enumerate() {
            for (pack, &half) in block.chunks_mut(LANES).zip(halves) {
                pack[lane] = half;
            }
        }
    }
}

/// How many pairs each lane of a block makes, with each kind of probe.
struct Pairs {
    with_lower: Pack,
    with_tied: Pack,
}

pub struct Blocks<C> {
    pub cpu: C,
    /// The bits that signatures have, at most 48. Those from 48 to 62 are ignored.
    pub bits: Width,
    tables: Vec<Table>,
}

impl<C: Cpu> Blocks<C> {
    pub fn new(cpu: C, bits: Width) -> Self {
        let tables = vec![[Pack::default(); 1 << GROUP]; 8];
        Blocks { cpu, bits, tables }
    }

    /// The pairs that share no bit: twice each pair of lower halves, and once each other.
    pub fn count(&mut self, mut stored: Side, probes: Side) -> u64 {
        let mut pairs = 0;
        while stored.len() > 0 && probes.len() > 0 {
            pairs += self.count_block(stored.take_block(), probes);
        }
        pairs
    }

    fn count_block(&mut self, block: Side, probes: Side) -> u64 {
        let pairs = if block.tied.is_empty() {
            self.pairs_by_lane(block.lower, probes)
        } else {
            let mut by_lanes = [!0; BLOCK]; // an empty place has every bit set
            block.spread_over(&mut by_lanes);
            self.pairs_by_lane(&by_lanes, probes)
        };
        let sum_from = |lane: usize, pack: Pack| pack.0[lane..].iter().sum::<u64>();
        let all = sum_from(0, pairs.with_lower) + sum_from(0, pairs.with_tied);
        let both_lower = sum_from(block.tied_lanes(), pairs.with_lower);
        all + both_lower
    }

    /// Stored signature i is in lane i % `LANES`.
    fn pairs_by_lane(&mut self, block: &[Signature], probes: Side) -> Pairs {
        // With the number of groups fixed, the compiler unrolls the innermost loop.
        match self.bits.div_ceil(GROUP) {
            ..=5 => self.pairs_in_groups::<5>(block, probes),
            6 => self.pairs_in_groups::<6>(block, probes),
            7 => self.pairs_in_groups::<7>(block, probes),
            _ => self.pairs_in_groups::<8>(block, probes),
        }
    }

    fn pairs_in_groups<const GROUPS: usize>(&mut self, block: &[Signature], probes: Side) -> Pairs {
        let (cpu, bits, tables) = (self.cpu, self.bits, &mut self.tables[..GROUPS]);
        cpu.run(
            #[inline(always)]
            || {
                fill_tables(tables, block, bits);
                Pairs {
                    with_lower: count_fits(cpu, &tables[..GROUPS], probes.lower),
                    with_tied: count_fits(cpu, &tables[..GROUPS], probes.tied),
                }
            },
        )
    }
}

#[inline(always)]
fn fill_tables(tables: &mut [Table], block: &[Signature], bits: Width) {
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
}

/// For each lane, how many of its signatures fit each probe, added up.
#[inline(always)]
fn count_fits(cpu: impl Cpu, tables: &[Table], probes: &[Signature]) -> Pack {
    let mut sum = Pack::default();
    for probe in probes {
        let mut fits = Pack([!0; LANES]);
        for (group, table) in tables.iter().enumerate() {
            let pattern = (probe >> (group * GROUP)) as usize % table.len();
            fits = fits.zip(table[pattern], u64::bitand);
        }
        sum = sum.zip(cpu.count_ones(fits), u64::add);
    }
    sum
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
