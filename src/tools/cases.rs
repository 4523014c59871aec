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

/// Each `NAME.in` directly in `folder` with its answer, smallest first. There must be one,
/// and no file that looks like a part of a case may be left out.
pub fn cases(folder: &Path) -> Result<Vec<Case>, String> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).map_err(|error| unreadable(folder, error))? {
        let entry = entry.map_err(|error| unreadable(folder, error))?;
        if !entry.file_name().to_string_lossy().starts_with('.') && !entry.path().is_dir() {
            files.push(entry.path());
        }
    }
    files.sort();
    let inputs = files
        .iter()
        .filter(|it| it.extension() == Some("in".as_ref()));
    let mut cases = inputs.map(|it| case(it)).collect::<Result<Vec<_>, _>>()?;
    let mut faults = Vec::new();
    if cases.is_empty() {
        faults.push(format!("{} has no cases", folder.display()));
    }
    if let Some(stray) = files.iter().find(|file| is_stray(file, &files)) {
        faults.push(format!("{} is part of no case", stray.display()));
    }
    if !faults.is_empty() {
        let rule = "a case is a pair of NAME.in and NAME.out (or NAME.ans)";
        return Err(format!("{}: {rule}", faults.join(", and ")));
    }
    cases.sort_by_cached_key(|case| (case.input.len(), case.input.clone()));
    Ok(cases)
}

/// The case whose input is the file at `path`.
pub fn case(path: &Path) -> Result<Case, String> {
    if path.extension() != Some("in".as_ref()) {
        return Err(format!("{} is no folder, and no NAME.in", path.display()));
    }
    let expected_path = answer_to(path)?;
    Ok(Case {
        input: read(path)?,
        expected: read(&expected_path)?,
        path: path.into(),
        expected_path,
    })
}

/// Whether `file` is named like an input or an answer, but serves as none.
/// A compiler's `a.out` is no answer.
fn is_stray(file: &Path, files: &[PathBuf]) -> bool {
    let parts = ["in", "out", "ans"].map(|it| file.with_extension(it));
    if parts.contains(&file.into()) && files.contains(&parts[0]) {
        return false;
    }
    let name = file
        .file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase();
    let is_compiled = || read(file).is_ok_and(|bytes| text_of(bytes).contains('\0'));
    let mut endings = name.split('.').skip(1);
    endings.any(|it| ["in", "out", "ans"].contains(&it)) && !(name == "a.out" && is_compiled())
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
