//! Pictures, the lawn, and the threats that are shown on them.

use ratatui::style::Color;

use crate::app::App;
use crate::common::Home;
use crate::terminal::{DOWN, LEFT};
use crate::{home_with, play};

fn in_colour(home: &Home, arguments: &[&str], size: (u16, u16)) -> App {
    let arguments = [&["play", "--name", "Ada"], arguments].concat();
    let mut app = App::start_with(home, &arguments, size, &[("TERM", "xterm-256color")]);
    app.shows("Lives");
    app
}

#[test]
fn every_stage_has_pictures_and_its_whole_status_at_80_by_24() {
    for stage in 1..=9 {
        let (home, level) = (Home::new(), stage.to_string());
        let mut app = in_colour(&home, &["strut/nine-yards", "--level", &level, "--seed", "1"], (80, 24));
        app.shows("▀").shows("exit").shows("claw").shows("2/5 fish").shows("Hound");
    }
}

#[test]
fn the_longest_status_of_nine_yards_keeps_its_counts_in_view() {
    let home = Home::new();
    let so_far = "memory.wasLoud, memory.knacks = true, { hisser = true, brawler = true }
        memory.tricks = { 'pounce', 'encore', 'stare', 'climb' }
        memory.dare = { terms = { 'silent', 'quick' } }";
    home.write("late.lua", format!("hook('level.build', function(previous) {so_far} previous() end)"));
    let arguments = ["strut/nine-yards", "--level", "4", "--seed", "1", "--mod", "late.lua"];
    let mut app = in_colour(&home, &arguments, (80, 24));
    app.shows("▀").shows("climb:1").shows("under par").shows("2/5 fish").shows("Hound in").hides("Score");
}

#[test]
fn the_endless_yard_keeps_its_letters_on_a_lawn_until_there_is_room() {
    let home = Home::new();
    let mut app = in_colour(&home, &["strut", "--seed", "1"], (80, 24));
    app.shows("a dog barks here").hides("▀");
    assert_ne!(app.buffer()[(4, 2)].bg, Color::Reset);
    app.resize(160, 50).shows("▀").press("d").hides("a dog barks here");
}

#[test]
fn the_letters_theme_has_neither_pictures_nor_a_lawn() {
    let home = home_with("C.....N", "");
    home.write("settings.yaml", "theme: letters");
    let mut app = in_colour(&home, &["yard.yaml"], (80, 24));
    assert!(app.shows("exit").hides("▀").cells().iter().all(|cell| cell.bg == Color::Reset));
}

#[test]
fn pictures_survive_any_size_of_window() {
    let home = Home::new();
    let mut app = in_colour(&home, &["strut/nine-yards", "--level", "9", "--seed", "1"], (80, 24));
    for size in [(1, 1), (20, 5), (66, 22), (79, 23), (300, 100), (80, 3), (120, 40)] {
        app.resize(size.0, size.1).press(".u");
    }
    assert_eq!(app.shows("▀").press("x").ends(), 0);
}

#[test]
fn without_colour_sight_and_a_charge_are_told_in_signs() {
    let home = home_with("C....../......t/......N", "mods: [breeds]");
    let mut app = play(&home, "yard.yaml");
    app.shows(":     :").shows("a dog sees here").press(DOWN).shows("about to charge").shows("←     ←");
    app.shows("Px").shows("hiss: costs");
}

#[test]
fn a_full_legend_keeps_the_paints_that_lie_on_top() {
    let home = home_with("C......N", "mods: [layers]");
    let paints = "for n = 1, 6 do paint('C1', { token = tostring(n), note = 'layer ' .. n }) end";
    home.write("layers.lua", format!("hook('view.overlay', function() {paints} end)"));
    play(&home, "yard.yaml").shows("layer 6").hides("layer 1");
}

#[test]
fn a_legend_shows_an_entry_whole_or_not_at_all() {
    let home = home_with("C......N", "mods: [wordy]");
    let paint = "paint('C1', { token = '1', note = 'begins ' .. ('and so on '):rep(18) .. 'ends' })";
    home.write("wordy.lua", format!("hook('view.overlay', function() {paint} end)"));
    play(&home, "yard.yaml").shows("begins").shows("ends").resize(80, 10).hides("begins");
}

#[test]
fn a_dogs_number_shows_beside_its_emoji() {
    let home = home_with("C..........7./............N", "");
    home.write("settings.yaml", "theme: emoji");
    play(&home, "yard.yaml").shows("🐶7");
}

#[test]
fn the_opening_screen_offers_todays_run_and_a_replay_that_looks_like_the_game() {
    let home = Home::new();
    let today = home.run(&["strut/nine-yards", "--daily"])["seed"].as_str().unwrap().to_owned();
    let mut app = App::start_with(&home, &[], (80, 24), &[("TERM", "xterm-256color")]);
    app.shows("your name").press("Ada\r").shows("today's run").hides("your latest");
    app.press(&DOWN.repeat(2)).press("\rn").shows(&format!("seed {today}"));
    app.press("mo").shows("your latest").press("l").shows("Replay 1/1").shows("▀").shows("You meow");
    app.press(LEFT).shows("Replay 0/1").hides("You meow").press("x").shows("What will it be");
    app.press(&DOWN.repeat(2)).press("\rn").shows("Welcome back");
    // The width of the labels depends on today's yard.
    app.until("turn 1", |screen| screen.replace(' ', "").contains("Turn1"));
}

#[test]
fn a_cell_that_is_both_watched_and_within_a_chain_shows_both() {
    let home = home_with("C.b..../......N", "mods: [breeds]\nlegend: { b: { kind: bulldog, facing: E } }");
    in_colour(&home, &["yard.yaml"], (80, 24)).shows(":o");
    play(&home, "yard.yaml").shows(":o");
}
