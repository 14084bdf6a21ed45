//! What has been released keeps working: the same games, from the same files.

#[path = "../common/mod.rs"]
mod common;

use std::fs;
use std::path::{Path, PathBuf};

use common::{Home, files, repository};
use serde_json::Value;

fn fixture(name: &str) -> PathBuf {
    repository().join("tests/fixtures/release-0.1").join(name)
}

fn home_from(folder: &str) -> Home {
    let home = Home::new();
    for (path, contents) in files(&fixture(folder)) {
        home.write(path.strip_prefix(fixture(folder)).unwrap().to_str().unwrap(), contents);
    }
    home
}

/// A later release may add keys to the answer, and say which shipped files are newer than a save.
fn assert_answers(home: &Home, cases: &str) {
    let cases = fs::read_to_string(fixture(cases)).unwrap();
    assert!(cases.lines().count() > 20);
    for case in cases.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        let arguments = case["arguments"].as_array().unwrap().iter().map(|word| word.as_str().unwrap());
        let mut played = home.run(&arguments.collect::<Vec<_>>());
        let messages = played.0["messages"].as_array_mut().unwrap();
        messages.retain(|said| !said.as_str().unwrap().starts_with("Changed since this game was saved"));
        for (key, released) in case["answer"].as_object().unwrap() {
            assert_eq!(&played[key], released, "`{key}` of {}", case["arguments"]);
        }
    }
}

#[test]
fn a_seed_and_its_moves_give_the_same_game() {
    assert_answers(&Home::new(), "runs.jsonl");
}

#[test]
fn copied_scripts_give_the_same_game() {
    assert_answers(&home_from("copied"), "runs.jsonl");
}

#[test]
fn saves_open_and_play_on_alike() {
    assert_answers(&home_from("played"), "loads.jsonl");
}

#[test]
fn scores_read_the_same() {
    let released: Value = serde_json::from_slice(&fs::read(fixture("scores.json")).unwrap()).unwrap();
    assert_eq!(home_from("played").straycat(&["scores", "--json"]).ok().json()["scores"], released["scores"]);
}

#[test]
fn recordings_replay_without_a_difference() {
    let (home, recordings) = (Home::new(), files(&fixture("played/saves/recordings")));
    assert!(recordings.len() > 10);
    for path in recordings.keys().map(PathBuf::as_path).filter_map(Path::to_str) {
        assert_eq!(
            home.straycat(&["replay", path, "--json"]).ok().json()["difference"],
            Value::Null,
            "{path}"
        );
    }
}
