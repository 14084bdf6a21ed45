//! Stray Cat Strut: the cast, and each of the cat's commands.

use crate::common::{Home, Played, level, play};
use crate::{dog, location, yard};

fn numbers(played: &Played) -> Vec<i64> {
    played.all("dog").iter().map(|dog| dog["fields"]["number"].as_i64().unwrap()).collect()
}

#[test]
fn the_cast_starts_in_its_default_state() {
    let played = yard("C*# / 3 N", "");
    assert_eq!(played.board(), "C*# / 3.N");
    for (kind, at) in [("cat", "A1"), ("tree", "B1"), ("fence", "C1"), ("dog", "A2"), ("catnip", "C2")] {
        assert_eq!(location(&played, kind), at);
    }
    assert_eq!(played.field("cat", "lives"), 9);
    assert_eq!(played.field("cat", "attitude"), "calm");
    assert_eq!(played.field("cat", "response"), "meow");
    assert_eq!(played.field("dog", "lives"), 1);
    assert_eq!(dog(&played), "happy walking");
    assert_eq!(numbers(&played), [3]);
}

#[test]
fn a_d_takes_the_lowest_number_that_is_free_anywhere_on_the_map() {
    assert_eq!(yard("CDD0D2N", "").board(), "C13042N");
}

#[test]
fn the_cat_steps_one_cell_by_letter_or_word_in_any_case() {
    for (spellings, after) in [
        (["N", "n", "North"], ".C. / ... / ..N"),
        (["E", "e", "EAST"], "... / ..C / ..N"),
        (["S", "s", "south"], "... / ... / .CN"),
        (["W", "w", "west"], "... / C.. / ..N"),
    ] {
        for moves in spellings {
            assert_eq!(yard("... / .C. / ..N", moves).board(), after, "{moves}");
        }
    }
}

#[test]
fn a_step_into_a_tree_a_fence_a_dog_or_the_edge_is_refused_and_no_dog_acts() {
    for (step, why) in [("W", "tree"), ("S", "fence"), ("E", "dog"), ("N", "ends")] {
        let played = yard("*C0 / .#N", step);
        assert_eq!(played.board(), "*C0 / .#N");
        assert_eq!(played["turn"], 0);
        assert_eq!(dog(&played), "happy walking");
        assert!(played.said().contains(why), "{}", played.said());
    }
}

#[test]
fn reaching_the_catnip_ends_the_level_before_any_dog_can_bite() {
    let played = yard("CNA", "E W W");
    assert_eq!(played["outcome"], "won");
    assert_eq!(played["turn"], 1);
    assert_eq!(played.field("cat", "lives"), 9);
}

#[test]
fn waiting_passes_the_turn() {
    let played = yard("C.N", ". wait");
    assert_eq!(played["turn"], 2);
    assert_eq!(played.board(), "C.N");
}

#[test]
fn the_response_is_the_last_one_used() {
    for (moves, response) in [("H", "hiss"), ("H.", "hiss"), ("HM", "meow"), ("HC", "claw")] {
        assert_eq!(yard("NC0", moves).field("cat", "response"), response, "{moves}");
    }
}

#[test]
fn a_meow_puts_every_dog_to_sleep_now_and_for_two_more_turns() {
    let rows = "NCA..................1";
    for moves in ["M", "M.", "M.."] {
        let played = yard(rows, moves);
        assert_eq!(played.board(), "NC0..................1");
        assert!(played.all("dog").iter().all(|dog| dog["fields"]["action"] == "sleeping"), "{moves}");
        assert_eq!(dog(&played), "angry sleeping");
        assert_eq!(played.all("dog")[1]["fields"]["demeanor"], "happy");
    }
    assert_eq!(yard(rows, "M...").field("cat", "lives"), 8);
}

#[test]
fn a_meow_calms_a_panicking_cat() {
    assert_eq!(yard("C.N", "H").board(), "P.N");
    assert_eq!(yard("C.N", "HM").board(), "C.N");
}

#[test]
fn a_hiss_backs_each_near_dog_off_and_costs_it_the_turn() {
    let played = yard("..... / ..A.. / .AC.. / ...A. / N....", "H");
    assert_eq!(played.board(), "..0.. / ..... / 1.P.. / ....2 / N....");
    assert_eq!(dog(&played), "angry walking");
    assert_eq!(played.field("cat", "lives"), 9);
}

#[test]
fn a_dog_that_backed_off_acts_again_on_the_next_turn() {
    assert_eq!(yard("NCA.", "H").board(), "NP.0");
    assert_eq!(yard("NCA.", "H.").board(), "NP0.");
}

