//! Replaces, adds or removes one value in a file's text. Comments inside removed text are moved above the edit.

use std::ops::Range;
use std::sync::Arc;

use itertools::Itertools;
use serde_json::Value;

use super::document::parse_as_written;
use super::lines::{Line, blank, line_at, lines};
use super::syntax::is_json;
use super::write::{block, flow, folded, scalar};
use super::{Entry, Node, Shape};
use crate::report::{Problems, Source};

/// A node with its context: its mapping entry, if any, and whether it is inside flow brackets.
#[derive(Clone, Copy)]
pub struct Place<'a> {
    pub node: &'a Node,
    entry: Option<&'a Entry>,
    is_in_brackets: bool,
}

impl<'a> Place<'a> {
    pub fn root(node: &'a Node) -> Self {
        Self { node, entry: None, is_in_brackets: false }
    }

    pub fn item(self, node: &'a Node) -> Self {
        // A collection that extends past its last value has a closing bracket, so it is in flow style.
        let end = self.node.children().last().map(|last| last.written.end);
        Self { node, entry: None, is_in_brackets: self.is_in_brackets || end < Some(self.node.written.end) }
    }

    pub fn entry(self, entry: &'a Entry) -> Self {
        Self { entry: Some(entry), ..self.item(&entry.value) }
    }
}

/// A file that has been read for editing. Each edit returns the whole new text.
pub struct Text {
    pub source: Arc<Source>,
    /// The tree with `<<` merges unresolved, and with the map's rows as one scalar.
    pub root: Node,
    pub problems: Problems,
    /// The text with comments blanked out, so that searches for punctuation do not match inside a comment.
    code: String,
}

impl Text {
    pub fn read(source: &Arc<Source>) -> Result<Self, Problems> {
        let (document, mut texts) = parse_as_written(source)?;
        let (mut root, mut code) = (document.root, source.text.clone());
        texts.extend(document.picture.iter().flat_map(|map| map.texts.clone()));
        texts.sort_by_key(|text| text.start);
        for (at, _) in source.text.match_indices('#') {
            let before = texts[..texts.partition_point(|text| text.start <= at)].last();
            if code[at..].starts_with('#') && before.is_none_or(|text| text.end <= at) {
                blank(&mut code, at..line_at(&source.text, at).end());
            }
        }
        if let (Shape::Map(entries), Some(map)) = (&mut root.shape, document.picture)
            && let Some(entry) = entries.iter_mut().find(|entry| entry.key.eq_ignore_ascii_case("map"))
        {
            let rows = map.rows.iter().map(|row| &row.text).join("\n");
            let last = line_at(&code, map.texts.last().map_or(entry.span.bytes.end, |text| text.end));
            entry.value.shape = Shape::Scalar(format!("{}\n", rows.trim_end()));
            entry.value.written.end = code[..last.end()].trim_end().len();
        }
        Ok(Self { source: source.clone(), root, problems: document.problems, code })
    }

    /// The line's comment, or an empty string.
    fn comment(&self, line: Line<'_>) -> &str {
        self.source.text[line.start + self.code[line.start..line.end()].trim_end().len()..line.end()].trim()
    }

    pub fn sorted_comments(&self) -> Vec<String> {
        let comments = lines(&self.code).map(|line| self.comment(line));
        comments.filter(|comment| !comment.is_empty()).map(String::from).sorted().collect()
    }

    pub fn replaced(&self, place: Place<'_>, value: &Value) -> String {
        let Range { start, end } = place.node.written;
        let Some(entry) = place.entry.filter(|_| !place.is_in_brackets) else {
            let gap = if start == end { " " } else { "" };
            return self.overwritten(start..end, &format!("{gap}{}", self.inline(value)));
        };
        let indent = self.indent(place);
        let new = folded(value, &indent).filter(|_| self.code[start..end].trim_start().starts_with('>'));
        let new = new.unwrap_or_else(|| block(value, &indent));
        // The old value may start on a line below, but the new one is written from its key's line.
        let key_line = line_at(&self.code, entry.span.bytes.start);
        let before = &self.code[..start.min(key_line.start + key_line.text.trim_end().len())];
        let end = if new.contains('\n') { self.end_of_lines(place) } else { end };
        self.overwritten(before.strip_suffix(' ').unwrap_or(before).len()..end, &new)
    }

