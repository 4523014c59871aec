//! Makes a program of a source file, as a judge would. Start with the table in `languages`.

mod builder;
pub mod checks;
pub mod languages;
pub mod source;
mod words;
pub mod workshop;

use crate::judging::problems::LeetCode;
use builder::Builder;
use languages::Name;
use source::Source;
use std::ffi::OsString;
use workshop::Workshop;

/// A program's name, and its arguments.
pub type CommandWords = Vec<OsString>;

pub struct Build {
    pub source: Source,
    pub workshop: Workshop,
    pub compiler: &'static str,
    /// Its output and its time are judged.
    pub plain: CommandWords,
    pub checked: Checked,
}

/// The build that looks for bugs.
#[derive(Default)]
pub struct Checked {
    pub command: Option<CommandWords>,
    /// What this compiler cannot look for.
    pub missing: Vec<&'static str>,
}

/// Builds `source` for a folder, which may be one of `leetcode`'s.
pub fn build(source: Source, leetcode: Option<LeetCode>) -> Result<Build, String> {
    let class = source.driver(leetcode)?;
    let workshop = Workshop::new().map_err(|error| format!("no temporary folder: {error}"))?;
    let builder = Builder::new(&source, class, &workshop)?;
    let (plain, checked) = match source.language.name {
        Name::C | Name::Cpp => builder.plain_and_checked()?,
        _ => (builder.plain()?, Checked::default()),
    };
    Ok(Build {
        compiler: builder.compiler,
        plain,
        checked,
        source,
        workshop,
    })
}
