//! Lays out the files of a build, and runs the compiler on them.

use super::compiler::Compiler;
use super::java;
use super::languages::{CommandWords, Name, Steps};
use super::role::{with_lenient_main, Class};
use super::submission::Submission;
use super::workshop::{Workshop, ASAN_OPTIONS, BUILD_TIME};
use crate::judging::rules::Folder;
use n_queens::tools::process::Ending;
use n_queens::tools::temporary::cannot_write;
use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;
use std::{env, io};

/// Most students include this header, which only GCC's library has.
const ALL_HEADERS: &str = include_str!("../../../../tests/drivers/bits/stdc++.h");

const WHOLE_PROGRAM: &str = "Note:    taken as a whole program: it lacks";

pub struct Builder {
    pub source: Submission,
    pub workshop: Workshop,
    pub compiler: Compiler,
    /// What the folder's judge calls, if that is LeetCode.
    pub wanted: Option<Class>,
    /// The same, if the source has it. Anything else is a whole program.
    pub class: Option<Class>,
    whole_path: PathBuf,
}

pub struct Built {
    /// What runs the program.
    pub command: CommandWords,
    pub messages: String,
}

pub enum NoBuild {
    /// With the compiler's messages.
    Refused(String),
    /// With the end of a sentence about the file.
    Stopped(String),
}

impl Builder {
    /// Finds the compiler, and writes the files that it will read.
    pub fn new(source: Submission, folder: &Folder) -> Result<Builder, String> {
        let driver = &source.language.driver;
        let wanted = folder.leetcode.map(|problem| Class { driver, problem });
        let class = wanted.filter(|class| class.is_in(&source));
        let workshop = Workshop::new().map_err(cannot_write)?;
        let builder = Builder {
            compiler: Compiler::find(&source, &workshop)?,
            whole_path: env::current_dir().unwrap_or_default().join(&source.path),
            source,
            workshop,
            wanted,
            class,
        };
        builder.write_files().map_err(cannot_write)?;
        Ok(builder)
    }

    fn write_files(&self) -> io::Result<()> {
        let (source, workshop) = (&self.source, &self.workshop);
        let mut copy = source.copy.clone();
        match source.language.name {
            Name::Cpp => workshop.write("bits/stdc++.h", ALL_HEADERS)?,
            Name::Java => java::copy_helpers(&self.whole_path, workshop)?,
            _ => {}
        }
        if let Some(class) = self.class {
            if source.language.name == Name::Cpp {
                copy = with_lenient_main(&source.text).into();
            }
            let filled = |text: &str| text.replace("LEETCODE_METHOD", class.method());
            let [before, after] = class.driver.around.map(filled);
            copy = [before.into_bytes(), copy, after.into_bytes()].concat();
            for (file, text) in class.driver.files {
                workshop.write(file, filled(text))?;
            }
        }
        workshop.write(source.name_of_copy(), copy)
    }

    /// How the file was taken, for a report of its failure.
    pub fn notes(&self) -> Vec<String> {
        let mut notes = Vec::from_iter(self.source.note_on_marks());
        if let (Some(wanted), None) = (self.wanted, self.class) {
            let method = wanted.method();
            notes.push(match self.source.language.name {
                Name::C => format!("{WHOLE_PROGRAM} LeetCode's function {method}."),
                _ => format!("{WHOLE_PROGRAM} {method} in an outermost class Solution."),
            });
        }
        notes
    }

    /// Makes `command` run as on the judge. LeetCode stops at `new[]` freed with `delete`.
    pub fn prepare(&self, command: &mut Command) {
        self.workshop.prepare(command);
        if self.class.is_some() {
            let options = format!("{ASAN_OPTIONS}:alloc_dealloc_mismatch=1");
            command.env("ASAN_OPTIONS", options);
        }
    }

    pub fn steps(&self) -> &Steps {
        let whole_program = &self.source.language.whole_program;
        self.class.map_or(whole_program, |it| &it.driver.steps)
    }

    /// Builds the user's file as a `program`, with some more `flags`.
    pub fn build(&self, program: &str, flags: &[&str]) -> Result<Built, NoBuild> {
        self.follow(self.steps(), program, flags)
    }

    /// Builds `text` in place of the user's file, to see what this compiler and system can do.
    pub fn probe(&self, text: &str, flags: &[&str]) -> Option<Built> {
        let steps = Steps {
            warnings: &[],
            build: &["probe.c", "-o", "{output}"],
            run: &["{program}"],
        };
        self.workshop.write("probe.c", text).ok()?;
        self.follow(&steps, "probe", flags).ok()
    }

    fn follow(&self, steps: &Steps, program: &str, flags: &[&str]) -> Result<Built, NoBuild> {
        let (name, language) = (self.compiler.name, self.source.language);
        let stack = self.compiler.stack_flags;
        let words = [&[name], language.flags, stack, flags, steps.build].concat();
        let run = self.workshop.run(&self.filled(&words, program), BUILD_TIME);
        let run = run.map_err(|error| NoBuild::Stopped(format!("needs {name}: {error}")))?;
        let messages = String::from_utf8_lossy(&[run.stderr, run.stdout].concat())
            .replace(&self.source.name_of_copy(), &self.source.file_name());
        let command = self.filled(steps.run, program);
        match run.ending {
            ending if ending.is_success() => Ok(Built { command, messages }),
            Ending::OutOfTime => Err(NoBuild::Stopped(format!(
                "was not built within {BUILD_TIME:?}"
            ))),
            _ => Err(NoBuild::Refused(messages)),
        }
    }

    /// `words`, with what each of the table's special words stands for.
    fn filled(&self, words: &[&str], program: &str) -> CommandWords {
        let program = program.to_owned() + EXE_SUFFIX;
        let problem = self.class.map_or("", |class| class.problem.number());
        let fill = |word: &&str| -> OsString {
            match *word {
                "{runner}" => self.compiler.runner.clone(),
                "{source}" => self.whole_path.clone().into(),
                "{folder}" => self.whole_path.with_file_name(".").into(),
                "{copy}" => self.source.name_of_copy().into(),
                "{output}" => program.clone().into(),
                "{program}" => self.workshop.path.join(&program).into(),
                "{class}" => java::main_class(&self.source.text).into(),
                _ => word.replace("{problem}", problem).into(),
            }
        };
        words.iter().map(fill).collect()
    }
}
