//! Checks anyone's program on a folder of cases, and explains its first failure.
//!
//! `building` makes a program of a source file, `running` runs it, and `judging` gives the
//! verdict. Only after that does `explaining` look for the cause, so it cannot change a verdict.
//! `report` puts the result on one screen.

mod building;
mod explaining;
mod help;
mod judging;
mod options;
mod report;
mod running;
mod threads;

use building::Build;
use judging::case::LoadedCase;
use judging::folder::load;
use n_queens::tools::command_line::CommandLine;
use options::Options;
use report::{Findings, Summary};
use running::attempt::{FailedAttempt, RunFault};
use running::program::{Program, Terms};
use running::series::first_failure;
use running::sisters::passed_sister;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

fn main() -> ExitCode {
    #[cfg(unix)]
    running::stack::restart_with_a_judges_stack();
    let mut line = CommandLine::new("check_program", &help::usage());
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
    let program = Program::new(options.program, &cases[0].folder)?;
    let terms = program.terms(&cases[0].folder, options.limit);
    let mut passed = Summary::default();
    let Some(failed) = first_failure(&program, &cases, terms, |it| passed.add(it))? else {
        return Ok((ExitCode::SUCCESS, passed.report(&program)));
    };
    let findings = look_into(failed, passed, &program, &cases, terms)?;
    Ok((ExitCode::FAILURE, findings.report()))
}

/// The verdict stands. More runs only find out what to say about it.
fn look_into<'a>(
    failed: FailedAttempt<'a>,
    passed: Summary,
    program: &'a Program,
    cases: &'a [LoadedCase],
    mut terms: Terms,
) -> Result<Findings<'a>, String> {
    let mut explanation = explaining::explain(&failed, &cases[..passed.cases()], program);
    if let RunFault::Bug = failed.fault {
        terms.checked_limit = None;
        let plain = first_failure(program, cases, terms, |_| ())?;
        explanation.say(&explaining::plain_build(plain, program));
    }
    Ok(Findings {
        program,
        explanation,
        warnings: program.build.iter().flat_map(Build::warnings).collect(),
        sister: passed_sister(program, &failed),
        failed,
        passed,
    })
}
