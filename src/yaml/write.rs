//! Formats values as YAML in a hand-written style.

use itertools::Itertools;
use serde_json::Value;
use textwrap::Options;
use textwrap::WordSeparator::AsciiSpace;
use textwrap::WordSplitter::NoHyphenation;

/// Formats a value on one line, as in `{ kind: a, stops: [B1, B4] }`.
pub fn flow(value: &Value) -> String {
    match value {
        Value::String(text) => scalar(text, ""),
        Value::Array(items) => format!("[{}]", items.iter().map(flow).join(", ")),
        Value::Object(entries) if entries.is_empty() => "[]".into(),
        Value::Object(entries) => {
            let entry = |(key, value): (&String, _)| format!("{}: {}", scalar(key, ""), flow(value));
            format!("{{ {} }}", entries.iter().map(entry).join(", "))
        }
        other => other.to_string(),
    }
}

/// Formats the text after the colon of a block-style key. `indent` is the key's indentation.
pub fn block(value: &Value, indent: &str) -> String {
    match value {
        Value::String(text) if is_fit_for_a_bar(text) => {
            text.lines().fold(" |".into(), |block, line| format!("{block}\n{indent}  {line}"))
        }
        Value::String(text) => format!(" {}", scalar(text, ",")),
        Value::Object(entries) if indent.is_empty() && !entries.is_empty() => entries
            .iter()
            .map(|(key, value)| format!("\n  {}:{}", scalar(key, ""), block(value, "  ")))
            .collect(),
        other => format!(" {}", flow(other)),
    }
}

/// Whether the text round-trips as a `|` block scalar.
fn is_fit_for_a_bar(text: &str) -> bool {
    let lines = text.strip_suffix('\n').unwrap_or_default();
    !lines.is_empty() && lines.trim() == lines && !lines.contains(|c| c != '\n' && needs_escape(c))
}

/// Like [`block`], but as a wrapped `>` scalar. `None` unless the value is words separated by single spaces.
pub fn folded(value: &Value, indent: &str) -> Option<String> {
    let text =
        value.as_str().filter(|text| !text.split(' ').any(str::is_empty) && !text.contains(needs_escape))?;
    let options = Options::new(76).break_words(false).word_separator(AsciiSpace).word_splitter(NoHyphenation);
    Some(format!(" >-\n{}", textwrap::indent(&textwrap::fill(text, options), &format!("{indent}  "))))
}

/// Formats a string, quoting it unless it is sure to round-trip unquoted. `signs` lists extra punctuation that needs no
/// quotes.
pub fn scalar(text: &str, signs: &str) -> String {
    let is_plain = text.trim_start_matches('-').starts_with(char::is_alphanumeric)
        && !text.ends_with(' ')
        && !text.eq_ignore_ascii_case("null")
        && text.chars().all(|c| c.is_alphanumeric() || " ._-/'!()".contains(c) || signs.contains(c));
    let escaped = |c| if needs_escape(c) { format!("\\u{:04x}", u32::from(c)) } else { c.into() };
    if is_plain { text.into() } else { Value::from(text).to_string().chars().map(escaped).collect() }
}

fn needs_escape(c: char) -> bool {
    c.is_control() || c == '\u{a0}' || c == '\u{feff}'
}
