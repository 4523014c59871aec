//! The three forms in which judges give a list of board sizes.

use super::input::Input;
use std::io::Result;

/// The rest of `input` as sizes from 1 to `max`, which an error calls `name`.
/// The first form that fits is taken, and only then are the sizes checked:
/// sizes and a closing 0; a single size; T and then T sizes.
pub fn read_sizes(input: &mut Input, name: &str, max: usize) -> Result<Vec<usize>> {
    let mut ahead = input.clone();
    let mut numbers: Vec<usize> = Vec::new();
    while numbers.is_empty() || !ahead.at_end() {
        let number = ahead.word().parse();
        numbers.push(number.map_err(|_| ahead.not_in_range(name, &(1..=max)))?);
    }

    let others = numbers.len() - 1;
    let cases = if numbers[others] == 0 {
        others
    } else if others == 0 {
        1
    } else if numbers[0] == others {
        input.amount("T")?
    } else {
        let found = format!("{} and then {} more", numbers[0], others);
        return Err(ahead.error(&found, "the number of cases first, or 0 at the end"));
    };
    let sizes = (0..cases).map(|_| input.number(name, 1..=max)).collect();
    *input = ahead;
    sizes
}
