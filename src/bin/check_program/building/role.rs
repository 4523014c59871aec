//! Is a source a whole program, a `Solution` for LeetCode, or a function that nothing here calls?

use super::languages::{Driver, Name};
use super::source::Source;
use super::words::{words, Word};
use crate::judging::rules::{Folder, LeetCode};

/// A source that has one of these words reads its own input.
const WAYS_TO_READ: &str = "cin scanf getchar gets input fileinput stdin open read \
    Scanner BufferedReader InputStreamReader BufferedInputStream DataInputStream StreamTokenizer";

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
}

/// What `source` is run as, on the cases of a `folder`. `None` for a whole program.
pub fn class_of(source: &Source, folder: &Folder) -> Result<Option<Class>, String> {
    let (language, path) = (source.language, source.path.display());
    let words = words(&source.text, language.name);
    let has = |names: &str| {
        let is_named = |word: &Word| names.split(' ').any(|name| name == word.text);
        words.iter().any(is_named)
    };
    let class_for = |problem: LeetCode| Class {
        driver: &language.driver,
        problem,
    };
    let classes = folder.leetcode.into_iter().chain(LeetCode::BOTH);
    let written = classes.map(class_for).find(|class| has(class.method()));
    let reads = has(WAYS_TO_READ) || source.text.contains("input("); // it may be in an f-string
    let has_main = has_main(source, &words);
    let is_function = !has_main && (has("(") || has("Solution"));
    let depth = solutions_depth(&words);
    let is_outermost = match language.name {
        Name::C => written.is_some() && !(reads && has_main),
        _ => depth == Some(0),
    };

    match (written, folder.leetcode) {
        (Some(class), Some(problem)) if is_outermost && class.problem == problem => Ok(written),
        _ if reads && has_main => Ok(None),
        (Some(_), Some(_)) if is_outermost => Ok(written), // it will be sent to the other folder
        (Some(class), None) if is_outermost && !has_main => Err(format!(
            "{path} is written for LeetCode, with no main: check it on testdata/leetcode_{}",
            class.problem.number()
        )),
        (Some(_), Some(_)) if depth.is_some() => Err(format!(
            "{path} has its Solution inside something else: keep only the class Solution"
        )),
        (_, Some(problem)) if is_function => {
            let method = class_for(problem).method();
            Err(match language.name {
                Name::C => format!("{path} has no function {method}"),
                _ => format!("{path} has no method {method} in a class Solution"),
            })
        }
        // A `main` that only tries the judge's function out reads nothing.
        _ if is_function || folder.function.is_some_and(has) && !reads => Err(format!(
            "{path} is a function that nothing here calls: \
             add a main that reads a case's .in file from stdin, and prints its .out file"
        )),
        _ => Ok(None),
    }
}

/// How many braces are open around the class `Solution`, if there is one.
fn solutions_depth(words: &[Word]) -> Option<i32> {
    let is_class = |word: &Word| ["class", "struct", "impl"].contains(&word.text);
    let pairs = words.windows(2);
    let classes = pairs.filter(|pair| is_class(&pair[0]) && pair[1].text == "Solution");
    classes.map(|pair| pair[1].depth).min()
}

/// In Python, a `main` is any line with no indentation that does more than define a name,
/// or that calls `main`.
fn has_main(source: &Source, words: &[Word]) -> bool {
    if source.language.name != Name::Python {
        return words.iter().any(|word| word.text == "main");
    }
    words.windows(2).any(|pair| {
        let (word, next) = (pair[0], pair[1]);
        let starts_line = word.start == 0 || source.text[..word.start].ends_with('\n');
        let defines = ["def", "class", "import", "from", "@", ")", "]", "}"].contains(&word.text);
        let is_a_statement = starts_line && !defines && next.text != "=";
        let keeps_mains_result = word.text == "=" && next.text == "main";
        is_a_statement || keeps_mains_result
    })
}
