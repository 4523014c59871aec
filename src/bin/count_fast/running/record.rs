//! A line of a saved run. This is a stored format: every later release must read it.
//!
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

use super::workers::Finished;
use crate::method::board::Board;
use std::str::{from_utf8, Split};

pub const VERSION: u64 = 1;

/// What a line holds for one board.
pub enum Record {
    /// A record of another size holds no task.
    Tasks(Vec<Finished>),
    OtherVersion(u64),
}

/// The record of a `batch`, with its line end.
pub fn line(board: Board, batch: &[Finished]) -> String {
    let mut record = format!("n-queens {VERSION} {}", board.size);
    for Finished { number, count } in batch {
        record += &format!(" {number:x}:{count:x}");
    }
    format!("{record} {}\n", checksum(&record))
}

/// How much of a line is worth holding: more than a record of all these `tasks` could take.
pub fn longest_line(tasks: usize) -> usize {
    const AT_LEAST: usize = 16 << 20; // 16 MiB
    AT_LEAST + tasks * " ffffff:ffffffffffffffff".len()
}

/// What `line` has for a `board` of so many `tasks`, or `None` if it is cut or damaged.
pub fn parse(line: &[u8], board: Board, tasks: usize) -> Option<Record> {
    let (record, sum) = from_utf8(line).ok()?.trim_end().rsplit_once(' ')?;
    if sum != checksum(record) {
        return None;
    }
    let words = match header(record, board)? {
        Header::Ours(words) => words,
        Header::Other(record) => return Some(record),
    };
    let finished = |word: &str| {
        let (number, count) = word.split_once(':')?;
        let number = usize::from_str_radix(number, 16).ok()?;
        let count = u64::from_str_radix(count, 16).ok()?;
        (number < tasks).then_some(Finished { number, count })
    };
    words
        .map(finished)
        .collect::<Option<_>>()
        .map(Record::Tasks)
}

/// As `parse`, for the `start` of a line that is too long to be a record for this `board`.
pub fn parse_start(start: &[u8], board: Board) -> Option<Record> {
    match header(from_utf8(start).ok()?, board)? {
        Header::Ours(_) => None,
        Header::Other(record) => Some(record),
    }
}

enum Header<'a> {
    /// It has our version and size, and these words follow.
    Ours(Split<'a, char>),
    Other(Record),
}

fn header(record: &str, board: Board) -> Option<Header<'_>> {
    let mut words = record.strip_prefix("n-queens ")?.split(' ');
    let version = words.next()?.parse().ok()?;
    Some(if version != VERSION {
        Header::Other(Record::OtherVersion(version))
    } else if words.next()? != board.size.to_string() {
        Header::Other(Record::Tasks(Vec::new()))
    } else {
        Header::Ours(words)
    })
}

fn checksum(record: &str) -> String {
    let step = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3);
    format!("{:016x}", record.bytes().fold(0xCBF2_9CE4_8422_2325, step))
}
