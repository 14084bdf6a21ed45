//! Web pages and word processors space an example out with no-break spaces, which YAML takes for letters.

use std::sync::Arc;

use crate::report::Source;

const NO_BREAK: char = '\u{a0}';
const SPACES: [char; 2] = [' ', NO_BREAK];

/// The same file, with ordinary spaces wherever they give it its shape. Those within a text are the author's.
pub fn with_ordinary_spaces(source: &Arc<Source>) -> Arc<Source> {
    if !source.text.contains(NO_BREAK) {
        return source.clone();
    }
    let mut text = String::new();
    // The indent of the key whose `|` or `>` block the line may be in.
    let mut block = None;
    for line in source.text.split_inclusive('\n') {
        let content = line.trim_start_matches(SPACES);
        let indent = line[..line.len() - content.len()].chars().count();
        let is_text = content.trim().is_empty() || block.is_some_and(|key| indent > key);
        let lead = if is_text { "" } else { lead_of(content) };
        let value = &content[lead.len()..];
        if !is_text {
            block = value.starts_with(['|', '>']).then_some(indent);
        }
        text.extend([&" ".repeat(indent), &lead.replace(NO_BREAK, " "), value]);
    }
    Source::new(&source.name, source.path.clone(), text)
}

/// What comes before a line's value: a list's dash, a key and its colon, and the spaces after each.
fn lead_of(line: &str) -> &str {
    let past = |text, sign| str::strip_prefix(text, sign).filter(|rest| rest.starts_with(SPACES));
    let item = past(line, '-').map_or(line, |rest| rest.trim_start_matches(SPACES));
    let key_ends = match item.chars().next() {
        Some(quote @ ('"' | '\'')) => item[1..].find(quote).map(|at| at + 2),
        _ => item.find([':', ' ', NO_BREAK]),
    };
    let value = key_ends.and_then(|at| past(&item[at..], ':'));
    &line[..line.len() - value.map_or(item, |rest| rest.trim_start_matches(SPACES)).len()]
}
