//! A cut or damaged file is never half loaded and never overwritten.

use crate::common::Home;
use crate::{OpenGame, SAVE, begin, files, go_on, lane, load, table};

const GO_ON: [&str; 8] = ["run", "lane.yaml", "--name", "Ada", "--load", "--save", "--moves", "E"];

/// Ada has saved at turn 1, and again at turn 2.
fn saved_twice() -> Home {
    let home = lane();
    begin(&home, "Ada", "lane.yaml", "E");
    go_on(&home, "Ada", "lane.yaml", "E");
    home
}

#[track_caller]
fn assert_is_refused(home: &Home, damaged: &[u8]) {
    let before = files(&home.write(SAVE, damaged).path("saves"));
    home.straycat(&GO_ON).fails_with(&["Ada.yaml", "damaged", "--recover", "previous copy"]);
    assert!(files(&home.path("saves")) == before, "a file has changed");
}

#[test]
fn a_save_cut_at_any_length_is_refused() {
    let home = saved_twice();
    let whole = home.read(SAVE);
    let whole = whole.trim_end();
    // A cut at the end of a line is the one that still parses.
    let line_ends = whole.match_indices('\n').map(|(index, _)| index + 1);
    for length in line_ends.chain((0..whole.len()).step_by(97)).chain([whole.len() - 1]) {
        assert_is_refused(&home, &whole.as_bytes()[..length]);
    }
}

#[test]
fn a_save_that_is_damaged_inside_is_refused() {
    let home = saved_twice();
    let whole = home.read(SAVE);
    for (good, bad) in [
        ("format: 3", "format: one"),
        ("slots:", "slots: ["),
        ("slots:", "slats:"),
        ("location: C1", "location: Z99"),
        ("location: C1", "holder: 77"),
        ("width: 10", "width: 0"),
        ("width: 10", "width: 60000"),
        ("turn: 2", "turn: -2"),
        ("level: 1", "level: 0"),
        ("id: 2", "id: 1"),
        ("nextId: 3", "nextId: 1"),
        ("east |", "east"),
    ] {
        assert!(whole.contains(good), "{good}");
        assert_is_refused(&home, whole.replace(good, bad).as_bytes());
    }
    for filler in [0, 0xff] {
        let mut bytes = whole.clone().into_bytes();
        bytes[512..1024].fill(filler);
        assert_is_refused(&home, &bytes);
    }
}

/// Ada's game of the lane is damaged, and her dungeon is whole.
fn with_one_bad_slot(good: &str, bad: &str) -> Home {
    let home = lane();
    begin(&home, "Ada", "monster", "r");
    begin(&home, "Ada", "lane.yaml", "E");
    go_on(&home, "Ada", "lane.yaml", "E");
    assert!(home.read(SAVE).contains(good), "{good}");
    home.write(SAVE, home.read(SAVE).replacen(good, bad, 1));
    home
}

#[test]
fn a_bad_slot_bars_no_other_game_and_is_kept_until_it_is_recovered() {
    for (good, bad) in
        [("width: 10", "width: 0"), ("turn: 2", "turn: two"), ("levelFile: lane", "file: lane")]
    {
        let home = with_one_bad_slot(good, bad);
        for turn in 2..=4 {
            assert_eq!(go_on(&home, "Ada", "monster", if turn == 3 { "l" } else { "r" })["turn"], turn);
        }
        home.straycat(&GO_ON).fails_with(&["Ada.yaml", "lane.yaml is damaged", "previous copy"]);
        home.straycat(&["run", "lane.yaml", "--name", "Ada", "--save"]).fails_with(&["damaged"]);
        home.piped(&["play", "lane.yaml", "--name", "Ada"], "e\n").fails_with(&["damaged"]);
        home.run(&["monster", "--name", "Ada", "--load", "--save", "--recover"]);
        assert!(home.read(SAVE).contains(bad));

        assert_eq!(home.run(&["lane.yaml", "--name", "Ada", "--load", "--recover"])["turn"], 1);
        assert_eq!(load(&home, "Ada", "monster")["turn"], 4);
        assert!(home.read("saves/damaged/Ada.1.yaml").contains(bad) && !home.read(SAVE).contains(bad));
    }
}

#[test]
fn a_bad_value_is_named_with_its_line() {
    let home = with_one_bad_slot("turn: 2", "turn: two");
    let line = home.read(SAVE).lines().position(|line| line.ends_with("turn: two")).unwrap() + 1;
    home.straycat(&GO_ON).fails_with(&[&format!("at line {line} ")]);
}

