//! Each example mod does what its first line says.

use crate::common::{Home, Played, level};

const MODS: [&str; 7] = ["bloodhound", "bone", "coward", "guard", "night", "pack", "squirrels"];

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
fn every_example_passes_check() {
    Home::new().straycat(&[&["check"], &MODS[..]].concat()).ok();
}

#[test]
fn the_examples_work_together() {
    let mut arguments = vec!["sim", "--games", "6", "--seed", "1", "--level", "4", "--max-level", "6"];
    arguments.extend(MODS.iter().flat_map(|name| ["--mod", name]));
    Home::new().straycat(&arguments).ok();
}
