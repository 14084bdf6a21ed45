//! Rewinding, in plain play.

use proptest::prelude::*;

use crate::common::{Home, level, seeded};
use crate::{home, typed};

const LANE: &str = "C.......0/N........";
const TIRING: &str = "extend('dog', { fields = { steps = 0 } })
hook('dog.chase', function(dog, cat, previous)
  dog:because('it is keen')
  dog.steps, store.chases = dog.steps + 1, dog.steps + 1
  previous()
end)";

#[test]
fn the_history_of_an_entity_has_its_reasons_hooks_fields_and_lines() {
    typed(LANE, TIRING, "e..\n:rewind\n:store\n:history dog\n:now\n:store\n").ok().says(&[
        "Rewound to turn 2 of 3: wait",
        "{chases = 1}",
        "Turn 1, east: demeanor = angry, action = barking, because the cat is in sight",
        "Hooks: dog.turn (strut), dog.chase (mod), dog.chase (strut)",
        "Set: action barking → walking, steps 0 → 1",
        ">  3   dog:because('it is keen')",
        "Its path: I1, H1.",
        "{chases = 2}",
    ]);
    typed(LANE, TIRING, ":history dog9\n:rewind 99\n").ok().says(&[
        "Nobody is called `dog9`",
        "Dog 0",
        "turn 0 of 0",
    ]);
}

#[test]
fn a_saved_game_can_be_rewound_and_looking_does_not_change_it() {
    let home = home(LANE, "");
    let play = |lines: &str| home.piped(&["play", "yard.yaml", "--name", "Ada"], lines).ok();
    play("ee\n");
    let before = home.read("saves/Ada.yaml");
    play(":rewind 0\nmap\n:forward\n:history cat\n").says(&["C . . . . . . . 0", "turn 1 of 2"]);
    assert_eq!(home.read("saves/Ada.yaml"), before);
}

#[test]
fn a_run_of_a_program_and_a_typed_game_are_rewound_too() {
    let home = Home::new();
    home.piped(&["play", "monster"], "r g r\n:rewind 1\ninventory\n:#hero:items()\nr\n").ok().says(&[
        "turn 1 of 3: right",
        "\n0\n",
        "take over from turn 1",
    ]);
    home.piped(&["play", "runcat"], ":cat.facing\n:keep cat:remove()\n")
        .ok()
        .says(&["right\n", "Nothing can be kept"]);
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn taking_over_is_as_if_the_later_moves_had_never_been_made(moves in "[.m]{2,8}", turn in 0..8usize, seed in 0..99u8) {
        let (home, turn, seed) = (Home::new(), turn % moves.len(), seed.to_string());
        home.write("yard.yaml", level("strut", "C.........0/.........1./N..........", "params: { dog: { sight: 1 } }"));
        let lines = format!("{moves}\n:rewind {turn}\neee\nundo\n");
        home.piped(&["play", "yard.yaml", "--seed", &seed, "--name", "Ada"], &lines).ok();
        let loaded = home.run(&["yard.yaml", "--name", "Ada", "--load", "--record", "taken.yaml"]);
        let straight = home.run(&["yard.yaml", "--seed", &seed, "--moves", &format!("{} e e", &moves[..turn]), "--record", "straight.yaml"]);
        prop_assert_eq!(loaded.state(), straight.state());
        prop_assert_eq!(home.read("taken.yaml"), home.read("straight.yaml"));
    }
}
