//! The one way a program runs: read, solve, write, exit.

use super::answers::Answers;
use super::input::Input;
use super::text::InputText;
use crate::sources::help;
use std::io::{self, ErrorKind, Result, Write};
use std::panic::Location;
use std::path::Path;
use std::{env, process};

/// Runs `solve` from standard input to standard output, and answers `--help`.
/// If `solve` reads nothing, the program waits for no input. (A pasted file always waits
/// for the end of its input: Ctrl-D at a terminal, or Ctrl-Z and Enter on Windows.)
#[track_caller]
pub fn run(solve: impl FnOnce(&mut Input, &mut dyn Write) -> Result<()>) {
    let problem = Path::new(Location::caller().file());
    let Some(argument) = env::args_os().nth(1) else {
        return exit_on_error(answer_from(&InputText::stdin_of(problem), solve));
    };
    let help = help(problem);
    if argument == "--help" || argument == "-h" {
        exit_on_error(writeln!(io::stdout(), "{help}"));
        process::exit(0);
    }
    let fault = format!(
        "error: found the argument \"{}\"",
        argument.to_string_lossy()
    );
    let _ = writeln!(io::stderr(), "{fault}\n\n{help}");
    process::exit(2);
}

/// Reads, solves and writes. Answers wait until the whole input is read, so bad input gets none.
/// Numbers or grid rows that `solve` leaves unread are an error. Other text gets a warning.
pub fn answer(solve: impl FnOnce(&mut Input, &mut dyn Write) -> Result<()>) -> Result<()> {
    answer_from(&InputText::default(), solve)
}

fn answer_from(
    text: &InputText,
    solve: impl FnOnce(&mut Input, &mut dyn Write) -> Result<()>,
) -> Result<()> {
    let (mut input, mut answers) = (Input::new(text), Answers::new(text));
    let solved = solve(&mut input, &mut answers);
    text.failure().map_or(solved, Err)?;
    let warning = input.left_over()?;
    answers.show()?;
    if let Some(warning) = warning {
        let _ = writeln!(io::stderr(), "warning: {warning}");
    }
    Ok(())
}

/// Reports bad input or a failed write, and exits with status 1.
pub fn exit_on_error(outcome: Result<()>) {
    if let Err(error) = outcome {
        let _ = match error.kind() {
            ErrorKind::BrokenPipe => return, // the reader has all that it wants
            ErrorKind::InvalidData => writeln!(io::stderr(), "error: {error}"),
            _ => writeln!(io::stderr(), "error: cannot write the output: {error}"),
        };
        process::exit(1);
    }
}
