//! The sizes of a program that counts solutions.

use super::input::Input;
use super::sizes;
use super::source::bad_input;
use std::io::Result;

/// As [`sizes::read_sizes`]. The error for a size above `max` also points to `count_fast`.
pub fn read_sizes(input: &mut Input, name: &str, max: usize) -> Result<Vec<usize>> {
    sizes::read_sizes(input, name, max).map_err(|error| match input.last_word.parse::<usize>() {
        Ok(size) if size > max => bad_input(format!("{error}; count_fast counts larger boards")),
        _ => error,
    })
}
