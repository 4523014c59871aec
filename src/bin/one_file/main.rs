//! Writes a problem as one file to paste into a judge.
//!
//! `paste` picks the sources, `prune` shortens them, `layout` joins them, and `verify` has
//! rustc check the result. All see a source through `tokens` and `items`, never as bare text.

mod comments;
mod edit;
mod items;
mod layout;
mod paste;
mod project;
mod prune;
#[cfg(test)]
mod tests;
mod tokens;
mod verify;

use n_queens::sources::problems;
use n_queens::tools::command_line::{quoted_argument, CommandLine};
use paste::{one_file, Comments};
use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;
use std::process::ExitCode;

fn main() -> ExitCode {
    let mut line = CommandLine::new("one_file", &usage());
    let (mut problem, mut comments, mut file) = (None, Comments::Kept, None);
    while let Some(word) = line.word() {
        match word.to_str() {
            Some("--short") => comments = Comments::Dropped,
            Some("-o" | "--output") => {
                file = Some(line.value("a file", |path| Some(PathBuf::from(path))))
            }
            _ => match problems()
                .into_iter()
                .find(|problem| word == problem.name())
            {
                Some(found) if problem.is_none() => problem = Some(found),
                _ => line.refuse(&format!(
                    "found {}, expected an option or one problem to paste",
                    quoted_argument(&word)
                )),
            },
        }
    }
    if let Some(source) = file.as_ref().filter(|file| project::owns(file)) {
        let source = source.display();
        line.fail(&format!(
            "{source} is part of this project, and -o would replace it; try -o main.rs"
        ));
    }
    let outcome = match problem {
        Some(problem) => one_file(problem, comments).and_then(|text| write(&text, file)),
        None if comments == Comments::Kept && file.is_none() => write(&(usage() + "\n"), None),
        None => line.refuse("found no name, expected a problem to paste"),
    };
    if let Err(fault) = &outcome {
        let _ = writeln!(io::stderr(), "error: {fault}");
    }
    ExitCode::from(u8::from(outcome.is_err()))
}

fn usage() -> String {
    let mut text = String::from(
        "Writes a problem as one file to paste into a judge.

    cargo run -q --bin one_file PROBLEM -o main.rs

The file holds only the code that the problem uses, with its comments.
Prefer -o to >, because PowerShell's > can write UTF-16, which rustc refuses.

Options:
    --short            leave out the comments
    -o, --output FILE  write to FILE, not to standard output; never over a file of this project
    -h, --help         show this text
    --version          show the version

Your rustc checks each file. What cannot be pasted is refused, with the cause and status 1.
Only .ci/run tries Rust 1.41. An installed one_file keeps the sources that it was built with,
so install it again after you change them.

The problems:",
    );
    let problems = problems();
    let width = problems
        .iter()
        .fold(0, |width, problem| problem.name().len().max(width));
    for problem in problems {
        let title = problem.header().next().unwrap_or(&problem.path);
        text += &format!("\n  {:width$}  {title}", problem.name());
    }
    text
}

fn write(text: &str, file: Option<PathBuf>) -> Result<(), String> {
    let (written, target) = match file {
        Some(file) => (fs::write(&file, text), file.display().to_string()),
        None => (io::stdout().write_all(text.as_bytes()), "the output".into()),
    };
    match written {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(format!("cannot write {target}: {error}"))
        }
        _ => Ok(()),
    }
}
