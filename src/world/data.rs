//! Owned values that do not depend on a world's table storage: params, field defaults and the contents of a save.

use std::collections::BTreeMap;
use std::fmt;

use serde::de::{self, EnumAccess, MapAccess, SeqAccess, VariantAccess};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::EntityId;
use crate::report::words::shortened;

/// A table key. Integers sort before text, which is the order in which `pairs` returns them.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Key {
    Int(i64),
    Text(String),
}

impl From<&str> for Key {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl fmt::Display for Key {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Int(number) => number.fmt(out),
            Self::Text(text) => text.fmt(out),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Data {
    #[default]
    Nil,
    Bool(bool),
    Int(i64),
    Float(f64),
    Text(String),
    Entity(EntityId),
    Table(BTreeMap<Key, Data>),
}

impl Data {
    pub fn empty_table() -> Self {
        Self::Table(BTreeMap::new())
    }

    pub fn list(items: impl IntoIterator<Item = Data>) -> Self {
        Self::Table((1..).map(Key::Int).zip(items).collect())
    }

    /// The value under `key`; nil if the key is absent or `self` is not a table.
    pub fn get(&self, key: &str) -> &Data {
        match self {
            Self::Table(table) => table.get(&key.into()).unwrap_or(&Self::Nil),
            _ => &Self::Nil,
        }
    }

    pub fn entries(&self) -> impl Iterator<Item = (&Key, &Data)> {
        let table = if let Self::Table(table) = self { Some(table) } else { None };
        table.into_iter().flatten()
    }

    /// Whether this is a table whose keys count up from 1.
    pub fn is_list(&self) -> bool {
        self.entries().next().is_some() && self.entries().zip(1..).all(|((key, _), n)| *key == Key::Int(n))
    }

    /// Whether this is a table of named values.
    pub fn is_record(&self) -> bool {
        self.entries().next().is_some() && !self.is_list()
    }

    pub fn holds_entity(&self) -> bool {
        matches!(self, Self::Entity(_)) || self.entries().any(|(_, inner)| inner.holds_entity())
    }

    /// The entries' values that are strings.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.entries().filter_map(|(_, value)| value.as_text())
    }

    pub fn as_int(&self) -> Option<i64> {
        if let Self::Int(number) = self { Some(*number) } else { None }
    }

    pub fn as_text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    /// The value as a message would quote it.
    pub fn quoted(&self) -> String {
        match self {
            Self::Text(text) => format!("\"{}\"", shortened(text, 40)),
            Self::Table(_) => "a table".into(),
            Self::Entity(_) => "an entity".into(),
            other => other.to_string(),
        }
    }
}

impl fmt::Display for Data {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Nil => out.write_str("nil"),
            Self::Bool(value) => value.fmt(out),
            Self::Int(number) => number.fmt(out),
            Self::Float(number) => write!(out, "{number:?}"),
            Self::Text(text) => text.fmt(out),
            Self::Entity(id) => write!(out, "#{id}"),
            Self::Table(table) => {
                let is_list = self.is_list();
                let entry =
                    |(key, value)| if is_list { format!("{value}") } else { format!("{key} = {value}") };
                write!(out, "{{{}}}", table.iter().map(entry).collect::<Vec<_>>().join(", "))
            }
        }
    }
}

impl Serialize for Data {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Nil => out.serialize_none(),
            Self::Bool(value) => out.serialize_bool(*value),
            Self::Int(number) => out.serialize_i64(*number),
            Self::Float(number) => out.serialize_f64(*number),
            Self::Text(text) => out.serialize_str(text),
            // `!entity 3` in YAML and `{"entity": 3}` in JSON.
            Self::Entity(id) => out.serialize_newtype_variant("Data", 0, "entity", id),
            Self::Table(table) if self.is_list() => out.collect_seq(table.values()),
            Self::Table(table) => out.collect_map(table),
        }
    }
}

impl<'de> Deserialize<'de> for Data {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        input.deserialize_any(DataVisitor)
    }
}

struct DataVisitor;

impl<'de> de::Visitor<'de> for DataVisitor {
    type Value = Data;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("a saved value")
    }

    fn visit_unit<E>(self) -> Result<Data, E> {
        Ok(Data::Nil)
    }

    fn visit_bool<E>(self, value: bool) -> Result<Data, E> {
        Ok(Data::Bool(value))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Data, E> {
        Ok(Data::Int(number))
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<Data, E> {
        number.try_into().map(Data::Int).map_err(E::custom)
    }

    fn visit_f64<E: de::Error>(self, number: f64) -> Result<Data, E> {
        if number.is_finite() { Ok(Data::Float(number)) } else { Err(E::custom("a number must be finite")) }
    }

    fn visit_str<E>(self, text: &str) -> Result<Data, E> {
        Ok(Data::Text(text.to_owned()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, items: A) -> Result<Data, A::Error> {
        Vec::deserialize(de::value::SeqAccessDeserializer::new(items)).map(Data::list)
    }

    fn visit_map<A: MapAccess<'de>>(self, entries: A) -> Result<Data, A::Error> {
        BTreeMap::deserialize(de::value::MapAccessDeserializer::new(entries)).map(Data::Table)
    }

    fn visit_enum<A: EnumAccess<'de>>(self, tagged: A) -> Result<Data, A::Error> {
        match tagged.variant::<String>()? {
            (tag, id) if tag == "entity" => id.newtype_variant().map(Data::Entity),
            (tag, _) => Err(de::Error::unknown_variant(&tag, &["entity"])),
        }
    }
}

/// Converts a float to an integer, if it has no fractional part and is in range.
pub fn whole_number(number: f64) -> Option<i64> {
    (number.fract() == 0.0 && number.abs() < 9e18).then_some(number as i64)
}
