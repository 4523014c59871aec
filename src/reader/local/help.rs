//! A problem's `--help`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{env, process};

/// Each problem's name, path and source.
const PROBLEMS: &[(&str, &str, &str)] = include!(concat!(env!("OUT_DIR"), "/problems.rs"));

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
        let _ = writeln!(io::stdout(), "{usage}");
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
    let Some((_, _, source)) = PROBLEMS.iter().find(|(_, path, _)| file.ends_with(path)) else {
        return String::new();
    };
    let mut header = String::new();
    for line in source.lines().map_while(|line| line.strip_prefix("//!")) {
        header = header + line.strip_prefix(' ').unwrap_or(line) + "\n";
    }
    header + "\n"
}
