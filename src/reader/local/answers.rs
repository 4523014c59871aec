//! Standard output, which shows answers early, but never those to a bad input.

use super::text::{InputText, Progress};
use std::fmt::Arguments;
use std::io::{self, Result, Write};

const BUFFER_BYTES: usize = 64 << 10; // as much as a pipe holds
/// So many answers are shown one by one, since the next may be a long way off.
const EARLY_ANSWERS: usize = 1000;

pub struct Answers<'a> {
    input: &'a InputText,
    held: Vec<u8>,
    /// How many of those bytes came while some input was unread.
    doubtful: usize,
    times_shown: usize,
}

impl<'a> Answers<'a> {
    pub fn new(input: &'a InputText) -> Self {
        Answers {
            input,
            held: Vec::new(),
            doubtful: 0,
            times_shown: 0,
        }
    }

    pub fn show(&mut self) -> Result<()> {
        io::stdout().write_all(&self.held)?;
        self.held.clear();
        (self.doubtful, self.times_shown) = (0, self.times_shown + 1);
        io::stdout().flush()
    }

    /// Unless the input is known to be complete, its last answer waits too, up to a buffer's worth.
    #[inline]
    fn show_if_due(&mut self) -> Result<()> {
        match self.input.progress() {
            Progress::InDoubt => self.doubtful = self.held.len(),
            Progress::Complete if self.times_shown < EARLY_ANSWERS => self.show()?,
            _ if self.held.len() - self.doubtful >= BUFFER_BYTES => self.show()?,
            _ => {}
        }
        Ok(())
    }
}

impl Write for Answers<'_> {
    fn write(&mut self, bytes: &[u8]) -> Result<usize> {
        self.held.extend_from_slice(bytes);
        self.show_if_due().map(|()| bytes.len())
    }

    /// One `writeln!` is one answer, however many pieces it has.
    fn write_fmt(&mut self, answer: Arguments) -> Result<()> {
        self.held.write_fmt(answer)?;
        self.show_if_due()
    }

    fn flush(&mut self) -> Result<()> {
        match self.input.progress() {
            Progress::InDoubt => Ok(()),
            _ => self.show(),
        }
    }
}
