//! The problems and modules as text, for `one_file` and `--help`.
//!
//! A release build, as `cargo install` makes it, has its own copies. Any other build reads the
//! checkout while that is there, so that an edit to one problem need not rebuild the library.

mod checkout;

use checkout::{MODULES, PROBLEMS};
use std::env;
use std::path::{Path, PathBuf};

pub use checkout::SourceFile;

/// Starts a header's line on where to go with a larger size. It names another program,
/// so it is not pasted.
pub const LARGER: &str = "Larger:";

/// The path and text of each source, when the build script last ran.
type Copies = &'static [(&'static str, &'static str)];

pub fn problems() -> Vec<SourceFile> {
    sources(PROBLEMS, include!(concat!(env!("OUT_DIR"), "/problems.rs")))
}

pub fn modules() -> Vec<SourceFile> {
    sources(MODULES, include!(concat!(env!("OUT_DIR"), "/modules.rs")))
}

/// The `--help` of the running problem: the comment at the top of its `file`, and its usage.
pub(crate) fn help(file: &Path) -> String {
    let mut header = String::new();
    if let Some(problem) = problem_in(file) {
        header = Vec::from_iter(problem.header()).join("\n") + "\n\n";
    }
    let program = PathBuf::from(env::args_os().next().unwrap_or_default());
    let name = program.file_stem().unwrap_or_default().to_string_lossy();
    format!(
        "{header}{name} takes no arguments: it reads standard input, as on a judge.

    {name} < in.txt
    cargo run --bin {name} < in.txt
    Get-Content in.txt | cargo run --bin {name}    (PowerShell)"
    )
}

/// What follows `LARGER` in the comment at the top of a problem's `file`.
pub(crate) fn advice_on_larger_sizes(file: &Path) -> Option<String> {
    let problem = problem_in(file)?;
    let advice = problem
        .header()
        .find_map(|line| line.strip_prefix(LARGER))?;
    Some(advice.trim().trim_end_matches('.').into())
}

fn problem_in(file: &Path) -> Option<SourceFile> {
    problems().into_iter().find(|it| file.ends_with(&it.path))
}

fn sources(folders: &[&str], copies: Copies) -> Vec<SourceFile> {
    let copy = |&(path, text): &(&str, &str)| SourceFile {
        path: path.into(),
        text: text.into(),
    };
    let read = root().and_then(|root| checkout::read(&root, folders).ok());
    read.unwrap_or_else(|| copies.iter().map(copy).collect())
}

/// The checkout to read. A program that was built inside it may have been copied or moved with it.
fn root() -> Option<PathBuf> {
    let built_from = Path::new(env!("N_QUEENS_CHECKOUT"));
    if built_from.as_os_str().is_empty() {
        return None;
    }
    let was_inside = Path::new(env!("OUT_DIR")).starts_with(built_from);
    let program = env::current_exe().unwrap_or_default();
    let around = program.ancestors().find(|it| it.join(file!()).is_file());
    Some(around.filter(|_| was_inside).unwrap_or(built_from).into())
}

impl SourceFile {
    /// The file's name, without `.rs`.
    pub fn name(&self) -> &str {
        let file = self.path.rsplit('/').next().unwrap_or_default();
        file.trim_end_matches(".rs")
    }

    /// The lines of the `//!` comment at its top.
    pub fn header(&self) -> impl Iterator<Item = &str> {
        let lines = self.text.lines().map_while(|line| line.strip_prefix("//!"));
        lines.map(|line| line.strip_prefix(' ').unwrap_or(line))
    }
}
