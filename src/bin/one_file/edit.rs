//! Changes to the text of a source.

use std::ops::Range;

pub struct Edit {
    range: Range<usize>,
    replacement: String,
}

impl Edit {
    pub fn replace(range: Range<usize>, replacement: &str) -> Edit {
        let replacement = replacement.to_owned();
        Edit { range, replacement }
    }

    pub fn cut(range: Range<usize>) -> Edit {
        Edit::replace(range, "")
    }
}

/// Applies `edits`, which come in order and do not overlap.
pub fn edit(source: &str, edits: impl IntoIterator<Item = Edit>) -> String {
    let (mut edited, mut done) = (String::new(), 0);
    for Edit { range, replacement } in edits {
        edited = edited + &source[done..range.start] + &replacement;
        done = range.end;
    }
    edited + &source[done..]
}
