//! No files, processes or bytecode, and every runaway ends in an error.

use crate::common::Home;
use crate::{assert_fails, assert_refused, printed};

#[test]
fn files_processes_and_loaders_are_left_out() {
    for name in ["io", "os", "load", "loadfile", "dofile", "debug", "package", "coroutine"] {
        assert_fails(&format!("print({name})"), &[name, "sandbox"]);
    }
    assert_fails("collectgarbage()", &["collectgarbage"]);
    assert_fails("string.dump(print)", &["dump"]);
    assert_fails("print(('').dump(print))", &["dump"]);
}

#[test]
fn bytecode_does_not_load() {
    assert_refused("\x1bLuaT\x01", &["mod.lua", "binary"]);
}

#[test]
fn require_stays_among_the_scripts() {
    assert_refused("require('../secret')", &["not the name of a script"]);
    assert_refused("require('os')", &["mod.lua:1:"]);
}

#[test]
fn an_endless_loop_is_stopped_at_its_line() {
    assert_fails("repeat until false", &["mod.lua:3:", "budget"]);
}

#[test]
fn an_endless_loop_at_the_top_level_is_stopped() {
    assert_refused("\n::again:: goto again", &["mod.lua:2:", "budget"]);
}

#[test]
fn pcall_and_xpcall_do_not_swallow_the_budget() {
    let spin = "function() repeat until false end";
    assert_fails(&format!("repeat pcall({spin}) until false"), &["mod.lua:3:", "budget"]);
    assert_fails(&format!("repeat xpcall({spin}, {spin}) until false"), &["mod.lua:3:", "budget"]);
}

#[test]
fn pcall_does_not_swallow_the_memory_limit() {
    assert_fails("pcall(function() local s = 'x'; while true do s = s .. s end end)", &["mod.lua", "limit"]);
}

#[test]
fn finalizers_are_refused() {
    for name in ["__gc", "__close"] {
        assert_fails(&format!("setmetatable({{}}, {{ {name} = print }})"), &[name]);
    }
    assert_refused("local guard <close> = nil", &["mod.lua:1:", "<close>"]);
}

#[test]
fn a_pattern_that_backtracks_without_end_is_stopped() {
    for usage in ["find(p)", "match(p)", "gsub(p, '')", "gmatch(p)()"] {
        assert_fails(&format!("local p = '.-.-.-.-.-z'; ('y'):rep(400):{usage}"), &["mod.lua:3:"]);
    }
}

#[test]
fn huge_work_in_one_library_call_is_stopped() {
    for body in [
        "table.move({}, 1, 1e12, 2)",
        "string.rep('', 1e15)",
        "table.unpack({}, 1, 1e9)",
        "table.insert(setmetatable({}, { __len = function() return 1 << 50 end }), 1, 0)",
    ] {
        assert_fails(body, &["mod.lua:3:"]);
    }
}

#[test]
fn few_instructions_on_huge_strings_are_stopped() {
    assert_fails(
        "local s = ('x'):rep(4e6); while true do local _ = s .. 'y' end",
        &["budget", "processor time"],
    );
}

#[test]
fn what_a_script_piles_up_outside_lua_is_limited() {
    assert_fails("while true do say('more') end", &["1000 messages"]);
    assert_fails("local s = ('x'):rep(1e6); for i = 1, 99 do store[i] = s end", &["16 MiB"]);
    assert_fails("local s = ('x'):rep(1e7); store.all = { s, s, s, s, s, s }", &["16 MiB"]);
    assert_fails("while true do world.spawn('catnip', 'C2') end", &["mod.lua:3:"]);
}

#[test]
fn a_script_of_more_than_a_mebibyte_is_refused() {
    assert_refused(&"-- padding\n".repeat(100_000), &["mod.lua", "1 MiB"]);
}

#[test]
fn too_many_kinds_are_refused() {
    assert_refused("for n = 1, 300 do kind('sort' .. n) end", &["256"]);
}

#[test]
fn the_engines_metatables_are_out_of_reach() {
    let body = "print(getmetatable(''), getmetatable(cat), getmetatable(store), getmetatable(params))";
    assert_eq!(printed(body), "false false false false");
    assert_fails("setmetatable(cat, {})", &["cannot be changed"]);
    assert_fails("rawset(cat, 'lives', 99)", &["rawset"]);
}

#[test]
fn a_mod_cannot_change_the_library_under_the_game() {
    let script = "pcall(function() math.random = function() error('hijacked') end end)";
    crate::attempt(crate::YARD, script, "..").ok();
}

/// Searches and simulations start a turn without counting instructions, so they have their own way to stop one.
#[test]
fn a_runaway_is_stopped_in_a_simulation_and_in_a_search_too() {
    let (sim, solve) = (&["sim", "--games", "1"][..], &["solve"][..]);
    for (command, body) in [
        (solve, "while true do WORK end"),
        (solve, "repeat pcall(function() while true do WORK end end) until false"),
        (sim, "local function again() WORK return again() end again()"),
        (sim, "::again:: goto again"),
        (solve, "for _ in function() WORK return 1 end do end"),
    ] {
        // A meter's own instructions are free, so an empty loop would take five times as long to stop.
        let (home, body) = (Home::new(), body.replace("WORK", &"do local _ = 1 end ".repeat(20)));
        home.write("mod.lua", format!("hook('dog.turn', function()\n  {body}\nend)"));
        home.straycat(&[command, &["--seed", "1", "--mod", "mod.lua"]].concat())
            .fails_with(&["budget", "mod.lua:2:"]);
    }
}
