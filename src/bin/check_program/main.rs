//! Checks anyone's program on a folder of cases, and explains its first failure.
//!
//! `building` makes a program of a source file, `running` runs it, and `judging` gives the
//! verdict. Only after that does `explaining` look for the cause, so it cannot change a verdict.
//! `report` puts the result on one screen.

mod building;
mod explaining;
mod judging;
mod options;
mod report;
mod running;

use judging::folder::load;
use judging::problems::LeetCode;
use judging::time::time_limit;
use n_queens::tools::command_line::CommandLine;
use options::{Options, USAGE};
use report::{Failed, Summary};
use running::attempt::{first_failure, Kind};
use running::program::{Calls, Program, Terms};
use running::sisters::passed_sister;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

fn main() -> ExitCode {
    let mut line = CommandLine::new("check_program", USAGE);
    let options = Options::read(&mut line);
    let (status, report) = check(options).unwrap_or_else(|fault| line.fail(&fault));
    match writeln!(io::stdout(), "{report}") {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            line.fail(&format!("cannot write the report: {error}"))
        }
        _ => status,
    }
}

/// The exit status and the report, unless nothing could be checked.
fn check(options: Options) -> Result<(ExitCode, String), String> {
    let cases = load(&options.cases)?;
    let leetcode = LeetCode::of(cases[0].problem);
    let program = Program::new(options.program, leetcode)?;
    let usual_limit = time_limit(&cases[0].folder, program.language());
    let terms = Terms {
        limit: options.limit.unwrap_or(usual_limit),
        calls: Calls::OtherSizesFirst,
    };
    let mut passed = Summary::default();
    let Some(mut attempt) = first_failure(&program, &cases, terms, |it| passed.add(it))? else {
        return Ok((ExitCode::SUCCESS, passed.report(&program)));
    };

    // The verdict stands. More runs only find out what to say about it. Under a LeetCode
    // driver, the fault may lie in a call with another size, or in what that left behind.
    let mut is_right_alone = false;
    if leetcode.is_some() && attempt.kind() != Some(Kind::TooSlow) {
        let (calls, mut passed_alone) = (Calls::JustOne, Summary::default());
        let terms = Terms { calls, ..terms };
        match first_failure(&program, &cases, terms, |it| passed_alone.add(it))? {
            Some(alone) => (attempt, passed) = (alone, passed_alone),
            None => is_right_alone = true,
        }
    }
    let failed = Failed {
        program: &program,
        explanation: match is_right_alone {
            true => explaining::state_left_over(&attempt),
            false => explaining::explain(&attempt, &cases[..passed.cases()], terms.limit),
        },
        sister: passed_sister(&program, &attempt, terms),
        attempt,
        passed,
    };
    Ok((ExitCode::FAILURE, failed.report()))
}
