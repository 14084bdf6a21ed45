//! Walking and hiding lines of a text, with every offset kept.

use std::ops::Range;

/// Each line of a text, with the offset where it starts.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut end = 0;
    text.split_inclusive('\n').map(move |line| {
        end += line.len();
        (end - line.len(), line.trim_end_matches('\n'))
    })
}

/// Hides text from the YAML parser, and keeps every offset as it was.
pub fn blank(text: &mut String, bytes: Range<usize>) {
    let spaces: String =
        text[bytes.clone()].bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }).collect();
    text.replace_range(bytes, &spaces);
}
