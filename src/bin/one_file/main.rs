//! Writes a problem as one file to paste into a judge.

mod paste;

use paste::{one_file, PROBLEMS};
use std::ffi::OsString;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;
use std::{env, fs};

fn main() -> ExitCode {
    let arguments: Vec<OsString> = env::args_os().skip(1).collect();
    let (name, file) = match &arguments[..] {
        [] => return print(&usage()),
        _ if arguments.contains(&"--help".into()) => return print(&usage()),
        [name] => (name, None),
        [name, flag, file] | [flag, file, name] if flag == "-o" => (name, Some(file)),
        _ => return refuse(&format!("found {arguments:?}, expected PROBLEM [-o FILE]")),
    };
    let Some(&problem) = PROBLEMS.iter().find(|problem| name == problem.name) else {
        return refuse(&format!("found {name:?}, expected a problem to paste"));
    };
    match file {
        Some(file) => status(fs::write(file, one_file(problem)), &file.to_string_lossy()),
        None => print(&one_file(problem)),
    }
}

fn usage() -> String {
    let mut text = String::from(
        "Writes a problem as one file to paste into a judge.

    cargo run -q --bin one_file PROBLEM > main.rs
    cargo run -q --bin one_file -- PROBLEM -o main.rs    (PowerShell too)

The problems:\n",
    );
    let width = PROBLEMS
        .iter()
        .fold(0, |width, problem| problem.name.len().max(width));
    for problem in PROBLEMS {
        text += &format!("  {:width$}  {}\n", problem.name, problem.title());
    }
    text
}

fn print(text: &str) -> ExitCode {
    status(io::stdout().write_all(text.as_bytes()), "the output")
}

fn status(written: io::Result<()>, target: &str) -> ExitCode {
    match written {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            let _ = writeln!(io::stderr(), "error: cannot write {target}: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn refuse(reason: &str) -> ExitCode {
    let _ = write!(io::stderr(), "error: {reason}\n\n{}", usage());
    ExitCode::from(2)
}
