//! One problem's test: every case in `testdata/NAME` and below, and the example in its header.

use crate::helpers::golden_cases::{as_typed, cases_of, failure, first_difference};
use crate::helpers::programs::{binary, header_of, piped, start, try_finish};

/// What is wrong with the problem of this `name`, and how to see it again.
pub fn check(name: &str) -> Result<(), String> {
    let (cases, program) = (cases_of(name)?, binary(name));
    if !program.is_file() {
        return Err(format!(
            "There is no program {name}. Write src/bin/{name}.rs. \
             A file in src/bin/judges also needs a line in Cargo.toml."
        ));
    }
    let mut faults = Vec::new();
    for case in &cases {
        if let Some(fault) = failure(name, &program, case) {
            let input = as_typed(&case.path);
            faults.push(format!("{fault}\n    cargo run -q --bin {name} < {input}"));
        }
    }
    if let Err(fault) = check_example(name) {
        faults.push(format!("the example at the top of {name}.rs: {fault}"));
    }
    if faults.is_empty() {
        return Ok(());
    }
    Err(format!(
        "{}\nTo test it again: cargo test --test golden {name}",
        faults.join("\n")
    ))
}

/// A header may say `Example: INPUT -> OUTPUT`, over several lines, where a / is a line break.
/// `...` and a space may stand for the output's start, or a space and `...` for its end.
fn check_example(name: &str) -> Result<(), String> {
    let header = header_of(name);
    let mut lines = header
        .iter()
        .skip_while(|line| !line.starts_with("Example:"));
    let Some(first) = lines.next() else {
        return Ok(());
    };
    let is_a_field = |line: &str| line.split(' ').next().is_some_and(|it| it.ends_with(':'));
    let more = lines.take_while(|line| !line.is_empty() && !is_a_field(line));
    let example = more.fold(first["Example:".len()..].to_owned(), |text, line| {
        text + " " + line
    });
    let example = example
        .replace("(a / is a line break)", "")
        .replace('/', "\n");
    let (input, expected) = example.split_once("->").ok_or("it has no ->")?;

    let outcome = try_finish(start(&mut piped(binary(name)), input))?;
    let (expected, found) = (expected.trim_matches(' '), outcome.stdout);
    let whole = expected.strip_suffix('\n').unwrap_or(expected).to_owned() + "\n";
    let is_true = match (whole.strip_prefix("... "), expected.strip_suffix(" ...")) {
        (Some(end), _) => found.ends_with(end),
        (_, Some(start)) => found.starts_with(start),
        _ => found == whole,
    };
    match outcome.stderr.trim() {
        "" if is_true => Ok(()),
        "" => Err(first_difference(&whole, &found)),
        stderr => Err(stderr.into()),
    }
}
