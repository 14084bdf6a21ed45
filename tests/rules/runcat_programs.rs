//! Run the Cat: routines, the limits on a program, and stars.

use crate::common::{Home, Output, level, play};
use crate::location;

fn road(steps: usize) -> String {
    format!("C{}D / {}", ".".repeat(steps - 1), "#".repeat(steps + 1))
}

fn attempt(params: &str, program: &str) -> Output {
    let home = Home::new();
    home.write("road.yaml", level("runcat", &road(1), &format!("params: {{ {params} }}")));
    home.straycat(&["run", "road.yaml", "--moves", program])
}

#[test]
fn a_routine_runs_and_then_its_caller_carries_on() {
    let played = play("runcat", &road(20), "", "main: p1 right p1; p1: p2 p2 right; p2: right right");
    assert_eq!(location(&played, "cat"), "L1");
}

#[test]
fn routines_are_separated_by_a_semicolon_or_a_new_line_and_main_may_be_left_out() {
    for program in
        ["main: p1 p1; p1: right", "p1 p1\np1: right", "P1, P1; P1: Right;", "p1: right; main: p1 p1"]
    {
        assert_eq!(play("runcat", &road(2), "", program)["outcome"], "won", "{program:?}");
    }
}

#[test]
fn a_routine_that_calls_itself_is_a_loop() {
    assert_eq!(play("runcat", &road(40), "", "p1; p1: right p1")["outcome"], "won");
}

#[test]
fn a_condition_can_call_a_routine() {
    let played = play("runcat", "...D / C.## / ####", "", "wall?p1 right wall?p1; p1: jump right");
    assert_eq!(played["outcome"], "won");
    assert_eq!(played["turn"], 3);
}

#[test]
fn an_attempt_is_lost_after_a_thousand_slots_counting_calls_and_false_conditions() {
    // Each lap is four slots, so the 250th step is slot 1,000, or 1,001 with one more slot before the loop.
    let lap = "p1: item?left item?left right p1";
    assert_eq!(play("runcat", &road(250), "", &format!("p1; {lap}"))["outcome"], "won");
    let late = play("runcat", &road(250), "", &format!("item?left p1; {lap}"));
    assert_eq!(late["outcome"], "lost");
    assert_eq!(late["turn"], 249);
}

#[test]
fn a_loop_of_nothing_but_calls_ends_and_says_why() {
    for program in ["p1; p1: p1", "p1; p1: p2 right; p2: p1 right"] {
        let played = play("runcat", &road(1), "", program);
        assert_eq!(played["outcome"], "lost");
        assert!(played.said().contains("round and round"), "{}", played.said());
    }
}

#[test]
fn main_has_twelve_slots_and_the_routines_eight_with_a_condition_taking_one() {
    for (routine, room) in [("main", 12), ("p1", 8), ("p2", 8)] {
        let start = if routine == "main" { "" } else { "right; " };
        let program = |slots| format!("{start}{routine}: {}", "wall?jump ".repeat(slots));
        attempt("", &program(room)).ok();
        attempt("", &program(room + 1)).fails_with(&[routine, &format!("{room} slots")]);
    }
}

#[test]
fn a_program_past_the_levels_slots_is_refused_before_it_runs() {
    let refused = attempt("slots: { main: 2 }", "right right right").fails_with(&["2 slots", "used 3"]);
    assert_eq!(refused.out, "");
}

#[test]
fn a_routine_with_no_slots_can_be_neither_called_nor_filled() {
    for program in ["p2", "right; p2: right"] {
        attempt("slots: { p2: 0 }", program).fails_with(&["p2"]);
    }
}

#[test]
fn a_command_or_condition_that_the_level_does_not_offer_is_refused() {
    let params = "commands: [right, 'wall?']";
    attempt(params, "wall?right right").ok();
    for (program, missing) in
        [("right jump", "no jump"), ("wall?jump", "no jump"), ("gap?right", "no gap?"), ("p1", "no p1")]
    {
        attempt(params, program).fails_with(&[missing, "right"]);
    }
}

#[test]
fn a_program_that_cannot_be_read_is_refused_with_the_reason() {
    for (program, reason) in [
        ("rihgt", "Did you mean right?"),
        ("wall?", "needs one command"),
        ("wall?gap?jump", "needs one command"),
        ("p3: right", "no routine"),
        ("p1; p1: right; p1: left", "two lists"),
    ] {
        attempt("", program).fails_with(&[reason]);
    }
}

#[test]
fn a_win_earns_three_stars_at_par_two_within_two_slots_and_one_beyond() {
    for (slots, stars) in [(1, 3), (2, 3), (3, 2), (4, 2), (5, 1), (12, 1)] {
        assert_eq!(play("runcat", &road(1), "par: 2", &"right ".repeat(slots))["score"], stars, "{slots}");
    }
}

#[test]
fn stars_count_the_slots_filled_in_every_routine_and_not_the_steps_taken() {
    assert_eq!(play("runcat", &road(30), "par: 3", "p1; p1: right p1")["score"], 3);
    assert_eq!(play("runcat", &road(30), "par: 2", "p1; p1: right p1")["score"], 2);
}

#[test]
fn stars_and_programs_are_saved_a_failed_try_costs_nothing_and_scores_shows_who_reached_what() {
    let home = Home::new();
    for number in 1..=3 {
        home.write(
            &format!("class/{number}.yaml"),
            level("runcat", &road(number), &format!("par: {number}")),
        );
    }
    home.piped(&["play", "class", "--plain", "--name", "Ann"], "left\nright\nright left right right\n").ok();
    let resumed = home.run(&["class", "--name", "Ann", "--load"]);
    assert_eq!(resumed["level"], 3);
    assert_eq!(resumed["score"], 3 + 2);
    assert!(home.read("saves/Ann.yaml").contains("right left right right"));
    home.straycat(&["scores"]).ok().says(&["Ann", "5  level"]);
}
