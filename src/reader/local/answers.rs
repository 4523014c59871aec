//! Standard output, which shows answers early, but never those to a bad input.

use super::text::{InputText, Progress};
use std::fmt::{self, Arguments};
use std::io::{self, Error, Result, Write};

const BUFFER_BYTES: usize = 64 << 10; // as much as a pipe holds
/// Linux lets a block of this size grow with no copy. Room that is never filled costs nothing.
const FIRST_ROOM: usize = 1 << 20;
/// The first answers are shown one at a time, since the search for the next may take minutes.
/// After this many, they go out in full buffers, which is faster.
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
            held: Vec::with_capacity(FIRST_ROOM),
            doubtful: 0,
            times_shown: 0,
        }
    }

    #[cold]
    pub fn show(&mut self) -> Result<()> {
        io::stdout().write_all(&self.held)?;
        self.held.clear();
        (self.doubtful, self.times_shown) = (0, self.times_shown + 1);
        io::stdout().flush()
    }

    /// While some input is unread, nothing is shown, as that part may be bad. When all is read,
    /// the problem may still ask for a missing case. So the answers wait on, until a whole
    /// buffer of new ones has come.
    #[inline(always)]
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
        fmt::write(self, answer).map_err(Error::other)?;
        self.show_if_due()
    }

    fn flush(&mut self) -> Result<()> {
        match self.input.progress() {
            Progress::InDoubt => Ok(()),
            _ => self.show(),
        }
    }
}

/// Takes the pieces of one answer.
impl fmt::Write for Answers<'_> {
    fn write_str(&mut self, piece: &str) -> fmt::Result {
        match piece.as_bytes() {
            [byte] => self.held.push(*byte), // such as the line end: this saves a call of `memcpy`
            bytes => self.held.extend_from_slice(bytes),
        }
        Ok(())
    }
}
