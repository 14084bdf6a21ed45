//! `check` and `solve` name the state that a save would lose.

use crate::common::{Home, Output, level};

fn check(declaration: &str, each_turn: &str) -> Output {
    let script = format!("{declaration}\nhook('turn.end', function(previous) previous(); {each_turn} end)");
    Home::new().write("mod.lua", script).straycat(&["check", "mod.lua"])
}

#[test]
fn a_local_that_changes_is_named_with_its_file_and_the_fix() {
    check("local steps = 0", "steps = steps + 1").fails_with(&["`steps`", "mod.lua:1:", "`store`"]);
}

#[test]
fn a_change_deep_inside_a_table_is_named() {
    check("local log = { by = { turn = {} } }", "log.by.turn[world.turn] = true").fails_with(&["`log`"]);
}

#[test]
fn a_global_that_changes_is_named() {
    check("Total = 0", "Total = Total + 1").fails_with(&["`Total`"]);
}

#[test]
fn a_counter_inside_a_closure_is_named() {
    let counter = "local tick = (function() local count = 0; return function() count = count + 1 end end)()";
    check(counter, "tick()").fails_with(&["`count`"]);
}

#[test]
fn a_local_that_is_set_only_when_the_level_starts_is_named() {
    let start = "local prize\nhook('level.start', function() prize = math.random(9) end)";
    check(start, "award(prize)").fails_with(&["`prize`"]);
}

#[test]
fn a_local_that_only_the_mods_own_command_changes_is_named() {
    let command = "local zaps = 0\ncommand('zap', { key = 'z' }, function() zaps = zaps + 1 end)";
    check(command, "").fails_with(&["`zaps`"]);
}

#[test]
fn constants_and_store_pass() {
    check("local STEP = { by = 2 }", "store.n = (store.n or 0) + STEP.by").ok().says(&["no hidden state"]);
}

#[test]
fn an_error_in_a_later_turn_is_reported_with_its_seed() {
    check("", "assert(world.turn < 5, 'too late')").fails_with(&["too late", "mod.lua:2:", "--seed"]);
}

fn yard(rows: &str, more: &str, script: &str) -> Home {
    let home = Home::new();
    home.write("level.yaml", level("strut", rows, &format!("mods: [mod.lua]\n{more}")))
        .write("mod.lua", script);
    home
}

#[test]
fn hidden_state_that_decides_a_level_is_named_in_place_of_a_verdict() {
    for (declaration, counter) in [("local meows = 0", "meows"), ("local meows = { n = 0 }", "meows.n")] {
        let script = format!(
            "{declaration}
            hook('cat.meow', function() {counter} = {counter} + 1; if {counter} == 30 then world.first('fence'):remove() end end)"
        );
        let home = yard("C.#N", "", &script);
        for command in ["solve", "check"] {
            let output = home.straycat(&[command, "level.yaml"]).fails_with(&["`meows`", "mod.lua:1:"]);
            assert!(!output.out.contains("unwinnable") && !output.err.contains("cannot be won"));
        }
        assert!(home.piped(&["play", "level.yaml"], "hint\n").out.contains("no win is in sight"));
    }
}

#[test]
fn a_variable_that_changes_back_in_the_next_turn_is_named() {
    let script = "local wasThere = false
        hook('turn.end', function() wasThere = world.turn >= 0 and world.first('cat').location == 'B1' end)";
    yard("C..#N", "params: { maxTurns: 6 }", script)
        .straycat(&["solve", "level.yaml"])
        .fails_with(&["`wasThere`"]);
}

#[test]
fn a_win_that_is_found_in_spite_of_hidden_state_is_not_called_the_shortest() {
    let home =
        yard("C..N", "solution: EEE", "local turns = 0\nhook('turn.end', function() turns = turns + 1 end)");
    let solved = home.straycat(&["solve", "level.yaml"]).ok().says(&["3 turns, the best found"]);
    assert!(solved.err.contains("mod.lua:1: `turns` changes"), "{}", solved.err);
    home.straycat(&["check", "level.yaml"]).fails_with(&["`turns`"]);
}

#[test]
fn hidden_state_voids_the_verdict_on_a_program_too() {
    let home = Home::new();
    home.write("level.yaml", level("runcat", "C.L/###", "mods: [mod.lua]"));
    home.write(
        "mod.lua",
        "local steps = 0\nhook('turn.end', function(previous) previous(); steps = steps + 1 end)",
    );
    home.straycat(&["solve", "level.yaml"]).fails_with(&["`steps`"]);
}
