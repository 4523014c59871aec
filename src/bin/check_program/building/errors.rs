//! What is shown of a file that does not compile.

use super::builder::Builder;
use super::languages::Name;
use super::submission::Submission;

const MESSAGE_LINES: usize = 15;

/// How the linkers, rustc and Java say that there is no `main`.
const NO_MAIN: [&str; 7] = [
    "reference to `main'",
    "WinMain",
    "symbol: main",
    "\"_main\", referenced",
    "error[E0601]",
    "Main method not found",
    "load main class",
];

pub const ADD_A_MAIN: &str = "\
Is it a function that nothing here calls? Then add a main that reads the input and prints.
A Solution for LeetCode is called only on testdata/leetcode_51 and testdata/leetcode_52.";
const NO_UTHASH: &str =
    "LeetCode has uthash.h, and we do not. Put it beside your file, and write #include \"uthash.h\".";

pub fn lacks_main(messages: &str) -> bool {
    NO_MAIN.iter().any(|words| messages.contains(words))
}

/// Whether the syntax was right, so that no other standard would help.
pub fn is_final(messages: &str) -> bool {
    lacks_main(messages) || first_error(messages).contains("-Werror")
}

/// Of each standard's messages, the first with the fewest errors that starts in the user's file.
/// In Java it is the last, since only that try has the helpers.
pub fn most_telling(mut refusals: Vec<String>, source: &Submission) -> String {
    let place = source.file_name() + ":";
    let rank = |said: &String| {
        let mut first_error = from_first_error(said).take(2); // rustc gives its place below it
        match first_error.any(|line| line.contains(&place)) {
            true => said.lines().filter(|line| is_error(line)).count(),
            false => usize::MAX,
        }
    };
    let chosen = match source.language.name {
        Name::Java => refusals.pop(),
        _ => refusals.into_iter().min_by_key(rank),
    };
    chosen.unwrap_or_default()
}

pub fn does_not_compile(builder: &Builder, messages: &str) -> String {
    let path = builder.source.path.display();
    let mut lines = vec![format!("{path} does not compile")];
    lines.extend(builder.notes());
    let first_error = first_error(messages);
    if lacks_main(messages) && builder.wanted.is_none() {
        lines.push(ADD_A_MAIN.into());
    } else if first_error.contains("uthash.h") || first_error.contains("UT_hash_handle") {
        lines.push(NO_UTHASH.into());
    }
    lines.push(String::new());
    let mut shown = Vec::from_iter(messages.trim_end().lines());
    if messages.contains(": warning: ") && !first_error.is_empty() {
        shown = from_first_error(messages).collect(); // warnings must not take all the room
    }
    let shown = shown.iter().take(MESSAGE_LINES);
    lines.extend(shown.map(|line| String::from_iter(line.chars().take(300))));
    lines.join("\n")
}

pub fn first_error(messages: &str) -> &str {
    from_first_error(messages).next().unwrap_or_default()
}

fn from_first_error(messages: &str) -> impl Iterator<Item = &str> {
    messages.lines().skip_while(|line| !is_error(line))
}

fn is_error(line: &str) -> bool {
    line.contains("error:") || line.starts_with("error[")
}
