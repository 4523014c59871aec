//! Joins a problem's source and the modules that it uses.
//!
//! This works on text, and leans on three habits of the sources: rustfmt's
//! layout; a module named in full (`n_queens::x` in a problem, `super::x` in a
//! module, never in braces); and `// not pasted` on each line that stays behind.

/// A source file, named without its `.rs`.
#[derive(Clone, Copy, PartialEq)]
pub struct Source {
    pub name: &'static str,
    pub text: &'static str,
}

include!(concat!(env!("OUT_DIR"), "/sources.rs"));

impl Source {
    /// The header's first line, which names the judges and the task.
    pub fn title(self) -> &'static str {
        let first = self.text.lines().next().unwrap_or_default();
        first.trim_start_matches("//! ")
    }

    fn pasted_lines(self) -> impl Iterator<Item = &'static str> {
        self.text
            .lines()
            .filter(|line| !line.ends_with("// not pasted"))
    }
}

/// `problem` as one file for its judge.
pub fn one_file(problem: Source) -> String {
    let source = join(problem.pasted_lines());
    let header = source.lines().map_while(|line| line.strip_prefix("//!"));
    let header = join(header.map(|line| format!("//{line}")));
    match solution_block(&source) {
        // LeetCode brings its own `main` and items, whose names must not meet ours.
        Some(block) => {
            let modules = indent(modules_used_by(block).trim_start());
            format!("{header}\n{block}\n#[allow(dead_code)]\nmod n_queens {{\n{modules}}}\n")
        }
        None => {
            let code = join(source.lines().skip(header.lines().count()));
            header + &code.replace("n_queens::", "crate::") + &modules_used_by(&code)
        }
    }
}

fn solution_block(source: &str) -> Option<&str> {
    let block = &source[source.find("\nimpl Solution {\n")? + 1..];
    block.split_inclusive("\n}\n").next()
}

/// The modules that `code` reaches, directly or not, each as a `pub mod`.
fn modules_used_by(code: &str) -> String {
    let mut used: Vec<Source> = named_in(code, "n_queens").collect();
    let mut text = String::new();
    let mut next = 0;
    while let Some(&module) = used.get(next) {
        let body = join(module.pasted_lines());
        for other in named_in(&body, "super") {
            if !used.contains(&other) {
                used.push(other);
            }
        }
        let pasted = format!("\npub mod {} {{\n{}}}\n", module.name, indent(&body));
        // The backtracker is what a reader wants first.
        text.insert_str(
            if module.name == "common" {
                0
            } else {
                text.len()
            },
            &pasted,
        );
        next += 1;
    }
    text
}

fn named_in<'a>(code: &'a str, parent: &'a str) -> impl Iterator<Item = Source> + 'a {
    let is_named = move |module: &Source| {
        let path = format!("{parent}::{}", module.name);
        let mut followers = code.split(&path).skip(1);
        followers.any(|rest| !rest.starts_with(|c: char| c == '_' || c.is_alphanumeric()))
    };
    MODULES.iter().copied().filter(is_named)
}

fn indent(text: &str) -> String {
    join(text.lines().map(|line| format!("    {line}")))
}

fn join(lines: impl Iterator<Item = impl AsRef<str>>) -> String {
    lines
        .map(|line| line.as_ref().trim_end().to_owned() + "\n")
        .collect()
}
