//! The dogs of Nine Yards, as a mod in anyone's level.

use crate::common::{Home, Played, play};
use crate::location;

/// Every dog faces west.
#[track_caller]
fn yard(rows: &str, moves: &str) -> Played {
    let breeds = [
        ("m", "mutt"),
        ("t", "terrier"),
        ("b", "bulldog"),
        ("c", "chihuahua"),
        ("o", "sheepdog"),
        ("h", "bloodhound"),
    ];
    let legend = breeds.map(|(token, kind)| format!("{token}: {{ kind: {kind}, facing: W }}")).join(", ");
    play("strut", rows, &format!("mods: [breeds]\nlegend: {{ {legend} }}"), moves)
}

#[test]
fn a_mutt_sees_four_cells_ahead_and_nothing_behind() {
    for (rows, mood) in
        [("NC...m", "angry"), ("C....mN", "happy"), ("NmC", "happy"), ("NC%.m", "happy"), ("NC#.m", "angry")]
    {
        assert_eq!(yard(rows, "wait").field("mutt", "demeanor"), mood, "{rows}");
    }
}

#[test]
fn tall_grass_hides_the_cat_from_all_but_a_near_dog() {
    assert_eq!(yard("NC\".m", "E").field("mutt", "demeanor"), "happy");
    assert_eq!(yard("NC\"m", "E").field("mutt", "demeanor"), "angry");
}

#[test]
fn a_terrier_crouches_and_then_charges_to_the_end_of_its_line() {
    let rows = "..C....t/N.......";
    assert_eq!(location(&yard(rows, "wait"), "terrier"), "H1");
    assert_eq!(location(&yard(rows, "wait S"), "terrier"), "A1");
    assert_eq!(yard(rows, "wait wait").field("cat", "lives"), 8);
}

#[test]
fn a_bulldog_stops_at_the_end_of_its_chain_and_ignores_a_hiss() {
    let chased = yard("NC...b", "......");
    assert_eq!((location(&chased, "bulldog"), chased.field("cat", "lives").as_i64()), ("D1", Some(9)));
    assert_eq!(yard("NCb..", "hiss").field("cat", "lives"), 8);
}

#[test]
fn a_bloodhound_steps_every_second_turn_until_the_cat_is_in_water() {
    assert_eq!(location(&yard("NC......h", "...."), "bloodhound"), "G1");
    assert_eq!(location(&yard("NC~.....h", "E..."), "bloodhound"), "I1");
}

#[test]
fn a_chihuahua_never_bites_and_its_bark_wakes_a_sheepdog_that_no_meow_stops() {
    assert_eq!(yard("NCc", "....").field("cat", "lives"), 9);
    assert_eq!(yard("NC.o", "....").field("sheepdog", "demeanor"), "happy");
    assert_eq!(location(&yard(".Cc....o/N.......", "wait meow"), "sheepdog"), "F1");
}

#[test]
fn the_endless_yards_take_the_breeds_as_a_mod() {
    let played =
        Home::new().run(&["strut", "--mod", "breeds", "--seed", "1", "--level", "8", "--moves", "....."]);
    let dogs =
        played["entities"].as_array().unwrap().iter().filter(|entity| !entity["fields"]["facing"].is_null());
    assert_eq!((dogs.count(), played.all("dog").len()), (8, 0));
}

#[test]
fn a_clawed_dog_has_a_pup_which_starts_happy() {
    let played = yard("NCm../.....", "wait claw meow");
    assert_eq!((played.all("pup").len(), played.field("pup", "demeanor").as_str()), (1, Some("happy")));
}

#[test]
fn a_dog_is_what_is_in_the_way_and_not_the_ground_that_it_has_walked_onto() {
    let more = "mods: [breeds]\nlegend: { m: { kind: mutt, facing: N, round: [C1] } }";
    let bumped = play("strut", "m,./NC.", more, "wait north");
    assert!(bumped.said().contains("A mutt is in the way."), "{}", bumped.said());
}
