//! The lines of a text, with their offsets.

use std::ops::Range;

pub fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let mut end = 0;
    text.split_inclusive('\n').map(move |line| {
        end += line.len();
        Line { start: end - line.len(), text: line.trim_end_matches('\n') }
    })
}

pub fn line_at(text: &str, at: usize) -> Line<'_> {
    let start = text[..at].rfind('\n').map_or(0, |end| end + 1);
    Line { start, text: text[start..].split('\n').next().unwrap_or_default() }
}

/// Overwrites a byte range with spaces, keeping newlines, so that all offsets stay valid.
pub fn blank(text: &mut String, bytes: Range<usize>) {
    let spaces: String =
        text[bytes.clone()].bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }).collect();
    text.replace_range(bytes, &spaces);
}

#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub start: usize,
    pub text: &'a str,
}

impl<'a> Line<'a> {
    pub fn content(self) -> &'a str {
        self.text.trim()
    }

    pub fn is_blank(self) -> bool {
        self.content().is_empty()
    }

    pub fn indent(self) -> &'a str {
        &self.text[..self.text.len() - self.text.trim_start_matches([' ', '\t']).len()]
    }

    pub fn end(self) -> usize {
        self.start + self.text.len()
    }

    /// The rest of the line from byte `at`, rounded up to a character boundary.
    pub fn from(self, at: usize) -> Self {
        let at = (at..self.text.len()).find(|&at| self.text.is_char_boundary(at)).unwrap_or(self.text.len());
        Self { start: self.start + at, text: &self.text[at..] }
    }

    /// A heuristic that tells a comment from a map row that starts with `#`: a comment has lower-case words or a colon.
    /// An indented line needs two words, since one word could be a row of tokens.
    pub fn is_comment(self) -> bool {
        let Some(rest) = self.content().strip_prefix('#') else { return false };
        let words =
            rest.split(' ').filter(|word| word.chars().filter(|c| c.is_lowercase()).count() >= 2).count();
        let is_set_off = rest.starts_with(' ') && rest.contains(char::is_alphabetic) && !rest.contains('#');
        words >= 2
            || rest.contains(':')
            || (self.indent().is_empty() && is_set_off && (words == 1 || !rest.contains('.')))
    }

    pub fn is_list_item(self) -> bool {
        self.content() == "-" || self.content().starts_with("- ")
    }

    /// Whether the line starts the next key, or ends the document.
    pub fn is_key(self) -> bool {
        let key = self.content().split_once(':').map(|(key, _)| key.trim_matches(['"', '\'', ' ']));
        let is_name =
            |key: &str| key.len() > 1 && key.chars().all(|c| c.is_alphanumeric() || "_- <".contains(c));
        (key.is_some_and(is_name) && !self.is_list_item()) || self.text.trim_end() == "---"
    }
}
