//! Stray Cat Strut: a dog's turn, line by line.

use std::collections::BTreeSet;

use straycat::Game;

use crate::common::{Home, level, play};
use crate::{DOGS, dog, yard};

/// A corridor with the dog this many steps from the cat. Fences keep the dog from moving when `penned`.
fn corridor(token: char, distance: usize, penned: bool) -> String {
    let side = if penned { '#' } else { '.' };
    format!("NC{}{side}{token}{side}", ".".repeat(distance - 2))
}

#[test]
fn a_dog_that_starts_asleep_does_nothing_even_beside_the_cat() {
    let played = yard("NCZ.", "..");
    assert_eq!(played.board(), "NC0.");
    assert_eq!(dog(&played), "happy sleeping");
}

#[test]
fn a_near_angry_dog_bites_from_each_of_the_eight_cells() {
    for cell in [0, 1, 2, 6, 8, 13, 14, 15] {
        let mut rows = String::from("... / .C.N / ...");
        rows.replace_range(cell..=cell, "A");
        let played = yard(&rows, ".");
        assert_eq!(played.field("cat", "lives"), 8, "{rows}");
        assert_eq!(played.field("cat", "attitude"), "panic");
        assert_eq!(dog(&played), "happy attacking");
    }
}

#[test]
fn a_dog_sleeps_through_the_three_turns_after_its_bite() {
    for moves in ["..", "...", "...."] {
        assert_eq!(dog(&yard("NCA", moves)), "happy sleeping", "{moves}");
    }
    assert_eq!(dog(&yard("NCA", ".....")), "angry growling");
}

#[test]
fn only_one_dog_bites_in_a_turn_and_it_is_the_first_by_id() {
    let legend =
        "legend: { X: { kind: dog, demeanor: angry, number: 7 }, Y: { kind: dog, demeanor: angry } }";
    let played = play("strut", "XCY / .N.", legend, ".");
    assert_eq!(played.board(), "7P0 / .N.");
    assert_eq!(played.field("cat", "lives"), 8);
    assert_eq!(dog(&played), "happy attacking");
    assert_eq!(played.all("dog")[1]["fields"]["action"], "growling");
    assert_eq!(play("strut", "XCY / .N.", legend, "..").field("cat", "lives"), 7);
}

#[test]
fn a_near_happy_dog_growls_and_turns_angry_without_frightening_the_cat() {
    let played = yard("NC. / ..0", ".");
    assert_eq!(played.board(), "NC. / ..0");
    assert_eq!(dog(&played), "angry growling");
    assert_eq!(played.field("cat", "lives"), 9);
}

#[test]
fn the_cat_moves_before_the_dogs_do() {
    let played = yard("N.CA", "W");
    assert_eq!(played.board(), "NC0.");
    assert_eq!(played.field("cat", "lives"), 9);
}

#[test]
fn an_angry_dog_steps_closer_and_growls_once_it_is_near() {
    let (far, near) = (yard("NC..A", "."), yard("NC..A", ".."));
    assert_eq!((far.board(), dog(&far)), ("NC.0.".into(), "angry walking".into()));
    assert_eq!((near.board(), dog(&near)), ("NC0..".into(), "angry growling".into()));
    assert_eq!(near.field("cat", "lives"), 9);
}

#[test]
fn a_chase_breaks_ties_north_east_south_west() {
    assert_eq!(yard("N.C / ... / A..", ".").board(), "N.C / 0.. / ...");
    assert_eq!(yard("C.N / ... / ..A", ".").board(), "C.N / ..0 / ...");
    assert_eq!(yard("A.. / ... / N.C", ".").board(), ".0. / ... / N.C");
    assert_eq!(yard("..A / ... / C.N", ".").board(), "... / ..0 / C.N");
}

#[test]
fn a_chasing_dog_goes_round_trees_fences_catnip_and_other_dogs() {
    for (between, shown) in [('*', '*'), ('#', '#'), ('N', 'N'), ('Z', '0')] {
        let catnip = if between == 'N' { '.' } else { 'N' };
        let number = if between == 'Z' { '1' } else { '0' };
        let played = yard(&format!("{catnip}.... / C.{between}A."), ".");
        assert_eq!(played.board(), format!("{catnip}..{number}. / C.{shown}.."));
    }
}

#[test]
fn a_chasing_dog_with_no_free_cell_stays_where_it_is() {
    assert_eq!(yard("NC.*A", ".").board(), "NC.*0");
}

#[test]
fn dogs_move_in_id_order() {
    assert_eq!(yard("NC..AA", ".").board(), "NC.01.");
    assert_eq!(yard("AA..CN", ".").board(), "0.1.CN");
}

#[test]
fn an_angry_dog_chases_up_to_twice_its_sight_and_then_turns_happy() {
    assert_eq!(yard(&corridor('A', 14, false), ".").board(), corridor('0', 13, false) + ".");
    assert_eq!(dog(&yard(&corridor('A', 14, true), ".")), "angry walking");
    assert_eq!(dog(&yard(&corridor('A', 15, true), ".")), "happy walking");
}

#[test]
fn a_dog_barks_at_up_to_seven_steps_through_obstacles_and_the_cat_panics() {
    let seen = yard(&corridor('0', 7, true), ".");
    assert_eq!(dog(&seen), "angry barking");
    assert_eq!(seen.field("cat", "attitude"), "panic");
    let unseen = yard(&corridor('0', 8, true), ".");
    assert_eq!(dog(&unseen), "happy walking");
    assert_eq!(unseen.field("cat", "attitude"), "calm");
}

#[test]
fn a_barking_dog_does_not_move() {
    assert_eq!(yard("NC..0.", ".").board(), "NP..0.");
}

#[test]
fn sight_is_a_param_and_counts_steps_not_diagonals() {
    let after = |sight| {
        dog(&play("strut", "C.N / ..# / .#0", &format!("params: {{ dog: {{ sight: {sight} }} }}"), "."))
    };
    assert_eq!(after(4), "angry barking");
    assert_eq!(after(3), "happy walking");
}

#[test]
fn a_dog_out_of_sight_tries_one_random_direction_and_stays_if_it_is_blocked() {
    let home = Home::new();
    home.write("yard.yaml", level("strut", "CN.........*. / ...........0. / .............", ""));
    let mut game =
        Game::builder(home.path("yard.yaml").to_string_lossy()).home(home.path("")).start().unwrap();
    let reached: BTreeSet<_> = (0..60)
        .map(|seed| {
            game.reseed(seed).unwrap();
            game.play_moves(".").unwrap();
            game.board().iter().enumerate().find_map(|(y, row)| Some((row.find('0')?, y))).unwrap()
        })
        .collect();
    assert_eq!(reached, BTreeSet::from([(10, 1), (11, 1), (12, 1), (11, 2)]));
}

#[test]
fn the_game_is_lost_at_no_lives_and_later_moves_are_ignored() {
    let played = play("strut", "NCA", &format!("{DOGS}\nparams: {{ lives: 1 }}"), ". W");
    assert_eq!(played["outcome"], "lost");
    assert_eq!(played["turn"], 1);
    assert_eq!(played.field("cat", "lives"), 0);
}
