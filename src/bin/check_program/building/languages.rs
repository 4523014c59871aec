//! The languages, and the commands that build and run each.
//!
//! A command runs in the temporary folder. These words in it stand for something:
//! `{compiler}`; `{source}`, the user's file; `{folder}`, where that is; `{copy}`, its copy in
//! UTF-8; `{program}`, what is built; `{class}`, Java's main class; `{problem}`, 51 or 52.

use std::path::Path;

pub type Words = &'static [&'static str];

#[derive(Clone, Copy, PartialEq)]
pub enum Name {
    Cpp,
    C,
    Python,
    Java,
    Rust,
}

pub struct Language {
    pub name: Name,
    pub extensions: Words,
    /// The first of these that answers the option `version` is used.
    pub compilers: Words,
    pub version: &'static str,
    pub flags: Words,
    pub whole_program: Steps,
    pub driver: Option<Driver>,
}

pub struct Steps {
    /// What follows the flags.
    pub build: Words,
    pub run: Words,
}

/// What calls LeetCode's `Solution`. In its texts, `LEETCODE_METHOD` stands for the method.
pub struct Driver {
    pub file: &'static str,
    pub text: &'static str,
    /// Those of problems 51 and 52.
    pub methods: [&'static str; 2],
    /// What is put before the user's first line, and after the last.
    pub around: [&'static str; 2],
    pub steps: Steps,
}

const METHODS: [&str; 2] = ["solveNQueens", "totalNQueens"];

/// Checks the syntax, and writes no `__pycache__`.
const COMPILE_PYTHON: &str =
    "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";
const JAVA_IMPORTS: &str = "import java.util.*; import java.util.concurrent.*; \
    import java.util.concurrent.atomic.*; import java.util.function.*; import java.util.stream.*; ";
const RUST_CALL: &str = "
use crate::*;
pub fn call_as_leetcode(n: i32) -> String { format!(\"{:?}\", Solution::LEETCODE_METHOD(n)) }";

#[rustfmt::skip]
pub const LANGUAGES: &[Language] = &[
    Language {
        name: Name::Cpp,
        extensions: &["cpp", "cc", "cxx"],
        compilers: &["g++", "clang++"],
        version: "--version",
        flags: &["-std=c++20", "-O2", "-DONLINE_JUDGE", "-w", "-iquote", "{folder}", "-idirafter", "."],
        whole_program: Steps { build: &["{copy}", "-o", "{program}"], run: &["{program}"] },
        driver: Some(Driver {
            file: "leetcode.hpp",
            text: include_str!("../../../../tests/drivers/leetcode.hpp"),
            methods: METHODS,
            around: ["", ""],
            steps: Steps {
                build: &["-include", "leetcode.hpp", "-D", "PROBLEM={problem}", "{copy}", "-o", "{program}"],
                run: &["{program}"],
            },
        }),
    },
    Language {
        name: Name::C,
        extensions: &["c"],
        compilers: &["gcc", "clang"],
        version: "--version",
        flags: &["-std=gnu11", "-O2", "-DONLINE_JUDGE", "-w", "-iquote", "{folder}"],
        whole_program: Steps { build: &["{copy}", "-o", "{program}", "-lm"], run: &["{program}"] },
        driver: None,
    },
    Language {
        name: Name::Python, // it runs the file itself, since that may name its own encoding
        extensions: &["py"],
        compilers: &["python3", "py", "python"],
        version: "--version",
        flags: &["-c", COMPILE_PYTHON],
        whole_program: Steps { build: &["{source}"], run: &["{compiler}", "-B", "{source}"] },
        driver: Some(Driver {
            file: "leetcode.py",
            text: include_str!("../../../../tests/drivers/leetcode.py"),
            methods: METHODS,
            around: ["", ""],
            steps: Steps { build: &["{source}"], run: &["{compiler}", "-B", "leetcode.py", "{source}", "{problem}"] },
        }),
    },
    Language {
        name: Name::Java,
        extensions: &["java"],
        compilers: &["javac"],
        version: "-version",
        flags: &["-encoding", "UTF-8", "-nowarn", "-d", "."],
        whole_program: Steps { build: &["{copy}"], run: &["java", "-DONLINE_JUDGE=true", "-cp", ".", "{class}"] },
        driver: Some(Driver {
            file: "LeetCodeDriver.java",
            text: include_str!("../../../../tests/drivers/LeetCodeDriver.java"),
            methods: METHODS,
            around: [JAVA_IMPORTS, ""],
            steps: Steps { build: &["{copy}", "LeetCodeDriver.java"], run: &["java", "-cp", ".", "LeetCodeDriver"] },
        }),
    },
    Language {
        name: Name::Rust,
        extensions: &["rs"],
        compilers: &["rustc"],
        version: "--version",
        flags: &["--edition=2021", "-O", "-Coverflow-checks=on", "-Awarnings"],
        whole_program: Steps { build: &["{copy}", "-o", "{program}"], run: &["{program}"] },
        driver: Some(Driver {
            file: "leetcode.rs",
            text: include_str!("../../../../tests/drivers/leetcode.rs"),
            methods: ["solve_n_queens", "total_n_queens"],
            around: ["", RUST_CALL],
            steps: Steps { build: &["leetcode.rs", "-o", "{program}"], run: &["{program}"] },
        }),
    },
];

impl Language {
    pub fn of(file: &Path) -> Option<&'static Language> {
        let extension = file.extension()?.to_str()?.to_lowercase();
        let has_it = |language: &&Language| language.extensions.contains(&&*extension);
        LANGUAGES.iter().find(has_it)
    }
}
