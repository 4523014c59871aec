//! Counts the disjoint pairs between a task's top and bottom halves.
//!
//! One side is *stored* in blocks, and each signature of the other *probes* them.
//! If a whole block occupies some diagonal, a probe that occupies it too can skip
//! the block. So we sort the stored side into such blocks, diagonal by diagonal.

use crate::block::{Blocks, Side, BLOCK, LANE};
use crate::board::{Signature, Width};
use crate::cpu::{front, Cpu, Pack, LANES};
use crate::halves::{Halves, List};

/// The pairs that share no bit, weighed as `Blocks::count` does. It spoils the
/// halves, and needs a `spare` list for each level of splitting, and one more.
pub fn count_pairs(
    blocks: &mut Blocks<impl Cpu>,
    [a, b]: &mut [Halves; 2],
    spare: &mut [List],
) -> u64 {
    let a_is_long = a.lower.length > b.lower.length;
    let (long, short) = if a_is_long { (a, b) } else { (b, a) };
    // One block is the cheapest to build. Failing that, more blocks allow more splits.
    let fits = short.lower.length + short.tied.length.next_multiple_of(LANE) <= BLOCK;
    let (stored, probes) = if fits { (short, long) } else { (long, short) };
    let probes: Side = [probes.lower.signatures(), probes.tied.signatures()];
    let (length, (twin, spare)) = (stored.lower.length, spare.split_at_mut(1));
    stored.lower.length = 0;
    let lists = [&mut stored.lower, &mut twin[0]].map(|list| list.room_for(length + LANES));
    let tied = stored.tied.signatures();
    join(blocks, spare, lists, length, tied, probes)
}

/// Stores the first `length` of `stored`, which trades places with `twin` at each split.
/// The few stored halves that are `tied` join the last block, which meets every probe anyway.
fn join(
    blocks: &mut Blocks<impl Cpu>,
    spare: &mut [List],
    [mut stored, mut twin]: [&mut [Signature]; 2],
    mut length: usize,
    tied: &[Signature],
    probes: Side,
) -> u64 {
    let (cpu, reserved) = (blocks.cpu, tied.len().next_multiple_of(LANE) % BLOCK);
    let (spare, deeper) = spare.split_first_mut().expect("a list for each diagonal");
    let mut pairs = 0;
    while reserved + length > BLOCK {
        let list = &stored[..length];
        let Some(diagonal) = cpu.run(
            #[inline(always)]
            || busiest_diagonal(blocks.bits, list, probes[0]),
        ) else {
            break;
        };
        let first = copy_if(cpu, list, [diagonal, 0], twin);
        copy_if(cpu, list, [diagonal, diagonal], &mut twin[first..]);
        (stored, twin) = (twin, stored);
        // Cut off those that occupy it, but leave as few behind as will give one
        // side of the cut whole blocks. The rest meets every probe, so any may stay.
        let whole_before = (reserved + first).next_multiple_of(BLOCK) - reserved;
        let cut = whole_before.min(first + (length - first) % BLOCK);
        if cut == length {
            break;
        }
        let room = spare.room_for(probes[0].len() + probes[1].len());
        let lower = copy_if(cpu, probes[0], [diagonal, 0], room);
        let all = lower + copy_if(cpu, probes[1], [diagonal, 0], &mut room[lower..]);
        let free: Side = room[..all].split_at(lower).into();
        let occupying = [&mut stored[cut..], &mut twin[cut..]];
        pairs += join(blocks, deeper, occupying, length - cut, &[], free);
        length = cut;
    }
    pairs + blocks.count([&stored[..length], tied], probes)
}

/// The diagonal on which most pairs clash, judged from samples, if any do.
#[inline(always)]
fn busiest_diagonal(bits: Width, a: &[Signature], b: &[Signature]) -> Option<Signature> {
    let (a, b) = (sample_usage(a), sample_usage(b));
    let clashes = |&bit: &usize| u16::from(a[bit]) * u16::from(b[bit]);
    let busiest = (0..bits).max_by_key(clashes);
    busiest.filter(|bit| clashes(bit) > 0).map(|bit| 1 << bit)
}

/// How many of up to 64 signatures have each bit. A word adds up eight bits at once.
#[inline(always)]
fn sample_usage(list: &[Signature]) -> [u8; 64] {
    let mut sums = [0; 8];
    for signature in list.iter().step_by(list.len() / 64 + 1) {
        for (shift, sum) in sums.iter_mut().enumerate() {
            *sum += signature >> shift & 0x0101_0101_0101_0101;
        }
    }
    std::array::from_fn(|bit| u64::to_le_bytes(sums[bit % 8])[bit / 8])
}

/// Copies each signature for which `signature & diagonal == wanted`, and says how many they are.
fn copy_if(
    cpu: impl Cpu,
    list: &[Signature],
    [diagonal, wanted]: [Signature; 2],
    out: &mut [Signature],
) -> usize {
    cpu.run(
        #[inline(always)]
        || {
            let (packs, mut copied) = (list.chunks_exact(LANES), 0);
            for &signature in packs.remainder() {
                out[copied] = signature;
                copied += usize::from(signature & diagonal == wanted);
            }
            for pack in packs.map(|lanes| Pack(lanes.try_into().expect("a whole pack"))) {
                copied += cpu.select(pack, diagonal, wanted, 0, front(&mut out[copied..]));
            }
            copied
        },
    )
}
