//! The folder of `--save`. This is a stored format: every later release must read it.
//!
//! Each run appends to a new file of its own, `SIZE-RANDOM.queens`, so none needs a lock.
//! Every `.queens` file in or below the folder is read, whatever else its name says.
//! `record` describes the lines.

use super::record::{self, Record, VERSION};
use super::workers::Finished;
use crate::method::board::Board;
use crate::method::symmetry::TaskNumber;
use std::collections::hash_map::RandomState;
use std::fs::{self, File};
use std::hash::BuildHasher;
use std::io::{self, BufRead, BufReader, Error, ErrorKind, Result, Write};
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
        let file = File::options().append(true).create(true).open(&self.path);
        let written = file.and_then(|mut file| file.write_all(line.as_bytes()));
        written.map_err(|error| failure(&self.path, error))
    }
}

/// The count that `folder` has for each of a board's `tasks`, unless its records disagree.
/// A folder that does not exist is made.
pub fn read_counts(folder: &Path, board: Board, tasks: usize) -> Result<Vec<Option<u64>>> {
    fs::create_dir_all(folder).map_err(|error| failure(folder, error))?;
    let mut saved = Saved {
        board,
        counts: vec![None; tasks],
        disputed: Vec::new(),
    };
    saved.read_folder(folder)?;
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
}

impl Saved {
    fn read_folder(&mut self, folder: &Path) -> Result<()> {
        let failed = |error: Error| failure(folder, error);
        for entry in fs::read_dir(folder).map_err(failed)? {
            let path = entry.map_err(failed)?.path();
            // A link to a folder could lead in a circle, or to a whole disk.
            if path.is_dir() && !path.is_symlink() {
                self.read_folder(&path)?;
            } else if path.is_file() && path.extension() == Some("queens".as_ref()) {
                self.read_file(&path)?;
            }
        }
        Ok(())
    }

    fn read_file(&mut self, path: &Path) -> Result<()> {
        let failed = |error: Error| failure(path, error);
        let mut is_damaged = false;
        for line in BufReader::new(File::open(path).map_err(failed)?).split(b'\n') {
            match record::parse(&line.map_err(failed)?, self.board, self.counts.len()) {
                Some(Record::Tasks(batch)) => self.add(batch),
                Some(Record::OtherVersion(other)) => {
                    let cause = format!("it has version {other}, and this release reads {VERSION}");
                    return Err(failure(path, cause));
                }
                None => is_damaged = true,
            }
        }
        if is_damaged {
            warn(path, "a record is cut or damaged");
        }
        Ok(())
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

fn warn(path: &Path, fault: &str) {
    let remedy = "what is missing is counted again";
    let _ = writeln!(io::stderr(), "warning: {path:?}: {fault}; {remedy}");
}

/// Of this kind, so that it is not reported as a failure to write the output.
fn failure(path: &Path, cause: impl std::fmt::Display) -> Error {
    let message = format!("cannot use {path:?} for --save: {cause}");
    Error::new(ErrorKind::InvalidData, message)
}
