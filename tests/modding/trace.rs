//! `run --trace` says what each entity did, why, and which line decided it.

use crate::common::Output;
use crate::{YARD, home};

fn trace(body: &str, more: &[&str]) -> Output {
    let arguments = [&["run", "yard.yaml", "--mod", "mod.lua", "--moves", "E.", "--trace"], more].concat();
    home(YARD, &format!("hook('dog.turn', function(dog)\n{body}\nend)")).straycat(&arguments).ok()
}

#[test]
fn each_turn_shows_its_command_deeds_reason_and_line() {
    trace("dog:because('it is bored')\ndog:move('W'); dog.demeanor = 'angry'; dog:shout('yawn')", &[]).says(
        &[
            "Turn 1: east",
            "Dog 0: moved to K1, demeanor = angry, because it is bored  [mod.lua:2]",
            "Turn 2: wait",
            "moved to J1",
        ],
    );
}

#[test]
fn only_the_last_reason_is_shown() {
    let traced =
        trace("dog:because('of a whim')\ndog:because('of a plan')", &[]).says(&["of a plan  [mod.lua:3]"]);
    assert!(!traced.out.contains("whim"));
}

#[test]
fn a_blocked_move_in_a_tail_call_is_traced_to_its_line() {
    trace("return dog:move('N')", &[]).says(&["could not move north  [mod.lua:2]"]);
}

#[test]
fn with_json_the_trace_is_part_of_the_one_object() {
    assert!(trace("dog:because('it is bored')", &["--json"]).json()["trace"].to_string().contains("bored"));
}
