//! The end screen.

use crate::app::App;
use crate::common::Home;
use crate::{home_with, play};

#[test]
fn it_shows_this_game_even_when_an_earlier_one_ranks_higher() {
    let home = home_with("C.../..../...N", "");
    home.run(&["yard.yaml", "--name", "Ada", "--save", "--moves", "eeess"]);
    let screen = play(&home, "yard.yaml").press("e.ees.s").shows("Your best game ranks number 1").screen();
    assert!(screen.lines().any(|line| line.contains("▸") && line.contains("This game")), "{screen}");
}

#[test]
fn it_never_covers_the_cell_where_the_game_was_lost() {
    for (x, y) in [(1, 1), (9, 9), (14, 5), (18, 10), (18, 18), (5, 16)] {
        let cell = |at| match at {
            _ if at == (x, y) => 'C',
            _ if at == (x + 1, y) => '0',
            (0, 19) => 'N',
            _ => '.',
        };
        let rows: Vec<String> = (0..20).map(|y| (0..20).map(|x| cell((x, y))).collect()).collect();
        let home = home_with(&rows.join("/"), "params: { lives: 1 }");
        let mut app = play(&home, "yard.yaml");
        app.press(". ").shows("Game over").shows("Exit");
        assert!(app.screen().contains("P 0"), "{}", app.screen());
    }
}

#[test]
fn the_closing_scene_stands_alone_and_the_line_to_share_is_whole() {
    let home = Home::new();
    let yard = ["strut/nine-yards", "--level", "9", "--seed", "20261225"];
    let keys = home.winning_keys(&[&["--any"], &yard[..]].concat());
    let arguments = [&["play", "--name", "Z"], &yard[..]].concat();
    let mut app = App::start_with(&home, &arguments, (80, 24), &[("TERM", "xterm-256color")]);
    app.shows("Lives").press(&keys).shows("The end");
    assert!(!app.screen().contains("You have won"), "{}", app.screen());
    app.press("\r").shows("You have won");
    let screen = app.screen();
    let shared = screen.lines().find(|line| line.contains("Nine Yards 2026-12-25")).unwrap();
    assert!(shared.split_once(" fish  ").is_some_and(|(_, score)| score.contains(',')), "{screen}");
}
