//! The rules of the three games, mostly as pictures: a small map, some moves, and the map after them.

#[path = "../common/mod.rs"]
mod common;

mod breeds;
mod goals;
mod monster;
mod monster_typing;
mod nine_yards;
mod nine_yards_dares;
mod nine_yards_fairness;
mod runcat;
mod runcat_programs;
mod strut_cat;
mod strut_dogs;
mod strut_mods;
mod strut_points;
mod strut_rests;
mod strut_setup;
mod threats;
mod travel;

use common::Played;

/// Plays a drawn yard. `Z` is a dog that starts asleep, and `A` one that starts angry.
#[track_caller]
fn yard(rows: &str, moves: &str) -> Played {
    common::play("strut", rows, DOGS, moves)
}

const DOGS: &str = "legend: { Z: { kind: dog, action: sleeping }, A: { kind: dog, demeanor: angry } }";

/// The first dog's demeanor and action, as in `angry barking`.
#[track_caller]
fn dog(played: &Played) -> String {
    ["demeanor", "action"].map(|name| played.field("dog", name).as_str().unwrap()).join(" ")
}

/// Where the first entity of a kind is.
#[track_caller]
fn location<'a>(played: &'a Played, kind: &str) -> &'a str {
    played.all(kind)[0]["location"].as_str().unwrap()
}

/// The kinds of the entities that are being carried.
fn held(played: &Played) -> Vec<&str> {
    let entities = played["entities"].as_array().unwrap().iter();
    entities.filter(|entity| !entity["holder"].is_null()).map(|item| item["kind"].as_str().unwrap()).collect()
}
