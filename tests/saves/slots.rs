//! What a save holds, and when it is written.

use crate::common::{Home, level};
use crate::{FIRST_YARD_OF_THE_TOUR, OpenGame, SAVE, begin, files, go_on, lane, load};

#[test]
fn each_target_has_a_slot_of_its_own_in_one_file() {
    let home = lane();
    let games = [("strut", ".."), ("strut/classic", "."), ("lane.yaml", "EEE"), ("monster", "rg")];
    let saved = games.map(|(target, moves)| begin(&home, "Ada", target, moves).state());
    begin(&home, "Ada", "runcat", "right right right");

    let elsewhere = Home::new();
    elsewhere.write(SAVE, home.read(SAVE));
    for ((target, _), saved) in games.into_iter().zip(saved) {
        let home = if target == "lane.yaml" { &home } else { &elsewhere };
        assert_eq!(load(home, "Ada", target).state(), saved, "{target}");
    }
    assert_eq!(load(&elsewhere, "Ada", "runcat")["level"], 2);
}

#[test]
fn two_level_files_of_one_name_have_a_slot_each() {
    let home = lane();
    home.write("friend/lane.yaml", home.read("lane.yaml"));
    begin(&home, "Ada", "lane.yaml", "EEE");
    begin(&home, "Ada", "friend/lane.yaml", "E");
    assert_eq!(load(&home, "Ada", "./lane.yaml")["turn"], 3);
    assert_eq!(load(&home, "Ada", "friend/lane.yaml")["turn"], 1);
}

#[test]
fn a_save_of_a_level_in_the_home_folder_moves_with_that_folder() {
    let (old, new) = (Home::new(), Home::new());
    for home in [&old, &new] {
        home.write("levels/strut/lane.yaml", lane().read("lane.yaml"));
    }
    begin(&old, "Ada", "levels/strut/lane.yaml", "EE");
    assert_eq!(load(new.write(SAVE, old.read(SAVE)), "Ada", "strut/lane")["turn"], 2);
}

#[test]
fn all_64_bits_of_a_seed_are_kept() {
    for seed in [u64::MAX, 1 << 63, (1 << 53) + 1].map(|seed| seed.to_string()) {
        let home = Home::new();
        home.run(&["--seed", &seed, "--name", "Ada", "--save", "--moves", "..", "--record", "game.yaml"]);
        assert_eq!(load(&home, "Ada", "strut")["seed"], seed);
        assert_eq!(crate::table(&home, "strut")[0]["seed"], seed);
        assert_eq!(home.straycat(&["replay", "game.yaml", "--json"]).ok().json()["seed"], seed);
    }
}

#[test]
fn starting_afresh_keeps_the_unfinished_game() {
    let home = Home::new();
    home.run(&["--seed", "123456789", "--name", "Ada", "--save", "--moves", "..."]);
    home.piped(&["play", "--name", "Ada", "--seed", "2"], "wait\n").ok().says(&["has been kept"]);
    assert_eq!(load(&home, "Ada", "strut")["seed"], "2");
    assert!(home.read(SAVE).contains("123456789"));
}

#[test]
fn every_unfinished_game_stays_on_the_shelf_until_the_player_deletes_it() {
    let home = Home::new();
    for turns in (1..=7).rev() {
        home.run(&["--seed", "1", "--name", "Ada", "--save", "--moves", &".".repeat(turns)]);
    }
    let shelf = || {
        let listed = home.piped(&["--plain"], "Ada\n").out;
        listed.lines().filter(|line| line.contains("an earlier game: ")).map(String::from).collect::<Vec<_>>()
    };
    let before = shelf();
    assert_eq!(before.len(), 6);
    let number = |line: &str| line.split(':').next().unwrap().to_owned();
    assert!(before[0].contains("turn 2") && before[5].contains("turn 7"));

    home.piped(&["--plain"], &format!("Ada\ndelete {}\n", number(&before[0]))).ok();
    let after = shelf();
    assert!(after.len() == 5 && after[0].contains("turn 3"), "{after:?}");
    home.piped(&["--plain"], &format!("Ada\n{}\nno\nwait\n", number(&after[4]))).ok();
    assert_eq!(load(&home, "Ada", "strut")["turn"], 8);
}

#[test]
fn the_daily_run_goes_on_where_it_was_left_even_after_another_game() {
    let home = Home::new();
    let daily = || home.piped(&["play", "strut/nine-yards", "--daily", "--name", "Ada"], "wait\n").ok();
    daily();
    daily().says(&["Welcome back"]);
    home.run(&["strut/nine-yards", "--seed", "5", "--name", "Ada", "--save", "--moves", "wait"]);
    daily();
    assert_eq!(load(&home, "Ada", "strut/nine-yards")["turn"], 3);
}

#[test]
fn a_lost_game_ends_its_own_slot_and_no_other() {
    let home = lane();
    home.write("den.yaml", level("strut", "C0..N", "params: { lives: 1 }"));
    begin(&home, "Ada", "lane.yaml", "E");
    begin(&home, "Ada", "den.yaml", "");
    assert_eq!(go_on(&home, "Ada", "den.yaml", "....")["outcome"], "lost");
    home.straycat(&["run", "den.yaml", "--name", "Ada", "--load"]).fails_with(&["no unfinished game"]);
    assert_eq!(load(&home, "Ada", "lane.yaml")["turn"], 1);
}

#[test]
fn a_new_level_is_saved_without_being_asked_for() {
    let home = Home::new();
    OpenGame::start(&home, "Ada", "strut/tour").types(FIRST_YARD_OF_THE_TOUR).says("level 2");
    assert_eq!(load(&home, "Ada", "strut/tour")["level"], 2);
}

#[test]
fn run_without_save_writes_nothing() {
    let home = Home::new();
    home.run(&["strut/tour", "--name", "Ada", "--moves", &format!("{FIRST_YARD_OF_THE_TOUR} save")]);
    home.run(&["runcat", "--name", "Ada", "--moves", "right right right"]);
    assert!(!home.path("saves").exists());

    begin(&home, "Ada", "strut/tour", "");
    let before = files(&home.path(""));
    home.run(&["strut/tour", "--name", "Ada", "--load", "--moves", FIRST_YARD_OF_THE_TOUR]);
    assert_eq!(files(&home.path("")), before);
}

#[test]
fn a_mistyped_move_leaves_the_save_alone() {
    let home = lane();
    begin(&home, "Ada", "lane.yaml", "EE");
    let before = home.read(SAVE);
    home.straycat(&["run", "lane.yaml", "--name", "Ada", "--save", "--moves", "E zzz"]).fails_with(&["zzz"]);
    assert_eq!(home.read(SAVE), before);
}
