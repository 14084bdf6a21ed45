//! Text Monster: a typed line is one move.

use crate::common::{Home, level};
use crate::terminal::{ENTER, UP};
use crate::{play, saved};

#[test]
fn the_original_dungeon_is_finished_by_typing() {
    let home = Home::new();
    let mut app = play(&home, "monster/original");
    let words = ["left", "right", "up", "down", "grab", "fight"];
    for letter in "rgrgrgrdlllfldrflurrrglglldrrfrfrg".chars() {
        app.press(words.iter().find(|word| word.starts_with(letter)).unwrap()).press(ENTER);
    }
    app.shows("You have won!").shows("Score 34").shows("You rank number 1 of 1.");
    assert_eq!(app.press("x").ends(), 0);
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
    let mut app = play(&home, "monster");
    app.press("rigjt\x7f\x7fht\r").shows("Turn 1").press(UP).press(ENTER).shows("Turn 2");
    app.press("undo\r").shows("Turn 1").press("menu\r").shows("What will it be, Ada?");
}

#[test]
fn a_word_typed_over_the_last_panel_is_a_word_and_not_its_keys() {
    let home = Home::new();
    home.write("lair.yaml", level("monster", "HMP", ""));
    let mut app = play(&home, "lair.yaml");
    app.press("r r\r").shows("Game over").press("undo\r").shows("> undo").shows("Turn 1");
    assert_eq!(app.press("r\r").shows("Game over").press("quit\r").ends(), 0);
}
