//! The replay viewer.

use crate::app::App;
use crate::common::Home;
use crate::home_with;
use crate::terminal::{LEFT, RIGHT};

/// The dog barks at turn 1, and first chases at turn 2.
fn recorded_chase() -> Home {
    let home = home_with("C......0/.......N", "");
    home.run(&["yard.yaml", "--moves", "....", "--record", "game.yaml"]);
    home
}

#[test]
fn a_replay_plays_to_its_end_and_steps_back_and_forward() {
    let home = recorded_chase();
    let mut app = App::start(&home, &["replay", "game.yaml"]);
    app.shows("Replay 4/4").shows("Space play");
    app.press(LEFT).press(LEFT).shows("Replay 2/4").press(RIGHT).shows("Replay 3/4");
    app.press(&LEFT.repeat(9)).shows("Replay 0/4").shows("1│   C");
    assert_eq!(app.press("x").ends(), 0);
}

#[test]
fn a_replay_can_be_paused_and_its_speed_changed() {
    let home = home_with("C.N", "");
    home.run(&["yard.yaml", "--moves", &".".repeat(100), "--record", "game.yaml"]);
    home.write("settings.yaml", "animation: false");
    let mut app = App::start(&home, &["replay", "game.yaml"]);
    app.shows("Replay 0/100").shows("Space play").press("--").shows("speed 1 ");
    app.press(" ").shows("Space pause").press(" ").shows("Space play").press("+++++").shows("speed 32");
}

#[test]
fn a_replay_with_a_mod_opens_on_both_boards_of_the_first_turn_that_differs() {
    let home = recorded_chase();
    home.write("lazy.lua", "hook('dog.chase', function() end)");
    let mut app = App::start(&home, &["replay", "game.yaml", "--mod", "lazy.lua"]);
    app.shows("The first turn that differs is turn 2").shows("As recorded").shows("Now");
    app.press(LEFT).shows("Replay 1/4").press(" ").shows("As recorded");
}
