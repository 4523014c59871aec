//! One problem's test: its program on every case in `testdata/NAME` and below, and then its paste.

use crate::example::{check_example, RULES};
use crate::helpers::golden_cases::*;
use crate::helpers::pasted_files::*;
use crate::helpers::programs::{binary, in_project, scratch, source_of};
use n_queens::tools::cases::{CaseFiles, Survey};
use n_queens::tools::command_line::typed;
use n_queens::tools::reading::text_of;
use std::path::Path;

pub const THE_THREE: [&str; 3] = ["print_all", "kth_eight_queens", "count"];

/// How many faults in a problem's files are shown, and how many characters of an input.
const MOST_FAULTS: usize = 3;
const WIDEST_INPUT: usize = 80;

const ANY_SOLUTION: &str = "If the judge takes any solution, see tests/helpers/any_solution.rs.";

pub struct Failure {
    /// A few lines.
    pub text: String,
    /// After one case that ran out of time, or could not run at all, many more would.
    pub ends_the_run: bool,
}

impl Failure {
    /// The `text` blames the program, so it is not shown if that never ran.
    fn of(miss: Miss, text: String) -> Failure {
        let ends_the_run = miss == Miss::OutOfTime;
        match miss {
            Miss::NotRun(cause) => Failure::not_run(&cause),
            _ => Failure { text, ends_the_run },
        }
    }

    fn not_run(cause: &str) -> Failure {
        Failure {
            text: format!("The test could not run: {cause}"),
            ends_the_run: true,
        }
    }
}

impl From<String> for Failure {
    fn from(text: String) -> Failure {
        let ends_the_run = false;
        Failure { text, ends_the_run }
    }
}

/// Checks the files of the cases, the program on each, and the example in its header.
pub fn check_program(name: &str) -> Result<(), Failure> {
    let Survey { cases, faults } = survey(name);
    let project = in_project("").display().to_string();
    let shown = faults.iter().take(MOST_FAULTS);
    let mut lines = Vec::from_iter(shown.map(|fault| fault.replace(&project, "")));
    let mut ends_the_run = false;
    if let Err(failure) = run_program(name, &cases) {
        lines.push(failure.text);
        ends_the_run = failure.ends_the_run;
    }
    if lines.is_empty() {
        return Ok(());
    }
    let text = lines.join("\n");
    Err(Failure { text, ends_the_run })
}

fn run_program(name: &str, cases: &[CaseFiles]) -> Result<(), Failure> {
    let program = binary(name);
    if !program.is_file() {
        return Err(Failure::from(format!(
            "There is no program {name}. Write src/bin/{name}.rs. \
             A file in src/bin/judges also needs a line in Cargo.toml."
        )));
    }
    if let Some((case, miss)) = first_miss(name, &program, cases) {
        let mut text = format!("The program fails {}", details(case, &miss));
        if matches!(miss, Miss::Output(_)) && !THE_THREE.contains(&name) {
            text += &format!("\n{ANY_SOLUTION}");
        }
        let (path, seconds) = (typed(as_typed(&case.path)), TIME_LIMIT.as_secs());
        text += &format!(
            "\nTo ask check_program, which forgives more:\n    \
             cargo run -q --bin check_program {path} --seconds {seconds} cargo run -q --bin {name}"
        );
        return Err(Failure::of(miss, text));
    }
    check_example(name, &program).map_err(|miss| {
        let text = format!(
            "The program fails {}\n{RULES}",
            details_of_example(name, &miss)
        );
        Failure::of(miss, text)
    })
}

/// Makes the paste, compiles it with a bare `rustc -O`, and runs that.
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
    match try_compile(&source, rustc(), &["-O", "-Awarnings"], &folder) {
        Ok(program) => run_paste(name, &program),
        Err(NoProgram::NotRun(cause)) => Err(Failure::not_run(&cause)),
        Err(NoProgram::Refused(error)) => Err(Failure::from(
            but("`rustc -O` (edition 2015) refuses its pasted file", error)
                + &format!("\nTo see that file: cargo run -q --bin one_file {name} -o main.rs"),
        )),
    }
}

/// Runs the pasted `program` on the judge's cases, and on the example.
fn run_paste(name: &str, program: &Path) -> Result<(), Failure> {
    let failure = |details: String, miss: Miss| {
        let mut text = format!("The program passes, but its pasted file fails {details}");
        if matches!(miss, Miss::Ending(_)) {
            text += &format!(
                "\nA paste splits its input only at blanks: it knows no commas, labels or titles.\n\
                 If the judge gives those, read them with `input.word()`.\n\
                 If not, write this input as the judge would. Other cases can go in testdata/{name}/extra."
            );
        }
        Failure::of(miss, text)
    };
    let mut cases = cases_in_utf_8(name);
    cases.retain(|case| !is_extra(case));
    if let Some((case, miss)) = first_miss(name, program, &cases) {
        return Err(failure(details(case, &miss), miss));
    }
    check_example(name, program).map_err(|miss| failure(details_of_example(name, &miss), miss))
}

fn details_of_example(name: &str, miss: &Miss) -> String {
    format!("the example at the top of {name}.rs\n    {miss}")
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
