//! Problems and modules that a user adds, in a copy of the project. Each is run under cargo,
//! and then must either paste to a file that does the same, or be refused with its cause.

use crate::helpers::pasted_files::{compile, rustc, COMMENTED, SHORT};
use crate::helpers::programs::{
    cargo, copy_of_the_project, finish, in_project, piped, run_program, start, Outcome,
};
use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::Path;

/// A name, the user's own items, an expression, and what it prints for the input `INPUT`.
type Problem = (&'static str, &'static str, &'static str, &'static str);

const INPUT: &str = "-5 a,b q Input: 8";

#[rustfmt::skip]
const PASTED: &[Problem] = &[
    ("module", "use n_queens::common;", "common::count(&common::open_board(4))", "2"),
    ("alias", "use n_queens::mirror as half;", "half::count_mirrored(5)", "10"),
    ("group", "use n_queens::{common::{self, open_board as open}, drawing};",
        "drawing::draw(&[0]).len() as u64 + common::count(&open(4))", "4"),
    ("glob", "use n_queens::*;\nuse n_queens::common::*;", "mirror::count_mirrored(4) + count(&open_board(5))", "12"),
    ("own_modules",
        "mod grid { use n_queens::mirror::count_mirrored; pub fn f() -> u64 { count_mirrored(4) } }
         mod solve_n_queens { pub fn f() -> u64 { n_queens::mirror::count_mirrored(5) } }",
        "grid::f() + solve_n_queens::f()", "12"),
    ("same_names", "use n_queens::mirror::count_mirrored;\nfn count() -> u64 { 1 }\nconst MAX_SIZE: u64 = 3;",
        "count_mirrored(4) + count() + MAX_SIZE", "6"),
    ("strings", "const TEXT: &str = \"n_queens:: \n//! a\nb // Not pasted from here on\nuse n_queens::run;\";",
        "TEXT", "n_queens:: \n//! a\nb // Not pasted from here on\nuse n_queens::run;"),
    ("module_strings", "use n_queens::mine::poem;", "poem()", "a \n/// b\n\n\"c\" 7\"crate::"),
    ("nested_strings", "use n_queens::mine;", "mine::poem()", "a \n/// b\n\n\"c\" 7\"crate::"),
    ("traits", "use n_queens::mine::{Pair, Twice};", "Pair::new(2).twice()", "4 10"),
    ("prelude", "use n_queens::boxed::seven;\nfn drop(text: &str) { print!(\"{}\", text) }", "{ drop(\"mine \"); seven() }", "mine 7"),
    ("edition", "", "u8::try_from(7_u32).unwrap()", "7"),
    ("solution", "struct Solution;\nimpl Solution {\n    fn f() -> u8 { 1 }\n}", "Solution::f()", "1"),
    ("std_names", "use std::fmt::Error;", "Error", "an error occurred when formatting an argument"),
    ("judges_variable", "", "option_env!(\"NO_SUCH_JUDGE\").is_some()", "false"),
    ("own_tests", "#[cfg(test)]\nmod tests { const SAMPLE: &str = include_str!(\"../lib.rs\"); }", "7", "7"),
    ("words", "", "format!(\"{} {} {} {}\", input.word().parse::<i32>().unwrap(), input.word(), input.word(), input.word())",
        "-5 a,b q Input:"),
    ("iterator", "use n_queens::common::{open_board, placements};", "placements(&open_board(6)).nth(3).unwrap()[0]", "4"),
    ("look_ahead", "", "input.clone().word().to_owned() + input.word()", "-5-5"),
    ("optimised", "use n_queens::grid::Square;\n#[cfg(not(debug_assertions))]\npub fn show(square: Square) { print!(\"{:?}\", square) }",
        "Square { row: 7, column: 0 }.row", "7"),
    ("runners", "use n_queens::run::{answer, exit_on_error};\npub fn other_main() { exit_on_error(answer(solve)) }", "7", "7"),
    ("big_grid", "use n_queens::grid::{read_grid, read_square};",
        "read_grid(input, 33, b'Q', b'.').unwrap_err().to_string().contains(\"at most 32 rows\") && read_square(input, 0).is_err()",
        "true"),
];

/// The last field is the file and the cause that the refusal names.
#[rustfmt::skip]
const REFUSED: &[Problem] = &[
    ("split", "", "n_queens::split::part::EIGHT", "src/split.rs: `mod part;`"),
    ("included", "", "include_str!(\"../lib.rs\").len()", "src/bin/included.rs: `include_str!`"),
    ("variable", "", "env!(\"CARGO_PKG_NAME\")", "src/bin/variable.rs: `env!`"),
    ("in_lib", "", "n_queens::nine()", "src/bin/in_lib.rs: the pasted file would not compile"),
    ("only_optimised", "#[cfg(not(debug_assertions))]\npub fn f() -> u8 { n_queens::nine() }", "7",
        "src/bin/only_optimised.rs: the pasted file would not compile"),
    ("folder", "", "n_queens::folder::SEVEN", "src/bin/folder.rs: the pasted file would not compile"),
    ("below", "pub fn f() -> u8 { g() }\n// Not pasted from here on\nfn g() -> u8 { 1 }", "f()",
        "src/bin/below.rs: the pasted file would not compile at `pub fn f() -> u8 { g() }`"),
];

