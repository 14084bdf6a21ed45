//! Rollback, undo, restore and recording, over games that change the world at random.

use std::collections::BTreeMap;

use proptest::prelude::*;
use straycat::Game;

use crate::common::{Home, Played, level, seeded};

const MOVES: &str = "[aaanesw.m]{1,12}";

fn home() -> Home {
    let home = Home::new();
    home.write("yard.yaml", level("strut", "C...*.../......0./..1....#/......#N", "params: { lives: 99 }"));
    home.write("churn.lua", include_str!("../fixtures/churn.lua"));
    home
}

fn watched(home: &Home, seed: u64, moves: &str) -> Played {
    let seed = seed.to_string();
    home.run(&["yard.yaml", "--mod", "churn.lua", "--seed", &seed, "--moves", moves, "--record", "game.yaml"])
}

fn unwatched(home: &Home, seed: u64) -> Game {
    let path = |name| home.path(name).to_str().unwrap().to_owned();
    Game::builder(path("yard.yaml")).home(path("")).with_mod(path("churn.lua")).seed(seed).start().unwrap()
}

/// The score stands for the rest of the state.
fn state(game: &Game) -> (String, i64) {
    (game.board().join(" / "), game.score())
}

/// What a recording says of its last moment, leaving out empty cells, tables and `opaque`.
fn last_facts(recording: &str) -> BTreeMap<String, String> {
    let recording: serde_yaml::Value = serde_yaml::from_str(recording).unwrap();
    let lines = recording["turns"].as_sequence().unwrap().iter();
    let changes =
        lines.flat_map(|line| line.as_str().unwrap().split_once(" |").unwrap().1.split_whitespace());
    let facts: BTreeMap<_, _> = changes.map(|change| change.split_once('=').unwrap()).collect();
    let present = facts.into_iter().filter(|(name, value)| {
        let is_left_out =
            matches!(*name, "store" | "memory") || name.ends_with(".tags") || name.ends_with(".opaque");
        !matches!(*value, "" | ".") && !is_left_out
    });
    present.map(|(name, value)| (name.into(), value.into())).collect()
}

fn facts_of(played: &Played) -> BTreeMap<String, String> {
    let word = |value: &serde_json::Value| match value {
        serde_json::Value::Null => "nil".into(),
        _ if value["entity"].is_number() => format!("#{}", value["entity"]),
        _ => value.to_string().replace('"', ""),
    };
    let mut facts = BTreeMap::from(["level", "score", "outcome"].map(|key| (key.into(), word(&played[key]))));
    facts.insert("size".into(), "8x4".into());
    for (row, number) in played.board().split(" / ").zip(1..) {
        let cells = row.chars().zip('A'..).filter(|(token, _)| *token != '.');
        facts.extend(cells.map(|(token, column)| (format!("{column}{number}"), token.into())));
    }
    for entity in played["entities"].as_array().unwrap() {
        let fields = entity["fields"].as_object().unwrap().iter();
        let recorded = fields.filter(|(name, _)| !matches!(name.as_str(), "skip" | "tags"));
        facts.extend(recorded.map(|(name, value)| (format!("{}.{name}", entity["id"]), word(value))));
    }
    facts
}

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn a_watched_and_an_unwatched_game_reach_the_same_state(seed: u64, moves in MOVES) {
        let home = home();
        let (played, mut game) = (watched(&home, seed, &moves), unwatched(&home, seed));
        game.play_moves(&moves).unwrap();
        prop_assert_eq!(state(&game), (played.board(), played["score"].as_i64().unwrap()));
    }

    #[test]
    fn refused_and_failed_turns_leave_no_trace(seed: u64, moves in "[aabfffknesw]{1,40}a") {
        let home = home();
        let (mut troubled, mut calm) = (unwatched(&home, seed), unwatched(&home, seed));
        for letter in moves.chars() {
            prop_assert_eq!(troubled.play_moves(&letter.to_string()).is_err(), letter == 'k');
        }
        calm.play_moves(&moves.replace(['b', 'f', 'k'], "")).unwrap();
        prop_assert_eq!(state(&troubled), state(&calm));
    }

    #[test]
    fn a_restored_position_plays_on_alike(seed: u64, before in MOVES, detour in MOVES, after in MOVES) {
        let home = home();
        let (mut wanderer, mut direct) = (unwatched(&home, seed), unwatched(&home, seed));
        wanderer.play_moves(&before).unwrap();
        let position = wanderer.position();
        wanderer.play_moves(&detour).unwrap();
        wanderer.restore(&position).unwrap();
        wanderer.play_moves(&format!("{after} a")).unwrap();
        direct.play_moves(&format!("{before} {after} a")).unwrap();
        prop_assert_eq!(state(&wanderer), state(&direct));
    }

    #[test]
    fn undone_turns_leave_no_trace(seed: u64, before in MOVES, detour in 1..40_usize, after in MOVES) {
        let home = home();
        let direct = (watched(&home, seed, &format!("{before} {after}")).state(), home.read("game.yaml"));
        let moves = format!("{before} {}{} {after}", "a".repeat(detour), "u".repeat(detour));
        prop_assert_eq!((watched(&home, seed, &moves).state(), home.read("game.yaml")), direct);
    }

    #[test]
    fn a_recording_adds_up_to_the_game(seed: u64, moves in "[aaaabunesw]{1,30}") {
        let home = home();
        let played = watched(&home, seed, &moves);
        prop_assert_eq!(last_facts(&home.read("game.yaml")), facts_of(&played));
    }
}
