//! Guessing the type of a value from its text, where no default says what type it should be.

use crate::report::Problems;
use crate::world::Data;
use crate::yaml::{Entry, Node, Shape};

/// Parses a scalar as the first type that fits: integer, float, boolean, text. Recurses into lists and maps.
pub fn guess(node: &Node, problems: &mut Problems) -> Data {
    match &node.shape {
        Shape::Empty => Data::Nil,
        Shape::Scalar(text) => (text.parse().map(Data::Int).ok())
            .or_else(|| node.number("").map(Data::Float).ok())
            .or_else(|| node.truth("").map(Data::Bool).ok())
            .unwrap_or_else(|| Data::Text(text.clone())),
        Shape::List(items) => Data::list(items.iter().map(|item| guess(item, problems))),
        Shape::Map(_) => guess_table(node.entries("this table", problems), problems),
    }
}

pub fn guess_table(entries: &[Entry], problems: &mut Problems) -> Data {
    let pairs = entries.iter().map(|entry| {
        problems.keep(entry.require_colon());
        (entry.key.as_str().into(), guess(&entry.value, problems))
    });
    Data::Table(pairs.collect())
}
