//! Standard output, which shows answers early, but never those to a bad input.

use super::source::Source;
use std::fmt::Arguments;
use std::io::{self, Result, Write};

const BUFFER_BYTES: usize = 64 << 10; // as much as a pipe holds
/// So many answers are shown one by one, since the next may be a long way off.
const EARLY_ANSWERS: usize = 1000;

pub struct Answers<'a> {
    source: &'a Source,
    held: Vec<u8>,
    /// How many of those bytes came while some input was unread.
    doubtful: usize,
    times_shown: usize,
}

impl<'a> Answers<'a> {
    pub fn new(source: &'a Source) -> Self {
        Answers {
            source,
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

    /// An input that is all read may still lack a case. So unless it is known
    /// to be complete, its last answer waits too, up to a buffer's worth.
    #[inline]
    fn show_if_due(&mut self) -> Result<()> {
        if self.source.is_in_doubt() {
            self.doubtful = self.held.len();
        } else if self.held.len() - self.doubtful >= BUFFER_BYTES
            || self.times_shown < EARLY_ANSWERS && self.source.is_complete()
        {
            self.show()?;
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
        match self.source.is_in_doubt() {
            true => Ok(()),
            false => self.show(),
        }
    }
}
