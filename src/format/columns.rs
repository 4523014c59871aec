//! A placement written as numbers.

/// The columns counted from 1, with `separator` between them.
pub fn one_based(placement: &[usize], separator: &str) -> String {
    use std::fmt::Write; // so that `write!` can add to a String
    let mut line = String::new();
    for column in placement {
        line += if line.is_empty() { "" } else { separator };
        write!(line, "{}", column + 1).unwrap();
    }
    line
}
