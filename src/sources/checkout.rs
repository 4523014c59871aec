//! Finds the sources that can be pasted. The build script uses this too.

use std::path::Path;
use std::{fs, io};

/// Each `NAME.rs` directly in one of these is a problem.
pub const PROBLEMS: &[&str] = &["src/bin", "src/bin/judges"];
/// Each `NAME.rs` directly in one of these is a module that a pasted file may hold.
pub const MODULES: &[&str] = &["src", "src/search", "src/format", "src/reader/pasted"];

#[derive(Clone)]
pub struct SourceFile {
    /// From the project's root, with `/` on every system.
    pub path: String,
    pub text: String,
}

/// The sources in these `folders` of the project at `root`, sorted by their paths.
pub fn read(root: &Path, folders: &[&str]) -> io::Result<Vec<SourceFile>> {
    let mut sources = Vec::new();
    for folder in folders {
        for entry in fs::read_dir(root.join(folder))? {
            let file = entry?.file_name().to_string_lossy().into_owned();
            if file.ends_with(".rs") && !file.starts_with('.') {
                let path = format!("{folder}/{file}");
                // The compiler, too, reads a source without CRs and a byte-order mark.
                let text = String::from_utf8_lossy(&fs::read(root.join(&path))?).into_owned();
                let text = text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n");
                sources.push(SourceFile { path, text });
            }
        }
    }
    sources.sort_by(|a, b| a.path.cmp(&b.path));
    Ok(sources)
}
