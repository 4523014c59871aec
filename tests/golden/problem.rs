//! One problem's test: every case in `testdata/NAME` and below, and the example in its header.

use crate::helpers::golden_cases::{as_typed, bad_ending, failure, first_difference, survey};
use crate::helpers::programs::{binary, header_of, in_project, piped, start, try_finish};
use n_queens::tools::cases::{CaseFiles, Survey};

/// How many faults in a problem's files are shown.
const MOST_FAULTS: usize = 3;

/// What is wrong with the problem of this `name`, in a few lines.
pub fn check(name: &str) -> Result<(), String> {
    let Survey { cases, faults } = survey(name);
    let project = in_project("").display().to_string();
    let shown = faults.iter().take(MOST_FAULTS);
    let mut lines = Vec::from_iter(shown.map(|fault| fault.replace(&project, "")));
    if faults.len() > MOST_FAULTS {
        lines.push(format!(
            "    and {} more such faults",
            faults.len() - MOST_FAULTS
        ));
    }
    if binary(name).is_file() {
        lines.extend(wrong_answers(name, &cases));
    } else {
        lines.push(format!(
            "There is no program {name}. Write src/bin/{name}.rs. \
             A file in src/bin/judges also needs a line in Cargo.toml."
        ));
    }
    match lines.is_empty() {
        true => Ok(()),
        false => Err(lines.join("\n")),
    }
}

/// Shows the smallest of the `cases` that fails, or else the example. The others are only counted.
fn wrong_answers(name: &str, cases: &[CaseFiles]) -> Option<String> {
    let program = binary(name);
    let mut failed = cases
        .iter()
        .filter_map(|case| Some((case, failure(name, &program, case)?)));
    let example = check_example(name).err();
    let Some((smallest, fault)) = failed.next() else {
        return example.map(|fault| format!("the example at the top of {name}.rs: {fault}"));
    };
    let input = as_typed(&smallest.path);
    let (failures, all) = (1 + failed.count(), cases.len());
    let and_example = example.map_or("", |_| ", and the example at the top of its source");
    Some(format!(
        "{fault}\n    cargo run -q --bin {name} < {input}\n    failed: {failures} of {all} cases{and_example}"
    ))
}

/// A header may say `Example: INPUT -> OUTPUT`, over several lines, where a / is a line break.
/// `...` and a space may stand for the output's start, or a space and `...` for its end.
/// One space follows the arrow. Any further ones are the output's.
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
    if !outcome.stderr.trim().is_empty() {
        return Err(bad_ending(&outcome));
    }
    let expected = expected.strip_prefix(' ').unwrap_or(expected);
    let (expected, found) = (expected.trim_end_matches(' '), outcome.stdout);
    let whole = expected.strip_suffix('\n').unwrap_or(expected).to_owned() + "\n";
    let is_true = match (whole.strip_prefix("... "), expected.strip_suffix(" ...")) {
        (Some(end), _) => found.ends_with(end),
        (_, Some(start)) => found.starts_with(start),
        _ => found == whole,
    };
    match is_true {
        true => Ok(()),
        false => Err(first_difference(&whole, &found)),
    }
}
