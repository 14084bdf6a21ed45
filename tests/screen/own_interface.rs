//! What a game can change of the engine's interface, shown with the two examples.

use crate::app::App;
use crate::common::{Home, level};
use crate::terminal::{DOWN, RIGHT};

/// An example game, with these levels in place of its first ones.
fn example(name: &str, maps: &[&str]) -> (Home, App) {
    let home = Home::new();
    home.straycat(&["new", "game", "own", "--from", name]).ok();
    for (map, number) in maps.iter().zip(1..) {
        home.write(&format!("levels/own/{number}.yaml"), level("own", map, &format!("name: Floor {number}")));
    }
    let app = App::start(&home, &["play", "own", "--name", "Ada"]);
    (home, app)
}

#[test]
fn a_menu_closes_at_no_cost_and_takes_a_choice() {
    let (_home, mut app) = example("roguelike", &["@!?>"]);
    app.press("ll").shows("2 of 4").press("i").shows("vanish").press("\x1b").hides("vanish").shows("2 of 4");
    app.press("i").press(DOWN).press(DOWN).press(DOWN).press("\r").shows("1 of 4").shows("Life  21");
}

#[test]
fn enter_is_a_key_and_a_game_can_go_straight_on() {
    let (_home, mut app) = example("roguelike", &["@!>", "@....>"]);
    app.press("ll\r").shows("Floor 2").shows("1 of 4");
    assert!(!app.screen().contains("cleared") && !app.screen().contains("Turn"), "{}", app.screen());
}

#[test]
fn a_tool_that_is_left_out_has_no_key_and_no_word() {
    let (home, mut app) = example("roguelike", &["@!..>"]);
    app.press("lR").shows("The key R does nothing here").shows("1 of 4").hides("undo");
    app.press(":\x12").hides("Lua").hides("Rewind").press("x");
    let plain = home.piped(&["play", "own", "--name", "Ada"], "undo\n:hero.life\n").out;
    assert!(!plain.contains("\n14\n") && plain.contains("This game is played without that."), "{plain}");
}

#[test]
fn the_engine_keeps_the_other_case_of_a_letter_that_the_game_takes() {
    let (_home, mut app) = example("roguelike", &["@!..>"]);
    app.press("?")
        .press(&DOWN.repeat(30))
        .shows("L look")
        .press("\x1bL")
        .shows("0 of 4")
        .press("\x1b")
        .press("l")
        .shows("1 of 4");
}

#[test]
fn the_view_follows_the_chosen_soldier() {
    let (_home, mut app) = example("squad", &[&format!("R.P{}#b#..H", ".".repeat(120))]);
    app.shows("│ R3").press("\t").hides("│ R3").shows("H3│");
    app.press("\t").press(RIGHT).shows("2 steps").shows("Turn 0");
}
