//! Tests that editing YAML of any style preserves every comment and produces the requested value.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};

use crate::report::Source;
use crate::yaml::{self, Raw, with_change, with_value, without_value};

#[rustfmt::skip]
const TEXTS: [&str; 12] = [
    "a", "B3", "two words", "it's", "é猫", "x # y", "a: b", "[c], d", "- e", " f", "one\n# two\n", "say \"hi\"\nthen",
];
const KEYS: [&str; 6] = ["kind", "round", "Q", "#", "é", "two words"];

fn value() -> impl Strategy<Value = Value> {
    select(&TEXTS[..]).prop_map(Value::from).prop_recursive(3, 16, 4, |inner| {
        prop_oneof![prop::collection::vec(inner.clone(), 0..4).prop_map(Value::from), table(inner)]
    })
}

fn table(inner: impl Strategy<Value = Value>) -> impl Strategy<Value = Value> {
    prop::collection::vec((select(&KEYS[..]), inner), 1..5).prop_map(Value::from_iter)
}

/// Writes a value in a mixture of styles, with numbered comments wherever YAML allows them.
struct Author {
    choices: std::vec::IntoIter<u8>,
    comments: usize,
    anchored: Vec<Value>,
}

impl Author {
    fn chooses(&mut self, one_in: u8) -> bool {
        self.choices.next().is_some_and(|choice| choice % one_in == 0)
    }

    fn comment(&mut self) -> String {
        self.comments += 1;
        format!("# note {}: it's [here]", self.comments)
    }

    /// Ends a line, perhaps with a comment and perhaps with another below.
    fn line_end(&mut self, indent: &str) -> String {
        let beside = if self.chooses(2) { format!("  {}", self.comment()) } else { String::new() };
        let below = if self.chooses(4) { format!("{indent}{}\n", self.comment()) } else { String::new() };
        format!("{beside}\n{below}")
    }

    fn text(&mut self, text: &str) -> String {
        if self.chooses(3) && !text.contains('\n') {
            format!("'{}'", text.replace('\'', "''"))
        } else {
            yaml::flow(&text.into())
        }
    }

    fn flow(&mut self, value: &Value, indent: &str) -> String {
        if let Some(number) = self.anchored.iter().position(|known| known == value) {
            return format!("*anchor{number}");
        }
        let inner = format!("{indent}  ");
        let (open, close, parts): (_, _, Vec<_>) = match value {
            Value::Array(items) => ("[", "]", items.iter().map(|item| self.flow(item, &inner)).collect()),
            Value::Object(entries) => {
                let entry =
                    |(key, value): (&String, _)| format!("{}: {}", self.text(key), self.flow(value, &inner));
                ("{", "}", entries.iter().map(entry).collect())
            }
            _ => return self.text(value.as_str().unwrap()),
        };
        if self.chooses(2) {
            return format!("{open}{}{close}", parts.join(", "));
        }
        let mut text = format!("{open}{}", self.line_end(&inner));
        for (index, part) in parts.iter().enumerate() {
            let comma = if index + 1 < parts.len() || self.chooses(2) { "," } else { "" };
            text += &format!("{inner}{part}{comma}{}", self.line_end(&inner));
        }
        format!("{text}{indent}{close}")
    }

    /// Writes `value` as the text that follows a key's colon or a list's dash at `indent`.
    fn block(&mut self, value: &Value, indent: &str, is_after_dash: bool) -> String {
        let (inner, is_known) = (format!("{indent}  "), self.anchored.contains(value));
        let has_anchor = indent.is_empty() && !is_after_dash && !is_known && self.chooses(3);
        let is_block = !is_known && !self.chooses(3);
        let text = match value {
            Value::Object(_) if is_block && is_after_dash => {
                format!(" {}", self.lines(value, &inner).trim_start())
            }
            Value::Object(_) if is_block => self.line_end(&inner) + &self.lines(value, &inner),
            Value::Array(items) if is_block && !items.is_empty() => {
                let dashes = if !is_after_dash && self.chooses(2) { indent } else { &inner };
                self.line_end(dashes) + &self.lines(value, dashes)
            }
            Value::String(text) if is_block && text.ends_with('\n') => {
                format!(" |  {}\n{}", self.comment(), textwrap::indent(text, &inner))
            }
            Value::String(text) if is_block && text == "two words" => {
                format!(" >-\n{inner}two\n{inner}words\n")
            }
            _ => format!(" {}{}", self.flow(value, indent), self.line_end(&inner)),
        };
        if has_anchor {
            self.anchored.push(value.clone());
            return format!(" &anchor{}{text}", self.anchored.len() - 1);
        }
        text
    }

    fn lines(&mut self, value: &Value, indent: &str) -> String {
        let items = value.as_array().into_iter().flatten().map(|item| (None, item));
        let entries = value.as_object().into_iter().flatten().map(|(key, value)| (Some(key), value));
        let line = |(key, value): (Option<&String>, _)| {
            let lead = key.map_or("-".into(), |key| self.text(key) + ":");
            format!("{indent}{lead}{}", self.block(value, indent, key.is_none()))
        };
        items.chain(entries).map(line).collect()
    }
}

