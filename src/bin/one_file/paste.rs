//! Joins a problem's source and the modules that it uses.
//!
//! This works on text, and leans on two habits of the sources: rustfmt's layout,
//! and `// not pasted` at the end of each line that stays behind.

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

    fn pasted(self) -> String {
        join(
            self.text
                .lines()
                .filter(|line| !line.ends_with("// not pasted")),
        )
    }
}

/// `problem` as one file for its judge.
pub fn one_file(problem: Source) -> String {
    let source = problem.pasted();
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
    let mut used = Vec::new();
    add_modules(code, &mut used);
    used.sort_by_key(|module| (module.name != "common", module.name)); // the backtracker first
    let pasted = |module: &Source| {
        format!(
            "\npub mod {} {{\n{}}}\n",
            module.name,
            indent(&module.pasted())
        )
    };
    used.iter().map(pasted).collect()
}

fn add_modules(code: &str, used: &mut Vec<Source>) {
    let in_name = |c: char| c == '_' || c.is_alphanumeric();
    let paths = code.split(|c: char| !in_name(c) && c != ':');
    for name in paths.flat_map(|path| path.rsplit("::").skip(1)) {
        let found = MODULES.iter().find(|module| module.name == name);
        if let Some(&module) = found.filter(|module| !used.contains(module)) {
            used.push(module);
            add_modules(&module.pasted(), used);
        }
    }
}

fn indent(text: &str) -> String {
    join(text.lines().map(|line| format!("    {line}")))
}

fn join(lines: impl Iterator<Item = impl AsRef<str>>) -> String {
    lines
        .map(|line| line.as_ref().trim_end().to_owned() + "\n")
        .collect()
}

#[test]
fn modules_are_found_however_they_are_imported() {
    let code =
        "use n_queens::{drawing::draw, mirror};\nlet run = mirror::count_mirrored(my_grid::N);";
    let text = modules_used_by(code);
    let names: Vec<&str> = text
        .lines()
        .filter_map(|line| line.strip_prefix("pub mod "))
        .collect();
    assert_eq!(names, ["common {", "drawing {", "mirror {"]);
}
