//! Stray Cat Strut: from level 4, meow, hiss and claw each need a rest.

use crate::common::{Home, level};

/// The turns that the moves spend at a level, beside a dog that can neither back off nor be moved.
#[track_caller]
fn turns(number: &str, more: &str, moves: &str) -> u64 {
    let home = Home::new();
    home.write("yard.yaml", level("strut", "NP0", more));
    home.run(&["yard.yaml", "--level", number, "--moves", moves])["turn"].as_u64().unwrap()
}

#[test]
fn in_levels_one_to_three_the_cat_never_tires() {
    for number in ["1", "2", "3"] {
        assert_eq!(turns(number, "", "CCHHMM"), 6);
    }
}

#[test]
fn from_level_four_meow_is_refused_for_fifteen_turns_hiss_for_four_and_claw_for_eight() {
    for (command, rest) in [("M", 15), ("H", 4), ("C", 8)] {
        let again_after = |waits| turns("4", "", &format!("{command}{}{command}", ".".repeat(waits)));
        assert_eq!(again_after(rest - 1), rest as u64, "{command} must still be refused");
        assert_eq!(again_after(rest), rest as u64 + 2, "{command} must be ready");
    }
}

#[test]
fn each_rest_is_its_own() {
    assert_eq!(turns("4", "", "CHM"), 3);
}

#[test]
fn refused_commands_do_not_shorten_a_rest() {
    assert_eq!(turns("4", "", "H HHHHH NNNN H"), 1);
}

#[test]
fn a_refused_claw_starts_no_rest() {
    assert_eq!(turns("4", "", "M C H C"), 3);
}

#[test]
fn the_rests_and_the_level_they_start_at_are_params() {
    let params = "params: { restsFrom: 2, meow: { rest: 1 } }";
    assert_eq!(turns("1", params, "MM"), 2);
    assert_eq!(turns("2", params, "MM"), 1);
    assert_eq!(turns("2", params, "M.M"), 3);
}

#[test]
fn the_game_says_when_the_cat_starts_to_tire_and_how_long_a_rest_has_left() {
    let home = Home::new();
    assert!(!home.run(&["strut", "--seed", "1", "--level", "3"]).said().contains("tir"));
    let said = home.run(&["strut", "--seed", "1", "--level", "4", "--moves", "M.M"]).said();
    assert!(said.contains("tiring") && said.contains("14 more turns"), "{said}");
}

#[test]
fn the_status_shows_what_is_ready() {
    let played = Home::new().run(&["strut", "--seed", "1", "--level", "4", "--moves", "M"]);
    let ready = played["status"]["Ready"].as_str().unwrap();
    assert!(ready.contains("hiss") && !ready.contains("meow"), "{ready}");
}

#[test]
fn classic_has_no_rests_at_any_level() {
    let played = Home::new().run(&["strut/classic", "--seed", "1", "--level", "30", "--moves", "MMHHMM"]);
    assert_eq!(played["turn"], 6);
    assert!(!played.said().contains("tiring"), "{}", played.said());
}

#[test]
fn classic_is_otherwise_the_same_game() {
    let home = Home::new();
    let board = |target| home.run(&[target, "--seed", "5", "--level", "6", "--moves", "NESW...."]).board();
    assert_eq!(board("strut/classic"), board("strut"));
}
