//! A set of instructions: the two steps that need vectors by name, and their portable form.

/// Eight 64-bit lanes: a cache line, and the widest vector.
#[derive(Clone, Copy, Default)]
#[repr(C, align(64))]
pub struct Pack(pub Lanes);

pub type Lanes = [u64; LANES];

pub const LANES: usize = 8;

impl Pack {
    #[inline(always)]
    pub fn zip(self, other: Pack, f: impl Fn(u64, u64) -> u64) -> Pack {
        Pack(std::array::from_fn(|i| f(self.0[i], other.0[i])))
    }
}

/// The first eight lanes of `list`.
#[inline(always)]
pub fn front(list: &mut [u64]) -> &mut Lanes {
    (&mut list[..LANES]).try_into().expect("room for a pack")
}

/// A set of instructions. Every set gives the same results.
pub trait Cpu: Copy + 'static {
    /// Runs `work`. Whatever is inlined into it is compiled for these instructions,
    /// which is why the hot closures and functions are `#[inline(always)]`.
    fn run<T>(self, work: impl FnOnce() -> T) -> T;

    /// Copies the lanes for which `lane & mask == wanted` to the front of `out`, each
    /// with the bits of `add` set, and says how many they are. It may spoil the rest.
    fn select(self, pack: Pack, mask: u64, wanted: u64, add: u64, out: &mut Lanes) -> usize;

    /// The number of bits set in each lane.
    fn count_ones(self, pack: Pack) -> Pack;
}

/// What any processor can run, and the safe twin of the vector code.
#[derive(Clone, Copy)]
pub struct Portable;

impl Cpu for Portable {
    fn run<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }

    #[inline(always)]
    fn select(self, pack: Pack, mask: u64, wanted: u64, add: u64, out: &mut Lanes) -> usize {
        let mut length = 0;
        for lane in pack.0 {
            out[length] = lane | add;
            length += usize::from(lane & mask == wanted);
        }
        length
    }

    #[inline(always)]
    fn count_ones(self, pack: Pack) -> Pack {
        Pack(pack.0.map(|lane| lane.count_ones().into()))
    }
}
