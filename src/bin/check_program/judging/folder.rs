//! Loads a folder's cases, and refuses any that cannot be trusted.

use super::case::LoadedCase;
use super::output::Output;
use super::rules::{Folder, Rule};
use super::verdict::judge_expected;
use n_queens::tools::cases;
use n_queens::tools::reading::{read_input, text_of};
use std::path::Path;

/// The cases of a folder, smallest first, or the one case whose `.in` file is at `path`.
pub fn load(path: &Path) -> Result<Vec<LoadedCase>, String> {
    let is_missing = |part: &&Path| part.ends_with("testdata") && !part.exists();
    if let Some(testdata) = path.ancestors().find(is_missing) {
        return Err(format!(
            "there is no folder {}. The cases are in this project's checkout: \
             run this there, or give the whole path of its testdata",
            testdata.display()
        ));
    }
    let (folder, files) = match path.parent() {
        Some(folder) if path.is_file() => (folder, vec![cases::case(path)?]),
        _ => (path, cases::cases(path)?),
    };
    let folder = Folder::at(folder);
    files.into_iter().map(|it| load_case(folder, it)).collect()
}

fn load_case(folder: Folder, files: cases::CaseFiles) -> Result<LoadedCase, String> {
    let input = text_of(files.input);
    let questions = match read_input(&input, folder.read) {
        Ok(questions) => questions,
        Err(_) if folder.rule == Rule::Exact => Vec::new(),
        Err(error) => return Err(format!("{}: {error}", files.path.display())),
    };
    let case = LoadedCase {
        path: files.path,
        folder,
        input,
        questions,
        expected: Output::new(files.expected.into()),
    };
    match judge_expected(&case) {
        Ok(()) => Ok(case),
        Err(rejection) => Err(format!(
            "{}: line {}: the rule of {} does not take this answer; mend the file, or remove the case",
            files.expected_path.display(),
            rejection.line + 1,
            folder.name
        )),
    }
}
