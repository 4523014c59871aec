//! The command line.

use crate::building::languages::{CommandWords, Language};
use n_queens::tools::command_line::{quoted_argument, CommandLine};
use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

pub struct Options {
    /// A folder, or one `.in` file.
    pub cases: PathBuf,
    pub program: CommandWords,
    pub limit: Option<Duration>,
}

impl Options {
    pub fn read(line: &mut CommandLine) -> Options {
        let (mut limit, mut words) = (None, Vec::new());
        while let Some(word) = line.word() {
            if word == "--seconds" {
                limit = Some(line.value("a number above 0", seconds));
            } else if word.to_string_lossy().starts_with('-') {
                line.refuse(&format!(
                    "found {}, expected a folder or a program",
                    quoted_argument(word)
                ));
            } else {
                words.push(word);
            }
            // What follows a command is its own. A source file has no arguments.
            if let [_, name] = &words[..] {
                if Language::of(name.as_ref()).is_none() || !line.is_next("--seconds") {
                    words.extend(line.by_ref());
                }
            }
        }
        if words.len() < 2 {
            line.refuse("found too little, expected a folder and a source file or command");
        }
        Options {
            cases: words.remove(0).into(),
            program: words,
            limit,
        }
    }
}

fn seconds(value: &OsString) -> Option<Duration> {
    let limit = Duration::try_from_secs_f64(value.to_str()?.parse().ok()?);
    limit.ok().filter(|limit| !limit.is_zero())
}
