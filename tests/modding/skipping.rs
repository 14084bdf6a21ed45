//! The player sits out turns as any entity does.

use crate::common::{Home, level, play};
use crate::modded;

const STUCK: &str = "hook('level.start', function() world.first('cat').skip = 2 end)\n";

#[test]
fn the_player_sits_out_while_skip_counts_down() {
    for (moves, board, skip) in [("E", "C..N", 1), ("NN", "C..N", 0), ("EEE", ".C.N", 0)] {
        let played = modded("C..N", STUCK, moves);
        assert_eq!(
            (played.board().as_str(), played.field("cat", "skip").as_i64().unwrap_or(0)),
            (board, skip)
        );
        assert_eq!(played["turn"], moves.len());
    }
}

#[test]
fn a_skip_that_is_set_in_a_turn_starts_with_the_next() {
    let script = "hook('cell.enter', function(cat) cat.skip = 1 end)
        hook('cat.turn', function() say('up') end); hook('cat.idle', function() say('idle') end)";
    let played = modded("C...N", script, "EEE");
    assert_eq!(played.board(), "..C.N");
    assert_eq!(played.said(), "up\nYou sit this turn out.\nidle\nup");
}

#[test]
fn the_rules_go_on_around_a_player_who_sits_out() {
    let legend = "legend: { C: { kind: cat, skip: 2 }, A: { kind: dog, demeanor: angry } }";
    assert_eq!(play("strut", "ACA/..N", legend, "SS").field("cat", "lives"), 7);
}

#[test]
fn a_rule_against_waiting_does_not_keep_the_player_sitting() {
    let script = format!("{STUCK}hook('command.wait', function() refuse('No.') end)");
    assert_eq!(modded("C..N", &script, "EEE").board(), ".C.N");
}

#[test]
fn the_player_of_a_game_with_no_wait_sits_out_too() {
    let played = play("monster", "H.P", "legend: { H: { kind: hero, skip: 1 } }", "right right");
    assert_eq!(played.board(), ".HP");
}

#[test]
fn the_solver_waits_for_the_player() {
    let home = Home::new();
    home.write("yard.yaml", level("strut", "C.N", "legend: { C: { kind: cat, skip: 3 } }"));
    assert_eq!(
        home.straycat(&["solve", "yard.yaml", "--json"]).ok().json()["moves"]
            .as_str()
            .unwrap()
            .split(' ')
            .count(),
        5
    );
}

#[test]
fn a_kind_that_only_idles_counts_down() {
    let script = "hook('tree.idle', function(tree) print(tree.skip) end)
        hook('level.start', function() world.first('tree').skip = 2 end)";
    assert_eq!(modded("C.N*", script, "...").said(), "1\n0");
}
