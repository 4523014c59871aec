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

    if last == 0 {
        let sizes = (0..others).map(|_| input.number(name, 1..=max)); // sizes,
        let sizes = sizes.collect::<Result<Vec<usize>>>()?;
        input.amount(&expected)?; // and the closing 0
        Ok(sizes)
    } else if others == 0 {
        Ok(vec![input.number(name, 1..=max)?]) // a single size
    } else if first == others {
        input.t_sizes(name, max) // T and then T sizes
    } else {
        let found = format!("{} and then {} more", first, others);
        Err(ahead.error(&found, "the number of cases first, or 0 at the end"))
    }
}
