//! Finds the user's compiler, and what must be known of it.

use super::languages::{Name, Words};
use super::submission::Submission;
use super::workshop::{Workshop, BUILD_TIME};
use std::ffi::OsString;
use std::path::Path;

pub struct Compiler {
    pub name: &'static str,
    /// On a Mac, `g++` is clang.
    pub is_clang: bool,
    /// What runs a program in Python or Java.
    pub runner: OsString,
    /// On Windows, it is the linker that gives a program its stack: here 256 MB.
    pub stack_flags: Words,
}

impl Compiler {
    pub fn find(source: &Submission, workshop: &Workshop) -> Result<Compiler, String> {
        let language = source.language;
        for &name in language.compilers {
            let words = [name].into_iter().chain(language.version.iter().copied());
            let run = workshop.run(&Vec::from_iter(words.map(OsString::from)), BUILD_TIME);
            if let Some(run) = run.ok().filter(|run| run.ending.is_success()) {
                let said = [run.stdout, run.stderr].concat();
                let version = String::from_utf8_lossy(&said);
                return Ok(Compiler::new(name, language.name, &version));
            }
        }
        let (path, names) = (source.path.display(), language.compilers.join(" or "));
        Err(format!(
            "{path} needs {names}, and none works here: install it, or add it to PATH"
        ))
    }

    fn new(name: &'static str, language: Name, version: &str) -> Compiler {
        // The first `java` on PATH may be older than `javac`, so take the one of its own JDK.
        let mut settings = version.lines().map(str::trim);
        let runner = match settings.find_map(|line| line.strip_prefix("java.home = ")) {
            Some(home) => Path::new(home).join("bin").join("java").into(),
            None if language == Name::Java => "java".into(),
            None => name.into(),
        };
        let stack_flags: Words = match (language, version.contains("-msvc")) {
            _ if !cfg!(windows) => &[],
            (Name::C | Name::Cpp, false) => &["-Wl,--stack,268435456"],
            (Name::C | Name::Cpp, true) => &["-Wl,/STACK:268435456"],
            (Name::Rust, false) => &["-Clink-arg=-Wl,--stack,268435456"],
            (Name::Rust, true) => &["-Clink-arg=/STACK:268435456"],
            (Name::Python | Name::Java, _) => &[],
        };
        Compiler {
            name,
            is_clang: version.contains("clang"),
            runner,
            stack_flags,
        }
    }
}
