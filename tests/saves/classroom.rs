//! Many players in one folder, and one player twice.

use crate::{OpenGame, SAVE, begin, go_on, lane, load, table};

#[test]
fn games_that_finish_at_once_all_reach_the_score_table() {
    let home = lane();
    let mut games: Vec<_> =
        (0..20).map(|seat| OpenGame::start(&home, &format!("Pupil {seat}"), "lane.yaml")).collect();
    for game in &mut games {
        game.types("EEEEEEEEE");
    }
    for game in &mut games {
        assert_eq!(game.ends(), Some(0));
    }
    let table = table(&home, "lane.yaml");
    assert_eq!(table.len(), 20);
    assert!(table.iter().all(|entry| entry["cleared"] == 1 && entry["rank"] == 1));
}

#[test]
fn the_same_player_opened_twice_is_told_so_and_nothing_is_overwritten() {
    let home = lane();
    begin(&home, "Ada", "lane.yaml", "E");
    let (mut first, before) = (OpenGame::start(&home, "Ada", "lane.yaml"), home.read(SAVE));
    home.piped(&["play", "monster", "--name", "ADA"], "right\n").fails_with(&["already playing"]);
    home.straycat(&["run", "lane.yaml", "--name", "Ada", "--save"]).fails_with(&["already playing"]);
    assert_eq!(home.read(SAVE), before);
    assert_eq!(load(&home, "Ada", "lane.yaml")["turn"], 1, "looking needs no lock");
    assert_eq!(first.types("e").ends(), Some(0));
    assert_eq!(go_on(&home, "Ada", "lane.yaml", "E")["turn"], 3);
}

#[test]
fn of_one_player_started_many_times_at_once_no_turn_that_was_saved_is_lost() {
    let home = lane();
    begin(&home, "Ada", "lane.yaml", "");
    let arguments = ["run", "lane.yaml", "--name", "Ada", "--load", "--save", "--moves", "wait"];
    let children: Vec<_> = (0..12).map(|_| home.command(&arguments).spawn().unwrap()).collect();
    let outputs = children.into_iter().map(|child| child.wait_with_output().unwrap());
    let saved = outputs.filter(|output| output.status.success()).count();
    assert!(saved > 0);
    assert_eq!(load(&home, "Ada", "lane.yaml")["turn"], saved);
}

#[test]
fn a_crash_leaves_no_stale_lock() {
    let home = lane();
    drop(OpenGame::start(&home, "Ada", "lane.yaml"));
    begin(&home, "Ada", "lane.yaml", "E");
}

#[test]
fn a_lock_that_cannot_be_taken_is_a_warning_and_the_game_is_still_saved() {
    let home = lane();
    let played = home.write("saves/locks", "").piped(&["play", "lane.yaml", "--name", "Ada"], "E\n").ok();
    assert_eq!(played.err.matches("cannot take a lock").count(), 1, "{}", played.err);
    assert_eq!(load(&home, "Ada", "lane.yaml")["turn"], 1);
}
