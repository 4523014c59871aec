use super::input::Input;
use std::io::Result;

/// The rest of the input as sizes from 1 to `max`. It may come in three forms.
pub fn read_sizes(input: &mut Input, name: &str, max: usize) -> Result<Vec<usize>> {
    let expected = format!("{} from 1 to {}", name, max);
    let mut numbers = Vec::new();
    while numbers.is_empty() || !input.at_end() {
        let word = input.word();
        match word.parse::<usize>() {
            Ok(number) => numbers.push(number),
            Err(_) => return Err(input.error(word, &expected)),
        }
    }
    let others = numbers.len() - 1; // one number alone is a size, unless it is 0
    if numbers.last() == Some(&0) {
        numbers.pop(); // sizes, and a closing 0
    } else if numbers[0] == others {
        numbers.remove(0); // T, and then T sizes
    } else if others > 0 {
        let found = format!("{} and then {} more", numbers[0], others);
        return Err(input.error(&found, "T first, or 0 last"));
    }
    for &size in &numbers {
        if size < 1 || size > max {
            return Err(input.error(&size.to_string(), &expected));
        }
    }
    Ok(numbers)
}
