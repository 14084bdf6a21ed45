//! YAML as people write it: a tree of raw text with positions, read without YAML's silent losses.

mod advice;
mod keys;
mod node;
mod picture;
mod syntax;

use std::ops::Range;
use std::sync::Arc;

pub use node::{Entry, Node, Shape};
pub use picture::{Picture, Row};
pub use syntax::{from_text, to_text};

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
    let picture = picture::cut_out(source, &mut text, &mut problems);
    advice::find_hidden_losses(source, &text, &mut problems);
    match syntax::read_tree(source, &text) {
        Ok(root) => Ok(Document { root: root.merged(&mut problems), picture, problems }),
        Err(problem) => {
            problems.push(problem);
            Err(problems)
        }
    }
}

/// Web pages and word processors space an example out with no-break spaces, which YAML takes for letters.
fn with_ordinary_spaces(source: &Source) -> Arc<Source> {
    Source::new(&source.name, source.path.clone(), source.text.replace('\u{a0}', " "))
}

/// Each line of a text, with the offset where it starts.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut end = 0;
    text.split_inclusive('\n').map(move |line| {
        end += line.len();
        (end - line.len(), line.trim_end_matches('\n'))
    })
}

/// Hides text from the YAML parser, and keeps every offset as it was.
fn blank(text: &mut String, bytes: Range<usize>) {
    let spaces: String =
        text[bytes.clone()].bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }).collect();
    text.replace_range(bytes, &spaces);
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
