//! A placement written as numbers.

/// The columns counted from 1, with `separator` between them.
pub fn one_based(placement: &[usize], separator: &str) -> String {
    let columns: Vec<String> = placement.iter().map(|c| (c + 1).to_string()).collect();
    columns.join(separator)
}
