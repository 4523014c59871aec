use super::input::Input;
use std::io::{Error, ErrorKind, Result};

/// The rest of the input as sizes from 1 to `max`. It may come in three forms.
pub fn read_sizes(input: &mut Input, name: &str, max: usize) -> Result<Vec<usize>> {
    let words: Vec<&str> = input.rest.split_whitespace().collect();
    input.rest = "";
    let sizes = match words.len() {
        n if n > 0 && words[n - 1].parse() == Ok(0) => &words[..n - 1], // sizes, and a closing 0
        1 => &words[..],                                                // one size
        n if n > 0 && words[0].parse() == Ok(n - 1) => &words[1..],     // T, and then T sizes
        _ => return Err(Error::new(ErrorKind::Other, "give T first, or 0 last")),
    };
    let read = |&word| Input { rest: word }.number(name, 1..=max); // a word is a tiny input
    sizes.iter().map(read).collect() // all the sizes, or else the first error
}
