//! Run the Cat: the slot editor, and running what is in it.

use crate::app::App;
use crate::common::{Home, level};
use crate::play;
use crate::terminal::{DOWN, ENTER, ESCAPE, RIGHT, UP};

/// A walk that takes minutes to watch, so that a test sees its end only by skipping.
fn long_walk() -> Home {
    let home = Home::new();
    let rows = format!("C{}D/{}", ".".repeat(89), "#".repeat(91));
    let params = "params: { commands: [right], slots: { main: 90, p1: 0, p2: 0 } }";
    home.write("walk.yaml", level("runcat", &rows, params));
    home
}

#[test]
fn the_first_level_needs_only_arrows_and_enter() {
    let home = Home::new();
    let mut app = play(&home, "runcat");
    app.press("\r\r\r").shows("[→ right] [→ right] [→ right]");
    app.press(DOWN).press(DOWN).press(ENTER).shows("Level 1 cleared");
    app.press(ENTER).shows("Hop, hop!").shows("★ 3");
}

#[test]
fn the_first_level_needs_only_the_mouse() {
    let home = Home::new();
    let mut app = play(&home, "runcat");
    for slots in 1..=3 {
        app.click("→ right").shows(&format!("Slots {slots}"));
    }
    app.click("[► Run]").click("On to level 2").shows("Hop, hop!");
}

#[test]
fn a_slot_can_be_changed_and_erased() {
    let home = Home::new();
    let mut app = play(&home, "runcat");
    app.press("111").shows("[← left] [← left] [← left]");
    app.press(DOWN)
        .press(RIGHT)
        .press(ENTER)
        .shows("[^← left]")
        .press("2")
        .shows("[← left] [→ right] [← left]");
    app.press("\x7f").shows("Slots 2").click("Clear").shows("Slots 0");
}

#[test]
fn an_empty_program_and_a_full_routine_each_get_a_sentence() {
    let home = Home::new();
    let mut app = play(&home, "runcat");
    app.press(UP).press(ENTER).shows("The slots are empty.");
    app.press("1111111").shows("This row is full.").shows("Slots 6");
}

#[test]
fn step_does_one_slot_and_stop_goes_back_to_the_start() {
    let home = Home::new();
    let mut app = play(&home, "runcat");
    let cat = |screen: String| screen.lines().find_map(|line| line.find("( o.o )"));
    let start = cat(app.press("222").screen()).unwrap();
    app.press("s").shows(">→ right< [→ right] [→ right]").press("s").shows("[→ right] >→ right< [→ right]");
    app.press(ESCAPE)
        .until("the start", |screen| cat(screen.into()) == Some(start))
        .shows("[→ right] [→ right] [→ right]");
}

#[test]
fn a_run_can_be_skipped_to_its_end() {
    let home = long_walk();
    play(&home, "walk.yaml")
        .press(&"1".repeat(90))
        .press("--r")
        .shows("Skip")
        .press("r")
        .shows("You have won!");
}

#[test]
fn a_key_during_a_run_is_not_swallowed() {
    let home = long_walk();
    let mut app = play(&home, "walk.yaml");
    app.press(&"1".repeat(80)).press("--r").shows("Skip").press("1").shows("Slots 81").shows("[► Run]");
}

#[test]
fn with_animation_off_a_run_ends_at_once() {
    let home = long_walk();
    home.write("settings.yaml", "animation: false");
    play(&home, "walk.yaml").press(&"1".repeat(90)).press("--r").shows("You have won!");
}

#[test]
fn clearing_a_level_unlocks_the_next_and_programs_are_kept() {
    let home = Home::new();
    let mut app = play(&home, "runcat");
    app.press("l").shows("9 levels still to unlock.").press(ENTER).hides("to unlock");
    app.press("222rr").shows("Level 1 cleared").press(ENTER).shows("Hop, hop!");
    assert_eq!(app.press("23").shows("[→ right] [↑ jump]").press("x").ends(), 0);

    let mut app = play(&home, "runcat");
    app.shows("Hop, hop!").shows("[→ right] [↑ jump]");
    app.press("l").shows("8 levels still to unlock.").shows("★★★");
    app.click("1. First steps").shows("[→ right] [→ right] [→ right]");
}

#[test]
fn a_loop_that_never_ends_is_told_and_the_program_stays() {
    let home = Home::new();
    let params = "params: { commands: [p1], slots: { main: 1, p1: 1, p2: 0 } }";
    home.write("loop.yaml", level("runcat", "C.D/###", params));
    let mut app = play(&home, "loop.yaml");
    app.press("1").press(DOWN).press(DOWN).press("\r1").shows("Slots 2");
    app.press("rr").shows("round and round").shows("Slots 2");
}

