//! The user's source file, as a judge would get it.

use super::java;
use super::languages::{Language, Name};
use super::words::code_of;
use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};

/// LeetCode's editor plug-ins submit only the lines between two such marks.
const FIRST_MARKS: [&str; 4] = [
    "@lc code=start",
    "@lc code=begin",
    "leetcode submit region begin",
    "@leet start",
];
const LAST_MARKS: [&str; 3] = ["@lc code=end", "leetcode submit region end", "@leet end"];

pub struct Submission {
    /// As it was typed.
    pub path: PathBuf,
    pub language: &'static Language,
    /// Any line that is left out is empty here, so the others keep their numbers.
    pub text: String,
    /// What the compiler reads.
    pub copy: Vec<u8>,
    /// The lines between a plug-in's marks, counted from 0.
    marked: Option<Range<usize>>,
}

impl Submission {
    /// `None` unless `path` is a file in one of the languages.
    pub fn read(path: &Path) -> Result<Option<Submission>, String> {
        let Some(language) = Language::of(path).filter(|_| path.is_file()) else {
            return Ok(None);
        };
        let bytes =
            fs::read(path).map_err(|why| format!("cannot read {}: {why}", path.display()))?;
        let mut text = code_of(bytes.clone());
        let marked = marked_lines(&text);
        if let Some(lines) = &marked {
            let kept = Vec::from_iter(text.lines().take(lines.end).skip(lines.start));
            text = "\n".repeat(lines.start) + &kept.join("\n") + "\n";
        }
        let copy = match language.name {
            Name::Python if names_another_encoding(&text) => bytes,
            Name::Java => java::without_package(&text).into(),
            _ => text.clone().into(),
        };
        Ok(Some(Submission {
            path: path.into(),
            language,
            text,
            copy,
            marked,
        }))
    }

    /// The name under which the compiler knows it.
    pub fn name_of_copy(&self) -> String {
        match self.language.name {
            Name::Java => java::file_name(&self.text),
            _ => format!("submission.{}", self.language.extensions[0]),
        }
    }

    pub fn file_name(&self) -> String {
        let name = self.path.file_name().unwrap_or_default();
        name.to_string_lossy().into()
    }

    pub fn note_on_marks(&self) -> Option<String> {
        let Range { start, end } = self.marked.clone()?;
        Some(format!(
            "Note:    only lines {} to {end} were used, which stand between your plug-in's marks.",
            start + 1
        ))
    }
}

fn marked_lines(text: &str) -> Option<Range<usize>> {
    let has = |line: &str, marks: &[&str]| marks.iter().any(|mark| line.contains(mark));
    let mut lines = text.lines();
    let start = 1 + lines.position(|line| has(line, &FIRST_MARKS))?;
    let length = lines.position(|line| has(line, &LAST_MARKS))?;
    Some(start..start + length)
}

/// Python reads a file that starts with `# coding: gbk` by itself.
fn names_another_encoding(text: &str) -> bool {
    let mut lines = text.lines().take(2).map(str::to_lowercase);
    lines
        .any(|line| (line.contains("coding:") || line.contains("coding=")) && !line.contains("utf"))
}
