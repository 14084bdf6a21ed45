//! `new` writes things that work.

use crate::common::Home;
use crate::straycat;

const GAMES: [&str; 3] = ["strut", "monster", "runcat"];

#[track_caller]
fn assert_can_be_won(home: &Home, target: &str) {
    straycat(home, &format!("check {target}")).ok();
    let solved = straycat(home, &format!("solve {target} --json")).ok().json();
    let [seed, moves] = ["seed", "moves"].map(|key| solved[key].as_str().unwrap());
    assert_eq!(home.run(&[target, "--seed", seed, "--moves", moves])["outcome"], "won", "{target}");
}

#[test]
fn a_new_mod_of_each_game_passes_check_and_plays() {
    for game in GAMES {
        let home = Home::new();
        straycat(&home, &format!("new mod mine --game {game}")).ok().says(&["mine.lua", "--mod mine"]);
        straycat(&home, "check mine").ok();
        straycat(&home, "test mine").ok().says(&["1 test, 0 failed"]);
        home.run(&[game, "--mod", "mine"]);
        assert!(home.path(".luarc.json").exists() && home.path("scripts/api.lua").exists());
    }
}

#[test]
fn a_new_level_of_each_game_can_be_won() {
    for game in GAMES {
        let home = Home::new();
        straycat(&home, &format!("new level porch --game {game}")).ok().says(&["porch.yaml"]);
        assert_can_be_won(&home, &format!("{game}/porch"));
    }
}

#[test]
fn a_new_game_can_be_won_and_takes_levels_and_mods() {
    let home = Home::new();
    straycat(&home, "new game crates").ok().says(&["rules.lua", "game.yaml", "1.yaml"]);
    assert_can_be_won(&home, "crates");
    straycat(&home, "new level 2 --game crates").ok();
    straycat(&home, "new mod heavy --game crates").ok();
    straycat(&home, "check crates heavy").ok();
    straycat(&home, "list").ok().says(&["crates/2", "heavy"]);
    home.piped(&["play", "crates", "--mod", "heavy"], "e\n").ok().says(&["Goals left"]);
}

#[test]
fn a_game_whose_name_yaml_could_misread_still_works() {
    for name in ["2048", "null", "true", "my game"] {
        let home = Home::new();
        home.straycat(&["new", "game", name]).ok();
        assert_eq!(home.run(&[name])["game"], name);
    }
}

#[test]
fn new_never_overwrites_or_hides_a_file() {
    let home = Home::new();
    home.write("scripts/mods/mine.lua", "-- mine");
    for line in ["new mod mine", "new mod pack", "new level classic", "new game strut", "new game mods"] {
        straycat(&home, line).fails_with(&["choose another"]);
    }
    assert_eq!(home.read("scripts/mods/mine.lua"), "-- mine");
}

#[test]
fn a_name_that_is_no_plain_file_name_is_refused() {
    for line in ["new mod ../out", "new mod .hidden", "new level game", "new game a/b"] {
        straycat(&Home::new(), line).fails_with(&["cannot be a name"]);
    }
    straycat(&Home::new(), "new level porch --game monstre").fails_with(&["`monster`"]);
}
