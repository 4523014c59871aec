//! Finds the cases of a folder.

use super::reading::text_of;
use std::path::{Path, PathBuf};
use std::{fs, io};

pub struct CaseFiles {
    /// The `.in` file.
    pub path: PathBuf,
    /// The `.out` or `.ans` file.
    pub expected_path: PathBuf,
    /// As it was saved.
    pub input: Vec<u8>,
    /// In whatever way it was saved, its line ends are `\n`.
    pub expected: String,
}

/// What was found in a folder.
#[derive(Default)]
pub struct Survey {
    pub cases: Vec<CaseFiles>,
    /// A sentence for each file that looks like a part of a case, but gives none.
    pub faults: Vec<String>,
}

const RULE: &str = "a case is a pair of NAME.in and NAME.out (or NAME.ans)";

/// Each `NAME.in` directly in `folder` with its answer, smallest first. There must be one,
/// and no file that looks like a part of a case may be left out.
pub fn cases(folder: &Path) -> Result<Vec<CaseFiles>, String> {
    let mut survey = Survey::default();
    survey.add(folder);
    if survey.faults.is_empty() {
        return Ok(survey.cases);
    }
    survey.faults.truncate(2); // a folder with no case names its first stray file too
    Err(survey.faults.join("\n"))
}

impl Survey {
    /// Adds what is directly in `folder`. The smallest case stays first.
    pub fn add(&mut self, folder: &Path) {
        let files = match files_in(folder) {
            Ok(files) => files,
            Err(error) => return self.faults.push(unreadable(folder, error)),
        };
        let is_input = |file: &PathBuf| file.extension() == Some("in".as_ref());
        if !files.iter().any(is_input) {
            let folder = folder.display();
            self.faults.push(format!("{folder} has no cases: {RULE}"));
        }
        for file in &files {
            if is_input(file) {
                match case(file) {
                    Ok(case) => self.cases.push(case),
                    Err(fault) => self.faults.push(fault),
                }
            } else if is_stray(file, &files) {
                let file = file.display();
                self.faults
                    .push(format!("{file} is part of no case: {RULE}"));
            }
        }
        self.cases
            .sort_by_cached_key(|case| (case.input.len(), case.input.clone()));
    }
}

/// Sorted, and without the hidden ones.
fn files_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if !entry.file_name().to_string_lossy().starts_with('.') && !entry.path().is_dir() {
            files.push(entry.path());
        }
    }
    files.sort();
    Ok(files)
}

/// The case whose input is the file at `path`.
pub fn case(path: &Path) -> Result<CaseFiles, String> {
    if path.extension() != Some("in".as_ref()) {
        return Err(format!("{} is no folder, and no NAME.in", path.display()));
    }
    let expected_path = answer_to(path)?;
    Ok(CaseFiles {
        input: read(path)?,
        expected: with_plain_line_ends(text_of(read(&expected_path)?)),
        path: path.into(),
        expected_path,
    })
}

fn with_plain_line_ends(text: String) -> String {
    match text.contains('\r') {
        true => text.replace("\r\n", "\n").replace('\r', "\n"),
        false => text, // it may be large
    }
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

fn unreadable(path: &Path, error: io::Error) -> String {
    format!("cannot read {}: {error}", path.display())
}
