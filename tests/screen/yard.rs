//! Stray Cat Strut: one key is one move.

use std::fs;

use crate::terminal::{DOWN, ENTER, ESCAPE, LEFT, RIGHT, UP};
use crate::{home_with, lane, play, saved};

#[test]
fn the_whole_board_and_the_status_fit_80_by_24() {
    let home = lane();
    let mut app = play(&home, "strut");
    for text in ["A─B─C", "S─T", " 1│", "20│", "Lives", "Score", "Attitude", "Ready", "Dog 0", "? help"]
    {
        app.shows(text);
    }
}

#[test]
fn arrows_and_letters_in_either_case_move_the_cat() {
    let home = home_with("C.../..../...N", "");
    play(&home, "yard.yaml").press(&[RIGHT, DOWN, LEFT, UP, "Ees", "x"].concat()).ends();
    let game = saved(&home, "yard.yaml");
    assert_eq!((&game["turn"], &game.all("cat")[0]["location"]), (&7.into(), &"C2".into()));
}

#[test]
fn a_wrong_key_a_refused_move_and_escape_cost_no_turn() {
    let home = lane();
    let mut app = play(&home, "yard.yaml");
    app.press("z").shows("The key Z does nothing here.").press(UP).shows("The yard ends here.");
    app.press("?").shows("Esc closes").press(ESCAPE).hides("Esc closes");
    app.press(ESCAPE).press("v").shows("Saved.").shows("Turn 0");
}

#[test]
fn undo_takes_back_one_turn_at_a_time() {
    let home = lane();
    let mut app = play(&home, "yard.yaml");
    app.press("eee").shows("Turn 3").press("u").shows("Turn 2").press("uu").shows("Turn 0");
    app.press("uex").ends();
    assert_eq!(saved(&home, "yard.yaml").board(), ".C....N");
}

#[test]
fn a_hint_names_a_move_and_spends_no_turn() {
    play(&lane(), "yard.yaml").press("g").shows("Hint: east.").shows("Turn 0");
}

#[test]
fn tab_and_a_click_open_the_inspector() {
    let home = home_with("C......0/.......N", "");
    let mut app = play(&home, "yard.yaml");
    app.press(".\t").shows("demeanor = angry").shows("in sight");
    app.press(ESCAPE).hides("demeanor").click("P  ").shows("attitude = panic").shows("lives = 9");
}

#[test]
fn game_over_gives_the_rank_and_offers_another_game() {
    let home = home_with("C...N/0....", "params: { lives: 1 }");
    home.run(&["yard.yaml", "--name", "Bo", "--save", "--moves", "E"]);
    let mut app = play(&home, "yard.yaml");
    app.press("..").shows("Game over").shows("You rank number 2 of 2.").shows("1. Bo");
    app.press("u").hides("Game over").shows("Turn 1").press(".").shows("Game over");
    app.shows("Play again").press(ENTER).hides("Game over").shows("Turn 0");
}

#[test]
fn a_save_that_fails_on_leaving_is_told_and_can_be_tried_again() {
    let home = lane();
    home.write("saves", "a file where the folder should be");
    let mut app = play(&home, "yard.yaml");
    app.press("ex").shows("The game could not be saved");
    fs::remove_file(home.path("saves")).unwrap();
    assert_eq!(app.press("t").ends(), 0);
    assert_eq!(saved(&home, "yard.yaml")["turn"], 1);
}

#[test]
fn a_save_that_fails_at_a_new_level_is_told() {
    let home = lane();
    home.write("saves", "a file where the folder should be");
    play(&home, "strut/tour")
        .press(crate::FIRST_YARD_OF_THE_TOUR)
        .shows("Level 1 cleared")
        .shows("NOT SAVED");
}

#[test]
fn the_player_is_told_when_a_binding_takes_the_only_key_of_a_command() {
    let home = lane();
    home.write("settings.yaml", "keys: { h: west, l: east }");
    play(&home, "yard.yaml").shows("No key is left for hiss, look.");
}

#[test]
fn a_repeated_refusal_does_not_push_the_introduction_away() {
    let home = home_with("C*N/...", "intro: Go round.");
    play(&home, "yard.yaml").press(&"e".repeat(30)).press("v").shows("Saved.").shows("Go round.");
}

#[test]
fn danger_is_marked_on_the_players_own_cell_too() {
    let home = home_with("C0.N", "");
    play(&home, "yard.yaml").press(".").shows("Cx").press("d").hides("Cx");
}

#[test]
fn drawing_runs_no_lua() {
    let counter = "local calls = 0
        local function counted(result) calls = calls + 1; return result end
        hook('view.status', function(previous) counted(); previous() end)
        command('drop', { key = 'p', targets = function() return counted({ 'B1' }) end }, function() end)
        command('count', { key = 'k' }, function() say('Calls: ' .. calls) end)";
    let calls = |frames| {
        let home = home_with("C..N", "mods: [counter]");
        let mut app = play(home.write("counter.lua", counter), "yard.yaml");
        for key in ["p", "\r", "\t", "k"] {
            (0..frames).for_each(|_| drop(app.buffer()));
            app.press(key);
        }
        app.screen().lines().find_map(|line| Some(line.split_once("Calls: ")?.1.to_owned())).unwrap()
    };
    assert_eq!(calls(0), calls(9));
}
