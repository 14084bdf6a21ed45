//! Stray Cat Strut: points, strutting, and what carries over to the next level.

use crate::common::{Home, level};
use crate::{DOGS, yard};

#[track_caller]
fn score(rows: &str, moves: &str) -> i64 {
    yard(rows, moves)["score"].as_i64().unwrap()
}

#[test]
fn a_step_closer_than_ever_earns_ten_and_pacing_earns_nothing() {
    for (moves, points) in [("E", 10), ("W", 0), ("WE", 0), ("EWEWE", 10), ("EWEE", 20), (".", 0)] {
        assert_eq!(score(".C....N", moves), points, "{moves}");
    }
}

#[test]
fn closer_means_by_walking_round_trees_and_fences() {
    for rows in ["C.*N / .**. / ....", "C.#N / .##. / ...."] {
        assert_eq!(score(rows, "E"), 0);
        assert_eq!(score(rows, "S"), 10);
    }
}

#[test]
fn dogs_do_not_count_as_obstacles_for_points() {
    assert_eq!(score("C.ZN / .**. / ....", "E"), 10);
}

#[test]
fn three_calm_steps_closer_make_the_cat_strut_and_then_each_earns_twenty() {
    for (moves, board, points) in
        [("EE", "..C....N", 20), ("EEE", "...S...N", 30), ("EEEE", "....S..N", 50), ("EEEEE", ".....S.N", 70)]
    {
        let played = yard("C......N", moves);
        assert_eq!(played.board(), board);
        assert_eq!(played["score"], points);
    }
}

#[test]
fn any_other_turn_breaks_the_row_of_three() {
    for moves in ["EE.EE", "EEMEE", "EEWEEE"] {
        assert_eq!(yard("C......N", moves).board(), "....C..N", "{moves}");
    }
}

#[test]
fn any_other_turn_ends_the_strut() {
    for (other, attitude) in [(".", "calm"), ("W", "calm"), ("M", "calm"), ("H", "panic")] {
        assert_eq!(yard("C......N", &format!("EEE {other}")).field("cat", "attitude"), attitude, "{other}");
    }
}

#[test]
fn a_refused_move_is_no_turn_so_it_ends_neither_a_row_nor_a_strut() {
    assert_eq!(yard("C......N", "EE N E N").board(), "...S...N");
}

#[test]
fn steps_in_a_panic_earn_ten_and_never_start_a_strut() {
    let played = yard("C......N", "H EEEE");
    assert_eq!(played.board(), "....P..N");
    assert_eq!(played["score"], 40);
    assert_eq!(yard("C......N", "H EE M EE").board(), "....C..N");
    assert_eq!(yard("C......N", "H EE M EEE").board(), ".....S.N");
}

#[test]
fn a_bark_ends_the_strut_after_the_step_has_been_paid() {
    let played = yard("C.......N.#0", "EEEE");
    assert_eq!(played.board(), "....P...N.#0");
    assert_eq!(played["score"], 50);
}

#[test]
fn the_catnip_earns_a_hundred_on_top_of_the_step() {
    assert_eq!(score("CN", "E"), 110);
}

#[test]
fn the_catnip_is_doubled_only_when_the_last_step_is_taken_strutting() {
    assert_eq!(score("C..N", "EEE"), 30 + 100);
    assert_eq!(score("C...N", "EEEE"), 30 + 20 + 200);
    assert_eq!(score("C....N", "EEEEE"), 30 + 40 + 200);
    assert_eq!(score("C...N", "EEE.E"), 40 + 100);
}

#[test]
fn the_catnip_is_worth_a_hundred_times_the_level() {
    let home = Home::new();
    home.write("yard.yaml", level("strut", "C...N", ""));
    assert_eq!(home.run(&["yard.yaml", "--level", "7", "--moves", "EE.EE"])["score"], 40 + 700);
    assert_eq!(home.run(&["yard.yaml", "--level", "7", "--moves", "EEEE"])["score"], 50 + 1400);
}

#[test]
fn lives_and_score_carry_over_and_all_else_starts_afresh() {
    let home = Home::new();
    home.write("yard.yaml", level("strut", "NCA", &format!("{DOGS}\nendless: true")));
    let played = home.run(&["yard.yaml", "--level", "4", "--moves", "H W"]);
    assert_eq!((&played["level"], &played["turn"], &played["score"]), (&5.into(), &0.into(), &410.into()));
    assert_eq!(played.board(), "NC0");
    assert_eq!(played.field("cat", "lives"), 8);
    assert_eq!(played.field("cat", "response"), "meow");
    assert_eq!(crate::dog(&played), "angry walking");
    assert_eq!(home.run(&["yard.yaml", "--level", "4", "--moves", "H W H"])["turn"], 1, "the hiss is rested");
}

#[test]
fn a_level_that_sets_lives_overrides_those_carried_and_passes_its_own_on() {
    let home = Home::new();
    home.write("trip/1.yaml", level("strut", "NCA", DOGS));
    home.write("trip/2.yaml", level("strut", "NC", "params: { lives: 3 }"));
    home.write("trip/3.yaml", level("strut", "NC", ""));
    assert_eq!(home.run(&["trip", "--moves", ".W"]).field("cat", "lives"), 3);
    let third = home.run(&["trip", "--moves", ".W W"]);
    assert_eq!(third.field("cat", "lives"), 3);
    assert_eq!(third["score"], 110 + 210);
}
