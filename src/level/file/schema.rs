//! The JSON Schema of a level file, for editors.

use std::sync::Arc;

use serde_json::{Value, json};

use super::keys::{LEVEL_KEYS, described};
use super::{Game, shapes};
use crate::world::Data;

/// Each game comes with its params and those of its mods, whose types, ranges and defaults go into the schema.
pub fn schema(games: &[(Arc<Game>, Data)]) -> Value {
    let mut schema = described(&LEVEL_KEYS);
    schema["$schema"] = "http://json-schema.org/draft-07/schema#".into();
    schema["title"] = "A straycat level".into();
    schema["properties"]["game"]["examples"] = games.iter().map(|(game, _)| game.name.as_str()).collect();

    let params = |(game, params): &(Arc<Game>, Data)| json!({ "properties": { "params": describe_param(game, params, "") } });
    let is_of =
        |game: &Arc<Game>| json!({ "properties": { "game": { "const": game.name } }, "required": ["game"] });
    let mut cases: Vec<Value> =
        games.iter().map(|game| json!({ "if": is_of(&game.0), "then": params(game) })).collect();
    // Without a `game` key the level's folder determines the game, and a schema cannot see the folder. So accept for
    // each param any type that some game gives it.
    let mut of_any_game = json!({});
    for (key, game, default) in games
        .iter()
        .flat_map(|(game, params)| params.entries().map(move |(key, value)| (key.to_string(), game, value)))
    {
        let known = of_any_game[&key]["anyOf"].as_array().into_iter().flatten().cloned();
        of_any_game[&key]["anyOf"] = known.chain([describe_param(game, default, &key)]).collect();
    }
    cases.push(json!({ "if": { "required": ["game"] }, "else": { "properties": { "params": { "properties": of_any_game } } } }));
    schema["allOf"] = cases.into();
    schema
}

fn describe_param(game: &Game, default: &Data, name: &str) -> Value {
    let mut shape = match default {
        Data::Bool(_) => shapes::truth(),
        Data::Int(_) => shapes::whole(game.ranges.get(name).cloned().unwrap_or(i64::MIN..=i64::MAX)),
        Data::Float(_) => shapes::number(),
        Data::Text(_) => shapes::text(),
        Data::Table(_) if default.is_record() => {
            let inner = default.entries().map(|(key, inner)| {
                (
                    key.to_string(),
                    describe_param(game, inner, format!("{name}.{key}").trim_start_matches('.')),
                )
            });
            return shapes::table(inner, false);
        }
        _ => match default.entries().next() {
            Some((_, first)) => shapes::list(&describe_param(game, first, name)),
            None => return json!({ "default": [] }),
        },
    };
    shape["default"] = json!(default);
    shape
}
