//! Where an entry stands in the text, since the parser tells only where its key does.

use std::ops::Range;

use super::Entry;
use super::lines::{Line, lines};

pub struct Extent {
    /// What stands before its key on that line.
    pub indent: String,
    /// From after the colon to the end of the value, without any comment that follows.
    pub value: Range<usize>,
}

impl Extent {
    /// `is_flow` is whether the entry is inside braces. `None` if its key is not written word for word.
    pub fn of(entry: &Entry, is_flow: bool) -> Option<Self> {
        let (text, key) = (&entry.span.source.text, entry.span.bytes.clone());
        let after_key = text[key.end..].trim_start_matches(['"', '\'', ' ']);
        let start = text.len() - after_key.strip_prefix(':').filter(|_| text[key] == entry.key)?.len();
        let line = entry.span.line_text();
        let indent = &line[..line.len() - line.trim_start().len()];
        let end = if is_flow {
            end_of_value(&text[start..], true)
        } else {
            end_of_block(&text[start..], indent.len(), entry.key.eq_ignore_ascii_case("map"))
        };
        Some(Self { indent: indent.into(), value: start..start + end })
    }
}

/// Whether the first thing in a text, comments aside, is an opening brace.
pub fn opens_with_brace(text: &str) -> bool {
    let mut contents = text.lines().map(|line| line.trim().trim_start_matches("---").trim_start());
    contents.find(|line| !line.is_empty() && !line.starts_with('#')).is_some_and(|line| line.starts_with('{'))
}

/// A row of a map may start with `#`.
fn end_of_block(text: &str, margin: usize, is_map: bool) -> usize {
    let below = lines(text).skip(1).map(|(start, text)| Line { start, text });
    let is_remark = |line: &Line<'_>| {
        line.content().is_empty()
            || if is_map && line.indent().len() > margin {
                line.is_comment()
            } else {
                line.content().starts_with('#')
            }
    };
    let inside = below.filter(|line| !is_remark(line)).take_while(|line| {
        line.indent().len() > margin
            || (line.indent().len() == margin
                && (line.is_list_item() || line.content().starts_with([']', '}'])))
    });
    inside.last().map_or_else(|| end_of_value(text.lines().next().unwrap_or_default(), false), Line::end)
}

/// Goes past quotes and brackets, and not past a comment. Inside braces, a comma or a brace ends it.
fn end_of_value(text: &str, is_flow: bool) -> usize {
    let (mut chars, mut depth, mut end, mut last) = (text.char_indices(), 0, 0, ':');
    while let Some((at, c)) = chars.next() {
        match c {
            '#' if text[..at].ends_with(char::is_whitespace) => {
                chars.find(|&(_, c)| c == '\n');
                continue;
            }
            '"' | '\'' if ":,[{".contains(last) || last == c => {
                while let Some((_, inner)) = chars.next().filter(|&(_, inner)| inner != c) {
                    if inner == '\\' && c == '"' {
                        chars.next();
                    }
                }
            }
            ',' | ']' | '}' if is_flow && depth == 0 => break,
            '[' | '{' => depth += 1,
            ']' | '}' => depth -= 1,
            _ if c.is_whitespace() => continue,
            _ => {}
        }
        (end, last) = (chars.offset(), c);
    }
    end
}
