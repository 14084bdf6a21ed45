//! Run the Cat: commands, conditions, falling, and the ways to win and lose.

use crate::common::{Played, play};
use crate::{held, location};

#[track_caller]
fn run(rows: &str, program: &str) -> Played {
    play("runcat", rows, "", program)
}

#[track_caller]
fn assert_picture(before: &str, program: &str, after: &str) {
    assert_eq!(run(before, program).board(), after, "{program} in {before}");
}

#[test]
fn each_token_draws_its_kind_and_with_no_program_the_level_is_still_playing() {
    let played = run("C kDLo_G / ########", "");
    assert_eq!(played.board(), "C.kDLo_G / ########");
    let kinds = ["cat", "ground", "key", "door", "weight", "plate", "gate"];
    assert_eq!(kinds.map(|kind| played.all(kind).len()), [1, 8, 1, 2, 1, 1, 1]);
    assert_eq!(played.field("cat", "facing"), "right");
    assert_eq!(played["outcome"], "playing");
}

#[test]
fn left_and_right_face_that_way_and_step_one_cell() {
    for (program, after) in [("left", "C..D / ####"), ("right", "..CD / ####")] {
        let played = run(".C.D / ####", program);
        assert_eq!(played.board(), after);
        assert_eq!(played.field("cat", "facing"), program);
    }
}

#[test]
fn ground_a_gate_and_the_side_stop_a_step_but_the_cat_still_turns() {
    for rows in ["#C.D / ####", "GC.D / ####", "C..D / ####"] {
        let played = run(rows, "left");
        assert_eq!(played.board(), rows);
        assert_eq!(played.field("cat", "facing"), "left");
    }
    assert_picture("D.C / ###", "right", "D.C / ###");
}

#[test]
fn a_jump_climbs_one_step_and_stops_on_it() {
    assert_picture("...D / C##. / ####", "jump", ".C.D / .##. / ####");
}

#[test]
fn a_jump_clears_a_gap_of_one_but_not_of_two() {
    assert_picture(".... / C..D / #.##", "jump", ".... / ..CD / #.##");
    let fallen = run("..... / C...D / #..##", "jump right right");
    assert_eq!(fallen["outcome"], "lost");
    assert_eq!(fallen["turn"], 1);
}

#[test]
fn a_jump_on_flat_ground_goes_two_cells_the_way_the_cat_faces() {
    assert_picture("..... / ...CD / #####", "left jump", "..... / C...D / #####");
}

#[test]
fn a_jump_does_nothing_under_ground_or_the_top_of_the_board() {
    assert_picture("#... / C..D / ####", "jump", "#... / C..D / ####");
    assert_picture("C..D / ####", "jump", "C..D / ####");
}

#[test]
fn a_jump_goes_only_as_far_as_there_is_room() {
    assert_picture(".#. / C#D / ###", "jump", ".#. / C#D / ###");
    assert_picture("..#. / C..D / ####", "jump", "..#. / .C.D / ####");
}

#[test]
fn the_cat_falls_until_it_stands_on_ground() {
    assert_picture("C.. / #.. / #.D / ###", "right", "... / #.. / #CD / ###");
}

#[test]
fn pick_takes_the_item_here_but_only_with_empty_paws() {
    let played = run("Cko.D / #####", "right pick right pick right");
    assert_eq!(played.board(), "..oCD / #####");
    assert_eq!(held(&played), ["key"]);
}

#[test]
fn drop_puts_the_item_down_here_even_on_another() {
    assert_picture("Co..D / #####", "right pick right drop right", "..oCD / #####");
    let shared = run("Cko.D / #####", "right pick right drop right");
    assert_eq!([location(&shared, "key"), location(&shared, "weight")], ["C1", "C1"]);
}

#[test]
fn items_never_fall() {
    assert_picture(".ko. / .... / C..D / ####", "right", ".ko. / .... / .C.D / ####");
}

