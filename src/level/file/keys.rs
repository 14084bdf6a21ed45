//! Every key of a level file. The reader and the JSON Schema both come from this one table.

use serde_json::{Value, json};

use crate::world::Size;

pub struct LevelKey {
    pub name: &'static str,
    pub about: &'static str,
    pub shape: fn() -> Value,
}

const fn key(name: &'static str, shape: fn() -> Value, about: &'static str) -> LevelKey {
    LevelKey { name, about, shape }
}

pub const LEVEL_KEYS: [LevelKey; 15] = [
    key("format", || json!({ "const": 1 }), "The version of the level format."),
    key("game", text, "The game whose rules the level uses."),
    key("name", text, "The level's title."),
    key("intro", text, "Shown when the level starts."),
    key("map", texts, "The board, one character a cell. Write `map: |` and indent the rows below it."),
    key("legend", legend, "What each character of the map stands for, besides the game's own."),
    key("width", side, "The number of columns."),
    key("height", side, "The number of rows."),
    key("place", place, "How many of each kind to put on random free cells."),
    key("params", params, "Laid over the game's params, key by key."),
    key("mods", texts, "Mods for this level only: names or paths."),
    key("seed", count, "Fixes the random numbers, unless --seed is given."),
    key("par", count, "The fewest turns, or slots of a program, that win."),
    key("solution", texts, "Moves that win. `straycat check` plays them."),
    key("endless", || json!({ "type": "boolean" }), "Whether a win leads to the same level, one number up."),
];

fn text() -> Value {
    json!({ "type": "string" })
}

fn texts() -> Value {
    json!({ "type": ["string", "array"], "items": text() })
}

fn count() -> Value {
    json!({ "type": "integer", "minimum": 0 })
}

fn side() -> Value {
    json!({ "type": "integer", "minimum": 1, "maximum": Size::MAX_SIDE })
}

fn legend() -> Value {
    let thing =
        json!({ "type": ["string", "object"], "properties": { "kind": text() }, "required": ["kind"] });
    json!({
        "type": "object",
        "propertyNames": { "minLength": 1, "maxLength": 1 },
        "additionalProperties": { "anyOf": [thing, { "type": "array", "items": thing }] },
    })
}

fn place() -> Value {
    let growing = json!({
        "type": "object",
        "properties": { "count": count(), "perLevel": count(), "max": count() },
        "additionalProperties": false,
    });
    json!({ "type": "object", "additionalProperties": { "anyOf": [count(), growing] } })
}

fn params() -> Value {
    json!({ "type": "object", "properties": { "commands": texts(), "maxTurns": count() } })
}
