//! Finds the cases of a folder.

use super::reading::text_of;
use std::fs;
use std::path::{Path, PathBuf};

pub struct Case {
    /// The `.in` file.
    pub path: PathBuf,
    /// The `.out` or `.ans` file.
    pub expected_path: PathBuf,
    pub input: Vec<u8>,
    pub expected: Vec<u8>,
}

/// Each `NAME.in` directly in `folder` with its answer, smallest first. There must be one.
pub fn cases(folder: &Path) -> Result<Vec<Case>, String> {
    let mut cases = Vec::new();
    for entry in fs::read_dir(folder).map_err(|error| unreadable(folder, error))? {
        let entry = entry.map_err(|error| unreadable(folder, error))?;
        let is_hidden = entry.file_name().to_string_lossy().starts_with('.');
        let path = entry.path();
        if path.extension() == Some("in".as_ref()) && !is_hidden {
            let expected_path = answer_to(&path)?;
            cases.push(Case {
                input: read(&path)?,
                expected: read(&expected_path)?,
                path,
                expected_path,
            });
        }
    }
    if cases.is_empty() {
        return Err(format!(
            "{folder:?} has no cases: pairs of NAME.in and NAME.out (or NAME.ans)"
        ));
    }
    cases.sort_by_cached_key(|case| (case.input.len(), case.input.clone(), case.path.clone()));
    Ok(cases)
}

/// `NAME.out`, or Kattis's `NAME.ans`. Beside an `.ans`, the `.out` may be a program's own.
fn answer_to(input: &Path) -> Result<PathBuf, String> {
    let (out, ans) = (input.with_extension("out"), input.with_extension("ans"));
    if !ans.exists() {
        return Ok(out);
    } else if !out.exists() {
        return Ok(ans);
    }
    let (out_text, ans_text) = (text_of(read(&out)?), text_of(read(&ans)?));
    if out_text.split_whitespace().eq(ans_text.split_whitespace()) {
        Ok(ans)
    } else {
        let (out, ans) = (out.display(), ans.display());
        Err(format!("{out} and {ans} differ: keep only the right one"))
    }
}

fn read(path: &Path) -> Result<Vec<u8>, String> {
    fs::read(path).map_err(|error| unreadable(path, error))
}

fn unreadable(path: &Path, error: std::io::Error) -> String {
    format!("cannot read {}: {error}", path.display())
}
