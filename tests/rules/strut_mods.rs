//! Stray Cat Strut: a mod that replaces one hook leaves the other rules whole.

use crate::common::{Home, Played, level};
use crate::{DOGS, dog};

/// Plays level 4, where the cat tires, with one hook replaced.
#[track_caller]
fn modded(hook: &str, body: &str, rows: &str, moves: &str) -> Played {
    let home = Home::new();
    home.write("yard.yaml", level("strut", rows, DOGS));
    home.write("mod.lua", format!("hook({hook:?}, function(subject)\n{body}\nend)\n"));
    home.run(&["yard.yaml", "--level", "4", "--mod", "mod.lua", "--moves", moves])
}

const GO_EAST: &str = "subject:move('E')";

#[test]
fn a_meow_still_stops_a_dog_whose_turn_is_replaced() {
    assert_eq!(modded("dog.turn", GO_EAST, "NC0...", "M..").board(), "NC0...");
    assert_eq!(modded("dog.turn", GO_EAST, "NC0...", "M...").board(), "NC.0..");
}

#[test]
fn a_hiss_still_costs_a_modded_dog_its_turn() {
    assert_eq!(modded("dog.turn", GO_EAST, "NC0...", "H").board(), "NP.0..");
    assert_eq!(modded("dog.turn", GO_EAST, "NC0...", "H.").board(), "NP..0.");
}

#[test]
fn a_modded_dog_takes_no_turn_when_it_is_clawed_or_born() {
    let count = "store.turns = (store.turns or 0) + 1";
    assert_eq!(modded("dog.turn", count, "NP0....", "C.")["store"]["turns"], 2);
}

#[test]
fn rests_hold_whatever_meow_hiss_and_claw_are_made_to_do() {
    for (hook, moves) in [("cat.meow", "MM"), ("cat.hiss", "HH"), ("cat.claw", "CC")] {
        let played = modded(hook, "store.used = true", "NPZ....", moves);
        assert_eq!(played["store"]["used"], true);
        assert_eq!(played["turn"], 1, "{hook}");
        assert_eq!(played.board(), "NP0....");
    }
}

#[test]
fn a_harmless_bark_still_angers_the_dog() {
    let played = modded("dog.bark", "", "NC...0", "..");
    assert_eq!(played.board(), "NC..0.");
    assert_eq!(dog(&played), "angry walking");
}

#[test]
fn only_one_dog_bites_in_a_turn_whatever_a_bite_does() {
    let played = modded("dog.bite", "store.bites = (store.bites or 0) + 1", "ACA / .N.", "..");
    assert_eq!(played["store"]["bites"], 2);
    assert_eq!(played.field("cat", "lives"), 9);
}

#[test]
fn a_dog_that_cannot_chase_still_barks_and_bites() {
    assert_eq!(modded("dog.chase", "", "NC..0", "...").board(), "NP..0");
    assert_eq!(modded("dog.chase", "", "NC..0", ".EE").field("cat", "lives"), 8);
}

#[test]
fn a_dog_with_its_own_way_to_wander_still_barks_at_the_cat() {
    let played = modded("dog.wander", GO_EAST, "0........CN", "...");
    assert_eq!(played.board(), "..0......PN");
    assert_eq!(dog(&played), "angry barking");
}

#[test]
fn the_hooks_of_every_game_can_be_replaced_without_losing_points_rests_or_sleep() {
    for hook in ["level.start", "turn.end"] {
        let played = modded(hook, "store.called = true", "ZC...N", "EEE MM E");
        assert_eq!(played["store"]["called"], true);
        assert_eq!((&played["turn"], &played["score"]), (&5.into(), &440.into()), "{hook}");
        assert_eq!(dog(&played), "happy sleeping");
    }
}
