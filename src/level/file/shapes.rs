//! JSON Schema fragments for each type of value. They accept every spelling that `yaml::Node`'s readers accept.

use std::ops::RangeInclusive;

use serde_json::{Map, Value, json};

/// Accepts any scalar, since a value such as the one in `name: 1984` is read as text.
pub fn text() -> Value {
    json!({ "type": ["string", "number", "boolean", "null"] })
}

pub fn texts() -> Value {
    list(&text())
}

/// Also accepts a bare item, which is read as a list of one.
pub fn list(item: &Value) -> Value {
    json!({ "anyOf": [item, { "type": "array", "items": item }] })
}

pub fn whole(range: RangeInclusive<i64>) -> Value {
    let mut shape = json!({ "type": ["integer", "string", "null"], "pattern": r"^\s*[-+]?\d+(\.0)?\s*$" });
    for (key, end, open) in [("minimum", range.start(), i64::MIN), ("maximum", range.end(), i64::MAX)] {
        if *end != open {
            shape[key] = (*end).into();
        }
    }
    shape
}

pub fn number() -> Value {
    json!({ "type": ["number", "string", "null"], "pattern": r"^\s*[-+]?[\d.]+([eE][-+]?\d+)?\s*$" })
}

pub fn truth() -> Value {
    let words = ["true", "yes", "on", "false", "no", "off"].map(in_any_case).join("|");
    json!({ "type": ["boolean", "string", "null"], "pattern": format!("^({words})$") })
}

/// A table with these keys. If `is_closed`, other keys are rejected, but these may be spelled in any case style.
pub fn table(keys: impl IntoIterator<Item = (impl Into<String>, Value)>, is_closed: bool) -> Value {
    let properties: Map<_, _> = keys.into_iter().map(|(key, shape)| (key.into(), shape)).collect();
    let spellings: Vec<String> = properties.keys().map(|key| in_any_case(key)).collect();
    let mut shape = json!({ "type": ["object", "null"], "properties": properties });
    if is_closed {
        shape["patternProperties"] = json!({ format!("^({})$", spellings.join("|")): {} });
        shape["additionalProperties"] = false.into();
    }
    shape
}

/// A regex that matches the word in any case style: `maxTurns`, `MaxTurns` or `max_turns`.
fn in_any_case(word: &str) -> String {
    let letter = |c: char| {
        let gap = if c.is_uppercase() { "[-_ ]?" } else { "" };
        format!("{gap}[{}{}]", c.to_lowercase(), c.to_uppercase())
    };
    word.chars().map(letter).collect()
}
