//! What each key of a level does.

use crate::common::Home;
use crate::{assert_refused, board, played, with_file};

#[test]
fn the_name_and_the_intro_are_shown() {
    with_file("name: Tool shed\nintro: Mind the rake.\nmap: CN", "run", &[])
        .ok()
        .says(&["Tool shed", "the rake"]);
}

#[test]
fn the_game_is_that_of_the_files_folder_or_else_strut() {
    let home = Home::new();
    home.write("levels/monster/mine.yaml", "map: HP").write("mine.yaml", "map: CN");
    assert_eq!(home.run(&["monster/mine"])["game"], "monster");
    assert_eq!(home.run(&["levels/monster/mine.yaml"])["game"], "monster");
    assert_eq!(home.run(&["mine.yaml"])["game"], "strut");
}

#[test]
fn a_map_places_nothing_else_and_gives_ids_in_reading_order() {
    let read = played("map: |\n  *0\n  NC\n", "");
    let entities = read["entities"].as_array().unwrap().iter();
    let listed: Vec<String> =
        entities.map(|e| format!("{} {}", e["id"], e["kind"].as_str().unwrap())).collect();
    assert_eq!(listed, ["1 tree", "2 dog", "3 catnip", "4 cat"]);
}

#[test]
fn column_twenty_seven_is_aa() {
    let read = played(format!("map: {}CN", ".".repeat(25)), "");
    assert_eq!([&read.all("cat")[0]["location"], &read.all("catnip")[0]["location"]], ["Z1", "AA1"]);
}

#[test]
fn a_legend_adds_to_the_games_and_may_take_a_token_over() {
    assert_eq!(board("map: CT*#N\nlegend: { T: tree, '#': tree }"), "C***N");
    assert_eq!(board("map: C🌳N\nlegend: { 🌳: tree }"), "C*N");
}

#[test]
fn tokens_are_case_sensitive() {
    assert_eq!(board("map: CgGN\nlegend: { g: tree, G: fence }"), "C*#N");
    assert_refused("map: c.N", 1, &["`C`", "case-sensitive"]);
}

#[test]
fn a_legend_entry_sets_fields() {
    let read = played("map: CGN\nlegend:\n  G: { kind: dog, demeanor: angry, number: 6 }", "");
    assert_eq!(read.board(), "C6N");
    assert_eq!(read.field("dog", "demeanor"), "angry");
}

#[test]
fn params_are_laid_over_the_defaults_key_by_key() {
    let read = played("map: C...N\nparams: { points: { step: 1 } }", "EEEE");
    assert_eq!(read["score"], 3 + 20 + 200);
}

#[test]
fn place_replaces_the_games_counts_kind_by_kind() {
    let read = played("width: 12\nheight: 3\nplace: { tree: 6, fence: 2 }", "");
    assert_eq!(["tree", "fence", "dog", "cat", "catnip"].map(|kind| read.all(kind).len()), [6, 2, 1, 1, 1]);
    assert_eq!(read.board().split(" / ").map(str::len).collect::<Vec<_>>(), [12, 12, 12]);
}

#[test]
fn a_count_may_grow_with_the_level_up_to_a_cap() {
    let home = Home::new();
    home.write("level.yaml", "place: { dog: { perLevel: 2, max: 5 } }");
    assert_eq!(["1", "2", "3"].map(|n| home.run(&["level.yaml", "--level", n]).all("dog").len()), [2, 4, 5]);
}

#[test]
fn place_adds_to_a_drawn_map_on_its_free_cells() {
    assert_eq!(board("map: |\n  CN\n  ..\nplace: { tree: 2 }"), "CN / **");
    assert_eq!(board("map: C.\nplace: { catnip: 1 }"), "CN");
}

#[test]
fn the_seed_is_the_options_or_the_files_or_zero_for_a_drawn_level() {
    let seed = |contents, more: &[&str]| {
        with_file(contents, "run", &[&["--json"], more].concat()).json()["seed"].clone()
    };
    assert_eq!(seed("map: CN", &[]), "0");
    assert_eq!(seed("seed: 18446744073709551615", &[]), "18446744073709551615");
    assert_eq!(seed("seed: 7", &["--seed", "8"]), "8");
}

#[test]
fn a_generated_level_without_a_seed_shows_the_one_it_picked() {
    let home = Home::new();
    let first = home.write("level.yaml", "name: Any").run(&["level.yaml"]);
    assert_eq!(home.run(&["level.yaml", "--seed", first["seed"].as_str().unwrap()]), first);
}

#[test]
fn max_turns_loses_the_level_unless_the_last_turn_wins_it() {
    let outcome = |moves| played("map: C.N\nparams: { maxTurns: 2 }", moves)["outcome"].clone();
    assert_eq!(
        [outcome("E"), outcome("NNE"), outcome("EE"), outcome(".EE")],
        ["playing", "playing", "won", "lost"]
    );
}

#[test]
fn a_command_that_the_level_does_not_list_is_refused_and_spends_no_turn() {
    let read = played("map: C..N\nparams: { commands: [East, hiss] }", "E M W . H");
    assert_eq!(read.board(), ".P.N");
    assert_eq!(read["turn"], 2);
    assert!(read.said().contains("meow"), "{}", read.said());
}

#[test]
fn a_single_level_ends_won_unless_it_is_endless() {
    assert_eq!(played("map: CN", "EEE")["outcome"], "won");
    let endless = played("map: CN\nendless: true", "EEE");
    assert_eq!(endless["outcome"], "playing");
    assert_eq!(endless["level"], 4);
}

fn announcing(word: &str) -> String {
    format!("hook('level.start', function(previous) previous() say('{word}') end)")
}

#[test]
fn a_levels_mod_is_looked_up_beside_it_and_then_in_the_mods_folder() {
    let home = Home::new();
    home.write("away/level.yaml", "map: CN\nmods: [both, shared]");
    home.write("away/both.lua", announcing("beside")).write("scripts/mods/both.lua", announcing("hidden"));
    home.write("scripts/mods/shared.lua", announcing("shared"));
    assert_eq!(home.run(&["away/level.yaml"]).said(), "beside\nshared");
}

#[test]
fn a_levels_mods_load_before_those_of_the_command_line() {
    let home = Home::new();
    home.write("level.yaml", "map: CN\nmods: own").write("own.lua", announcing("own"));
    home.write("extra.lua", announcing("extra"));
    assert_eq!(home.run(&["level.yaml", "--mod", "extra.lua"]).said(), "own\nextra");
}

#[test]
fn a_missing_mod_is_reported_on_the_line_that_names_it() {
    assert_refused("map: CN\nmods: [nowhere]", 2, &["no mod", "`nowhere`"]);
}
