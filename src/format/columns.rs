//! A placement written as numbers.

/// The columns counted from 1, with `separator` between them.
pub fn one_based(placement: &[usize], separator: &str) -> String {
    let mut numbers = placement.iter().map(|column| (column + 1).to_string());
    let first = numbers.next().unwrap_or_default();
    numbers.fold(first, |line, number| line + separator + &number)
}
