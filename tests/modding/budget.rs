//! One budget for every command, and errors that say which limit was met, and where.

use crate::common::{Home, level};
use crate::{assert_fails, assert_refused, modded};

/// Two levels, so that `check` uses threads. One step wins each, and runs `body` from line 2.
fn home_with(body: &str) -> Home {
    let (home, yard) = (Home::new(), level("strut", "CN", "mods: [mod.lua]\nparams: { commands: [east] }"));
    home.write("yards/mod.lua", format!("hook('command.east', function(previous)\n{body}\nprevious() end)"));
    home.write("yards/1.yaml", &yard).write("yards/2.yaml", &yard);
    home
}

const COMMANDS: [&[&str]; 3] = [
    &["run", "yards/1.yaml", "--moves", "E"],
    &["solve", "yards/1.yaml"],
    &["sim", "yards/1.yaml", "--games", "1", "--threads", "2"],
];

#[test]
fn every_command_allows_what_is_just_inside_the_budget() {
    let home = home_with("local s = 0; for i = 1, 2990000 do s = s + i + i + i + i + i + i + i + i + i end");
    for command in COMMANDS {
        home.straycat(command).ok();
    }
    home.straycat(&["check", "yards/1.yaml"]).ok();
}

#[test]
fn every_command_stops_what_is_past_the_budget() {
    let home = home_with("local s = 0; for i = 1, 3200000 do s = s + i + i + i + i + i + i + i + i + i end");
    for command in COMMANDS {
        home.straycat(command).fails_with(&["mod.lua:2:", "30 million instructions"]);
    }
}

#[test]
fn a_script_calls_as_deeply_on_any_thread() {
    let home = home_with(
        "local function dive(n) if n > 0 then ('a'):gsub('a', function() dive(n - 1) end) end end dive(180)",
    );
    for command in COMMANDS {
        home.straycat(command).ok();
    }
    home.straycat(&["check", "yards"]).ok();
}

#[test]
fn the_search_for_hidden_state_does_not_spend_the_scripts_budget() {
    let home = Home::new();
    let script = "local TEXT, ALL = ('x'):rep(1e6), {}; for i = 1, 24 do ALL[i] = TEXT end
        hook('level.start', function() store.count = #ALL; error('it got this far') end)";
    home.write("mod.lua", script).straycat(&["check", "mod.lua"]).fails_with(&["it got this far"]);
}

#[test]
fn a_memory_error_names_the_line_that_was_running() {
    let grow =
        "local s = ('x'):rep(1e6)\nlocal function same(a) return a end\nwhile true do\ns = same(s) .. s\nend";
    assert_fails(grow, &["mod.lua:6:", "64 MiB", "in the hook `command.probe`"]);
    assert_fails(&format!("pcall(function() {grow} end)"), &["mod.lua:6:", "64 MiB"]);
    assert_refused(grow, &["mod.lua:4:", "64 MiB"]);
    for command in COMMANDS {
        home_with(grow).straycat(command).fails_with(&["mod.lua:5:", "64 MiB"]);
    }
}

#[test]
fn endless_recursion_names_the_line_that_was_running() {
    for call in ["again()", "('a'):gsub('a', again)", "level.bestOf(1, again)", "call('command.probe')"] {
        assert_fails(
            &format!("\nlocal function again() {call} end\nagain()"),
            &["mod.lua:4:", "calling itself"],
        );
    }
}

#[test]
fn garbage_does_not_count_against_the_memory_limit() {
    for text in
        ["('x'):rep(1 << 21)", "table.concat(kept, '', 1, 2)", "kept[1]:upper()", "('%s.'):format(kept[1])"]
    {
        let script = format!(
            "local kept = {{}}; for i = 1, 48 do kept[i] = ('x'):rep(1 << 20) end
            hook('turn.end', function() for i = 1, 20000 do local _ = {{ i }} end; assert({text}) end)"
        );
        assert_eq!(modded("C..N", &script, &"wait ".repeat(40))["turn"], 40, "{text}");
    }
}
