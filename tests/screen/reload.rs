//! Editing scripts and levels while the game runs.

use std::fs;
use std::fs::File;
use std::io::Write;

use crate::app::App;
use crate::common::Home;
use crate::{home_with, lane, play, saved};

const DOG: &str = "scripts/strut/dog.lua";
const YAWN: &str = "hook('dog.turn', function(_, previous) say('Yawn.') previous() end)";

/// A game at turn 2, and the dog's script as it was.
fn game_with_a_dog() -> (Home, App, String) {
    let home = home_with("C........./........../N........0", "");
    home.straycat(&["copy", DOG]).ok();
    let (mut app, script) = (play(&home, "yard.yaml"), home.read(DOG));
    app.press("ee").shows("Turn 2");
    (home, app, script)
}

#[track_caller]
fn assert_nothing_was_lost(home: &Home, app: &mut App) {
    app.press("e").shows("Yawn.").shows("Turn 3");
    assert_eq!(app.press("x").ends(), 0);
    assert_eq!(saved(home, "yard.yaml").state(), home.run(&["yard.yaml", "--moves", "eee"]).state());
}

fn break_and_mend(save: impl Fn(&Home, String)) {
    let (home, mut app, script) = game_with_a_dog();
    save(&home, format!("{script}oops("));
    app.shows("That file did not load").shows(&format!("dog.lua:{}", script.lines().count() + 1));
    save(&home, script + YAWN);
    app.hides("That file did not load").shows("Reloaded dog.lua.");
    assert_nothing_was_lost(&home, &mut app);
}

#[test]
fn a_script_saved_in_place_is_broken_and_mended_with_nothing_lost() {
    break_and_mend(|home, text| {
        let mut file = File::options().write(true).open(home.path(DOG)).unwrap();
        file.write_all(text.as_bytes()).unwrap();
    });
}

#[test]
fn a_script_saved_by_renaming_is_broken_and_mended_with_nothing_lost() {
    break_and_mend(|home, text| {
        let draft = format!("{DOG}.new");
        fs::rename(home.write(&draft, text).path(&draft), home.path(DOG)).unwrap();
    });
}

#[test]
fn a_script_that_is_seen_empty_before_it_is_written_loses_nothing() {
    let (home, mut app, script) = game_with_a_dog();
    home.write(DOG, "");
    app.shows("That file did not load");
    home.write(DOG, script + YAWN);
    app.hides("That file did not load");
    assert_nothing_was_lost(&home, &mut app);
}

#[test]
fn a_mod_that_is_seen_empty_before_it_is_written_keeps_its_things() {
    let home = lane();
    let script = "kind('ball', { token = 'o' }) command('drop', { key = 'b' }, function() world.spawn('ball', 'D1') end)";
    home.write("ball.lua", script);
    let mut app = App::start(&home, &["play", "yard.yaml", "--name", "Ada", "--mod", "ball.lua"]);
    app.shows("Turn 0").press("b").shows("B drop").shows("Turn 1");
    home.write("ball.lua", "");
    app.hides("B drop");
    home.write("ball.lua", script);
    app.shows("B drop").press("x").ends();
    assert_eq!(saved(&home, "yard.yaml").board(), "C..o..N");
}

#[test]
fn an_error_during_a_turn_is_shown_and_spends_no_turn() {
    let (home, mut app, script) = game_with_a_dog();
    home.write(DOG, format!("{script}hook('dog.turn', function(dog) dog.demeanor = 'grumpy' end)"));
    app.shows("Reloaded dog.lua.").press("e").shows("That did not work").shows("happy, angry");
    home.write(DOG, script + YAWN);
    app.hides("That did not work").shows("Turn 2");
    assert_nothing_was_lost(&home, &mut app);
}

#[test]
fn the_last_good_script_plays_on_while_the_file_is_broken() {
    let (home, mut app, _) = game_with_a_dog();
    home.write(DOG, "oops(");
    app.shows("oops(").press("e").shows("Turn 3").press("x").ends();
    fs::remove_file(home.path(DOG)).unwrap();
    assert_eq!(saved(&home, "yard.yaml")["turn"], 3);
}

#[test]
fn a_script_copied_out_during_a_game_is_taken_up_at_the_next_key() {
    let home = home_with("C........./........../N........0", "");
    let mut app = play(&home, "yard.yaml");
    app.press("ee").shows("Turn 2");
    home.straycat(&["copy", DOG]).ok();
    home.write(DOG, home.read(DOG) + YAWN);
    app.shows("Turn 2");
    assert_nothing_was_lost(&home, &mut app);
}

#[test]
fn a_new_field_is_announced_once_however_often_the_file_is_saved() {
    let home = home_with("C...N/....0", "mods: [mine]");
    home.write("mine.lua", "");
    let mut app = play(&home, "yard.yaml");
    for comment in ["one", "two"] {
        home.write("mine.lua", format!("extend('dog', {{ fields = {{ pep = 3 }} }}) -- {comment}"));
        app.press("d").shows(if comment == "one" { "no longer marked" } else { "are marked" });
    }
    assert_eq!(app.screen().matches("The new field").count(), 1, "{}", app.screen());
}

#[test]
fn a_level_that_is_empty_for_a_moment_or_saved_unchanged_restarts_nothing() {
    let home = lane();
    let (mut app, text) = (play(&home, "yard.yaml"), home.read("yard.yaml"));
    app.press("e").shows("Turn 1");
    for (text, turn) in ["", &text, &text.replace('\n', "\r\n")].into_iter().zip(2..) {
        home.write("yard.yaml", text);
        app.press(".").shows(&format!("Turn {turn}"));
    }
    app.press("x").ends();
    assert_eq!(saved(&home, "yard.yaml").board(), ".C....N");
}
