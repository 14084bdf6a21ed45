//! Parses a file's text into a YAML tree and the rows of its `map:`.

use std::ops::Range;
use std::sync::Arc;

use super::lines::{blank, lines};
use super::{Node, Picture, advice, picture, syntax};
use crate::report::{Problems, Source};

/// A hand-written file.
pub struct Document {
    pub root: Node,
    /// The rows under the top-level `map:`, which are taken from the text, since YAML would mangle them.
    pub picture: Option<Picture>,
    /// Mistakes that did not stop the rest from being read.
    pub problems: Problems,
}

pub fn parse(source: &Arc<Source>) -> Result<Document, Problems> {
    let (Document { root, picture, mut problems }, _) = parse_as_written(&with_ordinary_spaces(source))?;
    Ok(Document { root: root.merged(&mut problems), picture, problems })
}

/// Like `parse`, but leaves `<<` merges unresolved, and also returns the byte range of each key and scalar.
pub fn parse_as_written(source: &Arc<Source>) -> Result<(Document, Vec<Range<usize>>), Problems> {
    let (mut text, mut picture, mut problems) = (source.text.clone(), None, Problems::default());
    blank_code_fence(&mut text);
    blank_closing_marker(&mut text);
    if !syntax::is_json(&text) {
        picture = picture::cut_out(source, &mut text, &mut problems);
        advice::find_hidden_losses(source, &text, &mut problems);
    }
    match syntax::read_tree(source, &text, 0..text.len()) {
        Ok(tree) => Ok((Document { root: tree.root, picture, problems }, tree.texts)),
        Err(error) => {
            problems.push(advice::explain(source, &text, &error));
            Err(problems)
        }
    }
}

/// Extracts only the map, for a file that does not parse as a whole.
pub fn picture_of(source: &Arc<Source>) -> Option<Picture> {
    picture::cut_out(source, &mut source.text.clone(), &mut Problems::default())
}

/// A copy of the source with its text replaced.
pub fn with_text(source: &Source, text: impl Into<String>) -> Arc<Source> {
    Source::new(&source.name, source.path.clone(), text)
}

/// Replaces no-break spaces, which are common in pasted text and which YAML does not treat as whitespace.
pub fn with_ordinary_spaces(source: &Source) -> Arc<Source> {
    let text = source.text.replace('\u{a0}', " ");
    Arc::new(Source { name: source.name.clone(), path: source.path.clone(), text, ..*source })
}

/// Blanks a trailing `---`. People use it to close a file, but YAML reads it as the start of a second document.
fn blank_closing_marker(text: &mut String) {
    let last = lines(text).filter(|line| !line.is_blank() && !line.text.starts_with('#')).last();
    if let Some(start) = last.filter(|line| line.text.trim_end() == "---").map(|line| line.start) {
        blank(text, start..start + 3);
    }
}

/// Blanks a Markdown code fence around the file, which is often copied along with an example.
fn blank_code_fence(text: &mut String) {
    let filled: Vec<_> = lines(text).filter(|line| !line.is_blank()).collect();
    if let [first, .., last] = filled[..]
        && first.text.starts_with("```")
        && last.text.trim_end() == "```"
    {
        let (opening, closing) = (first.start..first.end(), last.start..last.end());
        blank(text, opening);
        blank(text, closing);
    }
}