#[test]
fn a_dog_backs_off_north_east_south_or_west_in_that_order() {
    assert_eq!(yard("... / .0. / C.N", "H").board(), ".0. / ... / P.N");
    assert_eq!(yard(".*. / .0. / C.N", "H").board(), ".*. / ..0 / P.N");
    assert_eq!(yard("N.C / .0. / ...", "H").board(), "N.P / ... / .0.");
    assert_eq!(yard("N.C / .0. / .*.", "H").board(), "N.P / 0.. / .*.");
}

#[test]
fn a_hiss_moves_a_sleeping_dog_without_waking_it() {
    let played = yard("NCZ.", "H.");
    assert_eq!(played.board(), "NP.0");
    assert_eq!(dog(&played), "happy sleeping");
}

#[test]
fn a_hiss_leaves_a_dog_that_is_not_near_alone() {
    assert_eq!(yard("NC.A.", "H").board(), "NP0..");
}

#[test]
fn a_cornered_dog_stays_and_keeps_its_turn() {
    // The cells north and south of it are free, but near the cat, and the catnip blocks dogs.
    let played = yard("... / CAN / ...", "H");
    assert_eq!(played.board(), "... / P0N / ...");
    assert_eq!(played.field("cat", "lives"), 8);
}

#[test]
fn a_claw_is_refused_unless_the_cat_is_in_a_panic_and_a_dog_is_near() {
    for (rows, why) in [("NC0....", "panic"), ("NP.0...", "near")] {
        let played = yard(rows, "C");
        assert_eq!(played.board(), rows);
        assert_eq!(played["turn"], 0);
        assert_eq!(played.field("cat", "response"), "meow");
        assert!(played.said().contains(why), "{}", played.said());
    }
}

#[test]
fn a_clawed_dog_and_its_puppy_land_four_steps_away_in_their_default_state_and_do_not_act() {
    let home = Home::new();
    home.write("yard.yaml", level("strut", "NPA....", crate::DOGS));
    let mut boards: Vec<String> = (0..12)
        .map(|seed| {
            let played = home.run(&["yard.yaml", "--moves", "C", "--seed", &seed.to_string()]);
            for dog in played.all("dog") {
                assert_eq!(dog["fields"]["demeanor"], "happy");
                assert_eq!(dog["fields"]["action"], "walking");
            }
            played.board()
        })
        .collect();
    boards.sort();
    boards.dedup();
    assert_eq!(boards, ["NP...01", "NP...10"]);
}

#[test]
fn a_clawed_dog_and_its_puppy_both_act_on_the_next_turn() {
    let played = yard("NPZ....", "C.");
    let actions: Vec<_> = played.all("dog").iter().map(|dog| &dog["fields"]["action"]).collect();
    assert_eq!(actions, ["barking", "barking"]);
}

#[test]
fn each_near_dog_is_clawed_and_puppies_take_the_lowest_free_numbers() {
    let played = yard("0........... / .P2.5....... / N...........", "C");
    assert_eq!(numbers(&played), [0, 2, 5, 1, 3]);
    assert_eq!(played.all("dog")[2]["location"], "E2");
}

#[test]
fn puppies_land_closer_when_the_yard_has_no_cell_four_steps_away() {
    let played = yard("NP0..", "C");
    assert_eq!(numbers(&played), [0, 1]);
    assert_eq!(played.board().matches(['0', '1']).count(), 2);
}

#[test]
fn no_puppy_is_born_once_there_are_ten_dogs() {
    assert_eq!(yard("NP0......12345678", "C").all("dog").len(), 10);
    let full = yard("NP0......123456789", "C");
    assert_eq!(full.all("dog").len(), 10);
    assert_ne!(location(&full, "dog"), "C1");
}

#[test]
fn with_no_free_cell_a_clawed_dog_is_reset_where_it_stands() {
    let played = yard("NPA", "C");
    assert_eq!(played.board(), "NP0");
    assert_eq!(dog(&played), "happy walking");
    assert_eq!(played.field("cat", "lives"), 9);
}

#[test]
fn v_saves_x_saves_and_leaves_and_s_is_always_south() {
    let home = Home::new();
    home.write("yard.yaml", level("strut", "C. / .. / .. / .. / .N", ""));
    let resumed = |name| home.run(&["yard.yaml", "--name", name, "--load"]);
    home.piped(&["play", "yard.yaml", "--plain", "--name", "Ann"], "s\nv\n").ok().says(&["Saved"]);
    assert_eq!(location(&resumed("Ann"), "cat"), "A2");
    home.piped(&["play", "yard.yaml", "--plain", "--name", "Bo"], "s\nS\nX\ns\n").ok();
    assert_eq!(location(&resumed("Bo"), "cat"), "A3");
}

#[test]
fn the_length_of_a_meow_is_a_param() {
    let after = |moves| dog(&play("strut", "NC0", "params: { meow: { sleep: 0 } }", moves));
    assert_eq!(after("M"), "happy sleeping");
    assert_eq!(after("M."), "angry growling");
}
