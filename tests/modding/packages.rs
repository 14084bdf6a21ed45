//! A mod or a game that is a folder.

use crate::common::{Home, Output};

/// Packages with these manifests, each of which says its name when the level starts.
fn packages(manifests: &[(&str, &str)]) -> Home {
    let home = Home::new();
    home.write("yard.yaml", "map: C.N");
    for (folder, manifest) in manifests {
        let name = folder.rsplit('/').next().unwrap();
        let script = format!("hook('level.start', function(previous) previous() say('{name}') end)");
        home.write(&format!("{folder}/init.lua"), script).write(&format!("{folder}/mod.yaml"), manifest);
    }
    home
}

fn run_top(manifests: &[(&str, &str)]) -> Output {
    packages(manifests).straycat(&["run", "yard.yaml", "--mod", "top"])
}

/// Its module loads only through `require`, and its level only with the mod.
fn kennel() -> Home {
    let home = Home::new();
    let parts = "assert(... == 'parts')\nreturn { declare = function() kind('rug', { token = 'r' }) end }";
    home.write("kennel/init.lua", "require('parts').declare()").write("kennel/parts.lua", parts);
    home.write("kennel/levels/1.yaml", "map: CrN");
    home
}

#[test]
fn a_package_among_the_mods_is_listed_and_found_by_its_name() {
    let home = packages(&[("scripts/mods/kennel", "version: '1.2'\ndescription: More dogs.")]);
    home.straycat(&["list"]).ok().says(&["kennel", "More dogs. (1.2)"]);
    assert_eq!(home.run(&["yard.yaml", "--mod", "kennel"]).said(), "kennel");
}

#[test]
fn needs_load_first_and_once_and_after_orders_only_what_is_switched_on() {
    let home = packages(&[
        ("top", "needs: [base]\nafter: [extra]"),
        ("base", "name: Base"),
        ("extra", "version: 1"),
    ]);
    assert_eq!(home.run(&["yard.yaml", "--mod", "top"]).said(), "base\ntop");
    let all = home.run(&["yard.yaml", "--mod", "top", "--mod", "extra", "--mod", "base"]);
    assert_eq!(all.said(), "base\nextra\ntop");
}

#[test]
fn a_missing_need_names_the_chain() {
    run_top(&[("top", "needs: [base]"), ("base", "needs: [gone]")])
        .fails_with(&["mod.yaml:1:", "top needs base needs gone"]);
}

#[test]
fn a_circular_need_names_the_chain() {
    run_top(&[("top", "needs: [base]"), ("base", "needs: [top]")])
        .fails_with(&["circle", "top needs base needs top"]);
}

#[test]
fn a_misspelled_key_of_a_manifest_is_corrected() {
    run_top(&[("top", "need: [base]")]).fails_with(&["mod.yaml:1:", "did you mean `needs`?"]);
}

#[test]
fn a_package_for_another_game_is_refused() {
    run_top(&[("top", "game: monster")]).fails_with(&["is for monster"]);
}

#[test]
fn the_levels_of_a_package_play_with_its_mod() {
    let played = kennel().run(&["kennel", "--moves", "EE"]);
    assert_eq!(played.board(), ".rC");
    assert_eq!(played["outcome"], "won");
}

#[test]
fn check_takes_a_package_as_a_whole_with_its_levels() {
    let home = kennel();
    home.straycat(&["check", "kennel"]).ok().says(&["2 checks, 0 failed"]);
    home.write("kennel/levels/2.yaml", "map: C#N");
    home.straycat(&["check", "kennel"]).fails_with(&["2.yaml", "cannot be won"]);
}

#[test]
fn a_game_in_a_folder_is_played_and_checked_by_its_path() {
    let home = Home::new();
    let rules = "kind('walker', { token = 'W' })\ncommand('go', { key = 'e' }, function() win() end)";
    home.write("away/maze/game.yaml", "player: walker\nscripts: [rules]");
    home.write("away/maze/rules.lua", rules).write("away/maze/1.yaml", "map: W.");
    let played = home.run(&["away/maze", "--moves", "go"]);
    assert_eq!([&played["game"], &played["outcome"]], ["maze", "won"]);
    home.straycat(&["check", "away/maze"]).ok().says(&["2 checks, 0 failed"]);
}

#[test]
fn after_gives_way_where_it_would_close_a_circle() {
    let loaded = |ash: &str, first: &str, second: &str| {
        let home = packages(&[("ash", ash), ("elm", "after: [ash, elm]")]);
        home.run(&["yard.yaml", "--mod", first, "--mod", second]).said()
    };
    assert_eq!(loaded("after: [elm]", "ash", "elm"), "ash\nelm");
    assert_eq!(loaded("after: [elm]", "elm", "ash"), "elm\nash");
    assert_eq!(loaded("needs: [elm]", "ash", "elm"), "elm\nash");
    assert_eq!(loaded("needs: [elm]", "elm", "ash"), "elm\nash");
}

#[test]
fn a_mod_loads_once_however_its_path_is_spelled() {
    let home = Home::new();
    home.write("game/levels/1.yaml", "map: C..N\nmods: [../mods/fast.lua]");
    home.write("game/mods/fast.lua", "hook('turn.end', function(previous) previous() award(1) end)");
    let mods = ["--mod", "game/mods/fast.lua", "--mod", "game/levels/../../game/mods/fast.lua"];
    assert_eq!(home.run(&[&["game/levels/1.yaml", "--moves", "wait"], &mods[..]].concat())["score"], 1);
}
