//! Finding the home folder, and the files in it that replace built-in ones.

use std::fs;
use std::path::Path;

use crate::common::{Home, level, repository};
use crate::straycat;

const DOG: &str = "scripts/strut/dog.lua";

/// What `list` prints with no STRAYCAT_HOME, and with the user's folders inside `home`.
#[cfg(unix)]
fn list_with_no_variable(home: &Home) -> String {
    let mut command = home.command(&["list"]);
    command.env_remove("STRAYCAT_HOME").env_remove("XDG_DATA_HOME").env("HOME", home.path("user"));
    String::from_utf8(command.output().unwrap().stdout).unwrap()
}

#[test]
fn the_option_wins_over_the_variable() {
    let home = Home::new();
    home.write("scripts/mods/a.lua", "-- From the variable.")
        .write("other/scripts/mods/b.lua", "-- From the option.");
    straycat(&home, "list").ok().says(&["From the variable."]);
    for line in ["--home other list", "list --home other"] {
        assert!(!straycat(&home, line).ok().says(&["From the option."]).out.contains("From the variable."));
    }
}

#[cfg(unix)]
#[test]
fn the_current_folder_is_home_only_if_it_holds_a_game() {
    let home = Home::new();
    home.write("scripts/mods/a.lua", "-- From here.");
    let listed = list_with_no_variable(&home);
    assert!(
        listed.contains(home.path("user").to_str().unwrap()) && !listed.contains("From here."),
        "{listed}"
    );
    straycat(&home, "copy levels/strut/game.yaml").ok();
    assert!(list_with_no_variable(&home).contains("From here."));
}

#[test]
fn a_missing_home_folder_works_and_is_not_made() {
    let home = Home::new();
    straycat(&home, "--home nowhere run --moves E").ok();
    straycat(&home, "--home nowhere list").ok().says(&["strut/classic", "monster", "runcat", "bloodhound"]);
    assert!(!home.path("nowhere").exists());
}

#[test]
fn copy_writes_the_built_in_file_and_prints_its_path() {
    for (short, name) in [("strut/dog", DOG), (DOG, DOG), ("strut/classic", "levels/strut/classic.yaml")] {
        let home = Home::new();
        assert_eq!(Path::new(straycat(&home, &format!("copy {short}")).ok().out.trim()), home.path(name));
        assert_eq!(home.read(name), fs::read_to_string(repository().join(name)).unwrap());
        assert!(home.path(".luarc.json").exists() && home.path("scripts/api.lua").exists());
    }
}

#[test]
fn copy_never_overwrites() {
    let home = Home::new();
    home.write(DOG, "-- mine").write(".luarc.json", "{}");
    straycat(&home, "copy strut/dog").fails_with(&["already there"]);
    straycat(&home, "copy mods/pack").ok();
    assert_eq!((home.read(DOG), home.read(".luarc.json")), ("-- mine".into(), "{}".into()));
}

#[test]
fn copy_helps_with_a_wrong_or_unclear_name() {
    straycat(&Home::new(), "copy strut/dgo").fails_with(&["strut/dog"]);
    straycat(&Home::new(), "copy looks").fails_with(&["strut/looks", "runcat/looks"]);
}

#[test]
fn an_edited_copy_replaces_the_built_in_file_and_is_listed() {
    let home = Home::new();
    straycat(&home, "copy strut/dog").ok();
    home.write(DOG, home.read(DOG) + "hook('dog.turn', function() say('Mine!') end)");
    assert!(home.run(&["--seed", "1", "--moves", "."]).said().contains("Mine!"));
    assert_eq!(straycat(&home, "list").ok().says(&["replaces", DOG]).err, "");
}

#[test]
fn a_level_in_the_home_folder_replaces_the_shipped_one() {
    let home = Home::new();
    home.write("levels/strut/classic.yaml", "map: C.N\n");
    assert_eq!(home.run(&["strut/classic"]).board(), "C.N");
}

#[test]
fn a_copy_from_an_older_release_is_warned_of_until_its_origin_is_deleted() {
    let home = Home::new();
    straycat(&home, "copy strut/dog").ok();
    home.write(DOG, home.read(DOG) + "-- older\n").write(".origins", format!("0000 {DOG}\n"));
    let played = straycat(&home, "run --json").ok();
    assert!(played.err.contains("warning") && played.err.contains(DOG), "{}", played.err);
    assert_eq!(played.json()["game"], "strut");
    straycat(&home, "list").ok().says(&["older release"]);
    home.write(".origins", "");
    assert_eq!(straycat(&home, "run").ok().err, "");
}

#[test]
fn list_marks_a_broken_level_and_goes_on() {
    let home = Home::new();
    home.write("levels/strut/torn.yaml", "map: [");
    let listed = straycat(&home, "list").ok().says(&["monster"]).out;
    assert!(listed.lines().any(|line| line.contains("strut/torn") && line.contains("broken")), "{listed}");
}

#[test]
fn a_folder_is_copied_whole_and_then_plays_as_it_did() {
    let (home, game) = (Home::new(), ["strut/nine-yards", "--seed", "1", "--moves", "..."]);
    let before = home.run(&game).state();
    home.straycat(&["copy", "mods/breeds"]).ok().says(&["bulldog.lua"]);
    home.straycat(&["copy", "strut/nine-yards/rules"]).ok();
    assert!(home.read("levels/strut/nine-yards/rules/gates.lua").contains("level.deal"));
    assert_eq!(home.run(&game).state(), before);
}

#[test]
fn settings_that_would_stop_the_game_fail_their_check() {
    let home = Home::new();
    home.write("settings.yaml", "language: es\n")
        .straycat(&["check", "settings.yaml"])
        .fails_with(&["settings.yaml:1", "language"]);
    home.straycat(&["check"]).fails_with(&["settings.yaml:1"]).says(&["1 failed"]);
    home.write("settings.yaml", "theme: letters\n").straycat(&["check", "settings.yaml"]).ok();
}

#[test]
fn a_level_of_the_home_folder_is_not_mistaken_for_its_namesake_in_the_current_folder() {
    let home = Home::new();
    home.write("levels/alley.yaml", level("strut", "C..N", "name: The home alley"))
        .write("alley/first.yaml", "map: [");
    straycat(&home, "list").ok().says(&["The home alley"]);
    straycat(&home, "check").ok();
    straycat(&home, "run levels/alley.yaml --moves ee --record walk.yaml").ok();
    straycat(&home, "replay walk.yaml --check").ok();

    let menu = home.piped(&["--plain"], "Ada\n").ok().out;
    let (number, _) = menu.lines().find_map(|line| line.split_once(": The home alley")).unwrap();
    home.piped(&["--plain"], &format!("Ada\n{number}\nno\neee\n")).ok().says(&["catnip"]);
    straycat(&home, "run alley").fails_with(&["first.yaml"]);
}
