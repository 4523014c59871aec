//! Finds the cases of a folder. The golden tests use this too.

use std::fs;
use std::path::{Path, PathBuf};

pub struct Case {
    /// The `.in` file.
    pub path: PathBuf,
    pub input: Vec<u8>,
    pub expected: Vec<u8>,
}

/// Each `NAME.in` directly in `folder` with its `NAME.out`, smallest first. There must be one.
pub fn cases(folder: &Path) -> Result<Vec<Case>, String> {
    let unreadable = |path: &Path, error| format!("cannot read {}: {error}", path.display());
    let read = |path: &Path| fs::read(path).map_err(|error| unreadable(path, error));
    let mut cases = Vec::new();
    for entry in fs::read_dir(folder).map_err(|error| unreadable(folder, error))? {
        let entry = entry.map_err(|error| unreadable(folder, error))?;
        let is_hidden = entry.file_name().to_string_lossy().starts_with('.');
        let path = entry.path();
        if path.extension() == Some("in".as_ref()) && !is_hidden {
            cases.push(Case {
                input: read(&path)?,
                expected: read(&path.with_extension("out"))?,
                path,
            });
        }
    }
    cases.sort_by_cached_key(|case| (case.input.len(), case.input.clone(), case.path.clone()));
    let none = format!("{folder:?} has no cases: pairs of NAME.in and NAME.out");
    Some(cases).filter(|cases| !cases.is_empty()).ok_or(none)
}
