//! Edits the values in a YAML file while preserving its comments and formatting.
//!
//! Each round compares the text with the wanted value, fixes the first difference, and parses again, until no
//! difference is left. So if editing an anchored value also changes its aliases, a later round corrects them.

use std::sync::Arc;

use itertools::Itertools;
use serde_json::{Map, Value, json};

use super::node::is_same_key;
use super::splice::{Place, Text};
use super::write::{block, flow, scalar};
use super::{Entry, Node, Shape, with_text};
use crate::report::{Problem, Problems, Source};

/// Stops the loop if the wanted value never round-trips through YAML.
const MAX_ROUNDS: usize = 2_000;

/// Converts a node to JSON, with merges resolved and every scalar as a string.
pub fn value_of(node: &Node) -> Value {
    fn plain(node: &Node) -> Value {
        match &node.shape {
            Shape::Empty => Value::Null,
            Shape::Scalar(text) => text.as_str().into(),
            Shape::Map(entries) if !entries.is_empty() => {
                let entries = entries.iter().unique_by(|entry| &entry.key);
                entries.map(|entry| (entry.key.clone(), plain(&entry.value))).collect()
            }
            _ => node.children().map(plain).collect(),
        }
    }
    plain(&node.clone().merged(&mut Problems::default()))
}

/// What [`value_of`] would give for this value, once it is written.
fn as_read(value: &Value) -> Value {
    match value {
        Value::Null | Value::String(_) => value.clone(),
        Value::Array(items) => items.iter().map(as_read).collect(),
        Value::Object(entries) if entries.is_empty() => json!([]),
        Value::Object(entries) => entries.iter().map(|(key, value)| (key.clone(), as_read(value))).collect(),
        other => other.to_string().into(),
    }
}

/// The value under a key, matched by `is_same_key`. Inserts the key if it is missing, and first makes `table` an object
/// if it is not one.
pub fn slot<'a>(table: &'a mut Value, name: &str) -> &'a mut Value {
    if !table.is_object() {
        *table = json!({});
    }
    let key = table.as_object().and_then(|table| table.keys().find(|key| is_same_key(key, name)).cloned());
    &mut table[key.unwrap_or(name.into())]
}

pub fn with_value(source: &Arc<Source>, path: &[&str], value: &Value) -> Result<Arc<Source>, Problems> {
    with_change(source, |root| *path.iter().fold(root, |table, name| slot(table, name)) = value.clone())
}

/// Removes the value at `path`, and any mapping that this leaves empty.
pub fn without_value(source: &Arc<Source>, path: &[&str]) -> Result<Arc<Source>, Problems> {
    /// Returns whether the table has been emptied.
    fn remove(table: &mut Value, path: &[&str]) -> bool {
        let (Some(table), [name, rest @ ..]) = (table.as_object_mut(), path) else { return path.is_empty() };
        table.retain(|key, value| !(is_same_key(key, name) && remove(value, rest)));
        table.is_empty()
    }
    with_change(source, |root| _ = remove(root, path))
}

/// Every comment of a file, sorted, for checking that an edit has kept them. Empty if the file does not parse.
pub fn comments(source: &Arc<Source>) -> Vec<String> {
    Text::read(source).map(|text| text.sorted_comments()).unwrap_or_default()
}

/// Lets `change` modify the file's [`value_of`], and edits the text to match. The source must not contain no-break
/// spaces (see `with_ordinary_spaces`).
pub fn with_change(source: &Arc<Source>, change: impl FnOnce(&mut Value)) -> Result<Arc<Source>, Problems> {
    let mut text = Text::read(source)?;
    let (mut wanted, comments) = (value_of(&text.root), text.sorted_comments());
    change(&mut wanted);
    let problems = text.problems.iter().count();
    for _ in 0..MAX_ROUNDS {
        let edited = match first_edit(&text, Place::root(&text.root), &wanted) {
            Some(edited) => with_text(source, without_orphan(&text, &text.root, &edited).unwrap_or(edited)),
            None if text.problems.iter().count() <= problems => return Ok(text.source),
            None => break,
        };
        match Text::read(&edited) {
            Ok(next) if next.source != text.source && next.sorted_comments() == comments => text = next,
            _ => break,
        }
    }
    let problem = Problem::new("this change would disturb the rest of the file, so it has not been made");
    Err(problem.in_file(&source.name).fix("make it in a text editor").into())
}

