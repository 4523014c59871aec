//! The program that is checked: a source file that was built, or the user's own command.

use crate::building::languages::{CommandWords, Language, Name};
use crate::building::submission::Submission;
use crate::building::Build;
use crate::judging::case::LoadedCase;
use crate::judging::rules::Folder;
use n_queens::tools::command_line::{quoted_argument, typed};
use n_queens::tools::process::{self, Run};
use n_queens::tools::temporary::{cannot_write, input_file, named_folder};
use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::fmt::{self, Display, Formatter};
use std::io;
use std::path::{is_separator, Path};
use std::process::Command;
use std::time::Duration;

/// An output is a flood when it is this much longer than twice the right one.
const ROOM_FOR_MISTAKES: usize = 16 << 20; // 16 MiB

/// The checked build is slow, so it gets so many times the plain one's limit, and at least so long.
const CHECKED_FACTOR: u32 = 10;
const LEAST_CHECKED_LIMIT: Duration = Duration::from_secs(30);

const NEEDS_A_COMMAND: &str =
    "A file in another language (see --help) needs its command, as in: node mine.js";

pub struct Program {
    typed: CommandWords,
    pub build: Option<Build>,
}

/// How one case is run.
#[derive(Clone, Copy)]
pub struct Terms {
    pub limit: Duration,
    /// With none, only the plain build runs.
    pub checked_limit: Option<Duration>,
    pub calls: Calls,
}

/// What a LeetCode driver does. Other programs take no notice.
#[derive(Clone, Copy, PartialEq)]
pub enum Calls {
    OtherSizesFirst,
    JustOne,
}

impl Program {
    /// Builds what was `typed`, if it is one source file.
    pub fn new(typed: CommandWords, folder: &Folder) -> Result<Program, String> {
        let mut program = Program { typed, build: None };
        let name = Path::new(&program.typed[0]);
        match Submission::read(name)? {
            Some(source) if program.typed.len() == 1 => {
                program.build = Some(Build::new(source, folder)?)
            }
            Some(_) => return Err(format!("found {program}, expected one source file")),
            None if is_bare(name) && is_here(name) => {
                return Err(format!(
                    "{} would be looked for on PATH, although it is a file here.\n\
                     If it is a program, put ./ before it: ./{program}\n\
                     {NEEDS_A_COMMAND}",
                    quoted_argument(name)
                ))
            }
            None => {}
        }
        Ok(program)
    }

    /// Those of the `folder`, unless the user has set a `limit`.
    pub fn terms(&self, folder: &Folder, limit: Option<Duration>) -> Terms {
        let limit = limit.unwrap_or(Duration::from_secs(match self.language() {
            Some(Name::Java) => folder.seconds.java,
            Some(Name::Python) => folder.seconds.python,
            _ => folder.seconds.usual,
        }));
        Terms {
            limit,
            checked_limit: Some(LEAST_CHECKED_LIMIT.max(limit.saturating_mul(CHECKED_FACTOR))),
            calls: Calls::JustOne,
        }
    }

    /// That of a source file in the command, or else of what starts it.
    fn language(&self) -> Option<Name> {
        if let Some(language) = self.typed.iter().find_map(|it| Language::of(it.as_ref())) {
            return Some(language.name);
        }
        match Path::new(&self.typed[0]).file_stem()?.to_str()? {
            "java" => Some(Name::Java),
            name => (name == "py" || name.starts_with("python")).then_some(Name::Python),
        }
    }

    /// Whether it is a source file, and was built with a driver.
    pub fn is_class(&self) -> bool {
        matches!(&self.build, Some(build) if build.builder.class.is_some())
    }

    /// A user's own command may have been built with one.
    pub fn may_have_driver(&self, folder: &Folder) -> bool {
        self.is_class() || self.build.is_none() && folder.leetcode.is_some()
    }

    pub fn source(&self) -> Option<&Submission> {
        self.build.as_ref().map(|build| &build.builder.source)
    }

    /// The compiler of a source file, and its standard.
    pub fn built_with(&self) -> Option<String> {
        let build = self.build.as_ref()?;
        let standard = build.standard.name.map(|name| format!(" as {name}"));
        Some(build.builder.compiler.name.to_owned() + &standard.unwrap_or_default())
    }

    /// The command whose output and time are judged.
    pub fn plain(&self) -> &[OsString] {
        self.build.as_ref().map_or(&self.typed, |it| &it.plain)
    }

    /// The command that looks for bugs, if there is one.
    pub fn checked(&self) -> Option<&[OsString]> {
        self.build.as_ref()?.checked.command.as_deref()
    }

    pub fn run(
        &self,
        words: &[OsString],
        case: &LoadedCase,
        calls: Calls,
        limit: Duration,
    ) -> Result<Run, String> {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]);
        if let Some(build) = &self.build {
            build.builder.prepare(&mut command);
        }
        if calls == Calls::JustOne {
            command.env("LEETCODE_ONE_CALL", "1");
        }
        let flood = 2 * case.expected.text.len() + ROOM_FOR_MISTAKES;
        let input = input_file(case.input.as_bytes()).map_err(cannot_write)?;
        let run = process::run(&mut command, input.into(), limit, flood);
        run.map_err(|error| match &self.build {
            Some(build) if Path::new(&words[0]).starts_with(&build.builder.workshop.path) => {
                cannot_start_built(error)
            }
            _ => cannot_start(&words[0].to_string_lossy(), error),
        })
    }
}

fn cannot_start_built(error: io::Error) -> String {
    let folder = named_folder();
    let mut seen = format!("your file was built, but cannot start in {folder}: {error}");
    if cfg!(unix) && error.kind() == io::ErrorKind::PermissionDenied {
        seen += "\nIs that folder mounted noexec? Then set TMPDIR to another folder.";
    }
    seen
}

/// The `error`, and what is wrong with the program's `name`, if that shows something.
fn cannot_start(name: &str, error: io::Error) -> String {
    let (path, seen) = (Path::new(name), format!("cannot start {name}: {error}"));
    if path.is_dir() {
        format!("{name} is a folder: give one source file, or a command")
    } else if path.is_file() && Language::of(path).is_none() {
        format!(
            "{seen}\nIt is no program, and no source file in a language that --help lists.\n\
             {NEEDS_A_COMMAND}"
        )
    } else if name.contains(' ') && !path.exists() {
        format!("{seen}\nIf that is a command, write it with no quotes around it: {name}")
    } else {
        seen
    }
}

fn is_bare(name: &Path) -> bool {
    !name.to_string_lossy().contains(is_separator)
}

fn is_here(name: &Path) -> bool {
    let mut with_suffix = name.as_os_str().to_owned();
    with_suffix.push(EXE_SUFFIX);
    name.is_file() || Path::new(&with_suffix).is_file()
}

impl Display for Program {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        let words = Vec::from_iter(self.typed.iter().map(typed));
        write!(formatter, "{}", words.join(" "))
    }
}
