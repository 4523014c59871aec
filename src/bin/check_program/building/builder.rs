//! Runs the compiler.

use super::checks::{self, Checks, Family};
use super::languages::{Name, Steps, Words};
use super::source::{Class, Source};
use super::workshop::Workshop;
use super::{Checked, CommandWords};
use n_queens::tools::process::{self, Ending, Run};
use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;
use std::{env, io, thread};

const BUILD_TIME: Duration = Duration::from_secs(60);
/// Enough for a program to show that it cannot start, on a busy machine too.
/// Only a program that hangs on an empty input is waited for so long.
const STARTING_TIME: Duration = Duration::from_secs(2);
const MOST_BYTES: usize = 1 << 20;
const MESSAGE_LINES: usize = 15;

/// Most students include this header, which only GCC's library has.
const ALL_HEADERS: &str = include_str!("../../../../tests/drivers/bits/stdc++.h");

pub struct Builder<'a> {
    source: &'a Source,
    class: Option<Class>,
    workshop: &'a Workshop,
    whole_path: PathBuf,
    pub compiler: &'static str,
    family: Family,
}

impl<'a> Builder<'a> {
    /// Finds the compiler, and writes the files that it will read.
    pub fn new(
        source: &'a Source,
        class: Option<Class>,
        workshop: &'a Workshop,
    ) -> Result<Builder<'a>, String> {
        let (compiler, family) = find_compiler(source, workshop)?;
        write_files(source, class, workshop)
            .map_err(|error| format!("cannot write in {:?}: {error}", workshop.path))?;
        let whole_path = env::current_dir().unwrap_or_default().join(&source.path);
        Ok(Builder {
            source,
            class,
            workshop,
            whole_path,
            compiler,
            family,
        })
    }

    pub fn plain(&self) -> Result<CommandWords, String> {
        self.build("plain", &[])
    }

    /// The two builds take seconds each, so they run side by side. Weaker checks wait for
    /// the plain build: a source that fails it, or runs out of time, is not tried again.
    pub fn plain_and_checked(&self) -> Result<(CommandWords, Checked), String> {
        let all_checks = self.family.checks();
        let (best, weaker) = all_checks.split_first().expect("a family has checks");
        let (plain, checked) = thread::scope(|scope| {
            let checked = scope.spawn(|| self.checked(best));
            let plain = self.plain();
            (plain, checked.join().expect("a build does not panic"))
        });
        let plain = plain?;
        let checked = checked.or_else(|| weaker.iter().find_map(|checks| self.checked(checks)));
        let unchecked = Checked {
            command: None,
            missing: vec![checks::NO_CHECKS],
        };
        Ok((plain, checked.unwrap_or(unchecked)))
    }

    /// The build with these `checks`, if this compiler can make it and it starts.
    fn checked(&self, checks: &Checks) -> Option<Checked> {
        let built = self.build("checked", &[checks.flags, checks::ALWAYS].concat());
        let command = built.ok().filter(|command| self.can_start(command))?;
        let library = self.has_libcpp().then_some(checks::WITH_LIBCPP);
        Some(Checked {
            command: Some(command),
            missing: checks.missing.into_iter().chain(library).collect(),
        })
    }

    /// The address sanitizer cannot start under a cap on address space, nor on some kernels.
    fn can_start(&self, command: &CommandWords) -> bool {
        run(command, self.workshop, STARTING_TIME).is_ok_and(|run| {
            let stderr = String::from_utf8_lossy(&run.stderr);
            let signs = [
                "ReserveShadowMemoryRange",
                "Shadow memory range",
                "ASan runtime",
            ];
            !signs.iter().any(|sign| stderr.contains(sign))
        })
    }

    fn has_libcpp(&self) -> bool {
        let probe = [
            "{compiler}",
            "-E",
            "-xc++",
            "-include",
            "bits/c++config.h",
            "-",
        ];
        let has_gccs = || run(&self.filled(&probe, ""), self.workshop, BUILD_TIME);
        self.source.language.name == Name::Cpp
            && self.family == Family::Clang
            && !has_gccs().is_ok_and(|run| run.ending.is_success())
    }

    /// Builds a `program` with some more `flags`, and returns the command that runs it.
    fn build(&self, program: &str, flags: &[&str]) -> Result<CommandWords, String> {
        let (language, path) = (self.source.language, self.source.path.display());
        let steps: &Steps = self
            .class
            .map_or(&language.whole_program, |it| &it.driver.steps);
        let words = [&["{compiler}"], language.flags, flags, steps.build].concat();
        let run = run(&self.filled(&words, program), self.workshop, BUILD_TIME)
            .map_err(|error| format!("cannot start {}: {error}", self.compiler))?;
        if run.ending.is_success() {
            return Ok(self.filled(steps.run, program));
        } else if let Ending::OutOfTime = run.ending {
            return Err(format!("{path} was not built within {BUILD_TIME:?}"));
        }
        let messages = String::from_utf8_lossy(&[run.stderr, run.stdout].concat())
            .replace(&self.source.name_of_copy(), &self.source.file_name());
        let lines = messages.trim_end().lines().take(MESSAGE_LINES);
        let shown = Vec::from_iter(lines.map(|line| String::from_iter(line.chars().take(300))));
        Err(format!("{path} does not compile\n\n{}", shown.join("\n")))
    }

    /// `words`, with what each of the table's special words stands for.
    fn filled(&self, words: &[&str], program: &str) -> CommandWords {
        let program = self
            .workshop
            .path
            .join(program.to_owned() + env::consts::EXE_SUFFIX);
        let problem = self.class.map_or("", |class| class.problem.number());
        let fill = |word: &&str| -> OsString {
            match *word {
                "{compiler}" => self.compiler.into(),
                "{source}" => self.whole_path.clone().into(),
                "{folder}" => self.whole_path.with_file_name(".").into(),
                "{copy}" => self.source.name_of_copy().into(),
                "{program}" => program.clone().into(),
                "{class}" => self.source.main_class().into(),
                _ => word.replace("{problem}", problem).into(),
            }
        };
        words.iter().map(fill).collect()
    }
}

