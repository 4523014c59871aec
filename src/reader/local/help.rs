//! A problem's `--help`.

use super::run::exit_on_error;
use crate::tools::sources::problems;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{env, process};

/// Answers `--help` and `-h` with status 0, and any other argument with status 2.
/// The help starts with the header of the problem's source `file`.
pub fn refuse_arguments(file: &Path) {
    let mut arguments = env::args_os();
    let program = PathBuf::from(arguments.next().unwrap_or_default());
    let Some(argument) = arguments.next() else {
        return;
    };
    let header = header(file);
    let name = program.file_stem().unwrap_or_default().to_string_lossy();
    let usage = format!(
        "{header}{name} takes no arguments: it reads standard input, as on a judge.

    {name} < in.txt
    cargo run --bin {name} < in.txt
    Get-Content in.txt | cargo run --bin {name}    (PowerShell)"
    );
    if argument == "--help" || argument == "-h" {
        exit_on_error(writeln!(io::stdout(), "{usage}"));
        process::exit(0);
    }
    let _ = writeln!(
        io::stderr(),
        "error: found the argument {argument:?}\n\n{usage}"
    );
    process::exit(2);
}

/// The comment at the top of a problem's `file`, and an empty line.
fn header(file: &Path) -> String {
    let Some(problem) = problems().into_iter().find(|it| file.ends_with(&it.path)) else {
        return String::new();
    };
    let lines: Vec<&str> = problem.header().collect();
    lines.join("\n") + "\n\n"
}
