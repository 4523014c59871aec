use super::input::Input;
use std::io::Result;

/// The rest of the input as sizes from 1 to `max`. It may come in three forms.
pub fn read_sizes(input: &mut Input, name: &str, max: usize) -> Result<Vec<usize>> {
    let expected = format!("{} from 1 to {}", name, max);
    if input.at_end() {
        return Err(input.error("no input", &expected));
    }
    let mut numbers = Vec::new();
    while !input.at_end() {
        let word = input.word();
        match word.parse::<usize>() {
            Ok(number) => numbers.push(number),
            Err(_) => return Err(input.error(word, &expected)),
        }
    }
    let length = numbers.len();
    let sizes = if numbers[length - 1] == 0 {
        &numbers[..length - 1] // sizes, and a closing 0: all but the last
    } else if length == 1 {
        &numbers[..] // one size
    } else if numbers[0] == length - 1 {
        &numbers[1..] // T, and then T sizes: all but the first
    } else {
        let found = format!("{} numbers (the first is {})", length, numbers[0]);
        let forms = "one size, or the number of cases first, or 0 at the end";
        return Err(input.error(&found, forms));
    };
    for &size in sizes {
        if size < 1 || size > max {
            return Err(input.error(&size.to_string(), &expected));
        }
    }
    Ok(sizes.to_vec())
}
