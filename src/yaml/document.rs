//! From a file's text to its tree and its map.

use std::sync::Arc;

use super::lines::{blank, lines};
use super::{Node, Picture, advice, json, picture, syntax};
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
    let source = &with_ordinary_spaces(source);
    let mut problems = Problems::default();
    let mut text = source.text.clone();
    blank_code_fence(&mut text);
    blank_closing_marker(&mut text);
    let (picture, tree) = if json::is_json(&text) {
        (None, syntax::read_shallow_tree(source, &json::with_halves_joined(&text)))
    } else {
        let picture = picture::cut_out(source, &mut text, &mut problems);
        advice::find_hidden_losses(source, &text, &mut problems);
        (picture, syntax::read_tree(source, &text))
    };
    match tree {
        Ok(root) => Ok(Document { root: root.merged(&mut problems), picture, problems }),
        Err(problem) => {
            problems.push(problem);
            Err(problems)
        }
    }
}

/// The map of a file whose other lines cannot be read.
pub fn picture_of(source: &Arc<Source>) -> Option<Picture> {
    picture::cut_out(source, &mut source.text.clone(), &mut Problems::default())
}

/// Web pages and word processors space an example out with no-break spaces, which YAML takes for letters.
pub fn with_ordinary_spaces(source: &Source) -> Arc<Source> {
    let text = source.text.replace('\u{a0}', " ");
    Arc::new(Source { name: source.name.clone(), path: source.path.clone(), text, ..*source })
}

/// People close a file with `---`, which to YAML opens a second document.
fn blank_closing_marker(text: &mut String) {
    let last = lines(text).filter(|(_, line)| !line.trim().is_empty() && !line.starts_with('#')).last();
    if let Some((start, _)) = last.filter(|(_, line)| line.trim_end() == "---") {
        blank(text, start..start + 3);
    }
}

/// An example that is copied from a page often comes with its Markdown fence.
fn blank_code_fence(text: &mut String) {
    let filled: Vec<_> = lines(text).filter(|(_, line)| !line.trim().is_empty()).collect();
    if let [(open, first), .., (close, last)] = filled[..]
        && first.starts_with("```")
        && last.trim_end() == "```"
    {
        let (opening, closing) = (open..open + first.len(), close..close + last.len());
        blank(text, opening);
        blank(text, closing);
    }
}
