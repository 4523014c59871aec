//! The second build of a C or C++ program, which looks for an index outside an array.

use super::languages::Words;

#[derive(Clone, Copy, PartialEq)]
pub enum Family {
    Gcc,
    Clang,
}

pub struct Checks {
    pub flags: Words,
    /// What these flags leave unchecked.
    pub missing: Option<&'static str>,
}

/// These go with any of the `Checks`. Judges do not mind a shifted negative number,
/// or an array of length 0 that is never used.
pub const ALWAYS: Words = &[
    "-O1",
    "-g",
    "-fno-sanitize=shift-base,vla-bound",
    "-D_GLIBCXX_DEBUG",
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
];

/// A leak is no failure, and every other finding comes with the calls that led to it.
pub const ENVIRONMENT: [(&str, &str); 3] = [
    (
        "ASAN_OPTIONS",
        "detect_leaks=0:alloc_dealloc_mismatch=0:handle_abort=1:allow_addr2line=1",
    ),
    ("UBSAN_OPTIONS", "print_stacktrace=1:allow_addr2line=1"),
    ("GLIBCXX_DEBUG_MESSAGE_LENGTH", "0"),
];

pub const NO_CHECKS: &str = "any index outside an array";
pub const WITH_LIBCPP: &str =
    "an index outside a vector<bool>, string, std::array or bitset, unless libc++ is recent";

const STOP: &str = "-fno-sanitize-recover=all";
const TRAP: &str = "-fsanitize-undefined-trap-on-error"; // needs none of the sanitizers' libraries

impl Family {
    /// The best first. The first that builds and starts is used.
    #[rustfmt::skip]
    pub fn checks(self) -> &'static [Checks] {
        match self {
            Family::Gcc => &[
                Checks { flags: &["-fsanitize=address,undefined,bounds-strict", STOP], missing: None },
                Checks { flags: &["-fsanitize=undefined,bounds-strict", TRAP], missing: Some("an index through a pointer") },
            ],
            Family::Clang => &[
                Checks { flags: &["-fsanitize=address,undefined", STOP, "-fstrict-flex-arrays=3"], missing: None },
                Checks { flags: &["-fsanitize=address,undefined", STOP], missing: Some("an index outside the last array of a struct") },
                Checks { flags: &["-fsanitize=undefined", TRAP], missing: Some("an index through a pointer, or outside the last array of a struct") },
            ],
        }
    }
}
