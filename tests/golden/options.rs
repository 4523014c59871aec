//! The command line: what Cargo and editors pass to any test, as far as it has a meaning here.

pub const USAGE: &str = "\
Runs each problem's program on its cases in testdata, and on the example at the top of its file.
Then it compiles the pasted file with `rustc -O`, and runs that on them too, except on the cases in
a folder named extra. A case has 10 seconds, and the first that runs out of time ends the run.
`oj test -d` reads the same folders, but takes only the solution in the .out file.

    cargo test --test golden          every problem
    cargo test --test golden count    that problem, or those whose names hold this text

Options, after --: --list, --exact, --skip TEXT, --fail-fast, --help. No golden test is ignored,
so --ignored runs none. The other options of Rust's own runner are taken, and change nothing.";

const WITHOUT_EFFECT: &[&str] = &[
    "--nocapture",
    "--no-capture",
    "--show-output",
    "--include-ignored",
    "--test",
    "--quiet",
    "-q",
    "--report-time",
    "--ensure-time",
    "--shuffle",
    "--exclude-should-panic",
    "--force-run-in-process",
];
/// Each of these has a value.
const ALSO_WITHOUT_EFFECT: &[&str] = &[
    "--test-threads",
    "--shuffle-seed",
    "--color",
    "--format",
    "--logfile",
    "-Z",
];

#[derive(Default)]
pub struct Options {
    pub wants_help: bool,
    pub wants_list: bool,
    pub fails_fast: bool,
    wants_none: bool,
    is_exact: bool,
    filters: Vec<String>,
    skips: Vec<String>,
}

impl Options {
    pub fn read(mut words: impl Iterator<Item = String>) -> Result<Options, String> {
        let mut options = Options::default();
        while let Some(word) = words.next() {
            let (option, attached) = match word.split_once('=') {
                Some((option, value)) => (option, Some(value.to_owned())),
                None => (&*word, None),
            };
            let value = || {
                attached
                    .or_else(|| words.next())
                    .ok_or(format!("{option} needs a value"))
            };
            match option {
                "--help" | "-h" => options.wants_help = true,
                "--list" => options.wants_list = true,
                "--fail-fast" => options.fails_fast = true,
                "--ignored" | "--bench" => options.wants_none = true,
                "--exact" => options.is_exact = true,
                "--skip" => options.skips.push(value()?),
                _ if ALSO_WITHOUT_EFFECT.contains(&option) => drop(value()?),
                _ if WITHOUT_EFFECT.contains(&option) || option.starts_with("-Z") => {}
                _ if option.starts_with('-') => {
                    return Err(format!("found {option}, expected a problem or an option"))
                }
                _ => options.filters.push(word),
            }
        }
        Ok(options)
    }

    /// Whether to test this one of `all` the problems.
    /// A whole name picks only its own test, so `count` leaves `count_fast` out.
    pub fn picks(&self, problem: &str, all: &[String]) -> bool {
        let fits = |filter: &String| {
            let is_name_of = |other: &str| filter == other || *filter == test_name(other);
            match self.is_exact || all.iter().any(|other| is_name_of(other)) {
                true => is_name_of(problem),
                false => test_name(problem).contains(filter),
            }
        };
        let is_wanted = self.filters.is_empty() || self.filters.iter().any(fits);
        is_wanted && !self.wants_none && !self.skips.iter().any(fits)
    }
}

pub fn test_name(problem: &str) -> String {
    format!("golden::{problem}")
}
