//! `check MOD` names the state that a save would lose.

use crate::common::{Home, Output};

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
