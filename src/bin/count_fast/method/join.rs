//! Counts the disjoint pairs between a task's top and bottom halves.
//!
//! One side is *stored* in blocks, and each signature of the other *probes* them.
//! If a whole block occupies some diagonal, a probe that occupies it too can skip
//! the block. So we sort the stored side into such blocks, diagonal by diagonal.

use super::block::{Blocks, Side, BLOCK, LANE};
use super::board::{Signature, Width};
use super::cpu::{front, Cpu, Pack, LANES};
use super::halves::{Halves, List};
use std::mem;

/// The pairs that share no bit, weighed as `Blocks::count` does. It spoils the
/// halves, and needs a `spare` list for each level of splitting, and one more.
pub fn count_pairs(
    blocks: &mut Blocks<impl Cpu>,
    top: &mut Halves,
    bottom: &mut Halves,
    spare: &mut [List],
) -> u64 {
    let (stored, probes) = if should_store(top, bottom) {
        (top, bottom)
    } else {
        (bottom, top)
    };
    let probes = Side {
        lower: probes.lower.signatures(),
        tied: probes.tied.signatures(),
    };
    let (twin, spare) = spare.split_first_mut().expect("a list for the twin");
    let length = mem::take(&mut stored.lower.length);
    let stored = Stored {
        lower: stored.lower.room_for(length + LANES),
        twin: twin.room_for(length + LANES),
        length,
        tied: stored.tied.signatures(),
    };
    join(blocks, stored, probes, spare)
}

/// One block is the cheapest to build, so the shorter side is stored if it fits in one.
/// Otherwise the longer side is stored, since more blocks allow more splits.
fn should_store(top: &Halves, bottom: &Halves) -> bool {
    let fits = |side: &Halves| side.lower.length + side.tied.length.next_multiple_of(LANE) <= BLOCK;
    if top.lower.length > bottom.lower.length {
        !fits(bottom)
    } else {
        fits(top)
    }
}

/// The side that is sorted into blocks.
struct Stored<'a> {
    /// The lower halves are the first `length` of these. The rest is room.
    lower: &'a mut [Signature],
    length: usize,
    /// As much room again. It trades places with `lower` at each split.
    twin: &'a mut [Signature],
    /// These are few. They join the last block, which meets every probe anyway.
    tied: &'a [Signature],
}

impl Stored<'_> {
    fn side(&self) -> Side<'_> {
        Side {
            lower: &self.lower[..self.length],
            tied: self.tied,
        }
    }

    /// The places that tied halves take in the block which they share with lower ones.
    fn reserved(&self) -> usize {
        self.tied.len().next_multiple_of(LANE) % BLOCK
    }

    /// Takes off some lower halves that all occupy `diagonal`, if that is worth it.
    fn split_off(&mut self, cpu: impl Cpu, diagonal: Signature) -> Option<Stored<'_>> {
        let (length, list) = (self.length, &self.lower[..self.length]);
        let free = copy(cpu, list, Those::Avoiding(diagonal), self.twin);
        copy(
            cpu,
            list,
            Those::Occupying(diagonal),
            &mut self.twin[free..],
        );
        mem::swap(&mut self.lower, &mut self.twin);
        // Leave as few of them behind as will give one side of the cut whole
        // blocks. What stays behind meets every probe, so any may stay.
        let whole_before = (self.reserved() + free).next_multiple_of(BLOCK) - self.reserved();
        let whole_after = free + (length - free) % BLOCK;
        let cut = whole_before.min(whole_after);
        self.length = cut;
        (cut < length).then(|| Stored {
            lower: &mut self.lower[cut..],
            length: length - cut,
            twin: &mut self.twin[cut..],
            tied: &[],
        })
    }
}

fn join(
    blocks: &mut Blocks<impl Cpu>,
    mut stored: Stored,
    probes: Side,
    spare: &mut [List],
) -> u64 {
    let cpu = blocks.cpu;
    let (spare, deeper) = spare.split_first_mut().expect("a list for each diagonal");
    let mut pairs = 0;
    while stored.reserved() + stored.length > BLOCK {
        let busiest = cpu.run(
            #[inline(always)]
            || busiest_diagonal(blocks.bits, stored.side().lower, probes.lower),
        );
        let Some(diagonal) = busiest else { break };
        let Some(occupying) = stored.split_off(cpu, diagonal) else {
            break;
        };
        let avoiding = probes_avoiding(cpu, probes, diagonal, spare);
        pairs += join(blocks, occupying, avoiding, deeper);
    }
    pairs + blocks.count(stored.side(), probes)
}

/// The `probes` that leave `diagonal` free, copied to `spare`.
fn probes_avoiding<'a>(
    cpu: impl Cpu,
    probes: Side,
    diagonal: Signature,
    spare: &'a mut List,
) -> Side<'a> {
    let (room, those) = (spare.room_for(probes.len()), Those::Avoiding(diagonal));
    let lower = copy(cpu, probes.lower, those, room);
    let tied = copy(cpu, probes.tied, those, &mut room[lower..]);
    let (lower, tied) = room[..lower + tied].split_at(lower);
    Side { lower, tied }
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

/// Some signatures, by how they stand to a diagonal.
#[derive(Clone, Copy)]
enum Those {
    Avoiding(Signature),
    Occupying(Signature),
}

/// Copies `those` of `list` to `out`, and says how many they are.
fn copy(cpu: impl Cpu, list: &[Signature], those: Those, out: &mut [Signature]) -> usize {
    let (diagonal, wanted) = match those {
        Those::Avoiding(diagonal) => (diagonal, 0),
        Those::Occupying(diagonal) => (diagonal, diagonal),
    };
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