fn find_compiler(source: &Source, workshop: &Workshop) -> Result<(&'static str, Family), String> {
    let compilers: Words = source.language.compilers;
    for &compiler in compilers {
        let command = [compiler.into(), source.language.version.into()];
        match run(&command, workshop, BUILD_TIME) {
            Ok(run) if run.ending.is_success() => {
                let is_clang = String::from_utf8_lossy(&run.stdout).contains("clang"); // as g++ on a Mac
                return Ok((compiler, if is_clang { Family::Clang } else { Family::Gcc }));
            }
            _ => continue,
        }
    }
    let (path, names) = (source.path.display(), compilers.join(" or "));
    Err(format!(
        "{path} needs {names}, and none works here: install it, or add it to PATH"
    ))
}

fn write_files(source: &Source, class: Option<Class>, workshop: &Workshop) -> io::Result<()> {
    let mut copy = source.text_of_copy();
    if let Some(class) = class {
        let filled = |text: &str| text.replace("LEETCODE_METHOD", class.method());
        let [before, after] = class.driver.around.map(filled);
        copy = before + &copy + &after;
        workshop.write(class.driver.file, &filled(class.driver.text))?;
    }
    match source.language.name {
        Name::Python => return Ok(()),
        Name::Cpp => workshop.write("bits/stdc++.h", ALL_HEADERS)?,
        _ => {}
    }
    workshop.write(&source.name_of_copy(), &copy)
}

fn run(words: &[OsString], workshop: &Workshop, limit: Duration) -> io::Result<Run> {
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]).current_dir(&workshop.path);
    command.envs(checks::ENVIRONMENT);
    command.env("TMPDIR", &workshop.path); // a compiler that is stopped leaves files there
    process::run(&mut command, Vec::new(), limit, MOST_BYTES)
}
