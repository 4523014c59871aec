//! In LeetCode's folders, is a source a `Solution` for the driver, or a whole program?

use super::languages::{Driver, Name};
use super::submission::Submission;
use super::words::{find_outermost, words};
use crate::judging::rules::LeetCode;

/// A `Solution` for one of LeetCode's problems. In C, it is the bare function.
#[derive(Clone, Copy)]
pub struct Class {
    pub driver: &'static Driver,
    pub problem: LeetCode,
}

impl Class {
    pub fn method(self) -> &'static str {
        let [list, count] = self.driver.methods;
        match self.problem {
            LeetCode::List => list,
            LeetCode::Count => count,
        }
    }

    pub fn is_in(self, source: &Submission) -> bool {
        let words = words(&source.text, source.language.name);
        let has = |phrase: &str| find_outermost(&words, phrase).is_some();
        let has_form = match source.language.name {
            // Beside a `main`, only LeetCode's own signature counts.
            Name::C if has("main (") => {
                has("* * * solveNQueens (") || has("int totalNQueens ( int _ )")
            }
            Name::C => true,
            _ => has("class Solution") || has("struct Solution") || has("impl Solution"),
        };
        has_form && words.iter().any(|word| word.text == self.method())
    }
}

/// The driver renames a user's own `main`, which may still end with no `return`.
pub fn with_lenient_main(cpp: &str) -> String {
    let words = words(cpp, Name::Cpp);
    let main = &words[find_outermost(&words, "main (").unwrap_or(words.len())..];
    let mut cpp = cpp.to_owned();
    if let Some(brace) = main.iter().find(|word| word.text == "{") {
        let pragma = r#" _Pragma("GCC diagnostic ignored \"-Wreturn-type\"")"#;
        cpp.insert_str(brace.start + 1, pragma);
    }
    cpp
}
