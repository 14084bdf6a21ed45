//! Text Monster: a typed line is one move.

use crate::common::{Home, level};
use crate::terminal::{ENTER, Terminal, UP};
use crate::{play, saved};

#[test]
fn the_original_dungeon_is_finished_by_typing() {
    let home = Home::new();
    let mut terminal = play(&home, "monster/original");
    let words = ["left", "right", "up", "down", "grab", "fight"];
    for letter in "rgrgrgrdlllfldrflurrrglglldrrfrfrg".chars() {
        terminal.press(words.iter().find(|word| word.starts_with(letter)).unwrap()).press(ENTER);
    }
    terminal.shows("You have won!").shows("Score 34").shows("You rank number 1 of 1.");
    assert_eq!(terminal.press("x").ends(), 0);
}

#[test]
fn an_unknown_word_and_an_empty_line_cost_nothing() {
    let home = Home::new();
    play(&home, "monster").press("xyzzy\r").shows("I don't know \"xyzzy\"").press("\rquit\r").ends();
    assert_eq!(saved(&home, "monster")["turn"], 0);
}

#[test]
fn a_line_can_be_corrected_recalled_and_undone() {
    let home = Home::new();
    let mut terminal = play(&home, "monster");
    terminal.press("rigjt\x7f\x7fht\r").shows("Turn 1").press(UP).press(ENTER).shows("Turn 2");
    terminal.press("undo\r").shows("Turn 1").press("menu\r").shows("What will it be, Ada?");
}

#[test]
fn the_end_of_a_long_paste_is_not_held_back() {
    let home = Home::new();
    play(&home, "monster").press(&format!("{}\x15right\r", "a".repeat(1500))).shows("Turn 1");
}

#[test]
fn a_word_typed_over_the_last_panel_is_a_word_and_not_its_keys() {
    let home = Home::new();
    home.write("lair.yaml", level("monster", "HMP", ""));
    let mut terminal = play(&home, "lair.yaml");
    terminal.press("r r\r").shows("Game over").press("undo\r").shows("> undo").shows("Turn 1");
    assert_eq!(terminal.press("r\r").shows("Game over").press("quit\r").ends(), 0);
}

#[test]
fn plain_text_in_a_terminal_offers_a_way_back_from_a_loss() {
    let home = Home::new();
    home.write("lair.yaml", level("monster", "HMP", ""));
    let mut terminal = Terminal::start(&home, &["play", "lair.yaml", "--plain", "--name", "Ada"]);
    terminal.press("r\rf\r").shows("Game over.").shows("Type undo, restart").press("undo\r").shows("Undone.");
    assert_eq!(terminal.press("exit\r").ends(), 0);
    assert_eq!(saved(&home, "lair.yaml")["turn"], 1);
}
