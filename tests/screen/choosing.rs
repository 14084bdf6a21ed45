//! Aiming a command, answering a question, and walking by a click.

use crate::common::Home;
use crate::terminal::{DOWN, RIGHT};
use crate::{home_with, lane, play, saved};

const RULES: &str = r#"
    kind("mark", { token = "%" })
    command("drop", { key = "p", targets = function() return { "B1", "C1", "C2" } end }, function(place)
      world.spawn("mark", place)
    end)
    command("jump", { key = "j", targets = function() return { "E", "S" } end }, function(way) say("Jumped " .. way) end)
    newHook("pick", function(word) say("Picked " .. word) end)
    command("shop", { key = "k" }, function() ask("Which one?", { "hat", { "boots", "for mud" } }, "pick") end)
"#;

fn shop() -> Home {
    let home = home_with("C.....N/.......", "mods: [shop]");
    home.write("shop.lua", RULES);
    home
}

#[test]
fn a_target_is_chosen_by_arrows_tab_or_a_click_and_escape_costs_nothing() {
    let home = shop();
    let mut app = play(&home, "yard.yaml");
    app.press("p").shows("drop B1").press(RIGHT).shows("drop C1").press(DOWN).shows("drop C2");
    app.press("\t").shows("drop B1").press("\x1b").hides("cancel").shows("Turn 0");
    app.press("p\t\r").shows("Turn 1").press("p").shows("drop B1").click("@").shows("Turn 2");
    app.press("j")
        .shows("cancel")
        .press(DOWN)
        .shows("Turn 2")
        .press("\r")
        .shows("Jumped S")
        .press("x")
        .ends();
    assert_eq!(saved(&home, "yard.yaml").board(), "C%%...N / .......");
}

#[test]
fn the_keys_that_move_also_aim_and_a_commands_key_confirms_wherever_they_are_bound() {
    let home = shop();
    home.write("settings.yaml", "keys: { '6': east, '0': drop }");
    let mut app = play(&home, "yard.yaml");
    app.press("j").shows("cancel").press("sj").shows("Jumped S");
    app.press("0").shows("drop B1").press("6").shows("drop C1").press("0").shows("Turn 2");
    app.press("x").ends();
    assert_eq!(saved(&home, "yard.yaml").board(), "C.%...N / .......");
}

#[test]
fn the_arrows_show_where_the_dogs_would_go_for_the_chosen_target() {
    let home =
        home_with("N.C....../........./.....m...", "mods: [breeds, tricks]\nparams: { tricks: [toss] }");
    let mut app = play(&home, "yard.yaml");
    let has_arrow = |screen: String| {
        screen.lines().filter(|line| line.contains('│')).any(|line| line.contains(['↑', '←']))
    };
    assert!(!has_arrow(app.screen()));
    assert!(!has_arrow(app.press("b").shows("toss B1").screen()));
    assert!(has_arrow(app.press(RIGHT).press(RIGHT).shows("toss E1").screen()));
}

#[test]
fn a_question_is_a_menu_that_comes_back_until_it_is_answered() {
    let home = shop();
    let mut app = play(&home, "yard.yaml");
    app.press("k").shows("Which one?").shows("boots  for mud").press("\x1b").hides("Which one?");
    app.press("e").shows("Which one?").press("x").ends();
    play(&home, "yard.yaml").shows("Which one?").press("2").shows("Picked boots").shows("Turn 1");
}

#[test]
fn a_click_on_a_cell_and_the_travel_key_walk_there() {
    let home = home_with("C..?..N", "legend: { '?': grass }\nmods: [breeds]");
    play(&home, "yard.yaml").click("\"\"\"").shows("Turn 3").press("t").shows("You have won!");
    play(&lane(), "yard.yaml").press("t").shows("turn 6");
}
