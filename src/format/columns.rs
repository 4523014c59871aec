/// The columns counted from 1, with `separator` between them.
pub fn one_based(placement: &[usize], separator: &str) -> String {
    let mut line = String::new();
    for column in placement {
        if !line.is_empty() {
            line += separator;
        }
        line += &(column + 1).to_string();
    }
    line
}
