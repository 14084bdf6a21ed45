//! Each example mod does what its first line says.

use std::fs;

use crate::common::{Home, Played, level, repository};

#[rustfmt::skip]
const MODS: [&str; 11] =
    ["bloodhound", "bone", "cones", "coward", "guard", "mud", "night", "pack", "squirrels", "throw", "upgrades"];

fn yard(name: &str, rows: &str, more: &str) -> Home {
    let legend = "legend: { A: { kind: dog, demeanor: angry } }";
    let more = if more.contains("legend") { more.into() } else { format!("{legend}\n{more}") };
    let home = Home::new();
    home.write("yard.yaml", level("strut", rows, &format!("mods: [{name}]\n{more}")));
    home
}

#[track_caller]
fn under(name: &str, rows: &str, more: &str, moves: &str) -> Played {
    yard(name, rows, more).run(&["yard.yaml", "--moves", moves])
}

#[test]
fn a_bloodhound_comes_round_a_wall() {
    assert_eq!(under("bloodhound", "C.*A./N.*../.....", "", "....").all("dog")[0]["location"], "B3");
}

#[test]
fn a_lone_coward_runs_and_two_stand_their_ground() {
    assert_eq!(under("coward", "NC.0...", "", ".").board(), "NC..0..");
    assert_eq!(under("coward", "NC.0.1.", "", ".").board(), "NP.0.1.");
}

#[test]
fn one_bark_rouses_a_dog_that_is_out_of_sight() {
    let played = under("pack", "NC..0......1", "", ".");
    assert_eq!(played.all("dog")[1]["fields"]["demeanor"], "angry");
}

#[test]
fn the_farther_dog_of_a_pack_cuts_the_cat_off() {
    let home = yard("pack", "C......N/......../A.....A.", "");
    home.straycat(&["run", "yard.yaml", "--moves", ".", "--trace"]).ok().says(&["cut the cat off at E1"]);
}

#[test]
fn a_guard_keeps_to_its_round() {
    for turns in [3, 8, 15] {
        let played = under("guard", "C.....0../.......N./.........", "", &".".repeat(turns));
        let location = played.all("dog")[0]["location"].as_str().unwrap();
        assert!(location.starts_with(['G', 'H', 'I']), "{location}");
    }
}

#[test]
fn a_dog_fetches_a_bone_and_the_bones_run_out() {
    let more = "params: { bone: { count: 1, range: 6 } }";
    let played = under("bone", "NC..0...", more, "bb..");
    assert_eq!(played.board(), "NC.....0");
    assert_eq!(played.field("dog", "action"), "sleeping");
    assert!(played.said().contains("no bones left"));
}

#[test]
fn a_squirrel_lures_a_dog_and_is_worth_points() {
    let more = "legend: { q: squirrel }\nparams: { squirrels: { count: 0 } }";
    assert_eq!(under("squirrels", "NC..0..q", more, ".").board(), "NC...0.q");
    assert_eq!(under("squirrels", "NCq", more, "E")["score"], 50);
}

#[test]
fn at_night_only_near_dogs_are_seen() {
    let told = yard("night", "C..0.....1/.........N", "").piped(&["play", "yard.yaml"], "look\n").ok();
    assert!(!told.says(&["Dog 0", "Catnip"]).out.contains("Dog 1"));
}

#[test]
fn a_dog_races_for_the_one_ball_and_lies_down_with_it() {
    let played = under("throw", "NC..0...", "", "throw:D1 throw:C1 .");
    assert_eq!(played.board(), "NC.0....");
    assert_eq!(played.field("dog", "action"), "sleeping");
    assert_eq!(played.said(), "Throw has no target here.");
}

#[test]
fn an_upgrade_is_one_more_life_or_a_longer_meow() {
    let taking = |word: &str| under("upgrades", "NC..0", "endless: true", &format!("W choose:{word} M...."));
    let (life, lullaby) = (taking("life"), taking("lullaby"));
    assert_eq!([life.field("cat", "lives"), lullaby.field("cat", "lives")], [10, 9]);
    assert_eq!([life.board(), lullaby.board()], ["NP.0.", "NC..0"]);
}

#[test]
fn a_dog_goes_round_mud_or_else_sticks_in_it() {
    assert_eq!(under("mud", "C._.A/...../N....", "", "..").board(), "C._.. / ...0. / N....");
    assert_eq!(under("mud", "NC.._A", "", "...").board(), "NC..0.");
    assert_eq!(under("mud", "NC.._A", "", "....").board(), "NC.0_.");
}

#[test]
fn a_dog_barks_only_at_a_cat_in_its_drawn_cone() {
    let facing_east = under("cones", "N.0..C", "", ".");
    let cone: Vec<_> =
        facing_east["overlay"].as_array().unwrap().iter().map(|cell| &cell["location"]).collect();
    assert_eq!(cone, ["D1", "E1", "F1"]);
    assert_eq!(under("cones", "N.0..C", "", "..").board(), "N.0..P");
    assert_eq!(under("cones", "NC..0", "", "..").board(), "NC..0");
}

#[test]
fn a_cat_in_the_weeds_or_behind_them_is_not_seen() {
    assert_eq!(under("cones", "N.0;C", "", ".W").board(), "N.0C.");
    assert_eq!(under("cones", "N.0.;C", "", "..").board(), "N.0.;C");
}

#[test]
fn the_examples_of_aiming_asking_terrain_and_sight_fit_in_25_lines() {
    for name in ["throw", "upgrades", "mud", "cones"] {
        let script = fs::read_to_string(repository().join(format!("scripts/mods/{name}.lua"))).unwrap();
        assert!(script.lines().filter(|line| !line.starts_with("-- Solver:")).count() <= 25, "{name}");
    }
}

#[test]
fn meow_hiss_and_claw_work_under_every_mod() {
    let rows = "NP0.......";
    for name in MODS {
        let more = if name == "squirrels" { "params: { squirrels: { count: 0 } }" } else { "" };
        let meowed = under(name, rows, more, "M");
        assert_eq!(meowed.board(), "NC0.......", "{name}");
        assert_eq!(meowed.field("dog", "action"), "sleeping", "{name}");
        assert_eq!(under(name, rows, more, "H").board(), "NP.0......", "{name}");
        assert!(under(name, rows, more, "C").all("dog").len() > 1, "{name}");
    }
}

#[test]
fn the_examples_work_together() {
    let mut arguments = vec!["sim", "--games", "6", "--seed", "1", "--level", "4", "--max-level", "6"];
    arguments.extend(MODS.iter().flat_map(|name| ["--mod", name]));
    Home::new().straycat(&arguments).ok();
}
