//! Score tables: each player's best, in order, with a mark on what was not plain play.

use serde_json::json;

use crate::common::{Home, level};
use crate::{FIRST_YARD_OF_THE_TOUR, ORIGINAL_DUNGEON, begin, go_on, lane, table};

/// As in `1 Ada`, best first.
#[track_caller]
fn ranks(home: &Home, target: &str) -> Vec<String> {
    let table = table(home, target);
    table.iter().map(|entry| format!("{} {}", entry["rank"], entry["name"].as_str().unwrap())).collect()
}

#[test]
fn an_empty_folder_has_no_scores() {
    let home = Home::new();
    home.straycat(&["scores"]).ok().says(&["no scores"]);
    assert_eq!(home.straycat(&["scores", "--json"]).ok().json(), json!({ "scores": [] }));
}

#[test]
fn most_points_rank_first_and_equal_scores_share_a_rank() {
    let home = lane();
    for (name, moves) in [("Ada", "E"), ("Bo", "EE"), ("Cy", "EEE"), ("Di", "EE"), ("Ed", ""), ("Flo", "E")] {
        begin(&home, name, "lane.yaml", moves);
    }
    assert_eq!(ranks(&home, "lane.yaml"), ["1 Cy", "2 Bo", "2 Di", "4 Ada", "4 Flo", "6 Ed"]);
}

#[test]
fn each_target_keeps_each_players_best() {
    let home = lane();
    begin(&home, "Ada", "lane.yaml", "EE");
    begin(&home, "Ada", "lane.yaml", "E");
    begin(&home, "Ada", "strut/tour", "EES");
    assert_eq!(table(&home, "lane.yaml")[0]["score"], 20);
    assert_eq!(table(&home, "strut/tour")[0]["score"], 30);
    let better = go_on(&home, "Ada", "lane.yaml", "EEE");
    assert_eq!(table(&home, "lane.yaml")[0]["score"], better["score"]);
}

#[test]
fn a_dungeon_ranks_by_fewest_commands_among_those_who_won() {
    let home = Home::new();
    begin(&home, "Ada", "monster/original", "r");
    begin(&home, "Bo", "monster/original", &format!("rl{ORIGINAL_DUNGEON}"));
    begin(&home, "Cy", "monster/original", ORIGINAL_DUNGEON);
    begin(&home, "Cy", "monster/original", "r");
    assert_eq!(ranks(&home, "monster/original"), ["1 Cy", "2 Bo", "3 Ada"]);
    assert_eq!(table(&home, "monster/original")[0]["score"], 34);
}

#[test]
fn programs_rank_by_stars_and_a_level_counts_once_at_its_best() {
    let home = Home::new();
    begin(&home, "Ada", "runcat", "left right right right right");
    for program in ["right right right", "right right right", "left right right right right"] {
        begin(&home, "Bo", "runcat", program);
    }
    assert_eq!(ranks(&home, "runcat"), ["1 Bo", "2 Ada"]);
    assert_eq!(table(&home, "runcat").iter().map(|entry| &entry["score"]).collect::<Vec<_>>(), [3, 2]);
}

#[test]
fn help_and_changed_rules_are_marked_and_rank_below_plain_play() {
    let home = Home::new();
    home.write("mine.lua", "");
    begin(&home, "plain", "strut/tour", "E");
    begin(&home, "undo", "strut/tour", "EEE undo");
    begin(&home, "hints", "strut/tour", "EE hint");
    home.run(&["strut/tour", "--name", "changedRules", "--save", "--mod", "mine.lua", "--moves", "EE"]);
    home.run(&["strut/tour", "--name", "laterStart", "--save", "--level", "2", "--moves", "SS"]);
    let table = table(&home, "strut/tour");
    assert_eq!((table.len(), &table[0]["name"], &table[0]["marks"]), (5, &json!("plain"), &json!([])));
    table[1..].iter().for_each(|entry| assert_eq!(entry["marks"], json!([entry["name"]])));
    home.straycat(&["scores"]).ok().says(&["changed rules", "later start"]);
}

#[test]
fn a_mark_lasts_through_a_save_and_into_the_next_level() {
    let home = Home::new();
    begin(&home, "Ada", "strut/tour", "E undo");
    go_on(&home, "Ada", "strut/tour", FIRST_YARD_OF_THE_TOUR);
    go_on(&home, "Ada", "strut/tour", "S");
    begin(&home, "Ada", "monster", "r undo");
    go_on(&home, "Ada", "monster", ORIGINAL_DUNGEON);
    for target in ["strut/tour", "monster"] {
        assert_eq!(table(&home, target)[0]["marks"], json!(["undo"]), "{target}");
    }
}

#[test]
fn stars_won_with_a_hint_are_marked() {
    let home = Home::new();
    home.piped(&["play", "runcat", "--name", "Ada"], "hint\nright right right\n").ok();
    assert_eq!(table(&home, "runcat")[0]["marks"], json!(["hints"]));
}