#[test]
fn the_pointer_is_beside_the_choice_and_u_takes_an_edit_back() {
    let home = Home::new();
    let mut app = play(&home, "runcat");
    app.shows("▸[→ right]").press(RIGHT).shows("▸[erase]");
    app.press("22").click("Clear").shows("Slots 0").press("u").shows("[→ right] [→ right] [ ^ ]");
}

/// A home with `loop.yaml`, whose `main` is full once it calls `p1`.
fn one_slot_in_main() -> Home {
    let home = Home::new();
    home.write(
        "loop.yaml",
        level("runcat", "C..D/####", "params: { commands: [right, p1], slots: { main: 1 } }"),
    );
    home
}

#[test]
fn the_mark_goes_on_from_a_full_routine_to_the_empty_one_that_it_calls() {
    let home = one_slot_in_main();
    let mut app = play(&home, "loop.yaml");
    app.press("2rr").shows("p1 is empty").press("1").shows("p1 [→ right] [ ^ ]");
}

#[test]
fn a_binding_for_another_game_leaves_its_key_alone() {
    let home = Home::new();
    home.write("settings.yaml", "keys: { s: south }");
    play(&home, "runcat").press("22s").shows(">→ right< [→ right]");
}

#[test]
fn a_call_can_be_erased_at_once_and_a_hint_does_not_cost_the_undo() {
    let home = one_slot_in_main();
    let mut app = play(&home, "loop.yaml");
    app.press("2").shows("► [◆ p1]").press("\x7f").shows("► [ ^ ]");
    app.press("g").shows("Hint:").press("u").shows("► [◆ p1]");
}

#[test]
fn the_first_level_says_what_to_press_and_a_useless_key_says_what_would_do() {
    let home = Home::new();
    let mut app = play(&home, "runcat");
    app.shows("Press Enter, or click → right").press("\x7f").shows("This row is empty.");
    app.press("9").shows("Use the arrows and Enter.").press(ENTER).shows("press R");
}

#[test]
fn a_failed_run_leaves_prints_and_a_mark_that_outlast_an_edit() {
    let home = Home::new();
    home.write("walk.yaml", level("runcat", "....../C....D/######", "params: { commands: [right] }"));
    let mut app = play(&home, "walk.yaml");
    app.press("111rr").shows("The program ended").shows(" X ").press("1").shows("Slots 4");
    app.until("three prints and a mark", |screen| screen.matches('∵').count() == 6 && screen.contains(" X "));
}

#[test]
fn a_hint_moves_the_marker_to_its_slot() {
    let home = Home::new();
    let mut app = play(&home, "runcat");
    app.press("212g").shows("Hint: put → right in the slot marked ^.").shows("[^← left]");
    app.press(ENTER).shows("[→ right] [→ right] [→ right]").hides("Hint:");
}

#[test]
fn the_mouse_reorders_slots_undoes_and_leaves() {
    let home = Home::new();
    let mut app = play(&home, "runcat");
    let y = app.press("221").find("► [→ right] [→ right] [← left]").y;
    app.drag((29, y).into(), &[(19, y).into(), (8, y).into()]);
    app.shows("► [← left] [→ right] [→ right]").click("Undo").shows("► [→ right] [→ right] [← left]");
    assert_eq!(app.click("Leave").click("X  Exit").ends(), 0);
}

#[test]
fn practice_is_offered_after_three_failed_runs_and_leads_back() {
    let home = Home::new();
    let mut app = App::start(&home, &["play", "runcat", "--name", "Ada", "--level", "5"]);
    app.shows("A new trick").press("1rrrrrr").shows("A tricky one!");
    app.press("p").shows("One slot, two steps").press("l").click("Go to Run the Cat");
    app.shows("A new trick").shows("Slots 1").press("l").shows(" 5. ").shows("5 levels still to unlock");
}

#[test]
fn with_many_colors_the_stage_is_pixel_art_and_a_win_is_cheered() {
    let home = Home::new();
    let arguments = ["play", "runcat", "--name", "Ada"];
    let mut app = App::start_with(&home, &arguments, (80, 24), &[("TERM", "xterm-256color")]);
    app.shows("Slots 0").shows("▀").hides("HOME");
    let plain = Home::new();
    play(&plain, "runcat").shows("HOME").press("222rr").shows("Level 1 cleared").shows("( ^.^ )");
}

#[test]
fn an_edit_that_comes_too_late_leaves_the_marker_in_its_place() {
    let home = Home::new();
    let mut app = play(&home, "runcat/01-walk");
    app.press("--222sss2").shows("You have won!").press("\x1b").hides("You have won!");
    app.press("1").shows("Slots 4");
}
