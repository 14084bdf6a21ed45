//! Editing scripts and levels while the game runs.

use std::fs;
use std::fs::File;
use std::io::Write;

use crate::common::{Home, level};
use crate::terminal::Terminal;
use crate::{home_with, lane, play, saved};

const DOG: &str = "scripts/strut/dog.lua";
const YAWN: &str = "hook('dog.turn', function(_, previous) say('Yawn.') previous() end)";

/// A game at turn 2, and the dog's script as it was.
fn game_with_a_dog() -> (Home, Terminal, String) {
    let home = home_with("C........./........../N........0", "");
    home.straycat(&["copy", DOG]).ok();
    let (mut terminal, script) = (play(&home, "yard.yaml"), home.read(DOG));
    terminal.press("ee").shows("Turn 2");
    (home, terminal, script)
}

#[track_caller]
fn assert_nothing_was_lost(home: &Home, terminal: &mut Terminal) {
    terminal.press("e").shows("Yawn.").shows("Turn 3");
    assert_eq!(terminal.press("x").ends(), 0);
    assert_eq!(saved(home, "yard.yaml").state(), home.run(&["yard.yaml", "--moves", "eee"]).state());
}

fn break_and_mend(save: impl Fn(&Home, String)) {
    let (home, mut terminal, script) = game_with_a_dog();
    save(&home, format!("{script}oops("));
    terminal.shows("That file did not load").shows(&format!("dog.lua:{}", script.lines().count() + 1));
    save(&home, script + YAWN);
    terminal.hides("That file did not load").shows("Reloaded dog.lua.");
    assert_nothing_was_lost(&home, &mut terminal);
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
    let (home, mut terminal, script) = game_with_a_dog();
    home.write(DOG, "");
    terminal.shows("That file did not load");
    home.write(DOG, script + YAWN);
    terminal.hides("That file did not load");
    assert_nothing_was_lost(&home, &mut terminal);
}

#[test]
fn a_mod_that_is_seen_empty_before_it_is_written_keeps_its_things() {
    let home = lane();
    let script = "kind('ball', { token = 'o' }) command('drop', { key = 'b' }, function() world.spawn('ball', 'D1') end)";
    home.write("ball.lua", script);
    let mut terminal = Terminal::start(&home, &["play", "yard.yaml", "--name", "Ada", "--mod", "ball.lua"]);
    terminal.shows("Turn 0").press("b").shows("B drop").shows("Turn 1");
    home.write("ball.lua", "");
    terminal.hides("B drop");
    home.write("ball.lua", script);
    terminal.shows("B drop").press("x").ends();
    assert_eq!(saved(&home, "yard.yaml").board(), "C..o..N");
}

#[test]
fn an_error_during_a_turn_is_shown_and_spends_no_turn() {
    let (home, mut terminal, script) = game_with_a_dog();
    home.write(DOG, format!("{script}hook('dog.turn', function(dog) dog.demeanor = 'grumpy' end)"));
    terminal.shows("Reloaded dog.lua.").press("e").shows("That did not work").shows("happy, angry");
    home.write(DOG, script + YAWN);
    terminal.hides("That did not work").shows("Turn 2");
    assert_nothing_was_lost(&home, &mut terminal);
}

#[test]
fn the_last_good_script_plays_on_while_the_file_is_broken() {
    let (home, mut terminal, _) = game_with_a_dog();
    home.write(DOG, "oops(");
    terminal.shows("oops(").press("e").shows("Turn 3").press("x").ends();
    fs::remove_file(home.path(DOG)).unwrap();
    assert_eq!(saved(&home, "yard.yaml")["turn"], 3);
}

#[test]
fn a_script_copied_out_during_a_game_is_taken_up_at_the_next_key() {
    let home = home_with("C........./........../N........0", "");
    let mut terminal = play(&home, "yard.yaml");
    terminal.press("ee").shows("Turn 2");
    home.straycat(&["copy", DOG]).ok();
    home.write(DOG, home.read(DOG) + YAWN);
    terminal.shows("Turn 2").redraw();
    assert_nothing_was_lost(&home, &mut terminal);
}

