//! Which comments belong to an item, and a file without any.

use crate::edit::{edit, Edit};
use crate::tokens::{tokens, Token};
use std::ops::Range;

/// `range`, with the comments directly above it and the one at the end of its line.
pub fn with_its_comments(source: &str, mut range: Range<usize>) -> Range<usize> {
    let tokens = tokens(source);
    let line_ends = |gap: Range<usize>| source[gap].matches('\n').count();
    let first = tokens.partition_point(|token| token.start < range.start);
    for &token in tokens[..first].iter().rev() {
        let is_above = token.is_comment() && starts_its_line(source, token);
        let is_header = token.text.starts_with("//!");
        if !is_above || is_header || line_ends(token.range().end..range.start) > 1 {
            break;
        }
        range.start = token.start;
    }
    match tokens.iter().find(|token| token.start >= range.end) {
        Some(next) if next.is_comment() && line_ends(range.end..next.start) == 0 => {
            range.start..next.range().end
        }
        _ => range,
    }
}

fn starts_its_line(source: &str, token: Token) -> bool {
    let before = source[..token.start].trim_end_matches([' ', '\t']);
    before.is_empty() || before.ends_with('\n')
}

/// The code of `source`, with no new gaps where its comments were.
pub fn without_comments(source: &str) -> String {
    let (mut edits, mut end_of_code) = (Vec::new(), 0);
    let mut has_comment = false;
    for token in tokens(source) {
        if token.is_comment() {
            has_comment = true;
            continue;
        }
        if has_comment {
            let gap = end_of_code..token.start;
            let opens_block = source[..end_of_code].ends_with('{');
            let blanks = blanks_for(&source[gap.clone()], opens_block);
            let is_first = end_of_code == 0;
            edits.push(Edit::replace(gap, if is_first { "" } else { &blanks }));
        }
        (end_of_code, has_comment) = (token.range().end, false);
    }
    edits.push(Edit::replace(end_of_code..source.len(), "\n"));
    edit(source, edits)
}

/// What parts two pieces of code that had this `gap` of comments and blanks between them.
fn blanks_for(gap: &str, opens_block: bool) -> String {
    let Some((_, last_line)) = gap.rsplit_once('\n') else {
        return " ".into();
    };
    let indentation = &last_line[..last_line.len() - last_line.trim_start().len()];
    let has_empty_line = gap.contains("\n\n") && !opens_block;
    if has_empty_line { "\n\n" } else { "\n" }.to_owned() + indentation
}
