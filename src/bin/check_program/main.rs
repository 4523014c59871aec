//! Runs anyone's program on a folder of cases, and explains its first failure.

mod report;
mod solutions;
mod verdict;

use n_queens::tools::{cases, command_line::CommandLine, process};
use std::io::{stdout, Cursor, Write};
use std::process::{Command, ExitCode, Stdio};
use std::{ffi::OsString, path::PathBuf, time::Duration};

const USAGE: &str = "\
Runs a program on each NAME.in of a folder, smallest first, and compares with NAME.out.
Where a judge takes any solution, so does a folder named after that problem's binary.

    check_program [--seconds N] FOLDER COMMAND [ARGUMENTS]
    cargo run -q --bin check_program testdata/print_all python3 mine.py

Options: --seconds N (the limit for one case; the default is 5), --help, --version.
Status:  0 if all cases pass, 1 at the first failure, 2 if nothing could be checked.";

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
    let Some(mut command) = line.next().map(Command::new) else {
        line.refuse("found too little, expected a folder and a command")
    };
    command.args(&mut line).stdin(Stdio::piped());
    command.stdout(Stdio::piped()).stderr(Stdio::piped());

    let cases = cases::cases(&folder).unwrap_or_else(|fault| line.fail(&fault));
    let folder = folder.canonicalize().unwrap_or(folder);
    let problem = folder.iter().rfind(|&name| name != "extra");
    let problem = problem.unwrap_or_default().to_string_lossy();
    for (passed, case) in cases.iter().enumerate() {
        let process = process::start(&mut command, Cursor::new(case.input.clone()))
            .unwrap_or_else(|error| line.fail(&format!("cannot start {command:?}: {error}")));
        let flood = 2 * case.expected.len() as u64 + (16 << 20);
        let ending = process::finish(process, limit, flood);
        if let Some(report) = report::failure(&problem, case, ending) {
            let title = format!("FAILED {} ({passed} passed before it)", case.path.display());
            let _ = writeln!(stdout(), "{title}\n\n{}", report.trim_end());
            return ExitCode::FAILURE;
        }
    }
    let _ = writeln!(stdout(), "Passed: {0} of {0}.", cases.len());
    ExitCode::SUCCESS
}

fn seconds(value: &OsString) -> Option<Duration> {
    let limit = Duration::try_from_secs_f64(value.to_str()?.parse().ok()?);
    limit.ok().filter(|limit| !limit.is_zero())
}
