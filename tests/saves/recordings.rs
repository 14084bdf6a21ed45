//! Recordings, and what `replay` makes of them.

use std::fs;

use serde_json::Value;

use crate::common::{Home, Played, level};
use crate::{FIRST_YARD_OF_THE_TOUR, ORIGINAL_DUNGEON, begin, go_on, lane};

#[track_caller]
fn replay(home: &Home, arguments: &[&str]) -> Played {
    Played(home.straycat(&[&["replay", "--json"], arguments].concat()).ok().json())
}

#[track_caller]
fn assert_replays_as(home: &Home, file: &str, played: &Played) {
    let mut replayed = replay(home, &[file]).state();
    assert_eq!(replayed.as_object_mut().unwrap().shift_remove("difference"), Some(Value::Null));
    assert_eq!(replayed, played.state());
}

#[track_caller]
fn assert_replays(arguments: &[&str]) {
    let home = Home::new();
    let played = home.run(&[arguments, &["--record", "game.yaml"]].concat());
    assert_replays_as(&home, "game.yaml", &played);
}

#[test]
fn a_recording_of_any_game_replays_to_the_same_end() {
    assert_replays(&["strut", "--level", "5", "--mod", "squirrels", "--moves", "NNEE meow SSWW hiss"]);
    assert_replays(&["strut/tour", "--moves", &format!("{FIRST_YARD_OF_THE_TOUR} SS")]);
    assert_replays(&["monster", "--moves", &format!("{ORIGINAL_DUNGEON} ll")]);
    assert_replays(&["monster/random", "--moves", "rrgl"]);
    assert_replays(&["strut"]);
}

#[test]
fn refused_moves_do_not_put_a_replay_out_of_step() {
    assert_replays(&["strut/tour", "--level", "2", "--moves", "NWS W S NN N E"]);
    assert_replays(&["monster", "--moves", "l u g f r d g"]);
}

#[test]
fn undo_restart_and_hints_do_not_put_a_replay_out_of_step() {
    assert_replays(&["strut", "--seed", "3", "--moves", "... undo undo NE hint S undo W"]);
    assert_replays(&["strut", "--seed", "3", "--moves", "NE restart SW undo undo undo E"]);
    assert_replays(&["strut/tour", "--moves", &format!("{FIRST_YARD_OF_THE_TOUR} S undo undo undo W")]);
}

#[test]
fn programs_replay_whether_they_win_or_not() {
    assert_replays(&["runcat", "--moves", "right left"]);
    assert_replays(&["runcat", "--level", "5", "--moves", "main: p1 p1 pick p1; p1: right jump right"]);
}

#[test]
fn a_sitting_of_several_programs_and_levels_replays() {
    let home = Home::new();
    let sitting =
        "left\nright right right\nright\nlevel 1\nleft right right right right\nright jump jump right\n";
    home.piped(&["play", "runcat", "--name", "Ada"], sitting).ok();
    let replayed = replay(&home, &["saves/recordings/Ada.games/runcat.latest.yaml"]);
    assert_eq!((&replayed["difference"], &replayed["level"]), (&Value::Null, &3.into()));
}

#[test]
fn a_players_best_and_latest_games_are_recorded_across_sittings() {
    let home = Home::new();
    begin(&home, "Ada", "strut/tour", "EE");
    let best = go_on(&home, "Ada", "strut/tour", "SE");
    let latest = begin(&home, "Ada", "strut/tour", "E");
    assert_replays_as(&home, "saves/recordings/Ada.games/strut.tour.best.yaml", &best);
    assert_replays_as(&home, "saves/recordings/Ada.games/strut.tour.latest.yaml", &latest);
}

#[test]
fn a_recording_is_small_and_names_its_moves() {
    let home = Home::new();
    home.run(&["monster/original", "--moves", ORIGINAL_DUNGEON, "--record", "game.yaml"]);
    let text = home.read("game.yaml");
    assert!(text.len() < 4000 && text.contains("- grab"), "{text}");
}

#[test]
fn a_recording_of_a_level_file_replays_where_that_file_is_missing() {
    let (home, elsewhere) = (lane(), Home::new());
    let played = home.run(&["lane.yaml", "--moves", "EEE", "--record", "game.yaml"]);
    elsewhere.write("game.yaml", home.read("game.yaml"));
    drop(home);
    assert_replays_as(&elsewhere, "game.yaml", &played);
}

