//! Walking, sizing up and hiding lines of a text, with every offset kept.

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

#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub start: usize,
    pub text: &'a str,
}

impl<'a> Line<'a> {
    pub fn content(self) -> &'a str {
        self.text.trim()
    }

    pub fn indent(self) -> &'a str {
        &self.text[..self.text.len() - self.text.trim_start_matches([' ', '\t']).len()]
    }

    pub fn end(self) -> usize {
        self.start + self.text.len()
    }

    pub fn from(self, at: usize) -> Self {
        let at = (at..self.text.len()).find(|&at| self.text.is_char_boundary(at)).unwrap_or(self.text.len());
        Self { start: self.start + at, text: &self.text[at..] }
    }

    /// A `#` and then words, which no map looks like. One word could be a row of tokens, so among the
    /// indented rows it takes two.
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
