//! Every key of a level file. The reader and the JSON Schema both come from this one table.

use serde_json::{Value, json};

use super::shapes::{list, number, table, text, texts, truth, whole};
use crate::world::Size;

pub struct LevelKey {
    pub name: &'static str,
    pub about: &'static str,
    pub shape: fn() -> Value,
}

const fn key(name: &'static str, shape: fn() -> Value, about: &'static str) -> LevelKey {
    LevelKey { name, about, shape }
}

pub const LEVEL_KEYS: [LevelKey; 19] = [
    key("format", || whole(1..=1), "The version of the level format."),
    key("game", text, "The game whose rules the level uses."),
    key("name", text, "The level's title."),
    key("author", text, "Who made it. Players see this."),
    key("notes", text, "For whoever edits it. Players do not see this."),
    key("intro", text, "Shown when the level starts."),
    key("map", texts, "The board, one character a cell. Write `map: |` and indent the rows below it."),
    key("legend", legend, "What each character of the map stands for, besides the game's own."),
    key("ground", text, "The color of empty cells, if not the game's."),
    key("width", side, "The number of columns."),
    key("height", side, "The number of rows."),
    key("place", place, "How many of each kind to put on random free cells."),
    key("params", params, "Laid over the game's params, key by key."),
    key("mods", texts, "Mods for this level only: names or paths."),
    key("seed", count, "Fixes the random numbers, unless --seed is given."),
    key("par", || whole(1..=u32::MAX.into()), "The fewest turns, or slots of a program, that win."),
    key("solution", solution, "Moves that win. `straycat check` plays them."),
    key("prove", prove, "What `straycat check` must prove of it: one case, or a list of them."),
    key("endless", truth, "Whether a win leads to the same level, one number up."),
];

pub const CASE_KEYS: [LevelKey; 8] = [
    key("name", text, "What messages and scripts call this case."),
    key("params", params, "Laid over the level's params, for this case only."),
    key(
        "par",
        case_par,
        "With true, no win is shorter than the level's par. A number is this case's own par.",
    ),
    key("solution", solution, "Moves that win this case."),
    key("needs", texts, "Commands that no win can do without."),
    key("detour", number, "The shortest win is at least this many times the plain walk."),
    key("overPar", count, "The shortest win is at least this many turns longer than the level's par."),
    key("waiting", number, "At most this share of the solution is waiting, from 0 to 1."),
];

/// The schema of a table that has these keys and no others.
pub fn described(keys: &[LevelKey]) -> Value {
    let describe = |key: &LevelKey| {
        let mut shape = (key.shape)();
        shape["description"] = key.about.into();
        (key.name, shape)
    };
    table(keys.iter().map(describe), true)
}

fn prove() -> Value {
    list(&described(&CASE_KEYS))
}

fn case_par() -> Value {
    json!({ "anyOf": [truth(), whole(1..=u32::MAX.into())] })
}

/// The name of a folder of tests.
pub const TESTS: &str = "tests";
/// The keys that a test file may have in addition to the level keys.
pub const TEST_KEYS: [&str; 3] = ["moves", "expect", "from"];

fn count() -> Value {
    whole(0..=i64::MAX)
}

fn side() -> Value {
    whole(1..=Size::MAX_SIDE.into())
}

/// A program may be written as a table of routines.
fn solution() -> Value {
    list(&json!({ "anyOf": [text(), { "type": "object", "additionalProperties": texts() }] }))
}

fn legend() -> Value {
    let thing = json!({ "anyOf": [text(), table([("kind", text())], false)] });
    json!({ "type": ["object", "null"], "additionalProperties": list(&thing) })
}

fn place() -> Value {
    let growing = table(["count", "perLevel", "max"].map(|key| (key, count())), true);
    json!({ "type": ["object", "null"], "additionalProperties": { "anyOf": [count(), growing] } })
}

/// Other keys are allowed too, since a mod may declare more params.
fn params() -> Value {
    table([("commands", texts()), ("maxTurns", whole(1..=u32::MAX.into()))], false)
}
