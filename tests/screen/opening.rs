//! The opening screen and its questions.

use crate::app::App;
use crate::common::{Home, level};
use crate::terminal::{DOWN, ENTER, ESCAPE, RIGHT};
use crate::{FIRST_YARD_OF_THE_TOUR, lane, play, saved};

#[track_caller]
fn open(home: &Home) -> App {
    let mut app = App::start(home, &[]);
    app.shows("What is your name?");
    app
}

fn save_as(home: &Home, name: &str, target: &str, moves: &str) {
    home.run(&[target, "--name", name, "--save", "--moves", moves]);
}

#[test]
fn a_newcomer_clears_a_level_saves_leaves_and_resumes() {
    let home = Home::new();
    let mut app = open(&home);
    app.press("Ada\r").shows("What will it be, Ada?");
    app.press(&DOWN.repeat(3)).press(ENTER).shows("Would you like instructions?");
    app.press("y").shows("You are the cat").press(ENTER).shows("The garden path");
    app.press(FIRST_YARD_OF_THE_TOUR).shows("Level 1 cleared").shows("Your game is saved.");
    app.press(ENTER).shows("Showing off").press("sv").shows("Saved.");
    assert_eq!(saved(&home, "strut/tour")["turn"], 1);
    assert_eq!(app.press("sx").shows("See you soon, Ada.").ends(), 0);

    let mut app = open(&home);
    app.press(DOWN).press(ENTER).shows("What will it be, Ada?");
    app.press(&DOWN.repeat(3)).press("\rn").shows("Continue: level 2, turn 2");
    app.press(ENTER).shows("Welcome back, Ada.").shows("Showing off").shows("Turn 2");
}

#[test]
fn three_games_are_listed_and_enter_starts_nine_yards() {
    let home = Home::new();
    let mut app = open(&home);
    app.press("Ada\r").shows("Text Monster").shows("Run the Cat").hides("night 2");
    app.press("\rn").shows("Nine Yards").shows("Purse");
    app.press("o").press(DOWN).press("\rn").shows("The backyard");
}

#[test]
fn a_level_that_is_edited_while_the_menu_is_open_starts_as_it_is_now() {
    let home = Home::new();
    home.write("yard.yaml", level("strut", "C..N", "intro: As it was."));
    let mut app = App::start(&home, &["play", "yard.yaml"]);
    app.press("Ada\r").shows("Would you like instructions?");
    home.write("yard.yaml", level("strut", "C...N", "intro: As it is."));
    app.press("n").shows("As it is.").hides("As it was.").hides("Reloaded");
}

#[test]
fn a_name_that_is_taken_is_asked_about() {
    let home = Home::new();
    save_as(&home, "Ada", "strut", ".");
    let mut app = open(&home);
    app.press("ada\r").shows("Ada has played here before. Is this you?");
    app.press("n").hides("Is this you?").press("Ada B\r").shows("What will it be, Ada B?");
    app.press(ESCAPE).shows("What is your name?");
    app.press("\x15ADA\r").shows("Is this you?").press("y").shows("What will it be, Ada?");
}

#[test]
fn a_name_can_be_picked_with_the_mouse() {
    let home = Home::new();
    save_as(&home, "Ada", "monster", "r");
    save_as(&home, "Bo/b", "monster", "r");
    open(&home).click("Bo/b").press(ENTER).shows("What will it be, Bo/b?");
}

#[test]
fn each_game_shows_its_own_top_five() {
    let home = Home::new();
    for (name, length) in ["Ada", "Bo", "Cy", "Di", "Ed", "Flo"].into_iter().zip(1..) {
        save_as(&home, name, "strut/tour", &FIRST_YARD_OF_THE_TOUR[..length]);
    }
    save_as(&home, "Gus", "runcat", "right right right");
    let mut app = open(&home);
    app.press(RIGHT).press(RIGHT).shows("1. Gus");
    app.press("Zed\r").shows("What will it be").click("Stray Cat Strut").click("A tour of the yards");
    app.shows("1. Flo").shows("2. Ed").shows("5. Bo").hides("Gus").hides("Ada");
}

