//! The user's source file, and the few things that must be known of its code.

use super::languages::{Driver, Language, Name};
use super::words::{words, Word};
use crate::judging::problems::LeetCode;
use n_queens::tools::reading::text_of;
use std::fs;
use std::path::{Path, PathBuf};

/// A source that has one of these words reads its own input.
const WAYS_TO_READ: &[&str] = &[
    "cin",
    "scanf",
    "input",
    "stdin",
    "open",
    "Scanner",
    "BufferedReader",
];

pub struct Source {
    /// As it was typed.
    pub path: PathBuf,
    pub language: &'static Language,
    pub text: String,
}

impl Source {
    /// `None` unless `path` is a file in one of the languages.
    pub fn read(path: &Path) -> Result<Option<Source>, String> {
        let Some(language) = Language::of(path).filter(|_| path.is_file()) else {
            return Ok(None);
        };
        let bytes = fs::read(path).map_err(|error| format!("cannot read {path:?}: {error}"))?;
        Ok(Some(Source {
            path: path.into(),
            language,
            text: text_of(bytes),
        }))
    }

    fn words(&self) -> Vec<Word<'_>> {
        words(&self.text, self.language.name)
    }

    /// The driver that this needs in a `folder` of LeetCode's, and the problem that it is run as.
    /// `None` for a whole program.
    pub fn driver(&self, folder: Option<LeetCode>) -> Result<Option<Class>, String> {
        let words = self.words();
        let has = |names: &[&str]| words.iter().any(|word| names.contains(&word.text));
        let is_the_class = |pair: &[Word]| {
            let kinds = ["class", "struct", "impl"];
            kinds.contains(&pair[0].text) && pair[1].text == "Solution" && pair[1].depth == 0
        };
        let driver = self.language.driver.as_ref();
        let Some(driver) = driver.filter(|_| words.windows(2).any(is_the_class)) else {
            return Ok(None);
        };
        let class_for = |problem: LeetCode| Class { driver, problem };
        let is_written = |class: &Class| has(&[class.method()]);
        if let Some(class) = folder.map(class_for).filter(is_written) {
            return Ok(Some(class));
        } else if has(WAYS_TO_READ) {
            return Ok(None);
        }

        let path = self.path.display();
        let mut classes = [LeetCode::List, LeetCode::Count].into_iter().map(class_for);
        match (classes.find(is_written), folder) {
            (Some(other), Some(_)) => Ok(Some(other)), // it will be sent to the other folder
            _ if has(&["main", "__name__"]) => Ok(None),
            (Some(class), None) => Err(format!(
                "{path} is a class for LeetCode, with no main: check it on testdata/leetcode_{}",
                class.problem.number()
            )),
            (None, Some(problem)) => {
                let method = class_for(problem).method();
                Err(format!("{path}: Solution has no method {method}"))
            }
            (None, None) => Ok(None),
        }
    }

    /// The name under which the compiler knows it. Java wants that of the public class.
    pub fn name_of_copy(&self) -> String {
        match self.language.name {
            Name::Python => self.file_name(),
            Name::Java => self.java_classes().public.unwrap_or("Main").to_owned() + ".java",
            _ => format!("submission.{}", self.language.extensions[0]),
        }
    }

    pub fn file_name(&self) -> String {
        self.path
            .file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .into()
    }

    pub fn main_class(&self) -> &str {
        let classes = self.java_classes();
        classes.with_main.or(classes.public).unwrap_or("Main")
    }

    /// Its text, on the same lines. A Java `package` is left out, as it names a folder.
    pub fn text_of_copy(&self) -> String {
        let words = self.words();
        let end = words.iter().find(|word| word.text == ";");
        match (words.first(), end) {
            (Some(first), Some(end)) if first.text == "package" => {
                let (before, after) = (&self.text[..first.start], &self.text[end.start + 1..]);
                before.to_owned() + after
            }
            _ => self.text.clone(),
        }
    }

    fn java_classes(&self) -> JavaClasses<'_> {
        let mut classes = JavaClasses::default();
        let (mut is_public, mut class) = (false, None);
        for pair in self.words().windows(2) {
            match (pair[0].depth, pair[0].text, pair[1].text) {
                (0, "{", _) => is_public = false,
                (0, "public", _) => is_public = true,
                (0, "class" | "interface" | "enum" | "record", name) => {
                    class = Some(name);
                    classes.public = class.filter(|_| is_public).or(classes.public);
                }
                (1, "void", "main") if classes.with_main.is_none() || class == classes.public => {
                    classes.with_main = class;
                }
                _ => {}
            }
        }
        classes
    }
}

/// Two of the classes that stand outside any other.
#[derive(Default)]
struct JavaClasses<'a> {
    public: Option<&'a str>,
    with_main: Option<&'a str>,
}

/// A `Solution` for one of LeetCode's problems.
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
