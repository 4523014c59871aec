//! The folder of `--save`. This is a stored format: every later release must read it.
//!
//! Each run appends to a new file of its own, `SIZE-RANDOM.queens`, so none needs a lock.
//! Every `.queens` file in or below the folder is read, whatever else its name says,
//! except the `._` files in which macOS keeps attributes. `record` describes the lines.

use super::record::{self, Record, VERSION};
use super::workers::Finished;
use crate::method::board::Board;
use crate::method::symmetry::TaskNumber;
use n_queens::tools::command_line::quoted_argument;
use std::collections::hash_map::RandomState;
use std::fs::{self, File};
use std::hash::BuildHasher;
use std::io::{self, BufRead, BufReader, Error, ErrorKind, Read, Result, Write};
use std::path::{Path, PathBuf};

/// The file of this run. It is made with its first record.
pub struct Journal {
    board: Board,
    path: PathBuf,
}

impl Journal {
    pub fn new(folder: &Path, board: Board) -> Journal {
        let random = RandomState::new().hash_one(std::time::SystemTime::now());
        let path = folder.join(format!("{}-{random:016x}.queens", board.size));
        Journal { board, path }
    }

    /// Opens the file anew, in case a tool that copies folders has replaced it.
    pub fn append(&self, batch: &[Finished]) -> Result<()> {
        if batch.is_empty() {
            return Ok(());
        }
        let line = record::line(self.board, batch);
        let write = || {
            let mut file = File::options().append(true).create(true).open(&self.path)?;
            file.write_all(line.as_bytes())?;
            // A network disk may report a failed write only at the sync.
            match file.sync_data() {
                Err(error) if is_unsupported(&error) => Ok(()),
                synced => synced,
            }
        };
        write().map_err(|error| failure(&self.path, error))
    }
}

/// Whether a sync failed only because this file system has none, as SMB, WebDAV or exFAT on macOS.
fn is_unsupported(error: &Error) -> bool {
    const ENOTTY: i32 = 25;
    let codes: &[i32] = if cfg!(windows) {
        &[1, 50] // ERROR_INVALID_FUNCTION, ERROR_NOT_SUPPORTED
    } else if cfg!(any(target_os = "linux", target_os = "android")) {
        &[ENOTTY, 95] // ENOTSUP
    } else {
        &[ENOTTY, 45, 102] // ENOTSUP, EOPNOTSUPP
    };
    matches!(error.kind(), ErrorKind::InvalidInput | ErrorKind::Unsupported) // EINVAL, ENOSYS
        || error.raw_os_error().is_some_and(|code| codes.contains(&code))
}

/// The count that `folder` has for each of a board's `tasks`, unless its records disagree.
/// A folder that does not exist is made.
pub fn read_counts(folder: &Path, board: Board, tasks: usize) -> Result<Vec<Option<u64>>> {
    fs::create_dir_all(folder).map_err(|error| failure(folder, error))?;
    let mut saved = Saved {
        board,
        counts: vec![None; tasks],
        disputed: Vec::new(),
        other_version: None,
    };
    saved
        .read_folder(folder)
        .map_err(|error| failure(folder, error))?;
    if let Some(error) = saved.other_version {
        return Err(error);
    }
    if !saved.disputed.is_empty() {
        warn(folder, "some records disagree");
    }
    for number in saved.disputed {
        saved.counts[number] = None;
    }
    Ok(saved.counts)
}

/// What has been read so far.
struct Saved {
    board: Board,
    counts: Vec<Option<u64>>,
    disputed: Vec<TaskNumber>,
    /// The refusal of a file that a later release wrote.
    other_version: Option<Error>,
}

impl Saved {
    /// What cannot be read inside `folder`, such as `lost+found`, only gets a warning.
    fn read_folder(&mut self, folder: &Path) -> Result<()> {
        for entry in fs::read_dir(folder)? {
            let path = entry?.path();
            // A link to a folder could lead in a circle, or to a whole disk.
            let outcome = if path.is_dir() && !path.is_symlink() {
                self.read_folder(&path)
            } else if holds_records(&path) {
                self.read_file(&path)
            } else {
                Ok(())
            };
            if let Err(error) = outcome {
                warn(&path, &format!("cannot read it: {error}"));
            }
        }
        Ok(())
    }

    fn read_file(&mut self, path: &Path) -> Result<()> {
        let mut file = BufReader::new(File::open(path)?);
        let mut is_damaged = false;
        while !file.fill_buf()?.is_empty() {
            match self.next_record(&mut file)? {
                Some(Record::Tasks(batch)) => self.add(batch),
                Some(Record::OtherVersion(other)) => {
                    let cause = format!("it has version {other}, and this release reads {VERSION}");
                    self.other_version = Some(failure(path, cause));
                }
                None => is_damaged = true,
            }
        }
        if is_damaged {
            warn(path, "a record is cut or damaged");
        }
        Ok(())
    }

    /// Reads a line, in bounded memory. `None` if it is damaged.
    fn next_record(&self, file: &mut impl BufRead) -> Result<Option<Record>> {
        let longest = record::longest_line(self.counts.len());
        let mut line = Vec::new();
        if read_line(file, longest, &mut line)? {
            return Ok(record::parse(&line, self.board, self.counts.len()));
        }
        let record = record::parse_start(&line, self.board);
        while !read_line(file, longest, &mut line)? {}
        Ok(record)
    }

    fn add(&mut self, batch: Vec<Finished>) {
        for Finished { number, count } in batch {
            if self.counts[number]
                .replace(count)
                .is_some_and(|old| old != count)
            {
                self.disputed.push(number);
            }
        }
    }
}

fn holds_records(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    path.is_file() && path.extension() == Some("queens".as_ref()) && !name.starts_with("._")
}

/// Puts up to `longest` bytes of a line into `line`, and says whether they reach its end.
fn read_line(file: &mut impl BufRead, longest: usize, line: &mut Vec<u8>) -> Result<bool> {
    line.clear();
    file.take(longest as u64).read_until(b'\n', line)?;
    Ok(line.len() < longest || line.ends_with(b"\n"))
}

fn warn(path: &Path, fault: &str) {
    let remedy = "what is missing is counted again";
    let path = quoted_argument(path);
    let _ = writeln!(io::stderr(), "warning: {path}: {fault}; {remedy}");
}

/// Of this kind, so that it is not reported as a failure to write the output.
fn failure(path: &Path, cause: impl std::fmt::Display) -> Error {
    let message = format!("cannot use {} for --save: {cause}", quoted_argument(path));
    Error::new(ErrorKind::InvalidData, message)
}
