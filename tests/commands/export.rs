//! What `export` packs. The page itself is tested in a browser, by web/tests.

use serde_json::Value;

use crate::common::{Home, Output, level};

const START: &str = r#"<script id="pack" type="application/json">"#;

/// A home folder with as much of a player as `export` reads.
fn home() -> Home {
    let generator = format!(r#"<meta name="generator" content="straycat {}">"#, env!("CARGO_PKG_VERSION"));
    let home = Home::new();
    home.write("straycat-player.html", format!("<html>{generator}{START}null</script></html>"));
    home
}

fn export(home: &Home, arguments: &[&str]) -> Output {
    home.straycat(&[&["export", "--out", "page.html"], arguments].concat())
}

#[track_caller]
fn pack(home: &Home, arguments: &[&str]) -> Value {
    export(home, arguments).ok();
    let page = home.read("page.html");
    assert!(!page.contains(home.path("").file_name().unwrap().to_str().unwrap()), "a path in {page}");
    serde_json::from_str(page.split(START).nth(1).unwrap().split("</script>").next().unwrap()).unwrap()
}

fn names(pack: &Value) -> Vec<&str> {
    pack["files"].as_object().unwrap().keys().map(String::as_str).collect()
}

#[test]
fn it_packs_what_a_level_and_its_mods_load_and_nothing_else() {
    let home = home();
    home.write("ada/porch.yaml", level("strut", "C.N", "name: </script>\nmods: [local]"));
    home.write("ada/local.lua", "require('parts.nap')").write("ada/parts/nap.lua", "");
    home.write("bo/kennel/init.lua", "")
        .write("bo/kennel/mod.yaml", "needs: [bowl]")
        .write("bo/bowl.lua", "");
    home.write("ada/diary.lua", "").write("bo/kennel/notes.txt", "").write("scripts/mods/unused.lua", "");
    home.run(&["ada/porch.yaml", "--moves", "e", "--name", "Ada", "--save"]);

    let pack = pack(&home, &["ada/porch.yaml", "--mod", "bo/kennel"]);
    let expected = [
        "games/own/local.lua",
        "games/own/parts/nap.lua",
        "games/own/porch.yaml",
        "scripts/mods/bowl.lua",
        "scripts/mods/kennel/init.lua",
        "scripts/mods/kennel/mod.yaml",
    ];
    assert_eq!(names(&pack), expected);
    assert_eq!((&pack["target"], &pack["title"]), (&"games/own/porch.yaml".into(), &"</script>".into()));
    assert_eq!(pack["mods"]["strut"][0], "kennel");
}

#[test]
fn a_game_of_ones_own_goes_without_its_tests_and_drafts_from_any_folder() {
    let home = home();
    home.straycat(&["new", "game", "pump", "--from", "squad"]).ok();
    home.write("levels/pump/game.yaml", home.read("levels/pump/game.yaml") + "levels: [1]\n");
    let files = |folder| ["1.yaml", "game.yaml", "rules.lua"].map(|file| format!("{folder}/pump/{file}"));
    assert_eq!(names(&pack(&home, &["pump"])), files("levels"));
    std::fs::rename(home.path("levels"), home.path("work")).unwrap();
    assert_eq!(names(&pack(&home, &["work/pump"])), files("games"));
}

#[test]
fn with_no_target_it_packs_only_what_changes_the_shipped_games() {
    let home = home();
    home.write("levels/strut/draft.yaml", level("strut", "C.N", "")).write("tally.lua", "-- Game: monster\n");
    home.straycat(&["copy", "strut/cat"]).ok();
    home.straycat(&["copy", "strut/dog"]).ok();
    home.write("scripts/strut/dog.lua", home.read("scripts/strut/dog.lua") + "-- Mine.\n");
    let pack = pack(&home, &["--mod", "tally.lua"]);
    assert_eq!(names(&pack), ["scripts/mods/tally.lua", "scripts/strut/dog.lua"]);
    assert_eq!(pack["mods"].to_string(), r#"{"monster":["tally"]}"#);
}

#[test]
fn a_mod_whose_path_only_passes_through_the_levels_is_packed() {
    let home = home();
    home.write("levels/notes.txt", "").write("ada/nap.lua", "");
    assert_eq!(names(&pack(&home, &["strut", "--mod", "levels/../ada/nap.lua"])), ["scripts/mods/nap.lua"]);
}

#[test]
fn nothing_is_written_if_a_check_fails() {
    let home = home();
    home.write("wrong.yaml", level("strut", "C.N", "solution: west"));
    home.write("typo.lua", "hook('dog.turn', function(dog) dog:barks() end)");
    export(&home, &["wrong.yaml"]).fails_with(&["wrong.yaml", "nothing was exported"]);
    export(&home, &["strut", "--mod", "typo.lua"]).fails_with(&["typo.lua:1", "nothing was exported"]);
    export(&home, &["strut/nine-yards/night-2"]).fails_with(&["export strut/nine-yards, which has both"]);
    assert!(!home.path("page.html").exists());
}

#[test]
fn a_file_that_is_named_by_its_full_path_is_refused() {
    let home = home();
    let mods = format!("mods: [{:?}]", home.path("far/away.lua"));
    home.write("far/away.lua", "").write("near/a.yaml", level("strut", "C.N", &mods));
    export(&home, &["near/a.yaml"]).fails_with(&["away.lua", "name it without a folder"]);
}

#[test]
fn it_replaces_only_a_page_of_its_own() {
    let home = home();
    export(&home, &["monster"]).ok();
    export(&home, &["runcat"]).ok();
    home.write("page.html", "<html>My home page</html>");
    export(&home, &["monster"]).fails_with(&["has been left as it is"]);
    assert_eq!(home.read("page.html"), "<html>My home page</html>");
}

#[test]
fn without_the_right_player_it_says_how_to_get_one() {
    export(&Home::new(), &[]).fails_with(&["straycat-player.html", "web/build"]);
    let home = home();
    home.write("straycat-player.html", home.read("straycat-player.html").replace("straycat 0", "straycat 9"));
    export(&home, &[]).fails_with(&["this is not the player of straycat", "web/build"]);
}

#[test]
fn a_level_that_is_beyond_the_solver_is_exported_with_a_warning() {
    let home = home();
    home.write("levels/dice/game.yaml", "scripts: [rules]\nplayer: hero")
        .write("levels/dice/1.yaml", "map: H");
    let rules = "kind('hero', { token = 'H' })
        command('count', { key = 'c' }, function() store.n = (store.n or 0) * 2 % 1000000007 + 1 end)
        command('skip', { key = 's' }, function() store.n = (store.n or 0) * 3 % 1000000007 end)";
    home.write("levels/dice/rules.lua", rules);
    assert!(export(&home, &["dice"]).ok().err.contains("1.yaml: a short search found no win"));
}
