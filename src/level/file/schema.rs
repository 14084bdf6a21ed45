//! The JSON Schema of a level file, for editors.

use std::sync::Arc;

use serde_json::{Map, Value, json};

use super::Game;
use super::keys::LEVEL_KEYS;
use crate::world::Data;

/// The JSON Schema of a level file. Each game adds its own params, with their defaults.
pub fn schema(games: &[Arc<Game>]) -> Value {
    let described = LEVEL_KEYS.iter().map(|key| {
        let mut shape = (key.shape)();
        shape["description"] = key.about.into();
        (key.name.to_owned(), shape)
    });
    let mut properties: Map<_, _> = described.collect();
    properties["game"]["examples"] = games.iter().map(|game| game.name.as_str()).collect();
    let params_by_game = games.iter().map(|game| {
        json!({
            "if": { "properties": { "game": { "const": game.name } } },
            "then": { "properties": { "params": describe_param(&game.params) } },
        })
    });
    json!({
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A straycat level",
        "type": "object",
        "properties": properties,
        "additionalProperties": false,
        "allOf": params_by_game.collect::<Vec<_>>(),
    })
}

fn describe_param(default: &Data) -> Value {
    if matches!(default, Data::Table(_)) && !default.is_list() {
        let inner = default.entries().map(|(key, inner)| (key.to_string(), describe_param(inner)));
        return json!({ "type": "object", "properties": inner.collect::<Map<_, _>>() });
    }
    json!({ "default": default })
}
