//! What has been released keeps working: the same games, from the same files.

#[path = "../common/mod.rs"]
mod common;

use std::fs;
use std::path::{Path, PathBuf};

use common::{Home, files, repository};
use serde_json::Value;

fn fixture(name: &str) -> PathBuf {
    repository().join("tests/fixtures").join(name)
}

fn home_from(folder: &str) -> Home {
    let home = Home::new();
    for (path, contents) in files(&fixture(folder)) {
        home.write(path.strip_prefix(fixture(folder)).unwrap().to_str().unwrap(), contents);
    }
    home
}

/// Whether all that is in `released` is still there. A table may have gained keys.
fn keeps(now: &Value, released: &Value) -> bool {
    match (now, released) {
        (Value::Object(now), Value::Object(released)) => {
            released.iter().all(|(key, old)| now.get(key).is_some_and(|new| keeps(new, old)))
        }
        (Value::Array(now), Value::Array(released)) => {
            now.len() == released.len() && now.iter().zip(released).all(|(new, old)| keeps(new, old))
        }
        _ => now == released,
    }
}

/// A later release may add keys to the answer, and say which shipped files are newer than a save.
fn assert_answers(home: &Home, cases: &str) {
    let cases = fs::read_to_string(fixture(cases)).unwrap();
    assert!(cases.lines().count() > 3);
    for case in cases.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        let arguments = case["arguments"].as_array().unwrap().iter().map(|word| word.as_str().unwrap());
        let mut played = home.run(&arguments.collect::<Vec<_>>());
        let messages = played.0["messages"].as_array_mut().unwrap();
        messages.retain(|said| !said.as_str().unwrap().starts_with("Changed since this game was saved"));
        for (key, released) in case["answer"].as_object().unwrap() {
            if case["arguments"][0] != NINE_YARDS {
                assert_eq!(&played[key], released, "`{key}` of {}", case["arguments"]);
            } else if !["status", "messages", "overlay"].contains(&key.as_str()) {
                // Its rules have changed, so it has more fields and is shown otherwise.
                assert!(keeps(&played[key], released), "`{key}` of {}", case["arguments"]);
            }
        }
    }
}

#[test]
fn a_seed_and_its_moves_give_the_same_game() {
    assert_answers(&Home::new(), "release-0.1/runs.jsonl");
}

#[test]
fn copied_scripts_give_the_same_game() {
    assert_answers(&home_from("release-0.1/copied"), "release-0.1/runs.jsonl");
}

/// Each has `played/`, `loads.jsonl` and `scores.json`.
const RELEASES: [&str; 2] = ["release-0.1", "format-2"];
const NINE_YARDS: &str = "strut/nine-yards";

#[test]
fn saves_open_and_play_on_alike() {
    for release in RELEASES {
        assert_answers(&home_from(&format!("{release}/played")), &format!("{release}/loads.jsonl"));
    }
}

#[test]
fn scores_read_the_same() {
    for release in RELEASES {
        let released: Value =
            serde_json::from_slice(&fs::read(fixture(release).join("scores.json")).unwrap()).unwrap();
        let now = home_from(&format!("{release}/played")).straycat(&["scores", "--json"]).ok().json();
        assert!(keeps(&now["scores"], &released["scores"]), "{now}");
    }
}

#[test]
fn recordings_replay_without_a_difference_but_for_the_new_rules_of_nine_yards() {
    for release in RELEASES {
        let (home, recordings) = (Home::new(), files(&fixture(release).join("played/saves/recordings")));
        assert!(recordings.len() > 8);
        for path in recordings.keys().map(PathBuf::as_path).filter_map(Path::to_str) {
            let difference = home.straycat(&["replay", path, "--json"]).ok().json()["difference"].take();
            assert_eq!(difference.is_null(), !path.contains("nine-yards"), "{path}");
        }
    }
}

#[test]
fn an_old_run_of_nine_yards_goes_on_and_is_saved_whole_in_the_new_format() {
    let home = home_from("format-2/played");
    let go_on = |name, moves| home.run(&[NINE_YARDS, "--name", name, "--load", "--save", "--moves", moves]);
    assert_eq!(go_on("Asked", "choose:1")["level"], 4);
    assert_eq!(go_on("Midway", "toss:K1")["turn"], 3);
    assert!(home.read("saves/Midway.yaml").starts_with("format: 3"));
    home.piped(&["--plain"], "Midway\n").says(&["Nine Yards, an earlier game: level 2, turn 2"]);
    for name in ["Asked", "Midway"] {
        let recording = format!("saves/recordings/{name}.games/strut.nine-yards.latest.yaml");
        home.straycat(&["replay", &recording, "--cast", "watched.cast"]).ok();
        assert!(home.read("watched.cast").lines().count() > 30, "every turn can be watched");
    }
}

#[test]
fn an_old_win_and_its_recording_outlast_a_new_game_and_a_damaged_score_file() {
    for is_damaged in [false, true] {
        let (home, file) = (home_from("format-2/played"), "saves/scores/Won.yaml");
        if is_damaged {
            home.write(file, home.read(file).replace("end: true\n", ""));
        }
        home.run(&[NINE_YARDS, "--seed", "5", "--name", "Won", "--save", "--moves", "W"]);
        let scores = home.straycat(&["scores", "--json", "--name", "Won"]).ok().json();
        let old = scores["scores"].as_array().unwrap().iter().find(|score| score["edition"] == 1);
        assert_eq!(old.unwrap()["score"], 12_200);
        let recordings = files(&home.path("saves/recordings/Won.games")).into_values();
        assert!(
            recordings.map(String::from_utf8).any(|text| text.unwrap().contains("outcome=won score=12200"))
        );
    }
}

#[test]
fn a_hint_that_an_old_save_has_only_marked_is_shown_to_the_teacher() {
    let class = home_from("format-2/played").straycat(&["scores", "runcat", "--json"]).ok().json();
    assert_eq!(
        (&class["pupils"][0]["levels"][0]["hints"], &class["pupils"][0]["levels"][0]["tries"]),
        (&1.into(), &2.into())
    );
}
