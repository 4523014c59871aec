//! Makes a program of a source file, as a judge would. Start with the table in `languages`.

mod builder;
pub mod checks;
mod compiler;
pub mod errors;
mod java;
pub mod languages;
mod role;
mod standards;
pub mod submission;
mod words;
mod workshop;

use crate::judging::rules::Folder;
use builder::{Builder, NoBuild};
use checks::Checked;
use errors::does_not_compile;
use languages::{CommandWords, Name, Standard};
use submission::Submission;

const WARNINGS_SHOWN: usize = 3;

pub struct Build {
    pub builder: Builder,
    pub standard: &'static Standard,
    /// Its output and its time are judged.
    pub plain: CommandWords,
    pub checked: Checked,
}

impl Build {
    /// Builds `source` for a `folder`, under the first standard that takes it.
    pub fn new(source: Submission, folder: &Folder) -> Result<Build, String> {
        let builder = Builder::new(source, folder)?;
        match standards::under_the_first_that_fits(&builder) {
            Ok((standard, plain, checked)) => Ok(Build {
                builder,
                standard,
                plain,
                checked,
            }),
            Err(NoBuild::Refused(said)) => Err(does_not_compile(&builder, &said)),
            Err(NoBuild::Stopped(why)) => Err(format!("{} {why}", builder.source.path.display())),
        }
    }

    /// The first few warnings on a C or C++ file, without the kinds that right programs often get.
    pub fn warnings(&self) -> Vec<String> {
        let source = &self.builder.source;
        if !matches!(source.language.name, Name::C | Name::Cpp) {
            return Vec::new();
        }
        let all = [
            "-Wall",
            "-Wno-sign-compare",
            "-Wno-unused-result",
            "-Wno-unused-variable",
            "-Wno-unused-but-set-variable",
        ];
        let mut flags = [self.standard.flags, &all].concat();
        if !self.builder.compiler.is_clang {
            flags.push("-fno-tree-ccp"); // that pass hides many a variable that is never set
        }
        let built = self.builder.build("warned", &flags);
        let messages = built.map_or(String::new(), |it| it.messages);
        let own_file = source.file_name() + ":";
        let is_own = |line: &&str| line.starts_with(&own_file) && line.contains(": warning: ");
        let warnings = messages.lines().filter(is_own).take(WARNINGS_SHOWN);
        warnings.map(|it| it.replace(" warning:", "")).collect()
    }
}
