//! Windows of every size.

use crate::common::Home;
use crate::terminal::{ENTER, Terminal};
use crate::{FIRST_YARD_OF_THE_TOUR, home_with, lane, play};

#[rustfmt::skip]
const SIZES: [(u16, u16); 16] = [
    (0, 0), (1, 1), (0, 24), (80, 0), (2, 2), (3, 50), (120, 1), (120, 3), (5, 5), (9, 4), (20, 8), (31, 13),
    (45, 17), (79, 23), (200, 60), (80, 24),
];

/// `text` shows that the screen is the one meant, before and after.
#[track_caller]
fn survives<'a>(terminal: &'a mut Terminal, text: &str) -> &'a mut Terminal {
    terminal.shows(text).redraw();
    for (columns, rows) in SIZES {
        // A new size clears the screen, but with a side of 0 the game may assume the size that it had.
        let sign = if columns.min(rows) == 0 { "" } else { "\x1b[2J" };
        terminal.draws_after(sign, |terminal| terminal.resize(columns, rows));
    }
    terminal.shows(text)
}

#[test]
fn the_opening_screen_and_its_questions_survive_every_size() {
    let home = Home::new();
    home.run(&["--name", "猫 with a rather long name, as names go", "--save", "--moves", "."]);
    let mut terminal = Terminal::start(&home, &[]);
    survives(&mut terminal, "What is your name?").press("Ada\r");
    survives(&mut terminal, "What will it be").press("m");
    survives(&mut terminal, "Mods for").click("Done").press(ENTER);
    survives(&mut terminal, "instructions?").press("y");
    survives(&mut terminal, "You are the cat");
}

#[test]
fn a_yard_and_its_panels_survive_every_size() {
    let home = Home::new();
    let mut terminal = play(&home, "strut/tour");
    survives(&mut terminal, "Turn 0").press("?");
    survives(&mut terminal, "Help").press("\rl");
    survives(&mut terminal, "Look").press(ENTER).press(FIRST_YARD_OF_THE_TOUR);
    survives(&mut terminal, "Level 1 cleared").press("\rd\t");
    survives(&mut terminal, "demeanor");
    home.write("scripts/strut/dog.lua", "oops(");
    survives(terminal.press("z"), "did not load");
}

#[test]
fn the_end_of_a_game_survives_every_size_in_emoji() {
    let home = lane();
    home.write("settings.yaml", "theme: emoji");
    let mut terminal = play(&home, "yard.yaml");
    survives(&mut terminal, "Turn 0").press("eeeeee");
    survives(&mut terminal, "You have won!");
}

#[test]
fn a_dungeon_survives_every_size() {
    let home = Home::new();
    survives(play(&home, "monster").press("right\rhalf a line"), "half a line");
}

#[test]
fn the_slot_editor_survives_every_size() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, &["play", "runcat", "--name", "Ada", "--level", "10"]);
    survives(terminal.shows("Level 10").press("222"), "Slots 3").press("sl");
    survives(&mut terminal, "Choose a level");
}

#[test]
fn the_replay_viewer_survives_every_size() {
    let home = Home::new();
    home.run(&["--moves", "..", "--record", "game.yaml"]);
    survives(&mut Terminal::start(&home, &["replay", "game.yaml"]), "Replay 2/2");
    survives(&mut Terminal::start(&home, &["replay", "game.yaml", "--mod", "squirrels"]), "As recorded");
}

#[test]
fn a_game_that_starts_at_0_by_0_takes_keys_and_shows_once_there_is_room() {
    let home = lane();
    let mut terminal = Terminal::start_with(&home, &["play", "yard.yaml", "--name", "Ada"], (0, 0), &[]);
    terminal.until("the game", |seen| seen.parser.screen().alternate_screen());
    terminal.press("e").redraw().resize(80, 24).shows("Turn 1");
}

#[test]
fn a_key_that_comes_with_a_resize_is_not_held_back() {
    let home = lane();
    let mut terminal = play(&home, "yard.yaml");
    for turn in 1..=200 {
        terminal.resize(80 + turn % 2, 24).press(".").shows(&format!("Turn {turn}"));
    }
}

#[test]
fn a_board_larger_than_the_window_scrolls_with_the_player() {
    let mut rows = vec![".".repeat(60); 60];
    rows[0].replace_range(..1, "C");
    rows[0].replace_range(59.., "N");
    let home = home_with(&rows.join("/"), "params: { strutAfter: 999 }");
    let mut terminal = play(&home, "yard.yaml");
    terminal.shows(" 1│ C").hides("60│");
    terminal.press(&"s".repeat(59)).shows("60│ C").hides(" 1│");
    terminal.press(&"e".repeat(59)).shows("Turn 118").shows("C │");
}
