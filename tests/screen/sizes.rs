//! Windows of every size.

use crate::app::App;
use crate::common::Home;
use crate::terminal::ENTER;
use crate::{FIRST_YARD_OF_THE_TOUR, home_with, lane, play};

#[rustfmt::skip]
const SIZES: [(u16, u16); 16] = [
    (0, 0), (1, 1), (0, 24), (80, 0), (2, 2), (3, 50), (120, 1), (120, 3), (5, 5), (9, 4), (20, 8), (31, 13),
    (45, 17), (79, 23), (200, 60), (80, 24),
];

/// `text` shows that the screen is the one meant, before and after.
#[track_caller]
fn survives<'a>(app: &'a mut App, text: &str) -> &'a mut App {
    app.shows(text);
    for (columns, rows) in SIZES {
        app.resize(columns, rows);
    }
    app.shows(text)
}

#[test]
fn the_opening_screen_and_its_questions_survive_every_size() {
    let home = Home::new();
    home.run(&["--name", "猫 with a rather long name, as names go", "--save", "--moves", "."]);
    let mut app = App::start(&home, &[]);
    survives(&mut app, "What is your name?").press("Ada\r");
    survives(&mut app, "What will it be").press("m");
    survives(&mut app, "Mods for").click("Done").press(ENTER);
    survives(&mut app, "instructions?").press("y");
    survives(&mut app, "Cross nine yards");
}

#[test]
fn a_yard_and_its_panels_survive_every_size() {
    let home = Home::new();
    let mut app = play(&home, "strut/tour");
    survives(&mut app, "Turn 0").press("?");
    survives(&mut app, "Help").press("\rl");
    survives(&mut app, "Look").press(ENTER).press(FIRST_YARD_OF_THE_TOUR);
    survives(&mut app, "Level 1 cleared").press("\rd\t");
    survives(&mut app, "demeanor");
    home.write("scripts/strut/dog.lua", "oops(");
    survives(app.press("z"), "did not load");
}

#[test]
fn the_end_of_a_game_survives_every_size_in_emoji() {
    let home = lane();
    home.write("settings.yaml", "theme: emoji");
    let mut app = play(&home, "yard.yaml");
    survives(&mut app, "Turn 0").press("eeeeee");
    survives(&mut app, "You have won!");
}

#[test]
fn a_dungeon_survives_every_size() {
    let home = Home::new();
    survives(play(&home, "monster").press("right\rhalf a line"), "half a line");
}

#[test]
fn the_slot_editor_survives_every_size() {
    let home = Home::new();
    let mut app = App::start(&home, &["play", "runcat", "--name", "Ada", "--level", "10"]);
    survives(app.shows("Level 10").press("222"), "Slots 3").press("sl");
    survives(&mut app, "Choose a level");
}

#[test]
fn the_replay_viewer_survives_every_size() {
    let home = Home::new();
    home.run(&["--moves", "..", "--record", "game.yaml"]);
    survives(&mut App::start(&home, &["replay", "game.yaml"]), "Replay 2/2");
    survives(&mut App::start(&home, &["replay", "game.yaml", "--mod", "squirrels"]), "As recorded");
}

#[test]
fn a_game_that_starts_at_0_by_0_takes_keys_and_shows_once_there_is_room() {
    let home = lane();
    let mut app = App::start_with(&home, &["play", "yard.yaml", "--name", "Ada"], (0, 0), &[]);
    app.press("e").resize(80, 24).shows("Turn 1");
}

#[test]
fn a_board_larger_than_the_window_scrolls_with_the_player() {
    let mut rows = vec![".".repeat(60); 60];
    rows[0].replace_range(..1, "C");
    rows[0].replace_range(59.., "N");
    let home = home_with(&rows.join("/"), "params: { strutAfter: 999 }");
    let mut app = play(&home, "yard.yaml");
    app.shows(" 1│ C").hides("60│");
    app.press(&"s".repeat(59)).shows("60│ C").hides(" 1│");
    app.press(&"e".repeat(59)).shows("Turn 118").shows("C │");
}
