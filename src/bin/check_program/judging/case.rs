//! One input of a folder, with all that is needed to judge an output.

use super::output::Output;
use super::problems::Problem;
use super::questions::Question;
use std::path::PathBuf;

pub struct Case {
    /// The `.in` file.
    pub path: PathBuf,
    pub problem: &'static Problem,
    pub input: String,
    /// Under `Rule::Exact` they serve only to explain, and may be missing.
    pub questions: Vec<Question>,
    pub expected: Output,
}
