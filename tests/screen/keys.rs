//! Only keys that were meant play.

use std::thread::sleep;
use std::time::Duration;

use crate::common::{Home, level};
use crate::terminal::{ENTER, ESCAPE, Terminal};
use crate::{home_with, lane, play_in_terminal, saved};

/// Each turn makes five million tables, which is slow enough for repeats to queue behind it.
const SLOW: &str = "hook('turn.end', function() for i = 1, 5000000 do local _ = { i } end end)";

fn pasted(text: &str) -> String {
    format!("\x1b[200~{text}\x1b[201~")
}

fn hold(terminal: &mut Terminal, key: &str, repeats: usize) {
    for _ in 0..repeats {
        terminal.press(key);
        sleep(Duration::from_millis(15));
    }
}

fn slow_game() -> (Home, Terminal) {
    let home = home_with(&format!("C{}N", ".".repeat(60)), "mods: [slow]");
    let terminal = play_in_terminal(home.write("slow.lua", SLOW), "yard.yaml");
    (home, terminal)
}

#[test]
fn a_paste_is_nothing_on_the_board() {
    let home = lane();
    let mut terminal = play_in_terminal(&home, "yard.yaml");
    assert!(terminal.look(|seen| seen.parser.screen().bracketed_paste()));
    terminal.press(&pasted("see me exit\n")).press(".").shows("Turn 1").press("x").ends();
    assert_eq!(saved(&home, "yard.yaml").board(), "C.....N");
}

#[test]
fn a_paste_is_text_in_a_field_and_enters_nothing() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, &["play", "monster"]);
    terminal.shows("What is your name?").press(&pasted("Ada\r\nLovelace\r\n")).shows("> Ada Lovelace");
    terminal.press(ENTER).shows("instructions?").press(&pasted("y")).press("n").shows("Turn 0");
    terminal
        .press(&pasted("right\ngrab\n"))
        .shows("> right grab")
        .shows("Turn 0")
        .press(ENTER)
        .shows("Turn 2");
}

#[test]
fn an_unknown_escape_sequence_is_no_command() {
    let home = lane();
    let mut terminal = play_in_terminal(&home, "yard.yaml");
    let sequences = [
        "\x1b\x1b[C",
        "\x1b\x1bOC",
        "\x1b[1;3C",
        "\x1b\x1b[1;5H",
        "\x1bf",
        "\x1b]11;rgb:ee/ee/ee\x07",
        "\x1b[?997;1n",
        "\x1bP>|XTerm(390)\x1b\\",
    ];
    for (sequence, turn) in sequences.iter().zip(1..) {
        terminal.press(sequence).redraw().press(".").shows(&format!("Turn {turn}"));
    }
    assert!(!terminal.screen().contains("claw.") && !terminal.screen().contains("nothing here"));
    terminal.press("x").ends();
    assert_eq!(saved(&home, "yard.yaml").board(), "C.....N");
}

#[test]
fn an_arrow_whose_esc_comes_early_is_the_arrow() {
    let home = lane();
    let mut terminal = play_in_terminal(&home, "yard.yaml");
    terminal.press(ESCAPE);
    sleep(Duration::from_millis(20));
    terminal.press("[C").shows("Turn 1").press("x").ends();
    assert_eq!(saved(&home, "yard.yaml").board(), ".C....N");
}

#[test]
fn ctrl_c_works_inside_what_is_unfinished() {
    for start in ["\x1b[200~see", "\x1b[?997;", "\x1b]11;rgb:ee"] {
        let home = lane();
        assert_eq!(
            play_in_terminal(&home, "yard.yaml").press("e").shows("Turn 1").press(start).press("\x03").ends(),
            0
        );
        assert_eq!(saved(&home, "yard.yaml")["turn"], 1);
    }
}

#[test]
fn a_paste_with_no_end_is_given_up_and_keys_work_again() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, &["play", "monster"]);
    terminal
        .shows("What is your name?")
        .press("\x1b[200~Ada")
        .shows("> Ada")
        .press(ENTER)
        .shows("instructions?");
}

#[test]
fn a_key_right_behind_the_esc_that_closes_a_panel_plays() {
    play_in_terminal(&lane(), "yard.yaml").press("?").shows("Help").press("\x1be").shows("Turn 1");
}

#[test]
fn repeats_behind_a_slow_turn_are_dropped_and_other_keys_are_not() {
    let (home, mut terminal) = slow_game();
    terminal.press(&"e".repeat(40)).press(".w.x").ends();
    let game = saved(&home, "yard.yaml");
    assert_eq!((&game["turn"], &game.all("cat")[0]["location"]), (&4.into(), &"A1".into()));
}

#[test]
fn ctrl_c_does_not_wait_behind_other_keys() {
    let (home, mut terminal) = slow_game();
    terminal.press(&"e.".repeat(40)).press("\x03").ends();
    assert!(saved(&home, "yard.yaml")["turn"].as_u64() < Some(20));
}

#[test]
fn a_held_key_does_not_answer_the_panel_that_it_opens() {
    let home = home_with("C.....0.......N", "params: { lives: 1 }");
    let mut terminal = play_in_terminal(&home, "yard.yaml");
    terminal.press(&" ".repeat(60)).shows("Game over").redraw();
    assert!(terminal.screen().contains("Game over"), "{}", terminal.screen());
    terminal.press("p").shows("Turn 0");

    let mut terminal = Terminal::start(&home, &["play", "yard.yaml", "--name", "Bo"]);
    hold(terminal.shows("Turn 0"), " ", 30);
    terminal.redraw().shows("Game over");
    // Once it has been let go, the same key answers.
    sleep(Duration::from_millis(200));
    terminal.press(" ").shows("Here we go again");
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

#[test]
fn the_end_of_a_long_run_of_keys_is_not_held_back() {
    play_in_terminal(&Home::new(), "monster")
        .press(&format!("{}\x15right\r", "a".repeat(1500)))
        .shows("Turn 1");
}

#[test]
fn a_key_that_comes_with_a_resize_is_not_held_back() {
    let home = lane();
    let mut terminal = Terminal::start_with(&home, &["play", "yard.yaml", "--name", "Ada"], (0, 0), &[]);
    terminal.until("the game", |seen| seen.parser.screen().alternate_screen());
    for turn in 1..=200 {
        terminal.resize(80 + turn % 2, 24).press(".").shows(&format!("Turn {turn}"));
    }
}

#[test]
fn a_click_and_a_hint_from_the_search_thread_reach_the_screen() {
    play_in_terminal(&lane(), "yard.yaml").press("g").shows("Hint: east.").click("N ").shows("You have won!");
}
