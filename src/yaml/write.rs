//! Values as a person would write them.

use serde_json::Value;

/// On one line, as in `{ kind: a, stops: [B1, B4] }`.
pub fn flow(value: &Value) -> String {
    let joined = |parts: Vec<String>| parts.join(", ");
    match value {
        Value::String(text) => scalar(text, ""),
        Value::Array(items) => format!("[{}]", joined(items.iter().map(flow).collect())),
        Value::Object(entries) if entries.is_empty() => "[]".into(),
        Value::Object(entries) => {
            let entries = entries.iter().map(|(key, value)| format!("{}: {}", scalar(key, ""), flow(value)));
            format!("{{ {} }}", joined(entries.collect()))
        }
        other => other.to_string(),
    }
}

/// What follows the colon of a key that has a line of its own, and is indented by `indent`.
pub fn block(value: &Value, indent: &str) -> String {
    match value {
        Value::String(text) if text.ends_with('\n') => {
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

/// In quotes, unless it is sure to be read back as it is. `signs` are allowed besides the usual ones.
pub fn scalar(text: &str, signs: &str) -> String {
    let is_plain = text.trim_start_matches('-').starts_with(char::is_alphanumeric)
        && !text.ends_with(' ')
        && !text.eq_ignore_ascii_case("null")
        && text.chars().all(|c| c.is_alphanumeric() || " ._-/'!()".contains(c) || signs.contains(c));
    if is_plain { text.into() } else { Value::from(text).to_string() }
}
