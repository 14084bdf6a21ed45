//! Saving and loading in a fresh process after every turn gives the same game as playing straight through.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use crate::common::{Home, repository};
use crate::{FIRST_YARD_OF_THE_TOUR, ORIGINAL_DUNGEON, SAVE};

const STRUT: &[&str] = &["n", "e", "s", "w", "n", "e", "s", "w", "meow", "hiss", "claw", "wait"];

fn random_moves(seed: u64, words: &[&str], count: usize) -> Vec<String> {
    let mut dice = Pcg64::seed_from_u64(seed);
    (0..count).map(|_| words.choose(&mut dice).unwrap().to_string()).collect()
}

fn letters(moves: &str) -> Vec<String> {
    moves.chars().map(String::from).collect()
}

/// `options` are given only to start the game: the save has to remember them.
#[track_caller]
fn assert_saving_changes_nothing(target: &str, options: &[&str], moves: &[String]) {
    let (straight, broken) = (Home::new(), Home::new());
    let start = [&[target, "--name", "Ada"], options].concat();
    let mut last = broken.run(&[&start[..], &["--save"]].concat());
    let mut said = vec![last.said()];
    let mut played = Vec::new();
    for turn in moves {
        last = crate::go_on(&broken, "Ada", target, turn);
        said.push(last.said());
        played.push(turn.as_str());
        if last["outcome"] != "playing" && target != "runcat" {
            break;
        }
    }
    let case = format!("{target} {options:?} {played:?}");
    if target == "runcat" {
        straight.piped(&[&["play"], &start[..]].concat(), &played.join("\n")).ok();
    } else {
        let whole = straight.run(&[&start[..], &["--save", "--moves", &played.join(" ")]].concat());
        assert_eq!(last.state(), whole.state(), "{case}");
        said.retain(|lines| !lines.is_empty());
        // In a dungeon, each run also describes the room that it ends in.
        if !target.starts_with("monster") {
            assert_eq!(said.join("\n"), whole.said(), "{case}");
        }
    }
    // The save holds the dice too, and a recording of every turn.
    for file in
        [SAVE, "saves/scores/Ada.yaml"].into_iter().take(if last["outcome"] == "lost" { 1 } else { 2 })
    {
        assert_eq!(broken.read(file), straight.read(file), "{case}");
    }
}

#[test]
fn saving_changes_nothing_in_a_crowded_yard() {
    for seed in 1..=3 {
        let options = ["--seed", &seed.to_string(), "--level", &(seed * 3).to_string()];
        assert_saving_changes_nothing("strut", &options, &random_moves(seed, STRUT, 20));
    }
}

#[test]
fn saving_changes_nothing_from_one_level_to_the_next() {
    let solved = Home::new().straycat(&["solve", "strut", "--seed", "7", "--json"]).ok().json();
    let solution = solved["moves"].as_str().unwrap().split(' ').map(String::from).collect();
    assert_saving_changes_nothing("strut", &["--seed", "7"], &[solution, random_moves(7, STRUT, 5)].concat());
    let tour = [letters(FIRST_YARD_OF_THE_TOUR), letters("SSEE")].concat();
    assert_saving_changes_nothing("strut/tour", &["--seed", "7"], &tour);
}

#[test]
fn saving_changes_nothing_with_any_example_mod() {
    let mods = crate::files(&repository().join("scripts/mods"));
    assert!(!mods.is_empty());
    let entries = mods.keys().filter_map(|path| match path.parent()? {
        folder if folder.ends_with("mods") => path.file_stem(),
        folder => folder.file_name().filter(|_| path.ends_with("init.lua")),
    });
    for (name, seed) in entries.zip(10..) {
        let name = name.to_str().unwrap();
        let mut moves = random_moves(seed, STRUT, 16);
        if name == "bone" {
            for turn in [1, 6, 9] {
                moves[turn] = "bone".into();
            }
        }
        let options = ["--seed", &seed.to_string(), "--level", "6", "--mod", name];
        assert_saving_changes_nothing("strut", &options, &moves);
    }
}

#[test]
fn saving_changes_nothing_in_a_dungeon() {
    assert_saving_changes_nothing("monster", &["--seed", "1"], &letters(&format!("{ORIGINAL_DUNGEON}llg")));
    for seed in 1..=2 {
        let moves = random_moves(seed, &["left", "right", "right", "up", "down", "grab", "back"], 15);
        assert_saving_changes_nothing("monster/random", &["--seed", &seed.to_string()], &moves);
    }
}

#[test]
fn saving_changes_nothing_between_programs() {
    let mut dice = Pcg64::seed_from_u64(1);
    let mut attempt = || random_moves(dice.random(), &["left", "right"], 2).join(" ");
    let programs = [
        attempt(),
        attempt(),
        "right right right".into(),
        attempt(),
        "right jump jump right".into(),
        attempt(),
    ];
    assert_saving_changes_nothing("runcat", &["--seed", "1"], &programs);
}

#[test]
fn whatever_a_mod_stores_comes_back_with_its_type() {
    let keeper = r#"
hook("level.start", function(previous)
  previous()
  store.kept = { [1] = "number key", ["1"] = "text key", whole = 2.0, tiny = 0.1 + 0.2, big = math.maxinteger,
    no = "false", null = "~", lines = "a\nend: true\nformat: 9\n", empty = {}, cat = world.first("cat") }
end)
hook("turn.end", function(previous)
  previous()
  for key, value in pairs(store.kept) do
    say(type(key) .. " " .. key .. " " .. (math.type(value) or type(value)))
  end
  say(tostring(store.kept.cat == world.first("cat")) .. tostring(store.kept.tiny == 0.1 + 0.2))
end)"#;
    let mods = Home::new();
    let path = mods.write("keeper.lua", keeper).path("keeper.lua");
    assert_saving_changes_nothing(
        "strut",
        &["--seed", "1", "--mod", path.to_str().unwrap()],
        &letters("..."),
    );
}
