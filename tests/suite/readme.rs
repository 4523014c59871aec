//! The README against the sources that it speaks of.

use crate::helpers::programs::in_project;
use std::fs;

fn read(path: &str) -> String {
    fs::read_to_string(in_project(path)).unwrap()
}

/// The lines of `text`, without their indentation.
fn unindented(text: &str) -> String {
    let lines = text.trim().lines().map(str::trim);
    Vec::from_iter(lines).join("\n")
}

/// In a quotation, a line `// ...` stands for some lines that are left out.
#[test]
fn the_lessons_code_is_quoted_from_the_sources() {
    let readme = read("README.md");
    let lesson = readme
        .split("\n## ")
        .find(|part| part.starts_with("The lesson"));
    let blocks = Vec::from_iter(lesson.unwrap().split("```rust\n").skip(1));
    let sources = ["src/bin/trace_search.rs", "src/common.rs"];
    assert_eq!(blocks.len(), sources.len());
    for (block, path) in blocks.iter().zip(sources) {
        let source = unindented(&read(path));
        let mut rest = source.as_str();
        let (code, _) = block.split_once("```").unwrap();
        for piece in code.split("// ...").map(unindented) {
            let found = rest.split_once(&format!("\n{piece}\n"));
            rest = found.unwrap_or_else(|| panic!("{path} lacks:\n{piece}")).1;
        }
    }
}
