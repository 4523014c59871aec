//! The text of the input, and how far it has been read.

use super::encoding::{decode, plain};
use super::terminal;
use std::io::{self, Error, ErrorKind, IsTerminal, Read, Result};
use std::path::Path;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::OnceLock;

const MAX_BYTES: usize = 64 << 20; // 64 MiB

/// What is known of the input.
pub enum Progress {
    /// Some of it is unread, or could not be fetched.
    InDoubt,
    /// The problem may still ask for a case that is missing.
    AllRead,
    /// The problem will ask for no more.
    Complete,
}

/// By default it is standard input. That is fetched only when a problem first
/// asks for a word, so a problem that has no input waits for none.
///
/// Our programs read it on one thread. But a user's problem may hand its `Input` to another,
/// such as one with a larger stack, and a `Cell` in place of the atomics would forbid that.
#[derive(Default)]
pub struct InputText {
    pub is_a_file: bool,
    /// The source file of the problem that reads it.
    pub problem: Option<&'static Path>,
    text: OnceLock<String>,
    failure: OnceLock<Error>,
    bytes_read: AtomicUsize,
    is_complete: AtomicBool,
}

impl InputText {
    pub fn stdin_of(problem: &'static Path) -> InputText {
        InputText {
            problem: Some(problem),
            ..InputText::default()
        }
    }

    pub fn of(text: &str) -> InputText {
        InputText {
            is_a_file: true,
            text: plain(text.to_owned()).into(),
            ..InputText::default()
        }
    }

    /// All of it, made `plain`. After a failure it is empty.
    #[inline]
    pub fn all(&self) -> &str {
        self.text.get_or_init(|| {
            fetch().unwrap_or_else(|error| {
                let _ = self.failure.set(error);
                String::new()
            })
        })
    }

    pub fn failure(&self) -> Option<Error> {
        Some(bad_input(self.failure.get()?.to_string()))
    }

    #[inline]
    pub fn note_read(&self, bytes: usize) {
        self.bytes_read.store(bytes, Relaxed);
    }

    /// Says that the problem will ask for no more.
    pub fn note_complete(&self) {
        self.is_complete.store(true, Relaxed);
    }

    #[inline]
    pub fn progress(&self) -> Progress {
        match self.text.get() {
            _ if self.is_complete.load(Relaxed) => Progress::Complete,
            Some(text) if self.bytes_read.load(Relaxed) < text.len() => Progress::InDoubt,
            _ if self.failure.get().is_some() => Progress::InDoubt,
            _ => Progress::AllRead,
        }
    }
}

fn fetch() -> Result<String> {
    let bytes = if io::stdin().is_terminal() {
        terminal::ask(MAX_BYTES)
    } else {
        let mut bytes = Vec::new();
        let mut stdin = io::stdin().take(MAX_BYTES as u64 + 1);
        stdin.read_to_end(&mut bytes).map(|_| bytes)
    };
    match bytes {
        Ok(bytes) if bytes.len() <= MAX_BYTES => Ok(plain(decode(bytes))),
        Ok(_) => Err(bad_input("the input is over the limit of 64 MiB".into())),
        Err(error) if error.kind() == ErrorKind::InvalidData => Err(error),
        Err(error) => Err(bad_input(format!("cannot read the input: {error}"))),
    }
}

pub fn bad_input(message: String) -> Error {
    Error::new(ErrorKind::InvalidData, message)
}