const MINE: &str = r##"//! A user's module.
use std::collections::BTreeSet;

const SEVEN: u8 = 7;

pub fn poem() -> String {
    /* a " in /* two */ comments */
    let (text, mark) = (r#"a 
/// b

"c""#, '"');
    format!("{text} {SEVEN}{mark}crate::")
}

pub fn unreached<'a>(_: &'a str) -> BTreeSet<u8> {
    BTreeSet::new()
}

pub struct Pair(u64);

impl Pair {
    pub const fn new(number: u64) -> Pair {
        Pair(number)
    }
}

pub trait Twice {
    fn twice(&self) -> String;
}

impl Twice for Pair {
    fn twice(&self) -> String {
        format!("{} {}", 2 * self.0, crate::mirror::count_mirrored(5))
    }
}
"##;

/// Builds the copy of the project in `folder`, with the user's files added.
fn build(folder: &Path) {
    let write = |path: &str, text: &str| {
        let path = folder.join("src").join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    };
    let lib = fs::read_to_string(in_project("src/lib.rs")).unwrap();
    write(
        "lib.rs",
        &(lib + "pub mod mine; pub mod boxed; pub mod folder; pub mod split; pub fn nine() -> u8 { 9 }"),
    );
    write("mine.rs", &MINE.replace('\n', "\r\n"));
    write(
        "boxed.rs",
        "#[allow(warnings)] pub fn seven() -> u8 { drop(\"theirs\"); 7 }",
    );
    write("folder/mod.rs", "pub const SEVEN: u8 = 7;");
    write("split.rs", "pub mod part;");
    write("split/part.rs", "pub const EIGHT: u8 = 8;");

    let mut command = String::from("build --quiet --bin one_file");
    for (name, items, expression, _) in PASTED.iter().chain(REFUSED) {
        let source = format!(
            "//! Mine.\n\n{items}\nuse n_queens::input::Input;\nuse n_queens::run::run;
use std::io::{{Result, Write}};\n\nfn main() {{ run(solve); }}
fn solve(input: &mut Input, output: &mut dyn Write) -> Result<()> {{
    write!(output, \"{{}}\", {expression})?;
    while !input.at_end() {{ input.word(); }}
    Ok(())\n}}\n"
        );
        write(&format!("bin/{name}.rs"), &source);
        command += &format!(" --bin {name}");
    }
    let built = cargo(folder, &command);
    assert_eq!(built.status, Some(0), "{}", built.stderr);
}

#[test]
#[ignore = "builds a copy of the project; .ci/run runs it"]
fn a_users_problem_is_pasted_rightly_or_refused() {
    let folder = copy_of_the_project();
    build(&folder);
    let built = |name: &str| folder.join(format!("target/debug/{name}{EXE_SUFFIX}"));
    let answer = |source: &str| {
        let program = compile(source, rustc(), &["-O", "--edition=2021"], &folder);
        run_program(&program, INPUT)
    };
    for form in [COMMENTED, SHORT] {
        let paste = |name: &str| finish(start(piped(built("one_file")).arg(name).args(form), ""));
        for (name, _, _, expected) in PASTED {
            assert_eq!(
                run_program(&built(name), INPUT),
                Outcome::answer(expected),
                "{name}"
            );
            let file = paste(name);
            assert_eq!(file.status, Some(0), "{name} {form:?}: {file:?}");
            assert_eq!(file.stderr.contains("bare rustc"), *name == "edition");
            assert_eq!(file.stderr.is_empty(), *name != "edition", "{file:?}");
            assert!(!file.stdout.contains("unreached"), "{name}");
            let expected = Outcome::answer(expected);
            assert_eq!(answer(&file.stdout), expected, "{name} {form:?}");
        }

        // This makes rustc give up before it reads its input.
        let mut unchecked = piped(built("one_file"));
        unchecked.env("RUSTC_LOG_COLOR", "no such colour");
        let file = finish(start(unchecked.arg("std_names").args(form), ""));
        assert!(file.stderr.contains("could not check"), "{file:?}");
        assert_eq!(
            answer(&file.stdout),
            run_program(&built("std_names"), INPUT)
        );

        for (name, _, _, cause) in REFUSED {
            let refusal = paste(name);
            assert_eq!(
                (refusal.status, &*refusal.stdout),
                (Some(1), ""),
                "{name} {form:?}"
            );
            assert!(
                refusal.stderr.starts_with(&format!("error: {cause}")),
                "{refusal:?}"
            );
        }
    }
}