#[test]
fn an_edited_script_marks_a_score_and_an_unedited_copy_does_not() {
    let home = Home::new();
    home.straycat(&["copy", "scripts/strut/dog.lua"]).ok();
    begin(&home, "Ada", "strut/tour", "E");
    home.write(
        "scripts/strut/dog.lua",
        home.read("scripts/strut/dog.lua") + "hook('dog.turn', function() end)",
    );
    begin(&home, "Bo", "strut/tour", "EE");
    let marks: Vec<_> = table(&home, "strut/tour").iter().map(|entry| entry["marks"].clone()).collect();
    assert_eq!(marks, [json!([]), json!(["changedRules"])]);
}

/// The score and the outcome of each of Ada's results, and the score at the end of each recording but the latest.
fn kept(home: &Home, target: &str) -> (Vec<String>, Vec<String>) {
    let result =
        |entry: &serde_json::Value| format!("{} {}", entry["outcome"].as_str().unwrap(), entry["score"]);
    let recorded = |path: &std::path::PathBuf| {
        let label = path.file_stem().unwrap().to_str().unwrap().rsplit('.').next().unwrap().to_owned();
        format!(
            "{label} {}",
            home.straycat(&["replay", path.to_str().unwrap(), "--json"]).ok().json()["score"]
        )
    };
    let recordings = crate::files(&home.path("saves/recordings"));
    let recordings = recordings.keys().map(recorded).filter(|line| !line.starts_with("latest"));
    (table(home, target).iter().map(result).collect(), recordings.collect())
}

#[test]
fn a_marked_win_and_its_recording_are_kept_beside_a_clean_unfinished_game() {
    let home = lane();
    begin(&home, "Ada", "lane.yaml", "E");
    begin(&home, "Ada", "lane.yaml", "wait undo EEEEEEEEE");
    begin(&home, "Ada", "lane.yaml", "EE");
    let (results, recordings) = kept(&home, "lane.yaml");
    assert_eq!(results, ["playing 20", "won 350"]);
    assert_eq!(recordings, ["best 350", "unfinished 20", "won-marked 350"]);
    home.straycat(&["scores"]).ok().says(&["unfinished", "undo"]);
}

#[test]
fn only_a_result_that_is_as_high_and_has_ended_as_well_displaces_another() {
    let home = Home::new();
    home.write(
        "mod.lua",
        "command('rich', {}, function() award(1000) end); command('quit2', {}, function() lose() end)",
    );
    home.write("lane.yaml", level("strut", "C.N", "mods: [mod.lua]"));
    for (moves, expected) in [
        ("rich quit2", &["lost 1000"][..]),
        ("rich rich", &["playing 2000", "lost 1000"]),
        ("EE", &["playing 2000", "lost 1000", "won 120"]),
        ("rich rich rich quit2", &["lost 3000", "won 120"]),
        ("rich rich rich EE", &["won 3120"]),
        ("EE", &["won 3120"]),
    ] {
        begin(&home, "Ada", "lane.yaml", moves);
        assert_eq!(kept(&home, "lane.yaml").0, expected, "after {moves}");
    }
    assert_eq!(kept(&home, "lane.yaml").1, ["best 3120", "won 3120"]);
}

#[test]
fn stars_outlast_the_loss_of_the_save() {
    let home = Home::new();
    begin(&home, "Ada", "runcat", "right right right");
    std::fs::remove_file(home.path(crate::SAVE)).unwrap();
    begin(&home, "Ada", "runcat", "left");
    assert_eq!(table(&home, "runcat")[0]["score"], 3);
}

#[test]
fn a_damaged_score_file_is_restored_and_the_player_is_told() {
    const FILE: &str = "saves/scores/Ada.yaml";
    for damage in [|text: String| text.replace("end: true\n", ""), |_| "\0\0".into(), |_| String::new()] {
        let home = lane();
        begin(&home, "Ada", "lane.yaml", "EEEEEEEEE");
        home.write(FILE, damage(home.read(FILE)));
        home.straycat(&["scores"]).fails_with(&["Ada.yaml", "damaged"]).says(&["350"]);
        let saved = home.straycat(&["run", "lane.yaml", "--name", "Ada", "--save", "--moves", "E"]).ok();
        assert!(saved.err.contains("score file of Ada was damaged"), "{}", saved.err);
        assert_eq!(
            kept(&home, "lane.yaml"),
            (vec!["won 350".into()], vec!["best 350".into(), "won 350".into()])
        );
    }
}

#[test]
fn a_recording_whose_score_file_has_gone_is_set_aside_and_not_overwritten() {
    let home = lane();
    begin(&home, "Ada", "lane.yaml", "EEEEE");
    std::fs::remove_dir_all(home.path("saves/scores")).unwrap();
    begin(&home, "Ada", "lane.yaml", "E");
    let aside = crate::files(&home.path("saves/damaged"));
    assert!(aside.values().any(|text| String::from_utf8_lossy(text).matches("east |").count() == 5));
}
