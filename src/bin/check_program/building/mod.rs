//! Makes a program of a source file, as a judge would. Start with the table in `languages`.

mod builder;
pub mod checks;
mod compiler;
mod java;
pub mod languages;
mod role;
pub mod source;
mod words;
mod workshop;

use crate::judging::rules::Folder;
use builder::{Builder, Fault};
use checks::Checked;
use languages::{CommandWords, Name, Standard};
use source::Source;
use std::thread;

const MESSAGE_LINES: usize = 15;
const WARNINGS_SHOWN: usize = 3;

pub struct Build {
    pub builder: Builder,
    pub standard: &'static Standard,
    /// Its output and its time are judged.
    pub plain: CommandWords,
    pub checked: Checked,
}

impl Build {
    /// Builds `source` for a `folder`, under the newest standard that takes it.
    pub fn new(source: Source, folder: &Folder) -> Result<Build, String> {
        let builder = Builder::new(source, folder)?;
        let language = builder.source.language;
        let (mut errors, mut on_a_flag) = (None, String::new());
        for standard in language.standards {
            // The two builds take seconds each, so they run side by side while success is likely.
            let best = || checks::best(&builder, standard);
            let (plain, early) = thread::scope(|scope| {
                let early = errors.is_none().then(|| scope.spawn(best));
                let plain = builder.build("plain", &[standard.flags, language.quiet].concat());
                let early = early.map(|it| it.join().expect("a build does not panic"));
                (plain, early)
            });
            match plain {
                Ok(built) => {
                    return Ok(Build {
                        checked: checks::or_weaker(early.unwrap_or_else(best), &builder, standard),
                        plain: built.command,
                        standard,
                        builder,
                    })
                }
                Err(Fault::Refused(said)) if standard.is_named_in(&said) => on_a_flag = said,
                // The errors of the newest standard count, and in Java those with the helpers.
                Err(Fault::Refused(said)) if errors.is_none() || language.name == Name::Java => {
                    errors = Some(said)
                }
                Err(Fault::Refused(_)) => {}
                Err(Fault::Stopped(why)) => {
                    return Err(format!("{} {why}", builder.source.path.display()))
                }
            }
        }
        Err(does_not_compile(
            &builder.source,
            &errors.unwrap_or(on_a_flag),
        ))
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

    /// A Rust program with the overflow checks that judges leave out.
    pub fn with_overflow_checks(&self) -> Option<CommandWords> {
        if self.builder.source.language.name != Name::Rust {
            return None;
        }
        let built = self.builder.build("checked", &["-Coverflow-checks=on"]);
        Some(built.ok()?.command)
    }
}

fn does_not_compile(source: &Source, messages: &str) -> String {
    let mut lines = vec![format!("{} does not compile", source.path.display())];
    lines.extend(source.note_on_marks());
    lines.push(String::new());
    let shown = messages.trim_end().lines().take(MESSAGE_LINES);
    lines.extend(shown.map(|line| String::from_iter(line.chars().take(300))));
    lines.join("\n")
}
