//! The ordinary mistakes of N-Queens programs. The naive solver makes one on request.

/// A row and a column.
pub type Square = (usize, usize);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slip {
    /// It misses attacks along this line.
    Misses(Line, When),
    /// The same, but only where a given queen attacks.
    MissesFromGiven(Line, When),
    /// It takes two queens on one square for one.
    MissesSameSquare,
    /// It never checks that there are as many queens as rows.
    MissesTooFewQueens,
    /// It numbers the diagonals \ by `abs(row - column)`, so two share a number.
    JoinsDiagonals,
    /// It numbers the diagonals modulo the size, so they run on round the board.
    WrapsDiagonals,
    /// It reads a given queen's row as its column.
    SwapsRowAndColumn,
    /// It tries the columns from the last to the first.
    Descends,
    IgnoresBlocksAlong(Edge),
    LetsBlocksStopAttacks,
    /// These four keep something from the case before.
    KeepsBlocks,
    KeepsQueens,
    KeepsCount,
    KeepsVerdict,
    /// It answers T, the number of cases, as if it were a size.
    TakesTForASize,
    /// It answers only the first size.
    ReadsOneSize,
    /// It counts a size again whenever that size comes again.
    ForgetsAnswers,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Line {
    Row,
    Column,
    Rising,
    Falling,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edge {
    FirstRow,
    LastRow,
    FirstColumn,
    LastColumn,
}

pub const EDGES: [Edge; 4] = [
    Edge::FirstRow,
    Edge::LastRow,
    Edge::FirstColumn,
    Edge::LastColumn,
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum When {
    Always,
    Neighbours,
    NotNeighbours,
    /// The two queens stand at opposite edges.
    FullLength,
    /// One of them stands on this edge.
    On(Edge),
    Upwards,
    Downwards,
    /// The attacked queen is given too.
    TargetIsGiven,
    /// One loop walks both diagonals from the earlier queen, and ends when either leaves the board.
    OtherDiagonalHasLeft,
    /// The same, where the loop starts from the later queen and looks back.
    OtherDiagonalHasLeftBackwards,
}

#[derive(Clone, Copy)]
pub struct Queen {
    pub square: Square,
    pub is_given: bool,
}

/// Two queens on a board of this `size`: one that stands there, and one that is tried.
#[derive(Clone, Copy)]
pub struct Pair {
    pub size: usize,
    pub earlier: Queen,
    pub later: Queen,
}

impl Slip {
    /// Whether it misses the attack of this `pair`, which shares a `line`.
    pub fn misses(self, line: Line, pair: Pair) -> bool {
        match self {
            Slip::Misses(missed, when) => line == missed && when.holds(pair),
            Slip::MissesFromGiven(missed, when) => {
                line == missed && pair.earlier.is_given && when.holds(pair)
            }
            Slip::MissesSameSquare => pair.earlier.square == pair.later.square,
            _ => false,
        }
    }

    /// Whether it sees an attack in this `pair`, which shares no line.
    pub fn imagines_attack(self, pair: Pair) -> bool {
        let ((r1, c1), (r2, c2), n) = (pair.earlier.square, pair.later.square, pair.size);
        match self {
            Slip::JoinsDiagonals => r1.abs_diff(c1) == r2.abs_diff(c2),
            Slip::WrapsDiagonals => (r1 + c1) % n == (r2 + c2) % n,
            _ => false,
        }
    }
}

impl When {
    fn holds(self, pair: Pair) -> bool {
        let (earlier, later, n) = (pair.earlier.square, pair.later.square, pair.size);
        let ((r1, c1), (r2, c2)) = (earlier, later);
        let distance = r1.abs_diff(r2).max(c1.abs_diff(c2));
        // Seen from column `from`, the other diagonal is as far to the other side as `to`.
        let other_has_left = |from: usize, to: usize| 2 * from < to || 2 * from - to >= n;
        match self {
            When::Always => true,
            When::Neighbours => distance == 1,
            When::NotNeighbours => distance > 1,
            When::FullLength => distance == n - 1,
            When::On(edge) => edge.holds(earlier, n) || edge.holds(later, n),
            When::Upwards => r2 < r1,
            When::Downwards => r2 > r1,
            When::TargetIsGiven => pair.later.is_given,
            When::OtherDiagonalHasLeft => other_has_left(c1, c2),
            When::OtherDiagonalHasLeftBackwards => other_has_left(c2, c1),
        }
    }
}

impl Edge {
    pub fn holds(self, (row, column): Square, size: usize) -> bool {
        match self {
            Edge::FirstRow => row == 0,
            Edge::LastRow => row == size - 1,
            Edge::FirstColumn => column == 0,
            Edge::LastColumn => column == size - 1,
        }
    }
}
