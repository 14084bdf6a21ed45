//! Travel: ordinary moves, up to the first reaction.

use crate::common::{Home, level, play};
use crate::{location, yard};

#[test]
fn travel_goes_round_trees_to_a_cell_or_to_the_catnip() {
    for moves in ["travel:C1", "travel C1", "travel to c1"] {
        assert_eq!(location(&yard("C*..N/.....", moves), "cat"), "C1");
    }
    assert_eq!(yard("C*..N/.....", "travel")["outcome"], "won");
}

#[test]
fn travel_stops_before_a_watched_cell_and_then_at_the_bark() {
    let watched = |moves| {
        play(
            "strut",
            "C.......N/........./......m..",
            "mods: [breeds]\nlegend: { m: { kind: mutt, facing: N } }",
            moves,
        )
    };
    assert!(watched("travel").said().contains("You stop before E1: a dog sees here."));
    assert_eq!(location(&watched("travel travel"), "cat"), "E1");
}

#[test]
fn travel_never_steps_into_a_bite_and_refuses_what_is_no_place() {
    let held = yard("C..N/..A.", "travel");
    assert_eq!((held["turn"].as_i64(), held.said().contains("B1 is in danger")), (Some(0), true));
    for moves in ["travel:Z9", "travel:up", "travel:B1"] {
        assert_eq!(yard("C*./..N", moves)["turn"], 0, "{moves}");
    }
}

#[test]
fn travel_is_recorded_as_steps() {
    let home = Home::new();
    home.write("yard.yaml", level("strut", "C..N", "")).run(&[
        "yard.yaml",
        "--moves",
        "travel",
        "--record",
        "walk.yaml",
    ]);
    assert_eq!(
        (home.read("walk.yaml").matches("east |").count(), !home.read("walk.yaml").contains("travel")),
        (3, true)
    );
}
