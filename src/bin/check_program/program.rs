//! The program that is checked, and what to do if it cannot start.

use crate::judging::case::Case;
use n_queens::tools::process::{self, Run};
use std::ffi::OsString;
use std::fmt::{self, Display, Formatter};
use std::io::{Cursor, Error, ErrorKind};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

/// An output is a flood when it is this much longer than twice the right one.
const ROOM_FOR_MISTAKES: usize = 16 << 20; // 16 MiB

pub struct Program {
    pub name: OsString,
    pub arguments: Vec<OsString>,
    /// The time for one case.
    pub limit: Duration,
}

impl Program {
    pub fn run(&self, case: &Case) -> Result<Run, String> {
        let mut command = Command::new(&self.name);
        command.args(&self.arguments).stdin(Stdio::piped());
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        let process = process::start(&mut command, Cursor::new(case.input.clone()))
            .map_err(|error| format!("cannot start {self}: {error}{}", self.mend(&error)))?;
        let flood = 2 * case.expected.text.len() + ROOM_FOR_MISTAKES;
        Ok(process::finish(process, self.limit, flood))
    }

    /// A line that says what to type instead, if the name suggests one.
    fn mend(&self, error: &Error) -> String {
        let (path, name) = (Path::new(&self.name), self.name.to_string_lossy());
        let compile = |line: String, program: &str| {
            format!("\nCompile it first: {line}\nThen give {program} as the command.")
        };
        if name.contains(' ') && !path.exists() {
            return format!("\nWrite the command with no quotes around it: {name}");
        }
        match path.extension().and_then(|extension| extension.to_str()) {
            Some("py") => format!("\nPut python3 before it: python3 {self}"),
            Some("java") => format!("\nPut java before it: java {self}"),
            Some("cpp" | "cc" | "cxx") => compile(format!("g++ -O2 {name}"), "./a.out"),
            Some("c") => compile(format!("gcc -O2 {name}"), "./a.out"),
            Some("rs") => compile(format!("rustc -O -o mine {name}"), "./mine"),
            _ if error.kind() == ErrorKind::NotFound && path.is_file() && !name.contains('/') => {
                format!("\nPut ./ before a program in this folder: ./{self}")
            }
            _ => String::new(),
        }
    }
}

/// The command, as one would type it.
impl Display for Program {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        let typed = |word: &OsString| match word.to_str() {
            Some(word) if !word.is_empty() && !word.contains(char::is_whitespace) => word.into(),
            _ => format!("{word:?}"),
        };
        let words = Vec::from_iter([&self.name].into_iter().chain(&self.arguments).map(typed));
        write!(formatter, "{}", words.join(" "))
    }
}
