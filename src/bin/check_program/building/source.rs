//! The user's source file, and the few things that must be known of its code.

use super::languages::{Driver, Language, Name};
use crate::judging::problems::LeetCode;
use n_queens::tools::reading::text_of;
use n_queens::tools::tokens::code;
use std::fs;
use std::path::{Path, PathBuf};

pub struct Source {
    /// As it was typed.
    pub path: PathBuf,
    pub language: &'static Language,
    pub text: String,
    /// Its tokens, without the comments.
    words: Vec<String>,
}

impl Source {
    /// `None` unless `path` is a file in one of the languages.
    pub fn read(path: &Path) -> Result<Option<Source>, String> {
        let Some(language) = Language::of(path).filter(|_| path.is_file()) else {
            return Ok(None);
        };
        let bytes = fs::read(path).map_err(|error| format!("cannot read {path:?}: {error}"))?;
        let text = text_of(bytes);
        let scanned = match language.name {
            Name::Python => text.replace('#', "//"), // so that its comments are known as such
            _ => text.clone(),
        };
        Ok(Some(Source {
            words: code(&scanned).iter().map(|it| it.text.into()).collect(),
            path: path.into(),
            language,
            text,
        }))
    }

    fn has(&self, words: &[&str]) -> bool {
        self.words.windows(words.len()).any(|some| some == words)
    }

    /// The driver that this needs in a `folder` of LeetCode's, and the problem that it is run as.
    /// That is the folder's, unless the class has only the other method.
    pub fn driver(&self, folder: Option<LeetCode>) -> Result<Option<Class>, String> {
        let has_class = ["class", "struct", "impl"].map(|kind| self.has(&[kind, "Solution"]));
        let Some(driver) = (self.language.driver.as_ref()).filter(|_| has_class.contains(&true))
        else {
            return Ok(None);
        };
        let problems = folder.into_iter().chain([LeetCode::List, LeetCode::Count]);
        let mut classes = problems.map(|problem| Class { driver, problem });
        let class = classes.find(|class| self.has(&[class.method()]));
        let signs_of_a_program = ["main", "__name__", "input", "stdin", "open"];
        let is_program = match self.language.name {
            Name::Python => signs_of_a_program.iter().any(|&word| self.has(&[word])),
            _ => self.has(&["main", "("]),
        };
        let path = self.path.display();
        match (class, folder) {
            (Some(class), Some(_)) => Ok(Some(class)),
            _ if is_program => Ok(None),
            (Some(Class { problem, .. }), None) => Err(format!(
                "{path} is a class for LeetCode, with no main: check it on testdata/leetcode_{}",
                problem.number()
            )),
            (None, Some(problem)) => Err(format!(
                "{path}: Solution has no method {}",
                Class { driver, problem }.method()
            )),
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
        let tokens = code(&self.text);
        let end = tokens.iter().find(|token| token.text == ";");
        match (tokens.first(), end) {
            (Some(first), Some(end)) if first.text == "package" => {
                let (before, after) = (&self.text[..first.start], &self.text[end.range().end..]);
                before.to_owned() + after
            }
            _ => self.text.clone(),
        }
    }

    fn java_classes(&self) -> JavaClasses<'_> {
        let mut classes = JavaClasses::default();
        let (mut depth, mut is_public, mut class) = (0, false, None);
        for pair in self.words.windows(2) {
            match (depth, &*pair[0], &*pair[1]) {
                (_, "{", _) => (depth, is_public) = (depth + 1, false),
                (_, "}", _) => depth -= 1,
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
