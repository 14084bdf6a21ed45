//! Text Monster: how typed lines are read.

use crate::common::{Home, Played, level};
use crate::{held, location};

/// Types lines into a game, and returns what it printed and the save that it left. Death leaves none.
#[track_caller]
fn typed(home: &Home, target: &str, lines: &str) -> (String, Played) {
    let printed =
        home.piped(&["play", target, "--plain", "--name", "Ann"], &format!("{lines}\nquit\n")).ok().out;
    let loaded = home.straycat(&["run", target, "--name", "Ann", "--load", "--json"]);
    assert_eq!(loaded.code, 0, "the hero did not survive {lines:?}:\n{printed}");
    (printed, Played(loaded.json()))
}

#[track_caller]
fn original(lines: &str) -> (String, Played) {
    typed(&Home::new(), "monster/original", lines)
}

/// Walks unarmed into a monster's room, where `f` kills and so does the letter of the way on.
#[track_caller]
fn facing_a_monster(way: &str, line: &str) -> (String, Played) {
    let home = Home::new();
    home.write("lair.yaml", level("monster", ".MHMP", ""));
    typed(&home, "lair.yaml", &format!("{way}\n{line}"))
}

#[test]
fn a_line_is_trimmed_and_read_in_any_case_and_one_word_counts_by_its_first_letter() {
    for line in ["l", "L", "Left", "lfet", "  LEFT\t", "left\r", "lr"] {
        assert_eq!(location(&original(&format!("r\nr\n{line}")).1, "hero"), "B1", "{line:?}");
    }
}

#[test]
fn every_command_answers_to_its_first_letter() {
    let (_, played) = original("rihgt\ngarb\nr\nr\nr\ndwon\nupp\nd\nl\nl\nl\nfihgt");
    assert_eq!(location(&played, "hero"), "B2");
    assert_eq!(played.all("monster").len(), 2);
    assert_eq!(played["turn"], 12);
}

#[test]
fn an_empty_or_unknown_line_gets_a_hint_and_takes_no_turn() {
    for line in ["", "   ", "xyzzy", "42", "über", "猫"] {
        let (printed, played) = original(line);
        assert!(printed.contains("left, right, up, down, grab, fight"), "{printed}");
        assert_eq!(played["turn"], 0, "{line:?}");
    }
}

#[test]
fn words_for_running_away_go_back_the_way_the_hero_came() {
    for line in
        ["run", "flee", "back", "go back", "run away", "retreat", "leave", "RUN!", "fall back", "runaway"]
    {
        for way in ["left", "right"] {
            assert_eq!(location(&facing_a_monster(way, line).1, "hero"), "C1", "{line} after going {way}");
        }
    }
}

#[test]
fn a_phrase_with_a_direction_goes_that_way() {
    for line in ["go left", "Go  Left", "run left", "flee left", "walk to the left"] {
        assert_eq!(location(&facing_a_monster("right", line).1, "hero"), "C1", "{line}");
    }
    assert_eq!(location(&original("go right\nr\nr\nr\ngo down").1, "hero"), "E2");
}

#[test]
fn words_that_ask_or_need_explaining_never_kill_by_their_first_letter() {
    let lines = ["look", "look around", "listen", "load", "list", "rest", "read", "rules", "feed", "forward"];
    for line in lines.into_iter().chain(["inventory", "help", "save", "drop", "go"]) {
        let way = if line.starts_with('l') { "left" } else { "right" };
        assert_eq!(facing_a_monster(way, line).1["turn"], 1, "{line}");
    }
}

#[test]
fn a_known_word_is_still_known_with_a_question_mark_after_it() {
    assert_eq!(facing_a_monster("left", "look?").1["turn"], 1);
    assert_eq!(location(&facing_a_monster("right", "run?").1, "hero"), "C1");
}

#[test]
fn look_describes_the_room_again() {
    let times = |lines| original(lines).0.matches("A sword lies here").count();
    assert_eq!(times("r\nlook"), times("r") + 1);
}

#[test]
fn take_grabs_and_inventory_lists_what_was_taken() {
    for line in ["take", "take the sword", "pick up sword", "get sword"] {
        let (printed, played) = original(&format!("r\n{line}\ninventory"));
        assert_eq!(held(&played), ["sword"]);
        assert!(printed.contains("You carry a sword"), "{printed}");
    }
}

#[test]
fn drop_explains_and_does_not_take_the_stairs_down() {
    let (printed, played) = original("r\ng\nr\nr\nr\ndrop sword");
    assert_eq!(location(&played, "hero"), "E1");
    assert_eq!(held(&played), ["sword"]);
    assert!(printed.contains("never put things down"), "{printed}");
}

#[test]
fn undo_takes_a_command_back_and_does_not_take_the_stairs_up() {
    let (_, played) = original("r\nr\nr\nr\nd\nl\nr\nundo");
    assert_eq!(location(&played, "hero"), "D2");
    assert_eq!(played["turn"], 6);
}