/// The dog barks at turn 1, and first chases at turn 2.
fn recorded_chase() -> Home {
    let home = Home::new();
    home.write("chase.yaml", level("strut", "C......0/.......N", ""));
    home.run(&["chase.yaml", "--moves", "...", "--record", "game.yaml"]);
    home
}

const NO_CHASE: &str = "hook('dog.chase', function() end)";

#[test]
fn a_mod_is_shown_at_the_first_turn_that_it_changes() {
    let home = recorded_chase();
    home.write("lazy.lua", NO_CHASE).write("idle.lua", "hook('cat.claw', function() end)");
    let difference = &replay(&home, &["game.yaml", "--mod", "lazy.lua"])["difference"];
    assert_eq!(difference["turn"], 2);
    assert_eq!((&difference["recorded"][0], &difference["now"][0]), (&"P.....0.".into(), &"P......0".into()));
    home.straycat(&["replay", "game.yaml", "--mod", "lazy.lua"]).ok().says(&[
        "turn 2 of level 1",
        "P . . . . . 0 .",
        "P . . . . . . 0",
    ]);
    home.straycat(&["replay", "game.yaml", "--mod", "idle.lua"]).ok().says(&["Every turn plays the same"]);
}

#[test]
fn an_edited_script_is_shown_at_the_first_turn_that_it_changes() {
    let home = recorded_chase();
    home.straycat(&["copy", "scripts/strut/dog.lua"]).ok();
    home.write("scripts/strut/dog.lua", home.read("scripts/strut/dog.lua") + NO_CHASE);
    assert_eq!(replay(&home, &["game.yaml"])["difference"]["turn"], 2);
}

#[test]
fn a_change_that_is_not_on_the_board_is_named() {
    let home = recorded_chase();
    home.write("hurt.lua", "hook('dog.chase', function(_, cat, previous) previous() cat.lives = 5 end)");
    home.straycat(&["replay", "game.yaml", "--mod", "hurt.lua"]).ok().says(&["turn 2", "lives", "now 5"]);
}

#[test]
fn a_recording_can_still_be_seen_when_the_rules_do_not_load() {
    let home = recorded_chase();
    home.write("scripts/strut/dog.lua", "hook(");
    home.straycat(&["replay", "game.yaml"]).fails_with(&["dog.lua"]).says(&["P . . . . 0 . ."]);
}

#[test]
fn a_cast_is_asciicast_v2_and_ends_on_the_last_board() {
    let home = recorded_chase();
    home.straycat(&["replay", "game.yaml", "--cast", "game.cast"]).ok();
    let lines: Vec<Value> =
        home.read("game.cast").lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let (header, events) = lines.split_first().unwrap();
    assert_eq!((&header["version"], events.len()), (&2.into(), 4));
    assert!(events.is_sorted_by(|a, b| a[0].as_f64() < b[0].as_f64()));

    let side = |name: &str| u16::try_from(header[name].as_u64().unwrap()).unwrap().try_into().unwrap();
    let mut terminal = vt100::Parser::new(side("height"), side("width"), 0);
    for event in events {
        assert_eq!(event[1], "o");
        terminal.process(event[2].as_str().unwrap().as_bytes());
    }
    let screen = terminal.screen().contents();
    assert!(screen.contains("turn 3") && screen.contains("P . . . . 0 . ."), "{screen}");
}

#[test]
fn a_file_that_is_no_recording_is_a_problem() {
    let home = lane();
    begin(&home, "Ada", "lane.yaml", "E");
    for file in ["missing.yaml", "lane.yaml", crate::SAVE] {
        home.straycat(&["replay", file]).fails_with(&[file]);
    }
}

#[test]
fn an_export_replaces_only_a_file_of_its_own_sort() {
    let (home, porch) = (Home::new(), level("strut", "C.N", ""));
    home.write("porch.yaml", &porch);
    for _ in 0..2 {
        home.straycat(&["run", "porch.yaml", "--moves", "E", "--record", "walk.yaml"]).ok();
        home.straycat(&["replay", "walk.yaml", "--cast", "walk.cast"]).ok();
    }
    home.straycat(&["run", "porch.yaml", "--record", "porch.yaml"]).fails_with(&["not a recording"]);
    home.straycat(&["sim", "--games", "1", "--record", "porch.yaml"]).fails_with(&["not a recording"]);
    home.straycat(&["replay", "walk.yaml", "--cast", "porch.yaml"]).fails_with(&["not an asciicast"]);
    assert_eq!(home.read("porch.yaml"), porch);
}

