//! Changing one value of a file, and no other line. The result is read again, and given up if anything else
//! has changed with it.

use std::ops::Range;
use std::sync::Arc;

use serde_json::{Map, Value, json};
use unicode_segmentation::UnicodeSegmentation;

use super::extent::{Extent, opens_with_brace};
use super::write::{block, flow, scalar};
use super::{Entry, Node, Shape, json, parse};
use crate::report::words::same_name;
use crate::report::{Problem, Problems, Source};

/// The same file with another text.
pub fn with_text(source: &Source, text: impl Into<String>) -> Arc<Source> {
    Source::new(&source.name, source.path.clone(), text)
}

/// What someone has typed for a value: a word, a number, or a list or a table in brackets.
pub fn line_value(name: &str, typed: &str) -> Result<Value, Problems> {
    if !typed.trim_start().starts_with(['[', '{']) {
        return Ok(typed.trim().into());
    }
    Ok(plain(&parse(&Source::new(name, None, typed))?.root))
}

/// Tables on the way are made as needed. The source must have ordinary spaces.
pub fn with_value(source: &Arc<Source>, path: &[&str], value: &Value) -> Result<Arc<Source>, Problems> {
    let root = parse(source)?.root;
    let mut wanted = plain(&root);
    let place = path.iter().fold(&mut wanted, |table, name| {
        if !table.is_object() {
            *table = json!({});
        }
        let key =
            table.as_object().and_then(|table| table.keys().find(|key| is_same_key(key, name)).cloned());
        &mut table[key.unwrap_or_else(|| (*name).into())]
    });
    *place = as_read(value);
    checked(source, path, edit(&source.text, &root, path, value, opens_with_brace(&source.text)), &wanted)
}

/// A table that is left empty goes too.
pub fn without_value(source: &Arc<Source>, path: &[&str]) -> Result<Arc<Source>, Problems> {
    let (text, root) = (&source.text, parse(source)?.root);
    let (mut wanted, mut table, mut is_flow) = (plain(&root), &root, opens_with_brace(text));
    let mut rest = &mut wanted;
    for (depth, name) in path.iter().enumerate() {
        let entries: &[Entry] = if let Shape::Map(entries) = &table.shape { entries } else { &[] };
        let Some(entry) = entries.iter().find(|entry| is_same_key(&entry.key, name)) else { break };
        let old = Extent::of(entry, is_flow).map(|extent| extent.value);
        if depth + 1 < path.len() {
            is_flow |= old.is_some_and(|old| opens_with_brace(&text[old.start..]));
            (table, rest) = (&entry.value, &mut rest[&entry.key]);
            continue;
        }
        rest.as_object_mut().map(|rest| rest.shift_remove(&entry.key));
        return match old.filter(|_| !is_flow) {
            _ if depth > 0 && entries.len() == 1 => without_value(source, &path[..depth]),
            None if depth > 0 => with_value(source, &path[..depth], rest),
            old => checked(source, path, old.map(|old| without_lines(text, old)), &wanted),
        };
    }
    Ok(source.clone())
}

/// Without each line that the range touches.
fn without_lines(text: &str, range: Range<usize>) -> String {
    let start = text[..range.start].rfind('\n').map_or(0, |at| at + 1);
    let end = text[range.end..].find('\n').map_or(text.len(), |at| range.end + at + 1);
    [&text[..start], &text[end..]].concat()
}

fn checked(
    source: &Source,
    path: &[&str],
    edited: Option<String>,
    wanted: &Value,
) -> Result<Arc<Source>, Problems> {
    let is_as_wanted = |edited: &Arc<Source>| {
        parse(edited).is_ok_and(|document| without_map(plain(&document.root)) == without_map(wanted.clone()))
    };
    edited.map(|text| with_text(source, text)).filter(is_as_wanted).ok_or_else(|| {
        let problem = Problem::new(format!(
            "`{}` is written in a way that cannot be changed from here",
            path.join(".")
        ));
        problem.in_file(&source.name).fix("change it in a text editor").into()
    })
}

/// A single character is a map token, where case matters.
fn is_same_key(a: &str, b: &str) -> bool {
    a == b || (a.graphemes(true).count() > 1 && same_name(a, b))
}

fn edit(text: &str, table: &Node, path: &[&str], value: &Value, is_flow: bool) -> Option<String> {
    let (name, rest) = path.split_first()?;
    let entries: &[Entry] = if let Shape::Map(entries) = &table.shape { entries } else { &[] };
    let nested = rest.iter().rev().fold(value.clone(), |inner, key| json!({ *key: inner }));
    let is_json = json::is_json(text);
    let written = |indent: &str| match (is_json, is_flow) {
        (true, _) => format!(" {nested}"),
        (false, true) => format!(" {}", flow(&nested)),
        (false, false) => block(&nested, indent),
    };
    let mut edited = text.to_owned();
    if let Some(entry) = entries.iter().find(|entry| is_same_key(&entry.key, name)) {
        let Extent { indent, value: old } = Extent::of(entry, is_flow)?;
        if !rest.is_empty() && matches!(&entry.value.shape, Shape::Map(inner) if !inner.is_empty()) {
            return edit(text, &entry.value, rest, value, is_flow || opens_with_brace(&text[old.start..]));
        }
        // A comment stays on its key's line.
        let (new, remark) = (written(&indent), text[old.end..].lines().next().unwrap_or_default());
        match new.split_once('\n') {
            Some((first, others)) => {
                edited
                    .replace_range(old.start..old.end + remark.len(), &format!("{first}{remark}\n{others}"));
            }
            None => edited.replace_range(old, &new),
        }
        return Some(edited);
    }
    let key = if is_json { Value::from(*name).to_string() } else { scalar(name, "") };
    let Some(last) = entries.iter().max_by_key(|entry| entry.span.bytes.start) else {
        let gap = if text.is_empty() || text.ends_with('\n') { "" } else { "\n" };
        return Some(format!("{text}{gap}{key}:{}\n", written("")));
    };
    let Extent { indent, value: before } = Extent::of(last, is_flow)?;
    if is_flow {
        edited.insert_str(before.end, &format!(", {key}:{}", written("")));
    } else {
        let line_end = text[before.end..].find('\n').map_or(text.len(), |at| before.end + at);
        edited.insert_str(line_end, &format!("\n{indent}{key}:{}", written(&indent)));
    }
    Some(edited)
}

/// Every scalar is text, as the reader has it.
fn plain(node: &Node) -> Value {
    match &node.shape {
        Shape::Empty => Value::Null,
        Shape::Scalar(text) => text.as_str().into(),
        Shape::List(items) => items.iter().map(plain).collect(),
        Shape::Map(entries) => {
            entries.iter().map(|entry| (entry.key.clone(), plain(&entry.value))).collect::<Map<_, _>>().into()
        }
    }
}

fn as_read(value: &Value) -> Value {
    match value {
        Value::Null | Value::String(_) => value.clone(),
        Value::Array(items) => items.iter().map(as_read).collect(),
        Value::Object(entries) if entries.is_empty() => json!([]),
        Value::Object(entries) => {
            entries.iter().map(|(key, value)| (key.clone(), as_read(value))).collect::<Map<_, _>>().into()
        }
        other => other.to_string().into(),
    }
}

/// A map is not read as YAML, so whoever changes one must check it.
fn without_map(mut root: Value) -> Value {
    if let Some(root) = root.as_object_mut() {
        root.retain(|key, _| !same_name(key, "map"));
    }
    root
}