#[test]
fn a_command_that_can_do_nothing_still_runs_and_the_program_goes_on() {
    let played = run("CD / ##", "left jump pick drop right");
    assert_eq!(played["outcome"], "won");
    assert_eq!(played["turn"], 5);
}

#[test]
fn a_gate_is_open_only_while_an_item_lies_on_a_plate() {
    for rows in ["Co_GD / #####", "Ck_GD / #####"] {
        let outcome =
            |on_plate| run(rows, &format!("right pick right {on_plate} right right"))["outcome"].clone();
        assert_eq!([outcome("drop"), outcome(""), outcome("drop pick")], ["won", "lost", "lost"]);
    }
}

#[test]
fn the_cat_stands_on_a_shut_gate_and_falls_through_an_open_one() {
    let rows = "Co_. / ###G / D... / ####";
    assert_eq!(location(&run(rows, "right right right"), "cat"), "D1");
    assert_eq!(location(&run(rows, "right pick right drop right"), "cat"), "D3");
}

/// Whether a condition holds after some commands: only then does its command spend a turn.
#[track_caller]
fn holds(rows: &str, before: &str, condition: &str) -> bool {
    run(rows, &format!("{before} {condition}drop"))["turn"] == before.split_whitespace().count() + 1
}

#[test]
fn wall_holds_when_the_cell_ahead_is_solid() {
    for rows in ["C#D / ###", "CGD / ###", "D.C / ###"] {
        assert!(holds(rows, "", "wall?"), "{rows}");
    }
    assert!(!holds("#C.D / ####", "", "wall?"));
    assert!(holds("#C.D / ####", "left", "wall?"));
}

#[test]
fn gap_holds_when_the_cell_ahead_is_open_with_no_ground_under_it() {
    assert!(holds("C.D / #.#", "", "gap?"));
    assert!(holds("C.D / #.# / ###", "", "gap?"));
    assert!(holds("..CD / .###", "left", "gap?"));
    for rows in ["C.D / ###", "C#D / #.#", "D.C / ###", ".C.D / .###"] {
        assert!(!holds(rows, "", "gap?"), "{rows}");
    }
}

#[test]
fn item_holds_when_an_item_lies_in_this_cell() {
    assert!(holds("CkD / ###", "right", "item?"));
    assert!(holds("CoD / ###", "right", "item?"));
    assert!(!holds("CkD / ###", "", "item?"));
    assert!(!holds("CkD / ###", "right pick", "item?"));
    assert!(!holds("C_D / ###", "right", "item?"));
}

#[test]
fn the_level_is_won_the_moment_the_cat_rests_in_an_open_door() {
    let played = run("CD. / ##.", "right right");
    assert_eq!(played["outcome"], "won");
    assert_eq!(played["turn"], 1);
    assert_eq!(run("C. / #. / #D / ##", "right")["outcome"], "won");
}

#[test]
fn falling_or_jumping_through_a_door_does_not_win() {
    assert_eq!(run("C. / #D / #. / ##", "right")["outcome"], "lost");
    assert_eq!(run(".D. / C.. / ###", "jump")["outcome"], "lost");
}

#[test]
fn a_locked_door_needs_a_key_in_the_paws() {
    assert_eq!(run("CkL / ###", "right pick right")["outcome"], "won");
    assert_eq!(run("CoL / ###", "right pick right")["outcome"], "lost");
    let keyless = run("CkL / ###", "right right");
    assert_eq!(keyless["outcome"], "lost");
    assert!(keyless.said().contains("locked"), "{}", keyless.said());
}

#[test]
fn a_lost_attempt_shows_where_it_ended_and_says_why() {
    for (rows, why) in [("C.D / #.#", "fell"), ("C.D / ###", "ended before")] {
        let played = run(rows, "right");
        assert_eq!(played["outcome"], "lost");
        assert_eq!(played["score"], 0);
        assert!(location(&played, "cat").starts_with('B'));
        assert!(played.said().contains(why), "{}", played.said());
    }
}