#[test]
fn a_recording_that_is_kept_in_a_campaign_is_no_level_and_moves_with_it() {
    let home = Home::new();
    home.write("trip/1.yaml", "map: C.N");
    let played = home.run(&["trip", "--moves", "EE", "--record", "trip/walk.yaml"]);
    fs::create_dir(home.path("gift")).unwrap();
    fs::rename(home.path("trip"), home.path("gift/trip")).unwrap();
    assert_replays_as(&home, "gift/trip/walk.yaml", &played);
    home.straycat(&["check", "gift/trip"]).ok();
    home.straycat(&["run", "gift/trip/walk.yaml"]).fails_with(&["this is a recording", "straycat replay"]);
}

#[test]
fn a_difference_names_the_entity_as_the_game_does() {
    let home = Home::new();
    home.write("yard.yaml", level("strut", "C...0/N....", ""))
        .write("mute.lua", "hook('dog.turn', function() end)");
    home.run(&["yard.yaml", "--moves", "E", "--record", "walk.yaml"]);
    home.straycat(&["replay", "walk.yaml", "--mod", "mute.lua"])
        .ok()
        .says(&["`action` of Dog 0 was barking"]);
}

#[test]
fn a_level_that_has_gone_is_replayed_from_its_copy_and_not_from_a_namesake() {
    let home = Home::new();
    home.write("a/yard.yaml", "map: C..N");
    let played = home.run(&["a/yard.yaml", "--moves", "EE", "--record", "out/yard.yaml"]);
    fs::remove_file(home.path("a/yard.yaml")).unwrap();
    assert_replays_as(&home, "out/yard.yaml", &played);
    home.straycat(&["replay", "out/yard.yaml"]).says(&["The level's file has gone"]);
}

#[test]
fn a_token_that_is_a_special_space_survives_at_the_end_of_a_line() {
    let home = Home::new();
    home.write("fog.lua", "kind('fog', { token = '\u{a0}', scenery = true })");
    home.write("mist.yaml", level("strut", ".Cf.../N.....", "mods: [fog]\nlegend: { f: fog }"));
    let played = home.run(&["mist.yaml", "--moves", "WEEWEW", "--record", "walk.yaml"]);
    assert_replays_as(&home, "walk.yaml", &played);
}

#[test]
fn a_game_that_is_loaded_with_other_params_or_mods_replays_the_same() {
    let (home, latest) = (Home::new(), "saves/recordings/Ada.games/strut.latest.yaml");
    home.run(&["--name", "Ada", "--seed", "1", "--level", "4", "--moves", "wait wait", "--save"]);
    for options in [
        &["--param", "dog.sight=30"][..],
        &[],
        &["--mod", "bloodhound"],
        &["--mod", "coward", "--param", "dog.sight=2"],
    ] {
        let played =
            home.run(&[&["--name", "Ada", "--load", "--save", "--moves", "wait wait"], options].concat());
        assert_replays_as(&home, latest, &played);
    }
    home.write("idle.lua", "hook('turn.end', function(previous) previous(); award(world.turn // 9) end)");
    assert_eq!(
        replay(&home, &[latest, "--mod", "idle.lua"])["difference"]["turn"],
        10,
        "the extra mod stays on"
    );
}

#[test]
fn a_difference_in_any_saved_value_is_noticed_at_its_turn() {
    for (write, named) in [
        ("store.n = VALUE", "store was {\"n\":1}, and is now {\"n\":2}"),
        ("memory.n = VALUE", "memory was"),
        ("store.long = { ('x'):rep(99), { VALUE } }", "store holds something else"),
        ("cat.bag.inner[1] = VALUE", "`bag` of Cat"),
        ("cat.note = ('x'):rep(99) .. VALUE", "`note` of Cat"),
    ] {
        let home = lane();
        let script = |value| {
            format!(
                "extend('cat', {{ fields = {{ bag = {{ inner = {{}} }}, note = '' }} }})
                hook('turn.end', function() local cat = world.first('cat'); if world.turn == 2 then {} end end)",
                write.replace("VALUE", value)
            )
        };
        home.write("mod.lua", script("1")).run(&[
            "lane.yaml",
            "--mod",
            "mod.lua",
            "--moves",
            "....",
            "--record",
            "game.yaml",
        ]);
        home.straycat(&["replay", "game.yaml", "--check"]).ok();
        let checked = home.write("mod.lua", script("2")).straycat(&["replay", "game.yaml", "--check"]);
        assert_eq!(checked.says(&["differs is turn 3", named]).code, 1);
    }
}
