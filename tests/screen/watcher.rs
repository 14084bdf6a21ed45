//! A changed file wakes the game with no key pressed, wherever the file is.

use std::fs;

use crate::common::{Home, level};
use crate::terminal::Terminal;
use crate::{lane, play_in_terminal};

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
    let mut terminal = play_in_terminal(&home, "yard.yaml");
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
    let mut terminal = play_in_terminal(&home, "yard.yaml");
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
fn an_edited_level_shows_without_a_key_and_a_broken_one_says_where() {
    let home = lane();
    let mut terminal = play_in_terminal(&home, "yard.yaml");
    // Files are watched from just after the first frame.
    terminal.redraw();
    home.write("yard.yaml", level("strut", "C../..N", "name: Porch"));
    terminal.shows("Porch").shows("Catnip C2");
    home.write("yard.yaml", level("strut", "C.?/..N", "name: Porch"));
    terminal.shows("That file did not load").shows("yard.yaml:3");
    home.write("yard.yaml", level("strut", "C.../...N", "name: Porch"));
    terminal.hides("That file did not load").shows("Catnip D2");
}