    /// Appends a mapping entry after `last`, or a list item if `key` is `None`.
    pub fn appended(&self, last: Place<'_>, key: Option<&str>, value: &Value) -> String {
        let (indent, end) = (self.indent(last), last.node.written.end);
        let key = key.map(|key| if is_json(&self.code) { self.inline(&key.into()) } else { scalar(key, "") });
        if last.is_in_brackets {
            let gap = if self.starts_its_line(last) { format!("\n{indent}") } else { " ".into() };
            let key = key.map(|key| key + ": ").unwrap_or_default();
            return self.overwritten(end..end, &format!(",{gap}{key}{}", self.inline(value)));
        }
        let new = key.map_or(format!("- {}", flow(value)), |key| format!("{key}:{}", block(value, &indent)));
        let (before, after) = self.source.text.split_at(self.end_of_lines(last));
        format!("{before}\n{indent}{new}{after}")
    }

    /// Adds an item in front of another.
    pub fn inserted(&self, next: Place<'_>, value: &Value) -> String {
        let (dash, comma) = if next.is_in_brackets { ("", ",") } else { ("- ", "") };
        let is_inline = next.is_in_brackets && !self.starts_its_line(next);
        let gap = if is_inline { " ".into() } else { format!("\n{}", self.indent(next)) };
        let (before, after) = self.source.text.split_at(self.start(next));
        format!("{before}{dash}{}{comma}{gap}{after}", self.inline(value))
    }

    pub fn removed(&self, place: Place<'_>) -> String {
        let (start, end) = (self.start(place), place.node.written.end);
        let range = if !place.is_in_brackets {
            start..self.end_of_lines(place)
        } else if let Some(after) = self.code[end..].trim_start().strip_prefix(',') {
            start..self.code.len() - after.trim_start_matches(' ').len()
        } else if self.starts_its_line(place) && !is_json(&self.code) {
            start..end
        } else {
            self.code[..start].rfind(',').unwrap_or(start)..end
        };
        self.overwritten(range, "")
    }

    /// Replaces a byte range, preserving comments. The first line keeps its comment unless the line is deleted. Other
    /// comments in the range move above that line.
    pub fn overwritten(&self, range: Range<usize>, new: &str) -> String {
        let (text, code) = (&self.source.text, &self.code);
        let (first, last) = (line_at(text, range.start), line_at(text, range.end));
        let new = [&code[first.start..range.start], new, &code[range.end..last.end()]].concat();
        let mut new = new.trim_end().lines().map(String::from).collect_vec();
        let comment = self.comment(first);
        if let Some(line) = new.first_mut() {
            line.truncate(line.trim_end().len());
            if let Some(before) = first.text.trim_end().strip_suffix(comment).filter(|_| !comment.is_empty())
            {
                // A comment aligned with several spaces keeps its column, if there is room.
                let room = before.chars().count().saturating_sub(line.chars().count());
                *line += &(" ".repeat(if before.ends_with("  ") { room.max(2) } else { 1 }) + comment);
            }
        }
        let touched = lines(text).filter(|line| (first.start..=last.start).contains(&line.start));
        let moved = touched.skip(usize::from(!new.is_empty())).map(|line| self.comment(line));
        let above =
            moved.filter(|comment| !comment.is_empty()).map(|comment| [first.indent(), comment].concat());
        let new = above.chain(new).join("\n");
        let end = if new.is_empty() { text.len().min(last.end() + 1) } else { last.end() };
        [&text[..first.start], &new, &text[end..]].concat()
    }

    fn inline(&self, value: &Value) -> String {
        if is_json(&self.code) { value.to_string() } else { flow(value) }
    }

    /// The offset of an entry's key, or of a list item including its dash.
    fn start(&self, place: Place<'_>) -> usize {
        match place.entry {
            Some(entry) => self.code[..entry.span.bytes.start].trim_end_matches(['"', '\'']).len(),
            None if place.is_in_brackets => place.node.written.start,
            None => self.code[..place.node.written.start].rfind('-').unwrap_or(0),
        }
    }

    fn indent(&self, place: Place<'_>) -> String {
        " ".repeat(self.start(place) - line_at(&self.code, self.start(place)).start)
    }

    fn starts_its_line(&self, place: Place<'_>) -> bool {
        line_at(&self.code, self.start(place)).indent().len() == self.indent(place).len()
    }

    /// The end of the node's last line, extended over any more deeply indented comments below it.
    fn end_of_lines(&self, place: Place<'_>) -> usize {
        let (last, indent) = (line_at(&self.source.text, place.node.written.end), self.indent(place).len());
        let below = lines(&self.source.text).filter(|line| line.start > last.start && !line.is_blank());
        let is_inside = |line: &Line<'_>| line.content().starts_with('#') && line.indent().len() > indent;
        below.take_while(is_inside).last().unwrap_or(last).end()
    }
}