#[test]
fn an_edited_level_shows_without_a_key_and_a_broken_one_says_where() {
    let home = lane();
    let mut terminal = play(&home, "yard.yaml");
    // Files are watched from just after the first frame.
    terminal.redraw();
    home.write("yard.yaml", level("strut", "C../..N", "name: Porch"));
    terminal.shows("Porch").shows("Catnip C2");
    home.write("yard.yaml", level("strut", "C.?/..N", "name: Porch"));
    terminal.shows("That file did not load").shows("yard.yaml:3");
    home.write("yard.yaml", level("strut", "C.../...N", "name: Porch"));
    terminal.hides("That file did not load").shows("Catnip D2");
}

#[test]
fn a_new_field_is_announced_once_however_often_the_file_is_saved() {
    let home = home_with("C...N/....0", "mods: [mine]");
    home.write("mine.lua", "");
    let mut terminal = play(&home, "yard.yaml");
    for comment in ["one", "two"] {
        home.write("mine.lua", format!("extend('dog', {{ fields = {{ pep = 3 }} }}) -- {comment}"));
        terminal.press("d").shows(if comment == "one" { "no longer marked" } else { "are marked" });
    }
    assert_eq!(terminal.screen().matches("The new field").count(), 1, "{}", terminal.screen());
}

fn with_mod(home: &Home, path: &str) -> Terminal {
    let mut terminal = Terminal::start(home, &["play", "yard.yaml", "--name", "Ada", "--mod", path]);
    terminal.shows("Turn 0").redraw();
    terminal
}

fn shows_word(word: &str) -> String {
    format!("hook('view.status', function() status('Word', '{word}') end)")
}

#[test]
fn a_required_file_that_is_created_later_is_noticed() {
    for file in ["parts/word.lua", "scripts/parts/word.lua"] {
        let home = lane();
        let mut terminal = with_mod(home.write("mine.lua", ""), "mine.lua");
        home.write("mine.lua", "require('parts.word')");
        terminal.shows("there is no script called");
        home.write(file, shows_word("found"));
        terminal.hides("That file did not load").shows("found");
    }
}

#[test]
fn a_mod_that_a_level_names_before_it_is_written_is_noticed() {
    let home = lane();
    let mut terminal = play(&home, "yard.yaml");
    home.write("yard.yaml", level("strut", "C..N", "mods: [later]"));
    terminal.shows("there is no mod called");
    home.write("mods/later.lua", shows_word("found"));
    terminal.shows("found");
}

#[test]
fn a_folder_that_is_deleted_and_made_again_is_still_watched() {
    let home = lane();
    let mut terminal = with_mod(home.write("deep/er/mine.lua", shows_word("first")), "deep/er/mine.lua");
    fs::remove_dir_all(home.path("deep")).unwrap();
    terminal.shows("That file did not load");
    for word in ["second", "third"] {
        home.write("deep/er/mine.lua", shows_word(word));
        terminal.shows(word);
    }
}

#[test]
fn a_copy_in_a_folder_that_did_not_exist_shows_without_a_key() {
    let home = lane();
    let mut terminal = play(&home, "yard.yaml");
    terminal.redraw();
    home.write("scripts/strut/looks.lua", shows_word("copied"));
    terminal.shows("copied");
}

#[test]
fn a_linked_mod_is_watched_where_it_really_is() {
    let (home, elsewhere) = (lane(), Home::new());
    home.write("scripts/mods/other.lua", "");
    let real = elsewhere.write("mine.lua", shows_word("first")).path("mine.lua");
    std::os::unix::fs::symlink(real, home.path("scripts/mods/mine.lua")).unwrap();
    let mut terminal = with_mod(&home, "mine");
    elsewhere.write("mine.lua", shows_word("second"));
    terminal.shows("second");
}

#[test]
fn a_level_that_is_empty_for_a_moment_or_saved_unchanged_restarts_nothing() {
    let home = lane();
    let (mut terminal, text) = (play(&home, "yard.yaml"), home.read("yard.yaml"));
    terminal.press("e").shows("Turn 1");
    for (text, turn) in ["", &text, &text.replace('\n', "\r\n")].into_iter().zip(2..) {
        home.write("yard.yaml", text);
        terminal.press(".").shows(&format!("Turn {turn}"));
    }
    terminal.press("x").ends();
    assert_eq!(saved(&home, "yard.yaml").board(), ".C....N");
}
