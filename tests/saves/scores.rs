//! Score tables: each player's best, in order, with a mark on what was not plain play.

use serde_json::json;

use crate::common::Home;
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
