//! Gets the method's tasks done.
//!
//! A *part* is some of the tasks, as `--part` deals them out. Its *share* is their sum.

pub mod options;
mod progress;
mod record;
mod save;
pub mod share;
mod workers;
