//! The only user of serde_yaml, which is archived and may have to be replaced.
//!
//! serde_yaml gives no positions, and guesses types: `03` is text and `1e3` a number. So a file is read
//! twice. The first pass learns its outline. The second asks for each scalar as raw text, which comes
//! borrowed from the input, and where it was borrowed from is its position.

use std::cell::Cell;
use std::sync::Arc;
use std::{fmt, iter};

use serde::de::{self, DeserializeOwned, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};

use super::{Entry, Node, Shape, advice};
use crate::report::{Problem, Source, Span};

const MAX_DEPTH: usize = 32;
/// Aliases can blow a small file up, so what they expand to is bounded.
const MAX_NODES: usize = 100_000;
const MAX_TEXT_BYTES: usize = 4 << 20;
/// The parser's time grows with the square of open brackets, so they are counted before it starts.
const MAX_BRACKETS: usize = 4_000;

pub fn to_text(value: &impl serde::Serialize) -> String {
    serde_yaml::to_string(value).expect("the engine's own records are plain data")
}

/// Any YAML, kept as it was read.
pub type Raw = serde_yaml::Value;

/// Reads a file that the engine wrote. No limit applies but that of nesting, which the engine never nears.
pub fn from_text<T: DeserializeOwned>(text: &str) -> Result<T, String> {
    // Brackets may be mere text, so the parser is shown the first of them, and asked if they nest.
    if let Some((at, _)) = text.match_indices(['[', '{']).nth(MAX_BRACKETS)
        && let Err(error) = serde_yaml::from_str::<Raw>(&text[..at])
        && error.to_string().starts_with("recursion limit")
    {
        return Err(too_deep());
    }
    serde_yaml::from_str(text).map_err(|error| error.to_string())
}

fn too_deep() -> String {
    format!("this is nested deeper than the limit of {MAX_DEPTH} levels")
}

/// `text` is the source's text, with some parts blanked.
pub fn read_tree(source: &Arc<Source>, text: &str) -> Result<Node, Problem> {
    if let Some((at, _)) = text.match_indices(['[', '{']).nth(MAX_BRACKETS) {
        let problem = Problem::new(format!("{}, or has over {MAX_BRACKETS} brackets", too_deep()));
        return Err(problem.at(&Span::new(source, at..at + 1)));
    }
    read_shallow_tree(source, text)
}

/// For a text whose brackets are known not to nest very deep.
pub fn read_shallow_tree(source: &Arc<Source>, text: &str) -> Result<Node, Problem> {
    let explain = |error: serde_yaml::Error| {
        let line = error.location().map(|location| location.line());
        advice::explain(source, text, &error.to_string(), line)
    };
    let outliner = OutlineReader { depth: 0, nodes: &Cell::new(0) };
    let outline = outliner.deserialize(serde_yaml::Deserializer::from_str(text)).map_err(explain)?;
    let start = Span::whole_line(source, 1);
    if matches!(outline, Outline::Null) {
        return Ok(Node { shape: Shape::Empty, span: start });
    }
    let reader = Reader { outline: &outline, near: &start, text, bytes: &Cell::new(0) };
    reader.deserialize(serde_yaml::Deserializer::from_str(text)).map_err(explain)
}

enum Outline {
    Null,
    Scalar,
    List(Vec<Outline>),
    Map(Vec<(Outline, Outline)>),
}

#[derive(Clone, Copy)]
struct OutlineReader<'a> {
    depth: usize,
    nodes: &'a Cell<usize>,
}

impl<'de> DeserializeSeed<'de> for OutlineReader<'_> {
    type Value = Outline;

    fn deserialize<D: Deserializer<'de>>(self, input: D) -> Result<Outline, D::Error> {
        self.nodes.set(self.nodes.get() + 1);
        if self.depth > MAX_DEPTH {
            return Err(de::Error::custom(too_deep()));
        }
        if self.nodes.get() > MAX_NODES {
            return Err(de::Error::custom(format!("this holds more than the limit of {MAX_NODES} values")));
        }
        input.deserialize_any(Self { depth: self.depth + 1, ..self })
    }
}

