//! Knows this project's own files, in any checkout.

use std::fs;
use std::path::Path;

const PARTS: &[&str] = &[
    "src",
    "tests",
    "testdata",
    ".ci",
    ".git",
    ".gitattributes",
    ".gitignore",
    "Cargo.toml",
    "Cargo.lock",
    "README.md",
];

/// Whether `file` exists and is one of them, by whatever path or symbolic link it is named.
pub fn owns(file: &Path) -> bool {
    let Ok(file) = file.canonicalize() else {
        return false;
    };
    let name = format!("name = {:?}", env!("CARGO_PKG_NAME"));
    file.ancestors().any(|root| {
        let manifest = || fs::read_to_string(root.join("Cargo.toml")).unwrap_or_default();
        PARTS.iter().any(|part| file.starts_with(root.join(part)))
            && manifest().lines().any(|line| line == name)
    })
}