/// If `edited` drops an anchor that an alias still uses, returns the unedited text with that alias expanded.
fn without_orphan(text: &Text, node: &Node, edited: &str) -> Option<String> {
    let Some(name) = text.source.text[node.written.clone()].strip_prefix('*') else {
        return node.children().find_map(|child| without_orphan(text, child, edited));
    };
    let has = |word: &str| edited.split(|c: char| c.is_whitespace() || "[]{},".contains(c)).contains(&word);
    let is_orphan = has(&format!("*{name}")) && !has(&format!("&{name}"));
    is_orphan.then(|| text.overwritten(node.written.clone(), &flow(&value_of(node))))
}

/// The text with its first difference from `wanted` mended. `None` if there is no difference.
fn first_edit(text: &Text, place: Place<'_>, wanted: &Value) -> Option<String> {
    let now = value_of(place.node);
    if now == as_read(wanted) {
        return None;
    }
    let (old, written) = (&text.source.text, place.node.written.clone());
    let (is_alias, is_root) = (old[written.clone()].starts_with('*'), std::ptr::eq(place.node, &text.root));
    match (&place.node.shape, now, wanted) {
        (_, _, Value::Object(wanted)) if is_root && wanted.is_empty() => {
            Some(text.overwritten(written, "{}"))
        }
        (Shape::Empty, _, Value::Object(wanted)) if is_root => {
            let gap = if old.is_empty() || old.ends_with('\n') { "" } else { "\n" };
            wanted
                .iter()
                .next()
                .map(|(key, value)| format!("{old}{gap}{}:{}\n", scalar(key, ""), block(value, "")))
        }
        // Turn the alias into a `<<` merge. Later rounds add the keys that differ.
        (Shape::Map(_), _, Value::Object(_)) if is_alias => {
            Some(text.overwritten(written.clone(), &format!("{{ <<: {} }}", &old[written])))
        }
        (Shape::Map(entries), Value::Object(now), Value::Object(wanted)) if !wanted.is_empty() => {
            edit_table(text, place, entries, &now, wanted)
        }
        (Shape::List(items), _, Value::Array(wanted))
            if !is_alias && !items.is_empty() && !wanted.is_empty() =>
        {
            edit_list(text, place, items, wanted)
        }
        _ => Some(text.replaced(place, wanted)),
    }
}

/// Makes one edit to a mapping. Keys are added before any is removed, so the mapping is never empty between rounds.
fn edit_table(
    text: &Text,
    table: Place<'_>,
    entries: &[Entry],
    now: &Map<String, Value>,
    wanted: &Map<String, Value>,
) -> Option<String> {
    let own = |key: &str| entries.iter().find(|entry| entry.key == key).map(|entry| table.entry(entry));
    let changed = wanted.iter().find(|(key, value)| now.get(*key) != Some(&as_read(value)));
    match (changed, now.keys().find(|key| !wanted.contains_key(*key)).map(|key| own(key))) {
        // A key inherited through `<<` cannot be removed by itself, so rewrite the whole mapping.
        (_, Some(None)) => Some(text.replaced(table, &wanted.clone().into())),
        (Some((key, value)), _) => match own(key) {
            Some(place) => first_edit(text, place, value),
            None => Some(text.appended(table.entry(entries.last()?), Some(key), value)),
        },
        (None, unwanted) => Some(text.removed(unwanted??)),
    }
}

/// Makes one edit to a list. Prefers inserting or removing an item, so that unchanged items keep their comments.
fn edit_list(text: &Text, list: Place<'_>, items: &[Node], wanted: &[Value]) -> Option<String> {
    let (now, new) = (items.iter().map(value_of).collect_vec(), wanted.iter().map(as_read).collect_vec());
    let at = now.iter().zip(&new).take_while(|(now, new)| now == new).count();
    let Some(item) = items.get(at).map(|item| list.item(item)) else {
        return Some(text.appended(list.item(items.last()?), None, wanted.get(at)?));
    };
    if now.len() > new.len() && new.get(at).is_none_or(|next| now[at..].contains(next)) {
        Some(text.removed(item))
    } else if now.len() < new.len() && new[at..].contains(&now[at]) {
        Some(text.inserted(item, &wanted[at]))
    } else {
        first_edit(text, item, &wanted[at])
    }
}