#[test]
fn hint_names_the_next_command_and_takes_no_turn() {
    let (printed, played) = original("hint");
    assert!(printed.contains("Hint: right"), "{printed}");
    assert_eq!(played["turn"], 0);
}

#[test]
fn quit_and_exit_save_and_read_no_further() {
    for word in ["quit", "exit"] {
        assert_eq!(location(&original(&format!("r\n{word}\nr")).1, "hero"), "B1", "{word}");
    }
}

#[test]
fn a_line_may_hold_several_commands() {
    for line in [
        "r g r",
        "r, g, r",
        "r grab right",
        "Right. Grab. Right.",
        "go right, take the sword and then go right",
        "right then g and right",
    ] {
        let (_, played) = original(line);
        assert_eq!(location(&played, "hero"), "C1", "{line}");
        assert_eq!(held(&played), ["sword"], "{line}");
    }
}

#[test]
fn the_rest_of_a_line_is_dropped_after_a_refusal_and_is_never_guessed() {
    let (printed, played) = facing_a_monster("right", "grab and fight");
    assert_eq!(played["turn"], 1);
    assert!(printed.contains("Stopped there, with 1 move not played."), "{printed}");
    for line in ["look and fret", "look left and right", "look, xyzzy, right"] {
        assert_eq!(facing_a_monster("right", line).1["turn"], 1, "{line}");
    }
}

#[test]
fn phrases_about_doors_and_stairs_do_not_grab_or_guess() {
    for line in ["take the stairs", "open door", "give up", "don't go"] {
        assert_eq!(original(&format!("r r r r\n{line}")).1["turn"], 4, "{line}");
    }
    assert_eq!(location(&original("r\ntake the right door").1, "hero"), "C1");
    assert_eq!(location(&original("r r r r\ntake the stairs down").1, "hero"), "E2");
}

#[test]
fn a_sentence_that_is_not_known_does_nothing_and_says_so() {
    let lines =
        ["let me think", "left is bad", "fight or flee?", "for goodness sake", "kill left", "left 0 times"];
    for line in lines.into_iter().chain([
        "right and xyzzy",
        "fight the left monster",
        "lets see",
        "left no right",
        "go left, no, right",
    ]) {
        let (printed, played) = facing_a_monster("left", line);
        assert_eq!(played["turn"], 1, "{line}");
        assert!(printed.contains("I don't know"), "{line}: {printed}");
    }
    assert!(original("right and xyzzy").0.contains("I don't know \"xyzzy\", so I did nothing."));
}

#[test]
fn compass_words_counts_and_slips_are_understood() {
    let lines = [
        "go east\nwalk east",
        "right twice",
        "go right 2 times",
        "r\nagain",
        "right, again",
        "r 3\nwalk west",
    ];
    for line in
        lines.into_iter().chain(["go rihgt and wlak right", "please go right two times", "e\ngo right again"])
    {
        assert_eq!(location(&original(line).1, "hero"), "C1", "{line}");
    }
    for line in ["tkae the swrod", "pick it up", "take the rusty sword", "pick the sword up", "grab swords"] {
        assert_eq!(held(&original(&format!("r\n{line}")).1), ["sword"], "{line}");
    }
    assert_eq!(facing_a_monster("left", "lisetn").1["turn"], 1);
}

#[test]
fn again_repeats_what_was_typed_last_even_if_it_was_refused() {
    assert_eq!(facing_a_monster("right", "grab\nagain").1["turn"], 1);
    assert!(original("again").0.contains("nothing to do again"));
}

const PASSAGE: &str =
    "legend: { v: { kind: passage, leads: up, to: E1 } }\nparams: { floorsFromBottom: true }";

#[test]
fn a_passage_leads_one_way_to_another_column_and_floors_can_count_from_the_bottom() {
    let home = Home::new();
    home.write("tower.yaml", level("monster", "...MP/Hv...", PASSAGE));
    let (printed, played) = typed(&home, "tower.yaml", "where am I\nr\nup\nWhere am I?\ndown");
    assert_eq!(location(&played, "hero"), "E1");
    for said in ["room 1 of 5, floor 1.", "room 5 of 5, floor 2.", "no stairs down"] {
        assert!(printed.contains(said), "{printed}");
    }
    assert_eq!(home.straycat(&["solve", "tower.yaml", "--json"]).ok().json()["moves"], "r u g");
}

#[test]
fn a_passage_to_no_room_is_a_problem() {
    let home = Home::new();
    home.write("tower.yaml", level("monster", "HvP", PASSAGE));
    home.straycat(&["check", "tower.yaml"]).fails_with(&["tower.yaml", "leads to no room", "to: B2"]);
}

#[test]
fn an_idiom_does_not_grab() {
    for line in ["take a look", "take a break", "take inventory", "leave the sword", "I want the sword"] {
        assert_eq!(original(&format!("r\n{line}")).1["turn"], 1, "{line}");
    }
    assert_eq!(location(&original("I want to go right two rooms").1, "hero"), "C1");
}
