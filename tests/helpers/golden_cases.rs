//! Finds a binary's golden cases, and runs a program on them.

use super::any_solution::accepts;
use super::programs::{entries, in_project, piped};
use n_queens::tools::cases::{CaseFiles, Survey};
use n_queens::tools::process::{self, Ending};
use n_queens::tools::reading::text_of;
use n_queens::tools::temporary::{cannot_write, input_file};
use std::fmt::{self, Display, Formatter};
use std::path::{Path, PathBuf};
use std::time::Duration;

/// The most that any of our judges gives a case.
pub const TIME_LIMIT: Duration = Duration::from_secs(10);
/// How many characters are shown of a line, and of stderr.
const WIDEST_LINE: usize = 30;
const WIDEST_STDERR: usize = 160;

/// How a program failed on one input, with a line on what was seen.
#[derive(Debug, PartialEq)]
pub enum Miss {
    OutOfTime,
    Ending(String),
    Output(String),
    /// Any solution is right, and only the expected output is none.
    Expected,
    /// No fault of the program: the test could not run it.
    NotRun(String),
}

impl Display for Miss {
    fn fmt(&self, line: &mut Formatter) -> fmt::Result {
        match self {
            Miss::OutOfTime => write!(line, "it ran out of time, after {TIME_LIMIT:?}"),
            Miss::Expected => write!(
                line,
                "it prints a solution, but the expected output is not one: mend that"
            ),
            Miss::Ending(seen) | Miss::Output(seen) | Miss::NotRun(seen) => write!(line, "{seen}"),
        }
    }
}

/// `folder`, and all the folders below it.
pub fn folders_from(folder: &Path) -> Vec<PathBuf> {
    let inner = entries(folder).into_iter().filter(|path| path.is_dir());
    let below = inner.flat_map(|path| folders_from(&path));
    [folder.to_owned()].into_iter().chain(below).collect()
}

/// The cases of one problem, smallest first but `extra` last, and what is wrong with its files.
pub fn survey(problem: &str) -> Survey {
    let mut survey = Survey::default();
    let folder = in_project("testdata").join(problem);
    if folder.is_dir() && !entries(&folder).is_empty() {
        for folder in folders_from(&folder) {
            survey.add(&folder);
        }
        survey.cases.sort_by_key(is_extra);
    } else {
        survey.faults.push(format!(
            "{problem} has no golden cases. Add an input as testdata/{problem}/first.in, \
             and its right output as testdata/{problem}/first.out."
        ));
    }
    survey
}

/// Whether no judge would give it.
pub fn is_extra(case: &CaseFiles) -> bool {
    as_typed(&case.path).contains("/extra/")
}

/// The cases as a judge holds them, however they were saved here.
pub fn cases_in_utf_8(problem: &str) -> Vec<CaseFiles> {
    let mut cases = survey(problem).cases;
    for case in &mut cases {
        case.input = text_of(case.input.clone()).into();
    }
    cases
}

/// The first of the `cases` of `problem` that `program` fails.
pub fn first_miss<'a>(
    problem: &str,
    program: &Path,
    cases: &'a [CaseFiles],
) -> Option<(&'a CaseFiles, Miss)> {
    let miss = |case: &CaseFiles| check_case(problem, program, case).err();
    cases.iter().find_map(|case| Some((case, miss(case)?)))
}

fn check_case(problem: &str, program: &Path, case: &CaseFiles) -> Result<(), Miss> {
    let found = output_of(program, &case.input, case.expected.len() + (1 << 20))?;
    let input = text_of(case.input.clone());
    check_output(problem, &input, &case.expected, &found)
}

/// The `expected` output always passes. Another does if the judge of `problem` takes it,
/// but that must not hide an expected one that is wrong.
pub fn check_output(problem: &str, input: &str, expected: &str, found: &str) -> Result<(), Miss> {
    let mut expected = expected.to_owned();
    if found != expected && !expected.is_empty() && !expected.ends_with('\n') {
        expected.push('\n'); // an editor may have left it out
    }
    let is_taken = |output: &str| accepts(problem, input, &expected, output);
    if found == expected {
        Ok(())
    } else if !is_taken(found) {
        Err(Miss::Output(first_difference(&expected, found)))
    } else if !is_taken(&expected) {
        Err(Miss::Expected)
    } else {
        Ok(())
    }
}

/// What `program` prints, if it ends well, in time, and within `most` bytes.
pub fn output_of(program: &Path, input: &[u8], most: usize) -> Result<String, Miss> {
    let input = input_file(input).map_err(|error| Miss::NotRun(cannot_write(error)))?;
    let cannot_start = |error| Miss::NotRun(format!("cannot start {}: {error}", as_typed(program)));
    let run = process::run(&mut piped(program), input.into(), TIME_LIMIT, most);
    let run = run.map_err(cannot_start)?;
    let [stdout, stderr] = [&run.stdout, &run.stderr].map(|it| String::from_utf8_lossy(it));
    if run.ending.is_success() && stderr.is_empty() {
        return Ok(stdout.into());
    }
    let stdout = excerpt(&stdout, 0, WIDEST_LINE);
    let stderr = excerpt(stderr.trim(), 0, WIDEST_STDERR);
    let seen = match run.ending {
        Ending::OutOfTime => return Err(Miss::OutOfTime),
        Ending::Exited(status) if status.success() => {
            format!("any text on stderr fails the test, and it prints {stderr} there")
        }
        Ending::Exited(status) => format!("{status}, stderr {stderr}"),
        Ending::FloodedStderr => format!("it prints far too much on stderr: {stderr}"),
        Ending::FloodedStdout => format!("it prints far too much: {stdout}"),
    };
    Err(Miss::Ending(seen))
}

/// A `path` as it is typed in the project's folder.
pub fn as_typed(path: &Path) -> String {
    let short = path.strip_prefix(in_project("")).unwrap_or(path);
    short.to_string_lossy().replace('\\', "/")
}

/// The first line that differs. A long one is cut around the first difference.
pub fn first_difference(expected: &str, found: &str) -> String {
    let [expected, found] = [expected, found].map(|text| text.split_inclusive('\n'));
    let same_lines = same_start(expected.clone(), found.clone());
    let lines = [expected, found].map(|mut lines| lines.nth(same_lines));
    let [a, b] = lines.map(|line| line.unwrap_or_default().chars());
    let same = same_start(a, b);
    let (start, column) = match same < WIDEST_LINE {
        true => (0, String::new()),
        false => (same - WIDEST_LINE / 2, format!(", column {}", same + 1)),
    };
    let [expected, found] =
        lines.map(|line| line.map_or("the end".into(), |it| excerpt(it, start, WIDEST_LINE)));
    let line = same_lines + 1;
    format!("line {line}{column}: expected {expected}, found {found}")
}

/// How many items are the same before the first that differs.
fn same_start<T: PartialEq>(a: impl Iterator<Item = T>, b: impl Iterator<Item = T>) -> usize {
    a.zip(b).take_while(|(a, b)| a == b).count()
}

/// The `most` characters of `text` from `start` on, in quotes, with `...` for what is left out.
pub fn excerpt(text: &str, start: usize, most: usize) -> String {
    let mut rest = text.chars().skip(start);
    let shown = String::from_iter(rest.by_ref().take(most));
    let before = if start > 0 { "..." } else { "" };
    let after = if rest.next().is_some() { "..." } else { "" };
    format!("{before}{shown:?}{after}")
}
