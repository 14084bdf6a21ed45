//! What `run`, `solve`, `replay`, `check` and `scores` print, and their exit statuses.

use serde_json::json;

use crate::common::{Home, level};
use crate::{straycat, yard};

#[test]
fn run_prints_the_board_and_the_status() {
    straycat(&yard("C.*/..N"), "run yard.yaml --moves E")
        .ok()
        .says(&[". C *", "Turn: 1", "Lives: 9", "Seed: 0"]);
}

#[test]
fn json_has_every_key_of_the_contract() {
    let played = yard("C.*/..N").run(&["yard.yaml", "--seed", "7", "--moves", "E"]);
    let expected = json!({ "game": "strut", "level": 1, "seed": "7", "turn": 1, "score": 10,
        "outcome": "playing", "board": [".C*", "..N"], "store": {}, "messages": [] });
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(&played[key], value, "{key}");
    }
    assert_eq!(
        played["entities"][1],
        json!({ "id": 2, "kind": "tree", "location": "C1", "holder": null, "fields": {} })
    );
}

#[test]
fn json_holds_no_path() {
    let home = yard("C.N");
    let path = home.path("yard.yaml");
    let folder = path.parent().unwrap().file_name().unwrap().to_str().unwrap();
    assert!(!home.run(&[path.to_str().unwrap()]).0.to_string().contains(folder));
}

#[test]
fn a_held_entity_has_a_holder_and_no_location() {
    let played = Home::new().run(&["monster/original", "--moves", "right grab"]);
    let held = played.all("sword").into_iter().find(|sword| sword["location"].is_null()).unwrap();
    assert_eq!(held["holder"], played.all("hero")[0]["id"]);
}

#[test]
fn column_twenty_seven_is_aa() {
    assert_eq!(
        yard(&format!("C{}N", ".".repeat(25))).run(&["yard.yaml"]).all("catnip")[0]["location"],
        "AA1"
    );
}

#[test]
fn moves_are_words_or_runs_of_letters_in_any_case() {
    let home = yard("C...../.....N");
    let play = |moves| home.run(&["yard.yaml", "--moves", moves]);
    assert_eq!(play("eE,s  MEOW"), play("east east south m"));
}

#[test]
fn a_piece_that_is_no_move_is_an_error() {
    assert_eq!(straycat(&yard("C.N"), "run yard.yaml --moves E,jump").fails_with(&["`jump`"]).out, "");
}

#[test]
fn a_refused_move_spends_no_turn_and_moves_after_the_end_are_ignored() {
    let played = yard("CN.").run(&["yard.yaml", "--moves", "W E E E"]);
    assert_eq!((&played["turn"], &played["outcome"]), (&json!(1), &json!("won")));
}

#[test]
fn a_lost_game_is_a_command_that_worked() {
    let home = Home::new();
    home.write("yard.yaml", level("strut", "C..N", "params: { maxTurns: 1 }"));
    assert_eq!(home.run(&["yard.yaml", "--moves", "E"])["outcome"], "lost");
}

#[test]
fn the_largest_seed_works_and_a_picked_seed_repeats_its_game() {
    let home = Home::new();
    assert_eq!(home.run(&["--seed", "18446744073709551615"])["seed"], "18446744073709551615");
    let picked = home.run(&["--level", "5"]);
    assert_eq!(home.run(&["--level", "5", "--seed", picked["seed"].as_str().unwrap()]), picked);
}

#[test]
fn run_writes_a_save_only_when_asked() {
    let home = yard("C...N");
    home.run(&["yard.yaml", "--name", "Ada", "--moves", "E"]);
    assert!(!home.path("saves").exists());
    home.run(&["yard.yaml", "--name", "Ada", "--moves", "E", "--save"]);
    assert!(home.path("saves/Ada.yaml").exists());
    assert_eq!(home.run(&["yard.yaml", "--name", "Ada", "--load", "--moves", "E"])["turn"], 2);
    straycat(&home, "scores").ok().says(&["Ada"]);
    assert_eq!(straycat(&home, "scores --json").ok().json()["scores"][0]["name"], "Ada");
}

#[test]
fn solve_gives_moves_that_run_wins_with() {
    let home = yard("C*N/...");
    let solved = straycat(&home, "solve yard.yaml --json").ok().json();
    assert_eq!(
        solved,
        json!({ "result": "solved", "seed": "0", "moves": "S E E N", "shortest": true, "tried": solved["tried"].as_u64().unwrap() })
    );
    assert_eq!(home.run(&["yard.yaml", "--moves", "S E E N"])["outcome"], "won");
}

#[test]
fn an_unwinnable_level_fails_solve_and_check() {
    let home = yard("C*N");
    assert_eq!(straycat(&home, "solve yard.yaml --json").fails_with(&[]).json()["result"], "unwinnable");
    straycat(&home, "check yard.yaml").fails_with(&["yard.yaml"]);
}

#[test]
fn a_replay_ends_as_its_run_did() {
    let home = Home::new();
    let played = home.run(&["--seed", "3", "--level", "4", "--moves", "ESWN meow", "--record", "game.yaml"]);
    let replayed = straycat(&home, "replay game.yaml --json").ok().json();
    for key in ["game", "level", "seed", "turn", "score", "outcome", "board", "entities", "store"] {
        assert_eq!(replayed[key], played[key], "{key}");
    }
}

#[test]
fn what_cannot_be_found_is_a_problem_on_standard_error() {
    for (line, part) in [
        ("run strutt", "strut"),
        ("run --mod bloodhund", "bloodhound"),
        ("check gone.lua", "gone.lua"),
        ("replay gone.yaml", "gone.yaml"),
        ("sim --bot nobody", "planner"),
    ] {
        assert!(!straycat(&Home::new(), line).fails_with(&[part]).out.contains("error"), "{line}");
    }
}
