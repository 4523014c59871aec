//! The example in the comment at the top of a problem, which may go on over several lines.

use crate::helpers::golden_cases::{first_difference, output_of, Miss};
use crate::helpers::programs::{binary, header_of};
use crate::problem::Failure;

const RULES: &str = "\
Its form is `Example: INPUT -> OUTPUT`, with a / for each line break and one space after the arrow.
A long output may end in ` ...`, or start with `... `. With no input, write `(none) -> OUTPUT`.";

pub fn check_example(name: &str) -> Result<(), Failure> {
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
    run(name, &example.replace('/', "\n")).map_err(|miss| Failure {
        text: format!("The program fails the example at the top of {name}.rs\n    {miss}\n{RULES}"),
        is_late: miss == Miss::OutOfTime,
    })
}

fn run(name: &str, example: &str) -> Result<(), Miss> {
    let no_arrow = || Miss::Output("the example has no ->".into());
    let (input, expected) = example.split_once("->").ok_or_else(no_arrow)?;
    let found = output_of(&binary(name), input.as_bytes(), 1 << 30)?;
    let expected = expected.strip_prefix(' ').unwrap_or(expected);
    let expected = expected.trim_end_matches(' ');
    let whole = expected.strip_suffix('\n').unwrap_or(expected).to_owned() + "\n";
    let is_true = match (whole.strip_prefix("... "), expected.strip_suffix(" ...")) {
        (Some(end), _) => found.ends_with(end),
        (_, Some(start)) => found.starts_with(start),
        _ => found == whole,
    };
    match is_true {
        true => Ok(()),
        false => Err(Miss::Output(first_difference(&whole, &found))),
    }
}
