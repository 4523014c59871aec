//! The three forms in which judges give a list of board sizes.

use super::input::Input;
use std::io::Result;

/// The rest of `input` as sizes from 1 to `max`, which an error calls `name`.
/// The first form that fits is taken, and only then are the sizes checked.
pub fn read_sizes(input: &mut Input, name: &str, max: usize) -> Result<Vec<usize>> {
    // Look ahead: the first number, the last, and how many there are tell the form.
    let expected = format!("a number from 1 to {} for {}", max, name);
    let mut ahead = input.clone();
    let first = ahead.amount(&expected)?;
    let (mut last, mut others) = (first, 0);
    while !ahead.at_end() {
        last = ahead.amount(&expected)?;
        others += 1;
    }

    let cases = if last == 0 {
        others // sizes and a closing 0
    } else if others == 0 {
        1 // a single size
    } else if first == others {
        input.check_t(first, max)?; // not pasted
        input.amount("T")? // T and then T sizes
    } else {
        let found = format!("{} and then {} more", first, others);
        return Err(ahead.error(&found, "the number of cases first, or 0 at the end"));
    };
    let sizes = (0..cases).map(|_| input.number(name, 1..=max)).collect();
    *input = ahead;
    sizes
}
