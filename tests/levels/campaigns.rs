//! Folders of levels.

use crate::common::Home;

/// A folder `trip` of one-step levels, each of which announces its file.
fn trip(files: &[&str]) -> Home {
    let home = Home::new();
    for file in files {
        home.write(&format!("trip/{file}"), format!("intro: at {file}\nmap: CN\n"));
    }
    home
}

fn visited(home: &Home) -> Vec<String> {
    let played = home.run(&["trip", "--moves", "EEEEEEEE"]);
    assert_eq!(played["outcome"], "won");
    played.said().lines().filter_map(|line| line.strip_prefix("at ")).map(String::from).collect()
}

const SHOUT: &str = "hook('level.start', function() say('modded ' .. level.number) end)";

#[test]
fn levels_are_played_in_natural_order_and_other_files_are_passed_over() {
    let home =
        trip(&["10.yaml", "2.yml", "1.yaml", "Yard11.yaml", "yard9.yaml", "notes.txt", ".hidden.yaml"]);
    assert_eq!(visited(&home), ["1.yaml", "2.yml", "10.yaml", "yard9.yaml", "Yard11.yaml"]);
}

#[test]
fn campaign_yaml_gives_the_name_the_order_and_the_ending() {
    let home = trip(&["a.yaml", "b.yaml", "c.yaml"]);
    home.write("trip/campaign.yaml", "name: Grand tour\nlevels: [c, a.yaml]\nending: Home at last.\n");
    assert_eq!(visited(&home), ["c.yaml", "a.yaml"]);
    home.straycat(&["run", "trip", "--moves", "EE", "--name", "Ann", "--save"]).ok().says(&["Home at last."]);
    home.straycat(&["scores"]).ok().says(&["Grand tour"]);
    assert!(!home.run(&["trip", "--moves", "E"]).said().contains("Home at last."));
}

#[test]
fn a_campaign_can_start_at_any_level_that_it_has() {
    let home = trip(&["1.yaml", "2.yaml"]);
    assert_eq!(home.run(&["trip", "--level", "2"]).said(), "at 2.yaml");
    home.straycat(&["run", "trip", "--level", "3"]).fails_with(&["no level 3", "2 levels"]);
}

#[test]
fn one_file_of_a_campaign_plays_alone() {
    let played = trip(&["1.yaml", "2.yaml"]).run(&["trip/1.yaml", "--moves", "E"]);
    assert_eq!(played["outcome"], "won");
    assert_eq!(played["level"], 1);
}

#[test]
fn a_levels_mods_and_params_hold_for_that_level_only() {
    let home = trip(&["1.yaml", "3.yaml"]);
    home.write("trip/2.yaml", "map: CN\nmods: [shout]\nparams: { points: { catnip: 0 } }");
    let played = home.write("trip/shout.lua", SHOUT).run(&["trip", "--moves", "EEE"]);
    assert_eq!(
        played.said().lines().filter(|line| line.starts_with("modded")).collect::<Vec<_>>(),
        ["modded 2"]
    );
    assert_eq!(played["score"], 110 + 10 + 310);
}

#[test]
fn a_campaign_with_its_mods_inside_plays_the_same_from_another_home() {
    let author = trip(&["1.yaml", "2.yaml"]);
    author.write("trip/campaign.yaml", "mods: [shout]").write("trip/shout.lua", SHOUT);
    let there = Home::new().run(&[&author.path("trip").to_string_lossy(), "--moves", "EE"]);
    assert!(there.said().contains("modded 1") && there.said().contains("modded 2"), "{}", there.said());
    assert_eq!(there, author.run(&["trip", "--moves", "EE"]));
}

#[test]
fn mistakes_in_campaign_yaml_get_a_line_and_the_word_meant() {
    let home = trip(&["garden.yaml"]);
    home.write("trip/campaign.yaml", "endnig: Bye\nlevels: [gardne]\n");
    home.straycat(&["run", "trip"]).fails_with(&[
        "campaign.yaml:1:",
        "`ending`",
        "campaign.yaml:2:",
        "`garden`",
    ]);
}

#[test]
fn a_folder_with_no_levels_or_with_two_games_is_refused() {
    trip(&["notes.txt"]).straycat(&["run", "trip"]).fails_with(&["no levels"]);
    let home = Home::new();
    home.write("trip/1.yaml", "game: strut\nmap: CN").write("trip/2.yaml", "game: monster\nmap: HP");
    home.straycat(&["run", "trip"]).fails_with(&["2.yaml:1:", "strut"]);
}

#[test]
fn check_reports_every_broken_level_of_a_folder() {
    let home = trip(&["1.yaml"]);
    home.straycat(&["check", "trip"]).ok();
    home.write("trip/2.yaml", "map: C*N").write("trip/3.yaml", "map: CN\nsede: 1");
    home.straycat(&["check", "trip"]).fails_with(&["2.yaml:1:", "3.yaml:2:"]);
}

/// A campaign whose one listed level needs its mod. `on_visit` runs when the cat reaches the fish.
fn fishing_trip(on_visit: &str) -> Home {
    let home = Home::new();
    home.write("trip/campaign.yaml", "levels: [pond]\nmods: [fishy]\n")
        .write("trip/pond.yaml", "map: CfN\nlegend: { f: fish }\n")
        .write("trip/mods/fishy.lua", format!("kind('fish')\nhook('fish.visit', function() {on_visit} end)"));
    home
}

#[test]
fn a_level_of_a_campaign_keeps_the_campaigns_mods_when_it_is_played_alone() {
    assert!(fishing_trip("say('splash')").run(&["trip/pond.yaml", "--moves", "E"]).said().contains("splash"));
}

#[test]
fn check_tries_a_level_that_the_campaign_does_not_list() {
    let home = fishing_trip("");
    home.straycat(&["check", "trip"]).ok();
    home.write("trip/spare.yaml", "map: C*N").straycat(&["check", "trip"]).fails_with(&["spare.yaml"]);
}

#[test]
fn check_plays_a_campaigns_mod_in_that_campaign() {
    fishing_trip("sya('splash')").straycat(&["check", "trip"]).says(&["FAILED  trip/mods/fishy.lua"]);
}

#[test]
fn check_finds_an_unlisted_level_in_the_home_folder_too() {
    let home = Home::new();
    home.write("levels/street/campaign.yaml", "levels: [1]").write("levels/street/1.yaml", "map: CN");
    home.write("levels/street/2.yaml", "map: C*N").straycat(&["check", "street"]).fails_with(&["2.yaml"]);
}

#[test]
fn check_asks_nothing_of_a_mod_once_the_level_is_over() {
    let home = Home::new();
    home.write("lair/1.yaml", "game: monster\nmap: HP\nmods: [nose]");
    home.write(
        "lair/nose.lua",
        "command('sniff', { free = true }, function() say(world.first('prize').location) end)",
    );
    home.straycat(&["check", "lair"]).ok();
}
