//! The example in the comment at the top of a problem, which may go on over several lines.

use crate::helpers::golden_cases::{check_output, output_of, Miss};
use crate::helpers::programs::header_of;
use std::path::Path;

pub const RULES: &str = "\
Its form is `Example: INPUT -> OUTPUT`, with a / for each line break and one space after the arrow.
A long output may end in ` ...`, or start with `... `. With no input, write `(none) -> OUTPUT`.";

/// Runs the `program` of the problem with this `name` on its example, if it has one.
pub fn check_example(name: &str, program: &Path) -> Result<(), Miss> {
    let header = header_of(name);
    let mut lines = header.iter().skip_while(|it| !it.starts_with("Example:"));
    let Some(first) = lines.next() else {
        return Ok(());
    };
    let is_a_field = |line: &str| line.split(' ').next().is_some_and(|it| it.ends_with(':'));
    let mut example = first["Example:".len()..].to_owned();
    for line in lines.take_while(|line| !line.is_empty() && !is_a_field(line)) {
        example = example + " " + line;
    }
    let example = example.replace("(a / is a line break)", "");
    run(name, program, &example.replace('/', "\n"))
}

fn run(name: &str, program: &Path, example: &str) -> Result<(), Miss> {
    let no_arrow = || Miss::Output("the example has no ->".into());
    let (input, expected) = example.split_once("->").ok_or_else(no_arrow)?;
    let found = output_of(program, input.as_bytes(), 1 << 30)?;
    let expected = expected.strip_prefix(' ').unwrap_or(expected);
    let expected = expected.trim_end_matches(' ');
    let ends_with = |end: &str| found.ends_with(end) || found.ends_with(&format!("{end}\n"));
    match (expected.strip_prefix("... "), expected.strip_suffix(" ...")) {
        (Some(end), _) if ends_with(end) => Ok(()),
        (_, Some(start)) if found.starts_with(start) => Ok(()),
        _ => check_output(name, input, expected, &found),
    }
}
