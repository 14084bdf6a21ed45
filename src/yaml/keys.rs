//! Reading a table key by key. A missing value gives `None`. A wrong one gives `None` and reports a problem.

use std::ops::RangeInclusive;

use super::{Entry, Node, Shape};
use crate::report::words::same_name;
use crate::report::{Problem, Problems, Span};

impl Node {
    /// The value under a key, ignoring case and separators. `None` if the key is missing or its value is empty.
    pub fn get(&self, key: &str) -> Option<&Node> {
        let Shape::Map(entries) = &self.shape else { return None };
        let entry = entries.iter().find(|entry| same_name(&entry.key, key))?;
        (!entry.value.is_empty()).then_some(&entry.value)
    }

    pub fn span_under(&self, key: &str) -> Option<Span> {
        self.get(key).map(|node| node.span.clone())
    }

    pub fn items_under(&self, key: &str) -> &[Node] {
        self.get(key).map_or(&[], Node::items)
    }

    pub fn entries_under(&self, key: &str, problems: &mut Problems) -> &[Entry] {
        self.get(key).map_or(&[], |node| node.entries(key, problems))
    }

    /// Treats an empty string as missing.
    pub fn text_under(&self, key: &str, problems: &mut Problems) -> Option<String> {
        let text = problems.keep(self.get(key)?.text(key))?.trim_end();
        (!text.is_empty()).then(|| text.to_owned())
    }

    pub fn truth_under(&self, key: &str, problems: &mut Problems) -> Option<bool> {
        problems.keep(self.get(key)?.truth(key))
    }

    pub fn whole_under<T>(&self, key: &str, range: RangeInclusive<T>, problems: &mut Problems) -> Option<T>
    where
        T: Copy + Into<i128> + TryFrom<i128>,
    {
        problems.keep(self.get(key)?.whole(key, range))
    }

    /// Looks up the word under `key` in `choices`, and returns the value paired with it.
    pub fn choice_under<T: Copy>(
        &self,
        key: &str,
        choices: &[(&str, T)],
        problems: &mut Problems,
    ) -> Option<T> {
        let words: Vec<&str> = choices.iter().map(|&(word, _)| word).collect();
        problems.keep(self.get(key)?.choice(key, &words)).map(|index| choices[index].1)
    }

    /// Reports every key that is not one of `known`.
    pub fn allow_keys(&self, what: &str, known: &[&str], problems: &mut Problems) {
        for (_, problem) in self.unknown_keys(what, known, problems) {
            problems.push(problem);
        }
    }

    /// Like `allow_keys`, but returns the unknown-key problems so that the caller can add to them.
    pub fn unknown_keys(
        &self,
        what: &str,
        known: &[&str],
        problems: &mut Problems,
    ) -> Vec<(&Entry, Problem)> {
        let mut unknown = Vec::new();
        for entry in self.entries(what, problems) {
            if !known.iter().any(|key| same_name(key, &entry.key)) && !entry.is_template() {
                unknown.push((entry, entry.unknown("key", known)));
            } else if entry.value.is_empty() && entry.value.is_commented_out() {
                problems.push(entry.value.mismatch(&entry.key, "a value"));
            }
        }
        unknown
    }
}
