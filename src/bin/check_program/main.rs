//! Runs anyone's program on a folder of cases, and explains its first failure.

mod cases;
#[path = "../tools/command_line.rs"]
mod command_line;
mod process;
mod solutions;
mod verdict;

use cases::cases;
use command_line::CommandLine;
use process::{piped, start, Ending};
use std::ffi::OsString;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::{Command, ExitCode};
use std::time::Duration;
use verdict::{cut, wrong_answer};

const USAGE: &str = "\
Runs a program on each NAME.in of a folder, smallest first, and compares with NAME.out.

    check_program [--seconds N] FOLDER COMMAND [ARGUMENTS]
    cargo run -q --bin check_program testdata/print_all ./a.out
    cargo run -q --bin check_program -- --seconds 20 testdata/count python3 mine.py

Options:
    --seconds N   stop the program after N seconds on one case (default: 5)
    -h, --help    show this text
    --version     show the version

Any solution with the given queens passes in a folder named after one of these:
aizu_alds1_13_a, atcoder_arc001_c, codewars_n_queens, eolymp_2764, hackerearth_n_queens,
spoj_nqueen. In leetcode_51, any order does.

Status: 0 if all cases pass, 1 at the first failure, 2 if nothing could be checked.";

const COMMANDS: &str =
    "A command is like ./a.out or python3 mine.py. Options go before the folder.";

fn main() -> ExitCode {
    let mut line = CommandLine::new(USAGE);
    let mut limit = Duration::from_secs(5);
    let folder = loop {
        match line.word().unwrap_or_default() {
            word if word == "--seconds" => limit = line.value("a number above 0", seconds),
            word if !word.to_string_lossy().starts_with('-') => break PathBuf::from(word),
            word => line.refuse(&format!("found {word:?}, expected a folder")),
        }
    };
    let Some(program) = line.next() else {
        line.refuse("found too little, expected a folder and a command")
    };
    let (status, _) = match check(folder, piped(program).args(line), limit) {
        Ok((status, report)) => (status, writeln!(io::stdout(), "{}", report.trim_end())),
        Err(fault) => (2, writeln!(io::stderr(), "error: {fault}")),
    };
    ExitCode::from(status)
}

fn seconds(value: &OsString) -> Option<Duration> {
    let limit = Duration::try_from_secs_f64(value.to_str()?.parse().ok()?);
    limit.ok().filter(|limit| !limit.is_zero())
}

/// The exit status and the report.
fn check(folder: PathBuf, command: &mut Command, limit: Duration) -> Result<(u8, String), String> {
    let cases = cases(&folder)?;
    let problem = folder.canonicalize().unwrap_or(folder);
    let mut names = problem.iter().rev().filter(|&name| name != "extra");
    let problem = names.next().unwrap_or_default().to_string_lossy();
    let name = command.get_program().to_owned();
    for (passed, case) in cases.iter().enumerate() {
        let unstarted = |error| format!("cannot start {name:?}: {error}\n{COMMANDS}");
        let mut process = start(command, limit).map_err(unstarted)?;
        process.feed(case.input.clone());
        let (ending, [stdout, stderr]) = process.finish(2 * case.expected.len() + (16 << 20));
        let texts = [&case.input, &case.expected, &stdout, &stderr];
        let [input, expected, stdout, stderr] = texts.map(|bytes| String::from_utf8_lossy(bytes));
        let fault = match ending {
            Ending::Exited(end) if end.success() => {
                wrong_answer(&problem, &input, &expected, &stdout)
            }
            Ending::Exited(end) if stderr.is_empty() => {
                Some(format!("It crashed, or did not return 0 ({end})."))
            }
            Ending::Exited(end) => Some(format!(
                "It crashed ({end}). Stderr:\n{}",
                excerpt(&stderr, 200)
            )),
            Ending::TimedOut => Some(format!(
                "It was stopped after {limit:?}: it is stuck, or needs a larger --seconds."
            )),
            Ending::Flooded => {
                let stream = if stderr.len() > stdout.len() {
                    "stderr"
                } else {
                    "output"
                };
                Some(format!("It was stopped, because its {stream} floods."))
            }
        };
        if let Some(fault) = fault {
            let title = format!("FAILED {} ({passed} passed before it)", case.path.display());
            let input = excerpt(&input, 70);
            return Ok((1, format!("{title}\n\nInput:\n{input}\n\n{fault}")));
        }
    }
    Ok((0, format!("Passed: {0} of {0}.", cases.len())))
}

/// The first and last lines of `text`, indented and cut to `width`.
fn excerpt(text: &str, width: usize) -> String {
    let mut lines = Vec::from_iter(text.trim().lines().map(|line| cut(line, width)));
    if lines.len() > 9 {
        lines.splice(4..lines.len() - 4, ["...".into()]);
    }
    format!("    {}", lines.join("\n    "))
}
