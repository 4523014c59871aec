//! The command line of `one_file`, `check_program` and `count_fast`.

use crate::run::exit_on_error;
use std::ffi::{OsStr, OsString};
use std::io::{self, Write};
use std::iter::Peekable;
use std::{env, process};

const VERSION: &str = env!("CARGO_PKG_VERSION");

/// The arguments that are left. As an iterator it gives them just as they are.
pub struct CommandLine {
    tool: &'static str,
    usage: String,
    rest: Peekable<env::ArgsOs>,
    /// The last word, and what followed its `=`.
    option: String,
    attached: Option<OsString>,
}

impl CommandLine {
    pub fn new(tool: &'static str, usage: &str) -> CommandLine {
        let mut rest = env::args_os().peekable();
        rest.next();
        let usage = usage.to_owned();
        CommandLine {
            tool,
            usage,
            rest,
            option: String::new(),
            attached: None,
        }
    }

    /// The next option or plain argument. Answers `--help`, `-h` and `--version`, and exits.
    pub fn word(&mut self) -> Option<OsString> {
        if let Some(value) = self.attached.take() {
            let value = quoted_argument(value);
            self.refuse(&format!(
                "found the value {value} for an option that takes none"
            ));
        }
        let word = self.rest.next()?;
        let text = word.to_str().unwrap_or_default();
        self.option = text.split('=').next().unwrap_or_default().into();
        match (text, text.split_once('=')) {
            ("--help" | "-h", _) => answer(&self.usage),
            ("--version", _) => answer(&format!("{} {VERSION}", self.tool)),
            (_, Some((option, value))) if option.starts_with('-') => {
                self.attached = Some(value.into());
                Some(option.into())
            }
            _ => Some(word),
        }
    }

    /// Whether this `option` comes next.
    pub fn is_next(&mut self, option: &str) -> bool {
        let next = self.rest.peek().and_then(|word| word.to_str());
        next.is_some_and(|word| word.split('=').next() == Some(option))
    }

    /// The value of the option that was the last word. `parse` refuses one with `None`.
    pub fn value<T>(&mut self, expected: &str, parse: impl Fn(&OsString) -> Option<T>) -> T {
        let value = self.attached.take().or_else(|| self.rest.next());
        let value = value.unwrap_or_default();
        let is_given = !value.is_empty() && !value.to_string_lossy().starts_with("--");
        let option = &self.option;
        match parse(&value).filter(|_| is_given) {
            Some(parsed) => parsed,
            None => self.refuse(&format!(
                "found {} after {option}, expected {expected}",
                quoted_argument(&value)
            )),
        }
    }

    /// As `fail`, and shows the usage too, unless help is asked for anywhere.
    pub fn refuse(&self, fault: &str) -> ! {
        if env::args_os().any(|argument| argument == "--help") {
            answer(&self.usage);
        }
        self.fail(&format!("{fault}\n\n{}", self.usage))
    }

    /// Ends the program with status 2.
    pub fn fail(&self, fault: &str) -> ! {
        let _ = writeln!(io::stderr(), "error: {fault}");
        process::exit(2)
    }
}

impl Iterator for CommandLine {
    type Item = OsString;

    fn next(&mut self) -> Option<OsString> {
        self.rest.next()
    }
}

/// An argument or a path in quotation marks. Unlike `{:?}`, this doubles no backslash.
pub fn quoted_argument(word: impl AsRef<OsStr>) -> String {
    format!("\"{}\"", word.as_ref().to_string_lossy())
}

/// A word of a command, as one would type it in a shell.
pub fn typed(word: impl AsRef<OsStr>) -> String {
    let text = word.as_ref().to_string_lossy();
    let is_plain = |c: char| c.is_alphanumeric() || r"+-./:=\_".contains(c);
    if !text.is_empty() && text.chars().all(is_plain) {
        text.into()
    } else if text.contains(['$', '`', '"', '!']) {
        format!("'{}'", text.replace('\'', r"'\''")) // double quotes would not tame those
    } else {
        quoted_argument(word)
    }
}

fn answer(text: &str) -> ! {
    exit_on_error(writeln!(io::stdout(), "{text}"));
    process::exit(0)
}
