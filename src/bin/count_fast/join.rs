//! Counts the disjoint pairs between two lists of any length.
//!
//! One list is *stored* in blocks, and each signature of the other *probes* them.
//! If a whole block occupies some diagonal, a probe that occupies it too can skip
//! the block. So we sort the stored list into such blocks, diagonal by diagonal.

use crate::block::{count_block, BLOCK};
use crate::board::{Signature, Width};
use crate::pack::{front, Cpu, Pack, LANES};

/// The number of pairs, one from each list, that share no bit. Reorders both lists.
pub fn count_pairs(cpu: impl Cpu, bits: Width, a: &mut [Signature], b: &mut [Signature]) -> u64 {
    let (long, short) = if a.len() > b.len() { (a, b) } else { (b, a) };
    // One block is the cheapest to build. Failing that, more blocks allow more splits.
    if short.len() <= BLOCK {
        return count_block(cpu, bits, short, long);
    }
    join(cpu, bits, &mut vec![0; long.len()], long, short)
}

fn join(
    cpu: impl Cpu,
    bits: Width,
    spare: &mut [Signature],
    mut stored: &mut [Signature],
    probes: &mut [Signature],
) -> u64 {
    let mut pairs = 0;
    while stored.len() > BLOCK {
        let Some(diagonal) = busiest_diagonal(stored, probes) else {
            break;
        };
        // Cut off those that occupy it, but leave as few behind as will give one
        // side of the cut whole blocks. The rest meets every probe, so any may stay.
        let first = partition(cpu, stored, diagonal, spare);
        let whole_before = first.next_multiple_of(BLOCK);
        let whole_after = first + (stored.len() - first) % BLOCK;
        let cut = whole_before.min(whole_after);
        if cut == stored.len() {
            break;
        }
        let (rest, occupying) = stored.split_at_mut(cut);
        let free = partition(cpu, probes, diagonal, spare);
        pairs += join(cpu, bits, spare, occupying, &mut probes[..free]);
        stored = rest;
    }
    let blocks = stored.chunks(BLOCK);
    pairs
        + blocks
            .map(|block| count_block(cpu, bits, block, probes))
            .sum::<u64>()
}

/// The diagonal on which most pairs clash, judged from samples, if any do.
fn busiest_diagonal(a: &[Signature], b: &[Signature]) -> Option<Signature> {
    let (a, b) = (sample_usage(a), sample_usage(b));
    let clashes = |&bit: &usize| u16::from(a[bit]) * u16::from(b[bit]);
    let busiest = (0..a.len()).max_by_key(clashes);
    busiest.filter(|bit| clashes(bit) > 0).map(|bit| 1 << bit)
}

/// How many of up to 64 signatures have each bit. A word adds up eight bits at once.
fn sample_usage(list: &[Signature]) -> [u8; 64] {
    let mut sums = [0; 8];
    for signature in list.iter().step_by(list.len() / 64 + 1) {
        for (shift, sum) in sums.iter_mut().enumerate() {
            *sum += signature >> shift & 0x0101_0101_0101_0101;
        }
    }
    std::array::from_fn(|bit| u64::to_le_bytes(sums[bit % 8])[bit / 8])
}

/// Moves the signatures that leave `diagonal` free to the front, and says how many they are.
fn partition(
    cpu: impl Cpu,
    list: &mut [Signature],
    diagonal: Signature,
    spare: &mut [Signature],
) -> usize {
    cpu.run(
        #[inline(always)]
        || {
            let (mut free, mut occupying) = (0, 0);
            let in_packs = list.len() / LANES * LANES;
            for start in (0..in_packs).step_by(LANES) {
                let pack = Pack(*front(&mut list[start..]));
                free += cpu.select(pack, diagonal, 0, 0, front(&mut list[free..]));
                occupying +=
                    cpu.select(pack, diagonal, diagonal, 0, front(&mut spare[occupying..]));
            }
            list[free..in_packs].copy_from_slice(&spare[..occupying]);
            for index in in_packs..list.len() {
                list.swap(index, free);
                free += usize::from(list[free] & diagonal == 0);
            }
            free
        },
    )
}
