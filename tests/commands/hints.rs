//! A hint helps, and changes nothing but the mark on the score.

use crate::common::Home;
use crate::{straycat, yard};

#[test]
fn a_hint_gives_the_next_move_and_the_length_of_the_win() {
    yard("C*N/...")
        .piped(&["play", "yard.yaml"], "hint\ns\nhint\n")
        .ok()
        .says(&["Hint: south. There is a win in 4 turns.", "Hint: east. There is a win in 3 turns."]);
}

#[test]
fn a_hint_says_when_there_is_no_way_to_win() {
    let home = Home::new();
    home.write("yard.yaml", "map: C..N\nparams: { maxTurns: 3 }\n");
    home.piped(&["play", "yard.yaml"], "wait\nhint\n").ok().says(&["no way to win"]);
}

#[test]
fn a_hint_says_what_the_win_costs() {
    let home = Home::new();
    home.write(
        "toll.lua",
        "hook('turn.command', function(_, previous)
          previous()
          local cat = world.first('cat')
          if cat.x == 2 then cat.lives = cat.lives - 2 end
        end)",
    );
    home.write("yard.yaml", "map: C..N\n");
    let hinted = home.piped(&["play", "yard.yaml", "--mod", "toll.lua"], "hint\ne\nhint\n").ok();
    hinted.says(&["a win in 3 turns, but it costs 2 lives.", "a win in 2 turns."]);
}

#[test]
fn the_other_games_give_hints_too() {
    Home::new().piped(&["play", "monster/original"], "right\nhint\n").ok().says(&["Hint: grab."]);
    Home::new().piped(&["play", "runcat"], "hint\n").ok().says(&["right in slot 1 of main"]);
}

#[test]
fn a_hint_leaves_the_world_and_the_dice_alone_and_marks_the_score() {
    let home = yard("C............0./N..............");
    let after = |name, lines| {
        home.piped(&["play", "yard.yaml", "--name", name], lines).ok();
        home.run(&["yard.yaml", "--name", name, "--load", "--moves", "...."]).state()
    };
    assert_eq!(after("Ada", "wait\nhint\nwait\n"), after("Bo", "wait\nwait\n"));
    let scores = straycat(&home, "scores --json").ok().json();
    assert_eq!(scores["scores"][1]["name"], "Ada");
    assert_eq!(scores["scores"][1]["marks"][0], "hints");
}
