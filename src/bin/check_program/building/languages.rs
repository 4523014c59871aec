//! The languages, and the commands that build and run each.
//!
//! A command runs in the temporary folder. These words in it stand for something:
//! `{source}`, the user's file; `{folder}`, where that is; `{copy}`, its copy in UTF-8;
//! `{program}`, what is built; `{output}`, its bare name, since MinGW's linker may fail on a path
//! that is not ASCII; `{runner}`, Python or Java; `{class}`, Java's main class; `{problem}`, 51 or 52.

use std::ffi::OsString;
use std::path::Path;

pub type Words = &'static [&'static str];
/// A program's name, and its arguments.
pub type CommandWords = Vec<OsString>;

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
    /// The first of these that answers the options `version` is used.
    pub compilers: Words,
    pub version: Words,
    /// The first that takes the file is used.
    pub standards: &'static [Standard],
    pub flags: Words,
    pub whole_program: Steps,
    pub driver: Driver,
}

pub struct Standard {
    pub name: Option<&'static str>,
    pub flags: Words,
}

pub struct Steps {
    /// The plain build's warnings are off, but LeetCode makes errors of some.
    pub warnings: Words,
    /// What follows the flags.
    pub build: Words,
    pub run: Words,
}

/// What calls LeetCode's `Solution`. In its texts, `LEETCODE_METHOD` stands for the method.
pub struct Driver {
    /// The name and the text of each.
    pub files: &'static [(&'static str, &'static str)],
    /// Those of problems 51 and 52.
    pub methods: [&'static str; 2],
    /// What is put before the user's first line, and after the last.
    pub around: [&'static str; 2],
    pub steps: Steps,
}

/// These are the flags that each standard had as a draft, which old and new compilers both know.
#[rustfmt::skip]
const CPP_STANDARDS: &[Standard] = &[
    Standard { name: Some("C++23"), flags: &["-std=gnu++2b"] },
    Standard { name: Some("C++20"), flags: &["-std=gnu++2a"] },
    Standard { name: Some("C++17"), flags: &["-std=gnu++1z"] },
    Standard { name: Some("C++14"), flags: &["-std=gnu++1y"] },
    Standard { name: Some("C++11"), flags: &["-std=gnu++11"] },
];
/// New compilers take old C, such as `main()` with no `int`, only with these flags.
#[rustfmt::skip]
const C_STANDARDS: &[Standard] = &[Standard { name: Some("C11"), flags: &[
    "-std=gnu11", "-fpermissive", "-Wno-implicit-int", "-Wno-implicit-function-declaration",
    "-Wno-int-conversion", "-Wno-incompatible-pointer-types", "-Wno-error=return-type",
] }];
/// A file is tried alone first, since a lesson beside it, such as `Arrays.java`, would hide the JDK's class.
#[rustfmt::skip]
const JAVA_TRIES: &[Standard] = &[
    Standard { name: None, flags: &[] },
    Standard { name: None, flags: &["-sourcepath", "helpers"] },
];
/// Most judges have edition 2021. Luogu and AtCoder have 2024, which needs Rust 1.85.
#[rustfmt::skip]
const RUST_EDITIONS: &[Standard] = &[
    Standard { name: None, flags: &["--edition=2021"] },
    Standard { name: Some("edition 2024"), flags: &["--edition=2024"] },
];
#[rustfmt::skip]
const NO_CHOICE: &[Standard] = &[Standard { name: None, flags: &[] }];

const METHODS: [&str; 2] = ["solveNQueens", "totalNQueens"];

/// Checks the syntax, and writes no `__pycache__`.
const COMPILE_PYTHON: &str =
    "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";
/// Runs the copy as if it stood in the place of the user's file, beside its helpers.
const RUN_PYTHON: &str =
    "import sys; sys.path[0], __file__ = sys.argv[1:]; del sys.argv[1:], sys; \
    exec(compile(open('submission.py', 'rb').read(), 'submission.py', 'exec'))";
const JAVA_IMPORTS: &str =
    "import java.io.*; import java.util.*; import java.util.concurrent.*; import javafx.util.*; \
    import java.util.concurrent.atomic.*; import java.util.function.*; import java.util.stream.*; ";
const RUST_CALL: &str = "
use crate::*;
pub fn call_as_leetcode(n: i32) -> String { format!(\"{:?}\", Solution::LEETCODE_METHOD(n)) }";

/// A file of `tests/drivers`, under its own name.
macro_rules! driver {
    ($file:literal) => {
        (
            $file,
            include_str!(concat!("../../../../tests/drivers/", $file)),
        )
    };
}

/// The command that runs a Java class, in UTF-8. It has Kattis's stack:
/// each thread reserves as much, and a 32-bit Java has little room.
#[rustfmt::skip]
macro_rules! java {
    ($class:literal) => { &[
        "{runner}", "-Xss64m", "-DONLINE_JUDGE=true", "-Dfile.encoding=UTF-8",
        "-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8", "-cp", ".", $class,
    ] };
}

#[rustfmt::skip]
pub const LANGUAGES: &[Language] = &[
    Language {
        name: Name::Cpp,
        extensions: &["cpp", "cc", "cxx"],
        compilers: &["g++", "clang++"],
        version: &["--version"],
        standards: CPP_STANDARDS,
        flags: &["-O2", "-DONLINE_JUDGE", "-iquote", "{folder}", "-idirafter", "."],
        whole_program: Steps { warnings: &["-w"], build: &["{copy}", "-o", "{output}"], run: &["{program}"] },
        driver: Driver {
            files: &[driver!("leetcode.hpp")],
            methods: METHODS,
            around: ["", ""],
            steps: Steps {
                warnings: &["-Werror=return-type"],
                build: &["-include", "leetcode.hpp", "-D", "PROBLEM={problem}", "{copy}", "-o", "{output}"],
                run: &["{program}"],
            },
        },
    },
    Language {
        name: Name::C,
        extensions: &["c"],
        compilers: &["gcc", "clang"],
        version: &["--version"],
        standards: C_STANDARDS,
        flags: &["-O2", "-DONLINE_JUDGE", "-iquote", "{folder}"],
        whole_program: Steps { warnings: &["-w"], build: &["{copy}", "-lm", "-o", "{output}"], run: &["{program}"] },
        driver: Driver {
            files: &[driver!("leetcode.h"), driver!("leetcode.c")],
            methods: METHODS,
            around: ["", ""],
            steps: Steps {
                warnings: &["-Werror=implicit-function-declaration"],
                build: &["-include", "leetcode.h", "-D", "PROBLEM={problem}", "{copy}", "leetcode.c", "-lm", "-o", "{output}"],
                run: &["{program}"],
            },
        },
    },
    Language {
        name: Name::Python,
        extensions: &["py"],
        compilers: &["python3", "py", "python"],
        version: &["--version"],
        standards: NO_CHOICE,
        flags: &["-c", COMPILE_PYTHON],
        whole_program: Steps { warnings: &[], build: &["{copy}"], run: &["{runner}", "-B", "-c", RUN_PYTHON, "{folder}", "{source}"] },
        driver: Driver {
            files: &[driver!("leetcode.py")],
            methods: METHODS,
            around: ["", ""],
            steps: Steps { warnings: &[], build: &["{copy}"], run: &["{runner}", "-B", "leetcode.py", "{copy}", "{problem}", "{folder}"] },
        },
    },
    Language {
        name: Name::Java,
        extensions: &["java"],
        compilers: &["javac"],
        version: &["-J-Dfile.encoding=UTF-8", "-J-Dstderr.encoding=UTF-8", "-J-XshowSettings:properties", "-version"],
        standards: JAVA_TRIES,
        flags: &[
            "-J-Duser.language=en", "-J-Dfile.encoding=UTF-8", "-J-Dstderr.encoding=UTF-8",
            "-encoding", "UTF-8", "-d", ".",
            "-J-XX:TieredStopAtLevel=1", // so short a run gains nothing from the slower JIT compiler
        ],
        whole_program: Steps { warnings: &["-nowarn"], build: &["{copy}"], run: java!("{class}") },
        driver: Driver {
            files: &[driver!("LeetCodeDriver.java"), driver!("javafx/util/Pair.java")],
            methods: METHODS,
            around: [JAVA_IMPORTS, ""],
            steps: Steps { warnings: &["-nowarn"], build: &["{copy}", "LeetCodeDriver.java", "javafx/util/Pair.java"], run: java!("LeetCodeDriver") },
        },
    },
    Language {
        name: Name::Rust,
        extensions: &["rs"],
        compilers: &["rustc"],
        version: &["--version", "--verbose"],
        standards: RUST_EDITIONS,
        flags: &["-O"],
        whole_program: Steps { warnings: &["-Awarnings"], build: &["{copy}", "-o", "{output}"], run: &["{program}"] },
        driver: Driver {
            files: &[driver!("leetcode.rs")],
            methods: ["solve_n_queens", "total_n_queens"],
            around: ["", RUST_CALL],
            steps: Steps { warnings: &["-Awarnings"], build: &["leetcode.rs", "-o", "{output}"], run: &["{program}"] },
        },
    },
];

impl Language {
    pub fn of(file: &Path) -> Option<&'static Language> {
        let extension = file.extension()?.to_str()?.to_lowercase();
        let has_it = |language: &&Language| language.extensions.contains(&&*extension);
        LANGUAGES.iter().find(has_it)
    }
}

impl Standard {
    /// A compiler that lacks a standard says so by naming its flag.
    pub fn is_named_in(&self, messages: &str) -> bool {
        let first_line = messages.lines().next().unwrap_or_default();
        self.name.is_some() && first_line.contains(self.flags[0])
    }
}
