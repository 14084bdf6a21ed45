//! A save is a snapshot, and so it outlives edits to what it was made from.

use std::fs;

use crate::common::{Home, level, repository};
use crate::{SAVE, begin, go_on, lane, load};

fn begin_with_mod(home: &Home, script: &str) {
    home.write("scripts/mods/mine.lua", script);
    home.run(&["lane.yaml", "--mod", "mine", "--name", "Ada", "--save", "--moves", "EE"]);
}

#[test]
fn a_save_opens_under_an_edited_script_and_names_it() {
    let home = Home::new();
    let saved = begin(&home, "Ada", "strut", ".");
    let dog = fs::read_to_string(repository().join("scripts/strut/dog.lua")).unwrap();
    home.write("scripts/strut/dog.lua", dog + "hook('dog.turn', function() say('Yawn.') end)");
    let loaded = load(&home, "Ada", "strut");
    assert_eq!(loaded["entities"], saved["entities"]);
    assert!(loaded.said().contains("dog.lua"), "{}", loaded.said());
    assert!(go_on(&home, "Ada", "strut", ".").said().contains("Yawn."));
    assert_eq!(load(&home, "Ada", "strut").said(), "");
}

#[test]
fn fields_that_are_new_or_no_longer_fit_take_their_defaults() {
    let home = lane();
    begin_with_mod(&home, "extend('cat', { fields = { mood = 'sly', fleas = 3, toys = 1 } })");
    home.write("scripts/mods/mine.lua", "extend('cat', { fields = { mood = 5, hats = 2, toys = 9 } })");
    let loaded = load(&home, "Ada", "lane.yaml");
    assert_eq!(["mood", "hats", "toys"].map(|name| loaded.field("cat", name).as_i64().unwrap()), [5, 2, 1]);
    for name in ["cat.mood", "cat.hats", "cat.fleas"] {
        assert!(loaded.said().contains(name), "{}", loaded.said());
    }
}

#[test]
fn a_save_opens_without_a_mod_that_has_gone() {
    let home = lane();
    begin_with_mod(
        &home,
        "newParams({ toys = 1 })
         kind('ball', { token = 'o' })
         kind('poodle', { is = 'dog' })
         hook('level.start', function(previous)
           previous()
           store.ball = world.spawn('ball', 'H1')
           world.spawn('poodle', 'I1'):sleep(50)
         end)",
    );
    fs::remove_file(home.path("scripts/mods/mine.lua")).unwrap();
    let played = go_on(&home, "Ada", "lane.yaml", "E");
    assert_eq!((played.all("ball").len(), played.all("dog").len()), (0, 1));
    for word in ["mine.lua", "ball", "poodle"] {
        assert!(played.said().contains(word), "{}", played.said());
    }
    assert_eq!(load(&home, "Ada", "lane.yaml")["turn"], 3);
}

#[test]
fn a_broken_mod_is_reported_and_the_save_waits_for_it_to_be_mended() {
    let home = lane();
    begin_with_mod(&home, "");
    let before = home.read(SAVE);
    home.write("scripts/mods/mine.lua", "hook(");
    home.piped(&["play", "lane.yaml", "--name", "Ada"], "e\n").fails_with(&["mine.lua"]);
    assert_eq!(home.read(SAVE), before);
    assert_eq!(load(home.write("scripts/mods/mine.lua", ""), "Ada", "lane.yaml")["turn"], 2);
}

#[test]
fn a_script_error_keeps_the_last_good_turn() {
    let home = lane();
    begin_with_mod(&home, "hook('cat.meow', function() error('oops') end)");
    home.straycat(&["run", "lane.yaml", "--name", "Ada", "--load", "--save", "--moves", "E meow E"])
        .fails_with(&["oops"]);
    assert_eq!(load(&home, "Ada", "lane.yaml")["turn"], 3);
}

#[test]
fn an_edited_level_stays_as_it_was_left_until_it_is_restarted() {
    let home = lane();
    let saved = begin(&home, "Ada", "lane.yaml", "EE");
    home.write("lane.yaml", level("strut", "C.N/...", "params: { lives: 2 }"));
    let loaded = load(&home, "Ada", "lane.yaml");
    assert_eq!(loaded.state(), saved.state());
    assert!(loaded.said().contains("lane.yaml"), "{}", loaded.said());
    let restarted = go_on(&home, "Ada", "lane.yaml", "restart");
    assert_eq!(restarted.board(), "C.N / ...");
    assert_eq!(restarted.field("cat", "lives"), 2);
}

#[test]
fn a_level_that_has_left_its_campaign_can_still_be_finished() {
    let home = Home::new();
    home.write("walk/1.yaml", level("strut", "CN", "")).write("walk/2.yaml", level("strut", "C..N", ""));
    begin(&home, "Ada", "walk", "EE");
    fs::remove_file(home.path("walk/2.yaml")).unwrap();
    let played = go_on(&home, "Ada", "walk", "EE");
    assert_eq!(played["outcome"], "won");
    assert!(played.said().contains("no longer"), "{}", played.said());
}

#[test]
fn a_level_put_in_earlier_does_not_make_the_player_repeat_one() {
    let home = Home::new();
    for (name, rows) in [("1", "CN"), ("3", "C..N"), ("4", "C....N")] {
        home.write(&format!("walk/{name}.yaml"), level("strut", rows, ""));
    }
    begin(&home, "Ada", "walk", "EE");
    home.write("walk/2.yaml", level("strut", "C.N", ""));
    assert_eq!(go_on(&home, "Ada", "walk", "EE").board(), "C....N");
}

#[test]
fn loading_with_other_mods_says_which_one_has_been_left_out() {
    let home = Home::new();
    home.run(&["--mod", "bone", "--moves", "wait", "--name", "Ada", "--save"]);
    let said = home.run(&["--mod", "night", "--name", "Ada", "--load"]).said();
    assert!(said.contains("saved with the mod bone.lua, and goes on without it"), "{said}");
}
