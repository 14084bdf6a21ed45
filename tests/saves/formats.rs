//! Files of every released format open, and those of a later one are refused by name.
//!
//! The files in `tests/fixtures/format-1/` stand for what players have on their disks. Never write them anew.

use std::fs;

use serde_json::json;

use crate::common::{Home, repository};
use crate::{SAVE, files, go_on, load, table};

const SCORES: &str = "saves/scores/Ada.yaml";

fn home_of_format_1() -> Home {
    let home = Home::new();
    for (fixture, place) in [("save.yaml", SAVE), ("scores.yaml", SCORES), ("recording.yaml", "game.yaml")] {
        home.write(place, fs::read(repository().join("tests/fixtures/format-1").join(fixture)).unwrap());
    }
    home
}

#[test]
fn a_save_of_format_1_opens_with_all_three_games() {
    let home = home_of_format_1();
    let strut = load(&home, "Ada", "strut");
    assert_eq!(
        (&strut["seed"], &strut["level"], &strut["turn"]),
        (&json!(u64::MAX.to_string()), &json!(3), &json!(3))
    );
    assert_eq!((strut.all("dog").len(), strut.all("tree").len()), (3, 6));
    assert_eq!(strut["store"]["bonesThrown"], 1);

    let monster = load(&home, "Ada", "monster");
    assert_eq!(monster["turn"], 4);
    assert_eq!(monster.all("sword").iter().filter(|sword| !sword["holder"].is_null()).count(), 2);
    assert_eq!(go_on(&home, "Ada", "monster", &crate::ORIGINAL_DUNGEON[4..])["level"], 2);

    assert_eq!(load(&home, "Ada", "runcat")["score"], 3);
    home.straycat(&["scores", "runcat"]).ok().says(&["3/?"]);
    home.piped(&["play", "runcat", "--name", "Ada"], "level 1\n").ok().says(&[
        "level 2",
        "right jump",
        "right right right",
    ]);
    assert!(home.read(SAVE).contains("123456789"), "the shelved game is gone");
}

#[test]
fn a_score_file_of_format_1_opens() {
    let home = home_of_format_1();
    assert_eq!(table(&home, "strut")[0]["marks"], json!(["changedRules", "laterStart"]));
    assert_eq!(table(&home, "monster")[0]["name"], "Ada");
    assert_eq!(table(&home, "runcat")[0]["score"], 3);
}

#[test]
fn a_recording_of_format_1_opens() {
    let home = home_of_format_1();
    let replayed = home.straycat(&["replay", "game.yaml", "--json"]).ok().json();
    assert_eq!((&replayed["level"], &replayed["turn"]), (&json!(2), &json!(2)));
    home.straycat(&["replay", "game.yaml", "--cast", "game.cast"]).ok();
    assert_eq!(home.read("game.cast").lines().count(), 1 + 18);
}

#[test]
fn a_newer_format_is_refused_by_name_and_left_alone() {
    let home = home_of_format_1();
    crate::begin(&home, "Ada", "monster", "r");
    for file in [SAVE, SCORES, "game.yaml"] {
        home.write(file, "format: 4\nlaid out: [in another way\n");
    }
    let before = files(&home.path(""));
    for arguments in [
        &["run", "--name", "Ada", "--load"][..],
        &["run", "--name", "Ada", "--save", "--recover"],
        &["play", "--name", "Ada"],
        &["scores"],
        &["replay", "game.yaml"],
    ] {
        home.straycat(arguments).fails_with(&["format 4", "newer"]);
    }
    assert!(files(&home.path("")) == before, "a file has changed");
}
