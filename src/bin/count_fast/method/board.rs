//! A board's geometry, and the signatures of the queens on it.

use n_queens::common::Squares;

/// The largest size that the memory bound and the tests cover.
pub const MAX_SIZE: usize = 24;

/// Some rows or some columns: bit i stands for line i.
pub type Lines = Squares;

/// The long diagonals that some queens occupy: a bit for each falling one, then
/// a bit for each rising one. A *long* diagonal covers over half the rows; any
/// other stays inside one quadrant. That makes at most 46 bits.
pub type Signature = u64;

/// How many of a signature's lowest bits are in use.
pub type Width = usize;

#[derive(Clone, Copy)]
pub struct Board {
    pub size: usize,
}

impl Board {
    /// The number of rows in a half, and of rows and columns in a quadrant.
    pub fn half(self) -> usize {
        self.size / 2
    }

    pub fn all_lines(self) -> Lines {
        (1 << self.size) - 1
    }

    /// The lines of the first half.
    pub fn near_lines(self) -> Lines {
        (1 << self.half()) - 1
    }

    /// The centre line of an odd board; an even board has none.
    pub fn centre_line(self) -> Lines {
        (self.size as Lines % 2) << self.half()
    }

    /// The same lines, counted from the opposite edge.
    pub fn reverse(self, lines: Lines) -> Lines {
        lines.reverse_bits() >> (Lines::BITS as usize - self.size)
    }

    /// The number of long diagonals in each direction.
    fn long_diagonals(self) -> usize {
        (self.size - 1) | 1
    }

    pub fn signature_bits(self) -> Width {
        2 * self.long_diagonals()
    }

    /// The signature of a queen on `row`, where `column` holds its one column (or none).
    pub fn signature(self, row: usize, column: Lines) -> Signature {
        let long = self.long_diagonals();
        let falling =
            |column: Lines| Signature::from(column) << (long / 2) >> row & ((1 << long) - 1);
        falling(column) | falling(self.reverse(column)) << long
    }

    /// The same queens mirrored left to right, which swaps falling and rising.
    pub fn mirror(self, signature: Signature) -> Signature {
        let long = self.long_diagonals();
        signature >> long | (signature & ((1 << long) - 1)) << long
    }

    /// The same queens mirrored top to bottom.
    pub fn upside_down(self, signature: Signature) -> Signature {
        signature.reverse_bits() >> (Signature::BITS as usize - self.signature_bits())
    }
}

/// Each of `lines` on its own, lowest first.
pub fn each(mut lines: Lines) -> impl Iterator<Item = Lines> {
    std::iter::from_fn(move || {
        let lowest = lines & lines.wrapping_neg();
        lines ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}

/// Where the queen of the `centre` line can stand: on each of the `crossing` lines.
/// With no centre line there is one way to do without that queen, on no line.
pub fn places_for(centre: Lines, crossing: Lines) -> impl Iterator<Item = Lines> {
    let (crossing, nowhere) = if centre == 0 {
        (0, Some(0))
    } else {
        (crossing, None)
    };
    each(crossing).chain(nowhere)
}
