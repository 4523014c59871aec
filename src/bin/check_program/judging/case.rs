//! One input of a folder, with all that is needed to judge an output.

use super::output::Output;
use super::questions::{Ask, Question};
use super::rules::Folder;
use std::collections::HashSet;
use std::path::PathBuf;

pub struct Case {
    /// The `.in` file.
    pub path: PathBuf,
    pub folder: Folder,
    pub input: String,
    /// Under `Rule::Exact` they serve only to explain, and may be missing.
    pub questions: Vec<Question>,
    pub expected: Output,
}

impl Case {
    /// Whether the input is T, and then one number for each question.
    pub fn starts_with_t(&self) -> bool {
        let words = Vec::from_iter(self.input.split_whitespace());
        let cases = self.questions.len();
        words.len() == cases + 1 && words[0].parse() == Ok(cases) && words[cases] != "0"
    }

    /// Whether it asks for the same count more than once.
    pub fn sizes_repeat(&self) -> bool {
        let mut seen = HashSet::new();
        let mut questions = self.questions.iter();
        questions.any(|question| question.ask == Ask::Count && !seen.insert(question.size))
    }
}
