//! What an observation looks at, and what it gives.

use crate::judging::case::LoadedCase;
use crate::judging::output::{LineIndex, Output};
use crate::judging::questions::{Ask, Question};
use crate::judging::verdict::Rejection;
use crate::running::attempt::Attempt;

/// A rejected output, beside a right one.
pub struct Failure<'a> {
    pub case: &'a LoadedCase,
    pub expected: &'a str,
    pub found: &'a str,
    /// That text, and what is known of its blanks.
    pub output: &'a Output,
    pub rejection: Rejection,
}

#[derive(Default)]
pub struct Explanation {
    /// A line as expected and as found, if that helps.
    pub comparison: Vec<String>,
    /// What was seen.
    pub sentences: Vec<String>,
    pub guess: Option<&'static str>,
    /// A board with its caption. It is shown only if there is room.
    pub drawing: Vec<String>,
}

impl Explanation {
    pub fn saying(sentences: &str) -> Explanation {
        let mut explanation = Explanation::default();
        explanation.say(sentences);
        explanation
    }

    pub fn say(&mut self, sentences: &str) {
        self.sentences.extend(sentences.lines().map(String::from));
    }

    pub fn guessing(self, guess: Option<&'static str>) -> Explanation {
        Explanation { guess, ..self }
    }
}

impl<'a> Failure<'a> {
    pub fn new(failed: &'a Attempt, rejection: Rejection) -> Failure<'a> {
        let (case, output) = (failed.case, &failed.output);
        Failure {
            case,
            expected: &case.expected.text,
            found: &output.text,
            output,
            rejection,
        }
    }

    /// The question whose answer was rejected.
    pub fn question(&self) -> Option<&Question> {
        self.case.questions.get(self.rejection.answered)
    }

    pub fn expected_line(&self) -> Option<&str> {
        self.expected.lines().nth(self.rejection.line)
    }

    pub fn found_line(&self) -> Option<&str> {
        self.found.lines().nth(self.rejection.line)
    }

    /// Shows the rejected line, and adds some `sentences`.
    pub fn at_the_line(&self, sentences: &str) -> Explanation {
        self.at(self.rejection.line, sentences)
    }

    pub fn at(&self, line: LineIndex, sentences: &str) -> Explanation {
        Explanation {
            comparison: self.comparison(line),
            ..Explanation::saying(sentences)
        }
    }

    /// Shows a `line` of both outputs, from a little before they differ. Nothing if they do not.
    fn comparison(&self, line: LineIndex) -> Vec<String> {
        let expected = self.expected.lines().nth(line);
        let found = self.found.lines().nth(line);
        if expected == found {
            return Vec::new();
        }
        let pairs = (expected.unwrap_or("").chars()).zip(found.unwrap_or("").chars());
        let same = pairs.take_while(|(a, b)| a == b).count();
        let start = if same < 50 { 0 } else { same - 25 };
        let show = |text: Option<&str>, output: &Output| match text {
            None => "the end of the output".to_owned(),
            Some("") => output.name_of_empty(line).to_owned(),
            Some(text) if output.trailing_blank == Some(line) => {
                quoted_excerpt(text, start) + " and blanks"
            }
            Some(text) => quoted_excerpt(text, start),
        };
        vec![
            format!("Line {}:", line + 1),
            format!("    expected {}", show(expected, &self.case.expected)),
            format!("    found    {}", show(found, self.output)),
        ]
    }
}

/// Up to 60 characters of `text` from `start` on, in quotes. An invisible one is spelled out.
pub fn quoted_excerpt(text: &str, start: usize) -> String {
    let mut rest = text.chars().skip(start);
    let spelled = |c: char| match c {
        '"' | '\'' => c.to_string(),
        _ => c.escape_debug().to_string(),
    };
    let shown: String = rest.by_ref().take(60).map(spelled).collect();
    let before = if start > 0 { "... " } else { "" };
    let after = if rest.next().is_some() { " ..." } else { "" };
    format!("{before}\"{shown}\"{after}")
}

/// Names the case that comes after so many were `answered`, if the input has several.
pub fn name_of_case(case: &LoadedCase, answered: usize) -> Option<String> {
    let cases = case.questions.len();
    let question = case.questions.get(answered).filter(|_| cases > 1)?;
    let subject = match question.ask {
        Ask::Kth(k) => format!("k = {k}"),
        _ => format!("n = {}", question.size),
    };
    let number = answered + 1;
    Some(format!("case {number} of {cases} in the input ({subject})"))
}

/// `1 row`, or `2 rows`.
pub fn some(amount: usize, noun: &str) -> String {
    format!("{amount} {noun}{}", if amount == 1 { "" } else { "s" })
}