/// Follows `path` to a nested value, then replaces it, removes it, or adds a sibling.
fn mutate(value: &mut Value, path: &[Index], action: u8, new: &Value) {
    let [index, rest @ ..] = path else { return *value = new.clone() };
    let action = if rest.is_empty() { action } else { 0 };
    match value {
        Value::Array(items) if !items.is_empty() => match (index.index(items.len()), action) {
            (at, 1) => drop(items.remove(at)),
            (_, 2) => items.insert(index.index(items.len() + 1), new.clone()),
            (at, _) => mutate(&mut items[at], rest, action, new),
        },
        Value::Object(entries) => {
            let key = entries.keys().nth(index.index(entries.len())).unwrap().clone();
            match action {
                1 if entries.len() > 1 => drop(entries.shift_remove(&key)),
                2 => drop(entries.insert((*index.get(&KEYS)).into(), new.clone())),
                _ => mutate(&mut entries[&key], rest, action, new),
            }
        }
        _ => *value = new.clone(),
    }
}

/// Parses the text with a second parser, which is independent of the editing code.
fn meaning(text: &str) -> Value {
    let mut raw: Raw = yaml::from_text(text).unwrap_or_else(|error| panic!("{error} in:\n{text}"));
    raw.apply_merge().unwrap();
    json!(raw)
}

proptest! {
    #![proptest_config(Config { cases: 400, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_edit_keeps_every_comment_and_means_what_it_should(
        mut wanted in table(value()),
        choices in prop::collection::vec(any::<u8>(), 200),
        edits in prop::collection::vec((prop::collection::vec(any::<Index>(), 1..4), 0..3u8, value()), 1..4),
    ) {
        let mut author = Author { choices: choices.into_iter(), comments: 0, anchored: Vec::new() };
        let mut source = Source::new("a.yaml", None, author.lines(&wanted, ""));
        prop_assert_eq!(&meaning(&source.text), &wanted);
        for (path, action, new) in edits {
            mutate(&mut wanted, &path, action, &new);
            let edited = with_change(&source, |root| *root = wanted.clone());
            prop_assert!(edited.is_ok(), "refused to make {} of:\n{}", wanted, source.text);
            let before = std::mem::replace(&mut source, edited.unwrap());
            let story = format!("\n{}\nbecame\n{}", before.text, source.text);
            prop_assert_eq!(&meaning(&source.text), &wanted, "{}", story);
            for number in 1..=author.comments {
                prop_assert_eq!(source.text.matches(&format!("# note {number}: it's [here]")).count(), 1, "{}", story);
            }
        }
    }
}

#[test]
fn an_edit_is_laid_out_like_what_is_around_it() {
    #[rustfmt::skip]
    let cases = [
        ("name: Lane      # a\n", "name", json!("Long lane"), "name: Long lane  # a\n"),
        ("name: Lane      # a\n", "name", json!("L"), "name: L         # a\n"),
        ("intro: > # a\n    One\n    two.\n\n# b\n", "intro", json!("New"), "intro: >- # a\n  New\n\n# b\n"),
        ("mods:\n  - a  # why\nx: y\n", "mods", json!(["a", "b"]), "mods:\n  - a  # why\n  - b\nx: y\n"),
        ("mods:\n- a # one\n- b # two\n", "mods", json!(["b"]), "mods:\n# one\n- b # two\n"),
        ("mods:\n- b # two\n", "mods", json!(["a", "b"]), "mods:\n- a\n- b # two\n"),
        ("mods: # all\n  - a # one\n", "mods", json!([]), "# one\nmods: [] # all\n"),
        ("mods: [\n  a, # one\n]\n", "mods", json!(["a", "b"]), "mods: [\n  a, # one\n  b,\n]\n"),
        ("a: &d { k: v }\nb: *d # c\n", "b.x", json!("y"), "a: &d { k: v }\nb: { <<: *d, x: y } # c\n"),
        ("a: &d { k: v }\nb: *d\n", "a.k", json!("w"), "a: &d { k: w }\nb: { <<: *d, k: v }\n"),
        ("map: # m\n  # near side\n  - '#.' # top\n", "map", json!("#C\n"), "# near side\n# top\nmap: | # m\n  #C\n"),
        ("name: a\n", "name", json!("5\u{a0}km"), "name: \"5\\u00a0km\"\n"),
    ];
    for (before, path, value, after) in cases {
        let path: Vec<&str> = path.split('.').collect();
        assert_eq!(with_value(&Source::new("a.yaml", None, before), &path, &value).unwrap().text, after);
    }
}

#[test]
fn the_comments_of_a_removed_key_do_not_become_rows_of_the_map_above() {
    let source =
        Source::new("a.yaml", None, "map: |\n  C..N\nparams: # 1st\n  lives: 2 # two\n  # few\nname: a\n");
    let edited = without_value(&source, &["params", "lives"]).unwrap();
    assert_eq!(edited.text, "map: |\n  C..N\n# 1st\n# two\n# few\nname: a\n");
}
