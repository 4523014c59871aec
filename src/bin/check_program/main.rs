//! Runs anyone's program on a folder of cases, and explains its first failure.
//!
//! `judging` gives the verdict. Only after a rejection does `explaining` look for the
//! cause, so it cannot change a verdict. `report` puts the result on one screen.

mod explaining;
mod judging;
mod program;
mod report;

use judging::case::Case;
use judging::folder::load;
use judging::output::Output;
use judging::verdict::judge;
use n_queens::tools::command_line::CommandLine;
use n_queens::tools::process::Ending;
use program::Program;
use report::Summary;
use std::ffi::OsString;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

const USAGE: &str = "\
Runs a program on each NAME.in of a folder, smallest first, and compares with NAME.out.

    check_program [--seconds N] FOLDER COMMAND [ARGUMENTS]
    cargo run -q --bin check_program testdata/print_all python3 mine.py

Options: --seconds N (the limit for one case; the default is 5), --help, --version.
Status:  0 if all cases pass, 1 at the first failure, 2 if nothing could be checked.

The folder's name chooses the judge's rule. A folder named extra has its parent's.
    print_all         the boards of one size may come in any order
    leetcode_51       the same, as a list of lists in JSON or as Python prints it
    atcoder_arc001_c, codewars_n_queens, eolymp_2764, hackerearth_n_queens, spoj_nqueen
                      any solution that keeps the given queens
    any other name    the same text as NAME.out
Under the first three rules, a NAME.out that is no right answer is refused.

Any line ends will do. Blanks at a line's end, and empty lines at the end, pass with a note.
NAME.ans may stand for NAME.out. The files may be in UTF-8 or UTF-16, and the program gets
UTF-8. Subfolders and hidden files are left out. A function needs a main that prints as our
binary of that name does; for LeetCode, see tests/drivers.";

fn main() -> ExitCode {
    let mut line = CommandLine::new("check_program", USAGE);
    let mut limit = Duration::from_secs(5);
    let folder = loop {
        match line.word().unwrap_or_default() {
            word if word == "--seconds" => limit = line.value("a number above 0", seconds),
            word if !word.to_string_lossy().starts_with('-') => break PathBuf::from(word),
            word => line.refuse(&format!("found {word:?}, expected a folder")),
        }
    };
    let Some(name) = line.next() else {
        line.refuse("found too little, expected a folder and a command")
    };
    let program = Program {
        name,
        arguments: line.by_ref().collect(),
        limit,
    };
    load(&folder)
        .and_then(|cases| check(&program, &cases))
        .unwrap_or_else(|fault| line.fail(&fault))
}

fn seconds(value: &OsString) -> Option<Duration> {
    let limit = Duration::try_from_secs_f64(value.to_str()?.parse().ok()?);
    limit.ok().filter(|limit| !limit.is_zero())
}

/// Prints a report, unless the program cannot start.
fn check(program: &Program, cases: &[Case]) -> Result<ExitCode, String> {
    let mut summary = Summary::default();
    for (passed, case) in cases.iter().enumerate() {
        let run = program.run(case)?;
        let output = Output::new(String::from_utf8_lossy(&run.stdout));
        drop(run.stdout); // it can be large, and `output` has its own copy
        let verdict = judge(case, &output.text);
        let ended_well = matches!(run.ending, Ending::Exited(status) if status.success());
        let explanation = match verdict {
            Ok(()) if ended_well => {
                summary.add(case, &output, &run.stderr, run.time);
                continue;
            }
            Err(rejection) if ended_well => explaining::wrong_answer(case, &output.text, rejection),
            _ => explaining::bad_ending(case, run.ending, program.limit, verdict.err()),
        };
        let report = report::failure(case, passed, explanation, &run.stderr);
        let _ = writeln!(io::stdout(), "{report}");
        return Ok(ExitCode::FAILURE);
    }
    let _ = writeln!(io::stdout(), "{}", summary.report(program, cases.len()));
    Ok(ExitCode::SUCCESS)
}
