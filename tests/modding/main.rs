//! What a modder meets: the hooks, the API, the errors, the sandbox, the example mods and the manual.

#[path = "../common/mod.rs"]
mod common;

mod aiming;
mod breeds;
mod budget;
mod carrying;
mod conflicts;
mod console;
mod declaring;
mod determinism;
mod diagonals;
mod entities;
mod errors;
mod example_games;
mod examples;
mod free_commands;
mod games;
mod hidden_state;
mod hooks;
mod libraries;
mod manual;
mod menus;
mod ordinary_lua;
mod packages;
mod proofs;
mod properties;
mod questions;
mod rewinding;
mod rollback;
mod sandbox;
mod saved_state;
mod sight;
mod skipping;
mod solver;
mod stock_lua;
mod testing;
mod trace;
mod verdicts;
mod world;

use common::{Home, Output, Played, level};

/// The cat is entity 1, and the dog, which is out of its sight, is entity 2.
const YARD: &str = "C..........0/N...........";

/// A home folder with the level `yard.yaml` and the mod `mod.lua`.
fn home(rows: &str, script: &str) -> Home {
    let home = Home::new();
    home.write("yard.yaml", level("strut", rows, "")).write("mod.lua", script);
    home
}

/// A home folder with the game `own`. `H` is its hero, `#` a wall, and a step onto `>` wins. `maps` are its levels.
fn own_game(keys: &str, script: &str, maps: &[&str]) -> Home {
    const RULES: &str = "
        kind('hero', { token = 'H', moves = true, blocks = true, fields = { life = 3 } })
        kind('wall', { token = '#', blocks = true, scenery = true })
        kind('stairs', { token = '>' })
        hook('stairs.visit', function() win() end)
        function step(way) return function() if not world.first('hero'):move(way) then refuse('No.') end end end
        for way, key in pairs({ north = 'up', east = 'right', south = 'down', west = 'left' }) do
          command(way, { key = key }, step(way))
        end
        ";
    let home = Home::new();
    home.write("levels/own/game.yaml", format!("scripts: [rules]\nplayer: hero\ngoal: stairs\n{keys}"));
    home.write("levels/own/rules.lua", format!("{RULES}{script}"));
    for (map, number) in maps.iter().zip(1..) {
        home.write(&format!("levels/own/{number}.yaml"), level("own", map, ""));
    }
    home
}

/// Runs a mod that may fail. The JSON shows the last good turn.
fn attempt(rows: &str, script: &str, moves: &str) -> Output {
    home(rows, script).straycat(&["run", "yard.yaml", "--mod", "mod.lua", "--json", "--moves", moves])
}

#[track_caller]
fn modded(rows: &str, script: &str, moves: &str) -> Played {
    Played(attempt(rows, script, moves).ok().json())
}

/// Types lines into a game of a mod, which carries on after an error.
fn typed(rows: &str, script: &str, lines: &str) -> Output {
    home(rows, script).piped(&["play", "yard.yaml", "--mod", "mod.lua"], lines)
}

/// A mod whose command `p` runs `body`, from line 3, with `cat` and `dog` in scope. Its dogs stand still.
fn probe(body: &str) -> String {
    format!(
        "command('probe', {{ key = 'p' }}, function()\n\
         local cat, dog = world.first('cat'), world.first('dog')\n{body}\nend)\n\
         hook('dog.turn', function() end)\n"
    )
}

#[track_caller]
fn probed(rows: &str, body: &str) -> Played {
    modded(rows, &probe(body), "p")
}

/// What `body` prints.
#[track_caller]
fn printed(body: &str) -> String {
    probed(YARD, body).said()
}

/// Asserts that `body` fails with each of `parts`, and that its turn is not spent.
#[track_caller]
fn assert_fails(body: &str, parts: &[&str]) {
    assert_eq!(attempt(YARD, &probe(body), "p").fails_with(parts).json()["turn"], 0);
}

/// Asserts that a mod does not load.
#[track_caller]
fn assert_refused(script: &str, parts: &[&str]) {
    assert_eq!(attempt(YARD, script, "").fails_with(parts).out, "");
}
