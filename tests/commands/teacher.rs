//! `scores` for a class.

use serde_json::json;

use crate::common::Home;

fn runs(home: &Home, name: &str, programs: &[&str]) {
    home.piped(&["play", "runcat", "--name", name], &(programs.join("\n") + "\n")).ok();
}

fn class() -> Home {
    let home = Home::new();
    runs(&home, "Ada", &["right", "right right right", "left"]);
    runs(&home, "bo", &["left", "left", "left right"]);
    home.run(&["strut", "--name", "Cy", "--save"]);
    home
}

#[test]
fn the_grid_has_stars_tries_and_who_is_stuck() {
    let printed = class().straycat(&["scores", "runcat"]).ok().out;
    let rows: Vec<String> =
        printed.lines().map(|row| row.split_whitespace().collect::<Vec<_>>().join(" ")).collect();
    assert_eq!(rows[0], "Run the Cat: 2 pupils");
    assert_eq!(rows[2..4], ["Ada 3/2 -/1 . . . . . . . . 3", "bo -/3 . . . . . . . . . 0 stuck: 1"]);
    assert!(printed.lines().all(|row| row.len() <= 80), "{printed}");
}

#[test]
fn a_pupils_last_program_is_shown_and_an_unknown_pupil_gets_the_name_meant() {
    let home = class();
    home.straycat(&["scores", "runcat", "--name", "Bo"])
        .ok()
        .says(&["First steps: stuck, tries: 3", "left right"]);
    home.straycat(&["scores", "runcat", "--name", "Adda"]).fails_with(&["nobody called Adda", "`Ada`"]);
    let pupil = &home.straycat(&["scores", "runcat", "--json"]).ok().json()["pupils"][1];
    assert_eq!((&pupil["stuckOn"], &pupil["levels"][0]["tries"]), (&json!(1), &json!(3)));
}

#[test]
fn runs_after_the_first_win_are_not_tries() {
    let home = Home::new();
    runs(&home, "Ada", &["right right right", "level 1", "left"]);
    assert_eq!(
        home.straycat(&["scores", "runcat", "--json"]).ok().json()["pupils"][0]["levels"][0]["tries"],
        1
    );
}

#[test]
fn hints_are_shown_even_if_the_level_was_won_again_without_or_not_at_all() {
    let home = Home::new();
    runs(&home, "Ada", &["hint", "hint", "right right right", "level 1", "right right right", "hint"]);
    home.straycat(&["scores", "runcat"]).ok().says(&["h3/1   h."]);
    home.straycat(&["scores", "runcat", "--name", "Ada"]).ok().says(&["tries: 1, hints: 2"]);
    home.straycat(&["scores", "runcat", "--csv"])
        .ok()
        .says(&[",Hints,Level 1 hints,", ",3,2,1,0,0,0,0,0,0,0,0"]);
}

#[test]
fn a_name_stays_text_in_a_spreadsheet() {
    let home = Home::new();
    for name in ["=1+1", "007", "March 1", "TRUE", "Zoë, \"Z\""] {
        runs(&home, name, &["right right right"]);
    }
    let printed = home.straycat(&["scores", "runcat", "--csv"]).ok().out;
    assert!(printed.starts_with("\u{feff}Name,Stars,Stuck on,Level 1 stars,Level 1 tries,"), "{printed}");
    let names: Vec<&str> = printed.lines().skip(1).map(|row| row.split_once(",3,,3,1,").unwrap().0).collect();
    assert_eq!(names, ["'007", "'=1+1", "'March 1", "'TRUE", "\"Zoë, \"\"Z\"\"\""]);
    home.straycat(&["scores", "--csv"]).ok().says(&["runcat,'=1+1,1,3,"]);
}

#[test]
fn a_damaged_save_is_named_and_hides_no_other_pupil() {
    let home = class();
    let shown = home.write("saves/bo.yaml", "format: 1\nname").straycat(&["scores", "runcat"]);
    assert!(shown.fails_with(&["bo.yaml", "damaged"]).out.contains("Ada"));
}

#[test]
fn another_game_gets_just_its_own_table() {
    let printed = class().straycat(&["scores", "strut"]).ok().out;
    assert!(printed.contains("Cy") && !printed.contains("Ada"), "{printed}");
}
