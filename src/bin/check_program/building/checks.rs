//! The second build of a C or C++ program, which looks for an index outside an array.

use super::builder::{Builder, NoBuild};
use super::languages::{CommandWords, Name, Standard, Words};
use std::ffi::OsString;
use std::time::Duration;

#[derive(Default)]
pub struct Checked {
    pub command: Option<CommandWords>,
    /// What it cannot look for, and why.
    pub gaps: Vec<String>,
}

struct Checks {
    flags: Words,
    /// What these flags leave unchecked.
    missing: &'static str,
}

/// These go with any of the `Checks`.
const ALWAYS: Words = &[
    "-w",
    "-O1",
    "-g",
    "-D_GLIBCXX_DEBUG",
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG",
];
const STOP: &str = "-fno-sanitize-recover=all";
const TRAP: &str = "-fsanitize-undefined-trap-on-error"; // needs none of the sanitizers' libraries
/// Only LeetCode minds a shifted negative number, or an array of length 0 that is never used.
const LENIENT: &str = "-fno-sanitize=shift-base,vla-bound";
const LENIENT_ON_GCC_5: &str = "-fno-sanitize=shift,vla-bound";
const POINTER_OR_STRUCT: &str = "an index through a pointer, or outside the last array of a struct";

/// The best first. The first that builds and starts is used.
#[rustfmt::skip]
const GCC: &[Checks] = &[
    Checks { flags: &["-fsanitize=address,undefined,bounds-strict", STOP, LENIENT], missing: "" },
    Checks { flags: &["-fsanitize=undefined,bounds-strict", TRAP, LENIENT], missing: "an index through a pointer" },
    Checks { flags: &["-fsanitize=undefined", TRAP, LENIENT_ON_GCC_5], missing: POINTER_OR_STRUCT },
    Checks { flags: &[], missing: "an index outside a plain array" },
];
#[rustfmt::skip]
const CLANG: &[Checks] = &[
    Checks { flags: &["-fsanitize=address,undefined", STOP, LENIENT, "-fstrict-flex-arrays=3"], missing: "" },
    Checks { flags: &["-fsanitize=address,undefined", STOP, LENIENT], missing: "an index outside the last array of a struct" },
    Checks { flags: &["-fsanitize=undefined", TRAP, LENIENT], missing: POINTER_OR_STRUCT },
];

const EMPTY_MAIN: &str = "int main(void) { return 0; }\n";
/// The compiler's message names what this libc++ cannot check.
const LIBRARY: &str = r#"#include <stdio.h>
#if defined(_LIBCPP_VERSION) && _LIBCPP_VERSION < 180000
#pragma message "lacks: a vector<bool>, string, std::array or bitset;"
#elif defined(_LIBCPP_VERSION) && _LIBCPP_VERSION < 200000
#pragma message "lacks: a vector<bool> or bitset;"
#endif
"#;

/// Most programs end within this on an empty input, and that saves the probe.
const GLANCE: Duration = Duration::from_millis(100);
/// Enough for an empty `main` to end, on a busy machine too.
const STARTING_TIME: Duration = Duration::from_secs(5);

/// Why some checks cannot be made.
#[derive(Clone, Copy, PartialEq)]
pub enum Obstacle {
    Compiler,
    System,
    Source,
    Time,
}

impl Obstacle {
    fn gap(self, missing: &str) -> String {
        let reason = match self {
            Obstacle::Compiler => "this compiler has no such check",
            Obstacle::System => "the sanitizer does not start here",
            Obstacle::Source => "your file does not compile with that check",
            Obstacle::Time => "the checked build ran out of time while it compiled",
        };
        format!("for {missing}: {reason}")
    }
}

fn all_checks(builder: &Builder) -> &'static [Checks] {
    match builder.source.language.name {
        Name::C | Name::Cpp if builder.compiler.is_clang => CLANG,
        Name::C | Name::Cpp => GCC,
        _ => &[],
    }
}

/// The build with the best checks. Other languages need none.
pub fn best(builder: &Builder, standard: &Standard) -> Result<Checked, Obstacle> {
    match all_checks(builder).first() {
        Some(checks) => checks.build(builder, standard),
        None => Ok(Checked::default()),
    }
}

/// The `best` build, or else the best that can be made.
pub fn or_weaker(
    best: Result<Checked, Obstacle>,
    builder: &Builder,
    standard: &Standard,
) -> Checked {
    let mut obstacle = match best {
        Ok(checked) => return checked,
        Err(obstacle) => obstacle,
    };
    for checks in &all_checks(builder)[1..] {
        if obstacle == Obstacle::Time {
            break; // each further try could take as long
        }
        match checks.build(builder, standard) {
            Ok(mut checked) => {
                checked.gaps.push(obstacle.gap(checks.missing));
                return checked;
            }
            Err(next) => obstacle = next,
        }
    }
    Checked {
        command: None,
        gaps: vec![obstacle.gap("any index outside an array")],
    }
}

impl Checks {
    /// The address sanitizer dies or hangs under a cap on address space, and on some kernels.
    /// An empty `main` tells that from a fault of the user's file.
    fn build(&self, builder: &Builder, standard: &Standard) -> Result<Checked, Obstacle> {
        let mut flags = [standard.flags, self.flags, ALWAYS].concat();
        if builder.class.is_some() {
            flags.retain(|flag| ![LENIENT, LENIENT_ON_GCC_5].contains(flag));
        }
        let ends_well = |command: &[OsString], limit: Duration| {
            let run = builder.workshop.run(command, limit);
            run.is_ok_and(|run| run.ending.is_success())
        };
        let command = match builder.build("checked", &flags) {
            Ok(built) => Some(built.command),
            Err(NoBuild::Refused(_)) => None,
            Err(NoBuild::Stopped(_)) => return Err(Obstacle::Time),
        };
        if !command.as_ref().is_some_and(|it| ends_well(it, GLANCE)) {
            let probe = builder.probe(EMPTY_MAIN, &flags);
            if !ends_well(&probe.ok_or(Obstacle::Compiler)?.command, STARTING_TIME) {
                return Err(Obstacle::System);
            }
        }
        Ok(Checked {
            command: Some(command.ok_or(Obstacle::Source)?),
            gaps: Vec::from_iter(gap_of_libcpp(builder)),
        })
    }
}

fn gap_of_libcpp(builder: &Builder) -> Option<String> {
    if !builder.compiler.is_clang || builder.source.language.name != Name::Cpp {
        return None;
    }
    let messages = builder.probe(LIBRARY, &["-fsyntax-only"])?.messages;
    let (types, _) = messages.split_once("lacks: ")?.1.split_once(';')?;
    Some(format!("for an index outside {types}: libc++ is too old"))
}
