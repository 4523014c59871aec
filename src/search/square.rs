/// A square's coordinates, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)] // lets it be copied, shown, compared
pub struct Square {
    pub row: usize,
    pub column: usize,
}
