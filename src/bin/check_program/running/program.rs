//! The program that is checked: a source file that was built, or the user's own command.

use crate::building::languages::{Language, Name};
use crate::building::source::Source;
use crate::building::{self, checks, Build, CommandWords};
use crate::judging::case::Case;
use crate::judging::problems::LeetCode;
use n_queens::tools::process::{self, Run};
use std::env::consts::EXE_SUFFIX;
use std::ffi::{OsStr, OsString};
use std::fmt::{self, Display, Formatter};
use std::path::{is_separator, Path};
use std::process::Command;
use std::time::Duration;

/// An output is a flood when it is this much longer than twice the right one.
const ROOM_FOR_MISTAKES: usize = 16 << 20; // 16 MiB

pub struct Program {
    typed: CommandWords,
    pub build: Option<Build>,
}

/// How one case is run.
#[derive(Clone, Copy)]
pub struct Terms {
    pub limit: Duration,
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
    pub fn new(typed: CommandWords, leetcode: Option<LeetCode>) -> Result<Program, String> {
        let mut program = Program { typed, build: None };
        let name = Path::new(&program.typed[0]);
        match Source::read(name)? {
            Some(source) if is_script(&source) && source.driver(leetcode)?.is_none() => {}
            Some(source) if program.typed.len() == 1 => {
                program.build = Some(building::build(source, leetcode)?)
            }
            Some(_) => return Err(format!("found {program}, expected one source file")),
            None if is_bare(name) && is_here(name) => {
                return Err(format!(
                    "{name:?} would be looked for on PATH, although it is a file here.\n\
                     Put ./ before a program in this folder: ./{program}"
                ))
            }
            None => {}
        }
        Ok(program)
    }

    pub fn language(&self) -> Option<Name> {
        let path = Path::new(&self.typed[0]);
        if let Some(language) = Language::of(path) {
            return Some(language.name);
        }
        match path.file_stem()?.to_str()? {
            "java" => Some(Name::Java),
            name => (name == "py" || name.starts_with("python")).then_some(Name::Python),
        }
    }

    pub fn run(&self, case: &Case, terms: Terms) -> Result<Run, String> {
        let words = self.build.as_ref().map_or(&self.typed, |it| &it.plain);
        self.run_words(words, case, terms)
    }

    /// Runs the build that looks for bugs, if there is one.
    pub fn run_checked(&self, case: &Case, terms: Terms) -> Result<Option<Run>, String> {
        let words = self
            .build
            .as_ref()
            .and_then(|it| it.checked.command.as_ref());
        words.map(|it| self.run_words(it, case, terms)).transpose()
    }

    fn run_words(&self, words: &[OsString], case: &Case, terms: Terms) -> Result<Run, String> {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]);
        if let Some(build) = &self.build {
            command.current_dir(&build.workshop.path);
            command.envs(checks::ENVIRONMENT).env("RUST_BACKTRACE", "0");
        }
        if terms.calls == Calls::JustOne {
            command.env("LEETCODE_ONE_CALL", "1");
        }
        let flood = 2 * case.expected.text.len() + ROOM_FOR_MISTAKES;
        let input = case.input.clone().into();
        process::run(&mut command, input, terms.limit, flood).map_err(|error| {
            let name = words[0].to_string_lossy();
            format!("cannot start {name}: {error}{}", mend(&name))
        })
    }
}

/// A line on what may be wrong with a program's `name`, if that shows something.
fn mend(name: &str) -> String {
    let path = Path::new(name);
    if path.is_file() && Language::of(path).is_none() {
        "\nIt is no program, and no source file in a language that --help lists.".into()
    } else if name.contains(' ') && !path.exists() {
        format!("\nIf that is a command, write it with no quotes around it: {name}")
    } else {
        String::new()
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

/// Whether a shell would run it as it was typed. The run bit alone says too
/// little, since every file has one on a Windows drive under WSL.
fn is_script(source: &Source) -> bool {
    #[cfg(unix)]
    let may_run = source
        .path
        .metadata()
        .is_ok_and(|it| std::os::unix::fs::PermissionsExt::mode(&it.permissions()) & 0o111 != 0);
    #[cfg(not(unix))]
    let may_run = false;
    let first_line = source.text.split('\n').next().unwrap_or_default();
    may_run && !is_bare(&source.path) && first_line.starts_with("#!/") && !first_line.contains('\r')
}

/// A word of a command, as one would type it.
pub fn typed(word: &OsStr) -> String {
    match word.to_str() {
        Some(word) if !word.is_empty() && !word.contains(char::is_whitespace) => word.into(),
        _ => format!("{word:?}"),
    }
}

impl Display for Program {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        let words = Vec::from_iter(self.typed.iter().map(|word| typed(word)));
        write!(formatter, "{}", words.join(" "))
    }
}
