//! Files in the system's temporary folder.

use super::command_line::quoted_argument;
use std::collections::hash_map::RandomState;
use std::env;
use std::fs::{self, File};
use std::hash::BuildHasher;
use std::io::{self, Write};
use std::path::PathBuf;

/// A whole path there, with a random name.
pub fn new_path() -> io::Result<PathBuf> {
    let random = RandomState::new().hash_one(0);
    let name = format!("n_queens-{random:016x}");
    Ok(env::current_dir()?.join(env::temp_dir()).join(name))
}

/// Its name, for a message.
pub fn named_folder() -> String {
    format!("the temporary folder {}", quoted_argument(env::temp_dir()))
}

pub fn cannot_write(error: io::Error) -> String {
    format!("cannot write in {}: {error}", named_folder())
}

/// A program's standard input as judges give it: a file, which has a size and can be mapped.
/// Its name is removed at once, so it goes when it is closed.
pub fn input_file(bytes: &[u8]) -> io::Result<File> {
    let path = new_path()?;
    let mut new = File::options().write(true).create_new(true).open(&path)?;
    let opened = new.write_all(bytes).and_then(|()| File::open(&path));
    fs::remove_file(&path)?;
    opened
}
