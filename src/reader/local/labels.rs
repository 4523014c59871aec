//! Labels, such as the `k =` before a number.
//!
//! Numbers are read by their order. So a label that names another number shows that the answer
//! would be to another question.

/// The label at the start of `text`, if there is one, and what follows its equals sign.
pub fn split_label(text: &str) -> (Option<&str>, &str) {
    let after = text.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '_');
    match after.trim_start_matches(' ').strip_prefix('=') {
        Some(rest) if text.starts_with(|c: char| c.is_ascii_alphabetic()) => {
            (Some(&text[..text.len() - after.len()]), rest.trim_start())
        }
        _ => (None, text),
    }
}

/// If `label` does not fit the number of this `name`, some that do.
pub fn expected_instead(label: &str, name: &str) -> Option<String> {
    let own = name.rsplit(' ').next().unwrap_or(name); // of "a row", it is "row"
    let letters = match &*own.to_lowercase() {
        "row" => vec!["r", "y"],
        "column" => vec!["c", "x"],
        "size" => vec!["n"],
        _ => vec![own],
    };
    let fits = |other: &&str| other.eq_ignore_ascii_case(label);
    (!fits(&own) && !letters.iter().any(fits)).then(|| letters.join(" or "))
}
