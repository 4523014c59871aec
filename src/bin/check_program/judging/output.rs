//! An output, without the blanks that we do not judge.

use n_queens::tools::reading::from_utf8;

/// A line's place in an output, counted from 0.
pub type LineIndex = usize;

pub struct Output {
    /// Its lines, joined by `\n`. None ends in a blank, and the last is not empty.
    pub text: String,
    /// The first line that ended in a blank.
    pub trailing_blank: Option<LineIndex>,
    /// How many line ends came after the `text`.
    pub final_line_ends: usize,
}

impl Output {
    pub fn new(bytes: Vec<u8>) -> Output {
        let mut output = Output {
            text: from_utf8(bytes),
            trailing_blank: None,
            final_line_ends: 0,
        };
        // A large output usually has none of these, and is then not copied.
        if ['\r', ' ', '\t'].iter().any(|&c| output.text.contains(c)) {
            output.trim_lines();
        }
        let length = output.text.trim_end_matches('\n').len();
        output.final_line_ends = output.text.len() - length;
        output.text.truncate(length);
        output
    }

    /// Drops the blanks at each line's end, and makes CRLF and CR into `\n`.
    fn trim_lines(&mut self) {
        let mut text = String::with_capacity(self.text.len());
        let mut rest = &*self.text;
        while !rest.is_empty() {
            let end = rest.bytes().position(|byte| byte == b'\r' || byte == b'\n');
            let (line, after) = rest.split_at(end.unwrap_or(rest.len()));
            let trimmed = line.trim_end_matches([' ', '\t']);
            if trimmed.len() < line.len() {
                self.trailing_blank.get_or_insert_with(|| line_ends(&text));
            }
            text += trimmed;
            text.extend(end.map(|_| '\n'));
            rest = after.strip_prefix("\r\n").or(after.get(1..)).unwrap_or("");
        }
        self.text = text;
    }
}

pub fn line_ends(text: &str) -> usize {
    text.bytes().filter(|&byte| byte == b'\n').count()
}

/// The first line that is not the same in both texts.
pub fn first_difference(a: &str, b: &str) -> Option<LineIndex> {
    let same_lines = || a.lines().zip(b.lines()).take_while(|(a, b)| a == b).count();
    (a != b).then(same_lines)
}
