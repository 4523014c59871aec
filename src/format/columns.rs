/// The columns counted from 1, with `separator` between them.
pub fn one_based(placement: &[usize], separator: &str) -> String {
    use std::fmt::Write; // lets `write!` add to a `String`, with no new string for each number
    let mut line = String::new();
    for column in placement {
        if !line.is_empty() {
            line += separator;
        }
        write!(line, "{}", column + 1).expect("a `String` takes any text");
    }
    line
}