#[test]
fn a_mod_is_switched_on_from_the_menu() {
    let home = Home::new();
    let mut app = open(&home);
    app.press("Ada\r")
        .press(DOWN)
        .press("m")
        .click("[ ] bone")
        .shows("[x] bone")
        .click("Done")
        .hides("[x] bone");
    app.press("\rn").shows("Bones").press("b").shows("The bone lands");
}

#[test]
fn a_new_game_keeps_the_old_one_and_offers_it_again() {
    let home = Home::new();
    save_as(&home, "Ada", "strut", "...");
    let mut app = open(&home);
    app.press(DOWN)
        .press(ENTER)
        .press(DOWN)
        .press("\rn")
        .shows("You have a saved game.")
        .press("n")
        .shows("Turn 0");
    app.press(".o").shows("What will it be").press("\rn").shows("Continue: level 1, turn 1");
    app.click("An earlier game: level 1, turn 3").shows("Turn 3");
}

#[test]
fn a_player_who_is_playing_in_another_window_is_told_so() {
    let home = lane();
    let _first = play(&home, "yard.yaml");
    open(&home).press("ada\r").shows("already playing in another window");
}

#[test]
fn a_damaged_save_is_asked_about_and_changed_only_on_a_yes() {
    let home = lane();
    save_as(&home, "Ada", "yard.yaml", "E");
    home.run(&["yard.yaml", "--name", "Ada", "--load", "--save", "--moves", "E"]);
    home.write("saves/Ada.yaml", "format: 1\n");
    let ask = || {
        let mut app = App::start(&home, &["play", "yard.yaml", "--name", "Ada"]);
        app.shows("The save is damaged").shows("go back to the previous copy");
        app
    };
    assert_eq!(ask().press("n").hides("The save is damaged").press("\x03").ends(), 0);
    assert_eq!(home.read("saves/Ada.yaml"), "format: 1\n");

    ask()
        .press("y")
        .shows("instructions?")
        .press("n")
        .shows("Continue: level 1, turn 1")
        .press("c")
        .shows("Turn 1");
    assert_eq!(home.read("saves/damaged/Ada.1.yaml"), "format: 1\n");
}

#[test]
fn the_letter_that_closes_a_notice_is_kept_in_the_name() {
    let home = Home::new();
    let mut app = App::start(&home, &[]);
    app.shows("your name?").press(ENTER).shows("Type a name first").press("Ada\r").shows("be, Ada?");
}

#[test]
fn mods_are_still_on_after_a_game() {
    let home = Home::new();
    let mut app = App::start(&home, &["play", "--name", "Ada", "--mod", "bone"]);
    app.shows("+bone").press("o").shows("Mods: bone");
}

#[test]
fn a_saved_game_keeps_its_own_mods_whatever_the_last_game_had() {
    let home = Home::new();
    home.run(&["--moves", "wait", "--name", "Ada", "--save"]);
    let mut app = App::start(&home, &["play", "strut/classic", "--name", "Ada", "--mod", "bone"]);
    app.shows("+bone")
        .press("o")
        .shows("What will it be")
        .click("Stray Cat Strut, endless")
        .press("\rnc")
        .shows("Welcome back");
    assert!(!app.screen().contains("+bone"), "{}", app.screen());
}

#[test]
fn an_earlier_game_goes_only_when_the_player_deletes_it() {
    let home = Home::new();
    for moves in [".", "..", "..."] {
        save_as(&home, "Ada", "strut/classic", moves);
    }
    let mut app = App::start(&home, &["play", "strut/classic"]);
    app.press(DOWN).press("\rnd").click("Delete: level 1, turn 1").shows("An earlier game: level 1, turn 2");
    assert!(!app.screen().contains("turn 1") && !home.read("saves/Ada.yaml").contains("turn: 1\n"));
}

#[test]
fn a_clean_and_a_marked_result_can_both_be_watched() {
    let home = lane();
    save_as(&home, "Ada", "yard.yaml", "eeeeee");
    save_as(&home, "Ada", "yard.yaml", "e undo eeeeee");
    let mut app = App::start(&home, &["play", "yard.yaml"]);
    app.press(DOWN)
        .press(ENTER)
        .press(ESCAPE)
        .press("b")
        .shows("Watch which game?")
        .click("undo")
        .shows("Replay");
}
