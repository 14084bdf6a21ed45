//! A file's text, and places in it that a problem can point at.

use std::ffi::OsStr;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use xxhash_rust::xxh3::xxh3_64;

use super::words::printable;

/// The decoded text of a level or script, with `\n` line ends.
#[derive(Debug, PartialEq, Eq)]
pub struct Source {
    /// What messages call the file.
    pub name: String,
    /// Where it is on disk; `None` for a file built into the binary.
    pub path: Option<PathBuf>,
    pub text: String,
    /// The encoding used to read the file, if it was not valid Unicode.
    pub doubtful_encoding: Option<&'static str>,
}

impl Source {
    /// Lua that has been typed at the console.
    pub fn console(lua: &str) -> Arc<Self> {
        Self::new("console", None, lua)
    }

    pub fn new(name: impl Into<String>, path: Option<PathBuf>, text: impl Into<String>) -> Arc<Self> {
        Arc::new(Self { name: name.into(), path, text: text.into(), doubtful_encoding: None })
    }

    /// A warning for the author if the file's encoding had to be guessed.
    pub fn warning(&self) -> Option<String> {
        let (encoding, name) = (self.doubtful_encoding?, printable(&self.name));
        Some(format!(
            "{name} is not valid Unicode, and was read as {encoding}. If letters look wrong, mend them and save \
             it as UTF-8."
        ))
    }

    /// The file name without its folder or extension.
    pub fn stem(&self) -> &str {
        Path::new(&self.name).file_stem().and_then(OsStr::to_str).unwrap_or_default()
    }

    /// Whether both sources are the same file, even if reached by different paths.
    pub fn is_same_file(&self, other: &Self) -> bool {
        let real_path = |source: &Self| source.path.as_ref()?.canonicalize().ok();
        self.name == other.name
            || (self.path.is_some() && self.path == other.path)
            // Compare the texts first, which avoids file system calls for nearly every pair.
            || (self.text == other.text && real_path(self).is_some_and(|path| Some(path) == real_path(other)))
    }

    /// For detecting changes to the text.
    pub fn fingerprint(&self) -> String {
        fingerprint(&self.text)
    }
}

/// A hash that is stable across releases, and safe to use in a file name.
pub fn fingerprint(bytes: impl AsRef<[u8]>) -> String {
    format!("{:016x}", xxh3_64(bytes.as_ref()))
}

/// A byte range in a source.
#[derive(Clone, Debug)]
pub struct Span {
    pub source: Arc<Source>,
    pub bytes: Range<usize>,
}

impl Span {
    pub fn new(source: &Arc<Source>, bytes: Range<usize>) -> Self {
        let boundary = |at: usize| (0..=at).rev().find(|&i| source.text.is_char_boundary(i)).unwrap_or(0);
        let start = boundary(bytes.start.min(source.text.len()));
        let end = boundary(bytes.end.min(source.text.len())).max(start);
        Self { source: source.clone(), bytes: start..end }
    }

    /// The span of a line (1-based) without its indentation. A number past the end gives the last line.
    pub fn whole_line(source: &Arc<Source>, line: usize) -> Self {
        let mut start = 0;
        let mut bytes = 0..0;
        for text in source.text.split_inclusive('\n').take(line.max(1)) {
            let indent = text.trim_end().len() - text.trim().len();
            bytes = start + indent..start + text.trim_end().len();
            start += text.len();
        }
        Self::new(source, bytes)
    }

    /// Narrows the span to `word`, if it holds that word exactly once.
    pub fn narrowed_to(self, word: &str) -> Self {
        let text = &self.source.text[self.bytes.clone()];
        match text.find(word).filter(|_| !word.is_empty() && text.matches(word).count() == 1) {
            Some(at) => Self::new(&self.source, self.bytes.start + at..self.bytes.start + at + word.len()),
            None => self,
        }
    }

    pub fn line(&self) -> usize {
        self.source.text[..self.bytes.start].matches('\n').count() + 1
    }

    /// The whole of the line that the span starts on.
    pub fn line_text(&self) -> &str {
        self.excerpt().0
    }

    /// The line that the span starts on, and the span's place within it.
    pub fn excerpt(&self) -> (&str, Range<usize>) {
        let text = &self.source.text;
        let start = text[..self.bytes.start].rfind('\n').map_or(0, |at| at + 1);
        let end = text[start..].find('\n').map_or(text.len(), |at| start + at);
        (&text[start..end], self.bytes.start - start..self.bytes.end.min(end) - start)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_past_the_end_is_the_last_line() {
        let source = Source::new("a", None, "one\n  two  \n");
        let span = Span::whole_line(&source, 9);
        assert_eq!((span.line(), span.excerpt()), (2, ("  two  ", 2..5)));
    }

    #[test]
    fn a_span_never_splits_a_character() {
        assert_eq!(Span::new(&Source::new("a", None, "é猫"), 1..99).bytes, 0..5);
    }
}