impl<'de> Visitor<'de> for OutlineReader<'_> {
    type Value = Outline;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("a value without a tag")
    }

    fn visit_unit<E>(self) -> Result<Outline, E> {
        Ok(Outline::Null)
    }

    fn visit_none<E>(self) -> Result<Outline, E> {
        Ok(Outline::Null)
    }

    fn visit_bool<E>(self, _: bool) -> Result<Outline, E> {
        Ok(Outline::Scalar)
    }

    fn visit_i64<E>(self, _: i64) -> Result<Outline, E> {
        Ok(Outline::Scalar)
    }

    fn visit_u64<E>(self, _: u64) -> Result<Outline, E> {
        Ok(Outline::Scalar)
    }

    fn visit_i128<E>(self, _: i128) -> Result<Outline, E> {
        Ok(Outline::Scalar)
    }

    fn visit_u128<E>(self, _: u128) -> Result<Outline, E> {
        Ok(Outline::Scalar)
    }

    fn visit_f64<E>(self, _: f64) -> Result<Outline, E> {
        Ok(Outline::Scalar)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Outline, E> {
        self.nodes.set(self.nodes.get() + text.len() / 64);
        Ok(Outline::Scalar)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Outline, A::Error> {
        iter::from_fn(|| items.next_element_seed(self).transpose())
            .collect::<Result<_, _>>()
            .map(Outline::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Outline, A::Error> {
        let next = || entries.next_entry_seed(self, self).transpose();
        iter::from_fn(next).collect::<Result<_, _>>().map(Outline::Map)
    }
}

#[derive(Clone, Copy)]
struct Reader<'a> {
    outline: &'a Outline,
    /// Stands in for the position of a value that has none of its own.
    near: &'a Span,
    text: &'a str,
    bytes: &'a Cell<usize>,
}

impl Reader<'_> {
    fn scalar<E: de::Error>(self, text: &str, span: Span) -> Result<Node, E> {
        self.bytes.set(self.bytes.get() + text.len());
        if self.bytes.get() > MAX_TEXT_BYTES {
            return Err(E::custom("this holds more than the limit of 4 MiB of text"));
        }
        let is_empty = matches!(self.outline, Outline::Null);
        Ok(Node { shape: if is_empty { Shape::Empty } else { Shape::Scalar(text.into()) }, span })
    }
}

impl<'de> DeserializeSeed<'de> for Reader<'_> {
    type Value = Node;

    fn deserialize<D: Deserializer<'de>>(self, input: D) -> Result<Node, D::Error> {
        match self.outline {
            Outline::Null | Outline::Scalar => input.deserialize_str(self),
            Outline::List(_) => input.deserialize_seq(self),
            Outline::Map(_) => input.deserialize_map(self),
        }
    }
}

impl<'de> Visitor<'de> for Reader<'_> {
    type Value = Node;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("a value")
    }

    fn visit_borrowed_str<E: de::Error>(self, text: &'de str) -> Result<Node, E> {
        let start = (text.as_ptr() as usize).checked_sub(self.text.as_ptr() as usize);
        match start.filter(|&start| !text.is_empty() && start < self.text.len()) {
            Some(start) => self.scalar(text, Span::new(&self.near.source, start..start + text.len())),
            None => self.visit_str(text),
        }
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Node, E> {
        self.scalar(text, self.near.clone())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Node, A::Error> {
        let mut nodes = Vec::new();
        if let Outline::List(outlines) = self.outline {
            for outline in outlines {
                nodes.extend(items.next_element_seed(Self { outline, ..self })?);
            }
        }
        Ok(Node { shape: Shape::List(nodes), span: self.near.clone() })
    }

    fn visit_map<A: MapAccess<'de>>(self, mut input: A) -> Result<Node, A::Error> {
        let mut entries = Vec::new();
        if let Outline::Map(outlines) = self.outline {
            for (key, value) in outlines {
                // A key such as `~` is a name, not a missing value.
                let outline = if matches!(key, Outline::Null) { &Outline::Scalar } else { key };
                let key = input.next_key_seed(Self { outline, ..self })?;
                let Some(Node { shape: Shape::Scalar(key), span }) = key else {
                    return Err(de::Error::custom("a key must be a plain word"));
                };
                let value = input.next_value_seed(Reader { outline: value, near: &span, ..self })?;
                entries.push(Entry { key, span, value });
            }
        }
        Ok(Node { shape: Shape::Map(entries), span: self.near.clone() })
    }
}
