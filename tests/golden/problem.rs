//! One problem's test: its program on every case in `testdata/NAME` and below, and then its paste.

use crate::example::check_example;
use crate::helpers::golden_cases::*;
use crate::helpers::pasted_files::{driver, try_compile, try_paste, with_driver, COMMENTED};
use crate::helpers::programs::{binary, in_project, scratch, source_of};
use n_queens::tools::cases::{CaseFiles, Survey};
use n_queens::tools::command_line::typed;
use n_queens::tools::reading::text_of;

pub const THE_THREE: [&str; 3] = ["print_all", "kth_eight_queens", "count"];

/// How many faults in a problem's files are shown, and how many characters of an input.
const MOST_FAULTS: usize = 3;
const WIDEST_INPUT: usize = 80;

const ANY_SOLUTION: &str = "If the judge takes any solution, see tests/helpers/any_solution.rs.";

pub struct Failure {
    /// A few lines.
    pub text: String,
    /// Whether a case ran out of time.
    pub is_late: bool,
}

impl From<String> for Failure {
    fn from(text: String) -> Failure {
        let is_late = false;
        Failure { text, is_late }
    }
}

/// Checks the files of the cases, the program on each, and the example in its header.
pub fn check_program(name: &str) -> Result<(), Failure> {
    let Survey { cases, faults } = survey(name);
    let project = in_project("").display().to_string();
    let shown = faults.iter().take(MOST_FAULTS);
    let mut lines = Vec::from_iter(shown.map(|fault| fault.replace(&project, "")));
    let mut is_late = false;
    if !binary(name).is_file() {
        lines.push(format!(
            "There is no program {name}. Write src/bin/{name}.rs. \
             A file in src/bin/judges also needs a line in Cargo.toml."
        ));
    } else if let Some((case, miss)) = first_miss(name, &binary(name), &cases) {
        let path = typed(as_typed(&case.path));
        lines.push(format!("The program fails {}", details(case, &miss)));
        if matches!(miss, Miss::Output(_)) && !THE_THREE.contains(&name) {
            lines.push(ANY_SOLUTION.into());
        }
        lines.push(format!(
            "To ask check_program, which forgives more:\n    \
             cargo run -q --bin check_program {path} cargo run -q --bin {name}"
        ));
        is_late = miss == Miss::OutOfTime;
    } else if let Err(failure) = check_example(name) {
        lines.push(failure.text);
        is_late = failure.is_late;
    }
    if lines.is_empty() {
        return Ok(());
    }
    let text = lines.join("\n");
    Err(Failure { text, is_late })
}

/// Makes the paste, compiles it with a bare `rustc -O`, and runs the judge's cases on it.
pub fn check_paste(name: &str) -> Result<(), Failure> {
    if name == "count_fast" {
        return Ok(()); // it is not for pasting
    }
    let but = |what: &str, said: String| format!("The program passes, but {what}:\n    {said}");
    let paste = try_paste(name, COMMENTED).map_err(|it| but("one_file makes no paste", it))?;
    let mark = "// Not pasted from here on";
    if source_of(name).contains(mark) && !paste.contains(mark) && driver(name).is_none() {
        return Ok(()); // a function, and we cannot know how its judge calls it
    }
    let (source, folder) = (with_driver(name, &paste), scratch());
    let compiled = try_compile(&source, "rustc".as_ref(), &["-O", "-Awarnings"], &folder);
    let program = compiled.map_err(|error| {
        but("`rustc -O` (edition 2015) refuses its pasted file", error)
            + &format!("\nTo see that file: cargo run -q --bin one_file {name} -o main.rs")
    })?;
    let mut cases = cases_in_utf_8(name);
    cases.retain(|case| !is_extra(case));
    let Some((case, miss)) = first_miss(name, &program, &cases) else {
        return Ok(());
    };
    let mut text = format!(
        "The program passes, but its pasted file fails {}",
        details(case, &miss)
    );
    let is_late = miss == Miss::OutOfTime;
    if matches!(miss, Miss::Ending(_)) {
        text += &format!(
            "\nA paste splits its input only at blanks: it knows no commas, labels or titles.\n\
             If the judge gives those, read them with `input.word()`.\n\
             If not, write this case as the judge would. Others can go in testdata/{name}/extra."
        );
    }
    Err(Failure { text, is_late })
}

fn details(case: &CaseFiles, miss: &Miss) -> String {
    let text = text_of(case.input.clone());
    let input = Vec::from_iter(text.lines());
    let mut shown = excerpt(&input.join("/"), 0, WIDEST_INPUT);
    if input.len() > 1 {
        shown += &format!(" ({} lines; a / is a line break)", input.len());
    }
    format!("{}\n    input: {shown}\n    {miss}", as_typed(&case.path))
}
