//! The folder of `--save`. This is a stored format: every later release must read it.
//!
//! Each run appends to a new file of its own, `SIZE-RANDOM.queens`, so none needs a lock.
//! Every `.queens` file in or below the folder is read, whatever else its name says.
//! A line is a record that stands alone. In version 1 it is, with single spaces:
//!
//! ```text
//! n-queens VERSION SIZE TASK:COUNT TASK:COUNT ... CHECKSUM
//! ```
//!
//! VERSION and SIZE are decimal, and the rest is lower-case hexadecimal. TASK is an index
//! into `symmetry::tasks`, and COUNT is what that task adds to the total. CHECKSUM has 16
//! digits: the 64-bit FNV-1a hash of all before its space. Every later version must keep
//! the first two words and the checksum, so that it is never mistaken for damage.

use crate::board::Board;
use crate::workers::Finished;
use std::collections::hash_map::RandomState;
use std::fs::{self, File};
use std::hash::BuildHasher;
use std::io::{self, BufRead, BufReader, Error, ErrorKind, Result, Write};
use std::path::{Path, PathBuf};

const VERSION: u64 = 1;

/// The file of this run. It is made with its first record.
pub struct Journal {
    board: Board,
    path: PathBuf,
}

impl Journal {
    /// Fills in the `counts` that `folder` has for the board's tasks, unless its records disagree.
    pub fn open(folder: &Path, board: Board, counts: &mut [Option<u64>]) -> Result<Journal> {
        let mut disputed = Vec::new();
        fs::create_dir_all(folder).map_err(|error| failure(folder, error))?;
        read(folder, board, counts.len(), &mut |(task, count)| {
            if counts[task].replace(count).is_some_and(|old| old != count) {
                disputed.push(task);
            }
        })?;
        if !disputed.is_empty() {
            warn(folder, "some records disagree");
        }
        disputed.iter().for_each(|&task| counts[task] = None);
        let random = RandomState::new().hash_one(std::time::SystemTime::now());
        let path = folder.join(format!("{}-{random:016x}.queens", board.size));
        Ok(Journal { board, path })
    }

    /// Opens the file anew, in case a tool that copies folders has replaced it.
    pub fn append(&self, batch: &[Finished]) -> Result<()> {
        if batch.is_empty() {
            return Ok(());
        }
        let mut record = format!("n-queens {VERSION} {}", self.board.size);
        for (task, count) in batch {
            record += &format!(" {task:x}:{count:x}");
        }
        let line = format!("{record} {}\n", checksum(&record));
        let file = File::options().append(true).create(true).open(&self.path);
        let written = file.and_then(|mut file| file.write_all(line.as_bytes()));
        written.map_err(|error| failure(&self.path, error))
    }
}

/// Hands on what the file or folder at `path` has for a `board` of so many `tasks`.
fn read(path: &Path, board: Board, tasks: usize, found: &mut dyn FnMut(Finished)) -> Result<()> {
    let failed = |error: Error| failure(path, error);
    if path.is_dir() {
        for entry in fs::read_dir(path).map_err(failed)? {
            let path = entry.map_err(failed)?.path();
            if !(path.is_symlink() && path.is_dir()) {
                read(&path, board, tasks, found)?;
            }
        }
    } else if path.is_file() && path.extension() == Some("queens".as_ref()) {
        let warning = std::sync::Once::new();
        for line in BufReader::new(File::open(path).map_err(failed)?).split(b'\n') {
            match parse(&line.map_err(failed)?, board, tasks) {
                Some((VERSION, batch)) => batch.into_iter().for_each(&mut *found),
                Some((other, _)) => {
                    let cause = format!("it has version {other}, and this release reads {VERSION}");
                    return Err(failure(path, cause));
                }
                None => warning.call_once(|| warn(path, "a record is cut or damaged")),
            }
        }
    }
    Ok(())
}

/// A sound record's version, and what it has for this `board`.
fn parse(line: &[u8], board: Board, tasks: usize) -> Option<(u64, Vec<Finished>)> {
    let line = std::str::from_utf8(line).ok()?.trim_end();
    let (record, _) = line
        .rsplit_once(' ')
        .filter(|&(record, sum)| sum == checksum(record))?;
    let mut words = record.strip_prefix("n-queens ")?.split(' ');
    let version = words.next()?.parse().ok()?;
    if version != VERSION || words.next()? != board.size.to_string() {
        return Some((version, Vec::new()));
    }
    let finished = |word: &str| {
        let (task, count) = word.split_once(':')?;
        let task = usize::from_str_radix(task, 16).ok()?;
        (task < tasks).then_some((task, u64::from_str_radix(count, 16).ok()?))
    };
    Some((version, words.map(finished).collect::<Option<_>>()?))
}

fn checksum(record: &str) -> String {
    let step = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3);
    format!("{:016x}", record.bytes().fold(0xCBF2_9CE4_8422_2325, step))
}

fn warn(path: &Path, fault: &str) {
    let remedy = "what is missing is counted again";
    let _ = writeln!(io::stderr(), "warning: {path:?}: {fault}; {remedy}");
}

/// Of this kind, so that it is not reported as a failure to write the output.
fn failure(path: &Path, cause: impl std::fmt::Display) -> Error {
    let message = format!("cannot use {path:?} for --save: {cause}");
    Error::new(ErrorKind::InvalidData, message)
}