#[test]
fn a_slot_that_is_damaged_during_play_is_kept_aside() {
    let home = saved_twice();
    let mut game = OpenGame::start(&home, "Ada", "lane.yaml");
    home.write(SAVE, home.read(SAVE).replace("width: 10", "width: 0"));
    assert_eq!(game.types("e").ends(), Some(0));
    assert_eq!(load(&home, "Ada", "lane.yaml")["turn"], 3);
    assert!(home.read("saves/damaged/Ada.1.yaml").contains("width: 0"));
}

#[test]
fn a_save_of_nothing_but_brackets_is_refused() {
    assert_is_refused(
        &saved_twice(),
        format!("format: 1\nslots: {}\nend: true", "[".repeat(200_000)).as_bytes(),
    );
}

#[test]
fn a_new_game_does_not_overwrite_a_damaged_save() {
    let home = saved_twice();
    home.write(SAVE, "format: 1\nname: A");
    home.straycat(&["run", "monster", "--name", "Ada", "--save"]).fails_with(&["damaged"]);
    home.piped(&["play", "--name", "Ada", "--seed", "1"], "wait\n").fails_with(&["damaged"]);
    assert_eq!(home.read(SAVE), "format: 1\nname: A");
}

#[test]
fn recovering_goes_back_to_the_previous_copy_and_keeps_each_damaged_file() {
    let home = saved_twice();
    for damaged in ["first", "second"] {
        home.write(SAVE, damaged);
        assert_eq!(home.run(&["lane.yaml", "--name", "Ada", "--load", "--recover"])["turn"], 1);
        assert_eq!(load(&home, "Ada", "lane.yaml")["turn"], 1);
    }
    let kept: Vec<_> = files(&home.path("saves/damaged")).into_values().collect();
    assert_eq!(kept, [&b"first"[..], b"second"]);
}

#[test]
fn with_no_previous_copy_recovering_starts_afresh() {
    let home = lane();
    home.write(SAVE, "rubbish");
    home.straycat(&GO_ON).fails_with(&["start afresh"]);
    home.piped(&["play", "lane.yaml", "--name", "Ada", "--recover"], "e\n").ok();
    assert_eq!(load(&home, "Ada", "lane.yaml")["turn"], 1);
    assert_eq!(files(&home.path("saves/damaged")).len(), 1);
}

#[test]
fn recovering_leaves_a_whole_save_alone() {
    assert_eq!(saved_twice().run(&["lane.yaml", "--name", "Ada", "--load", "--recover"])["turn"], 2);
}

#[test]
fn a_save_that_is_damaged_during_play_is_set_aside() {
    let home = saved_twice();
    let mut game = OpenGame::start(&home, "Ada", "lane.yaml");
    home.write(SAVE, "rubbish");
    assert_eq!(game.types("e").ends(), Some(0));
    assert_eq!(load(&home, "Ada", "lane.yaml")["turn"], 3);
    assert_eq!(files(&home.path("saves/damaged")).len(), 1);
}

#[test]
fn a_save_that_a_windows_editor_has_rewritten_still_opens() {
    let home = saved_twice();
    home.write(SAVE, format!("\u{feff}{}", home.read(SAVE).replace('\n', "\r\n")));
    assert_eq!(load(&home, "Ada", "lane.yaml")["turn"], 2);
}

#[test]
fn one_damaged_score_file_hides_no_other_score_and_stops_no_game() {
    let home = saved_twice();
    begin(&home, "Bo", "lane.yaml", "E");
    home.write("saves/scores/Ada.yaml", "format: 1\nname: Ada\n");
    home.straycat(&["scores"]).fails_with(&["Ada.yaml", "damaged"]).says(&["Bo"]);
    go_on(&home, "Ada", "lane.yaml", "E");
    assert_eq!(table(&home, "lane.yaml").len(), 2);
    assert_eq!(files(&home.path("saves/damaged")).len(), 1);
}

#[test]
fn a_cut_recording_is_refused() {
    let home = lane();
    home.run(&["lane.yaml", "--moves", "EEE", "--record", "game.yaml"]);
    let whole = home.read("game.yaml");
    for (length, _) in whole.trim_end().match_indices('\n') {
        home.write("cut.yaml", &whole[..length]);
        home.straycat(&["replay", "cut.yaml"]).fails_with(&["cut.yaml", "damaged"]);
    }
}
