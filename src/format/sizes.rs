//! The three forms in which judges give a list of board sizes.

use crate::input::Input;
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

    let sizes = if last == 0 {
        (0..others).map(|_| input.number(name, 1..=max)).collect() // sizes and a closing 0
    } else if others == 0 {
        Ok(vec![input.number(name, 1..=max)?]) // a single size
    } else if first == others {
        input.t_sizes(name, max) // T and then T sizes
    } else {
        let found = format!("{} and then {} more", first, others);
        return Err(ahead.error(&found, "the number of cases first, or 0 at the end"));
    };
    *input = ahead; // past a closing 0 too
    sizes
}
