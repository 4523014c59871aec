//! One input of a folder, with all that is needed to judge an output.

use super::output::Output;
use super::questions::Question;
use super::rules::Folder;
use std::path::PathBuf;

pub struct LoadedCase {
    /// The `.in` file.
    pub path: PathBuf,
    pub folder: Folder,
    pub input: String,
    /// Under `Rule::Exact` they serve only to explain, and may be missing.
    pub questions: Vec<Question>,
    pub expected: Output,
}

impl LoadedCase {
    /// Whether it asks about a board of this `size`.
    pub fn is_of(&self, size: usize) -> bool {
        self.questions.iter().any(|question| question.size == size)
    }
}
