//! What ordinary Lua libraries expect of `require` and of the globals.

use crate::common::{Output, Played};
use crate::{YARD, assert_fails, home, modded, printed, probe};

/// Plays `p` under a mod that has these files beside it.
fn beside(script: &str, files: &[(&str, &str)]) -> Output {
    let home = home(YARD, script);
    for (name, text) in files {
        home.write(name, text);
    }
    home.straycat(&["run", "yard.yaml", "--mod", "mod.lua", "--json", "--moves", "p"])
}

#[track_caller]
fn required(name: &str, files: &[(&str, &str)]) -> String {
    let script = format!("local module = require('{name}')\n{}", probe("print(module)"));
    Played(beside(&script, files).ok().json()).said()
}

#[test]
fn a_module_is_given_its_name() {
    assert_eq!(required("named", &[("named.lua", "return ...")]), "named");
}

#[test]
fn a_module_that_returns_nothing_gives_true() {
    assert_eq!(required("quiet", &[("quiet.lua", "")]), "true");
}

#[test]
fn a_folder_is_a_module_that_names_its_parts_from_outside() {
    let files = [("box/init.lua", "return require('box.part')"), ("box/part.lua", "return 'part'")];
    assert_eq!(required("box", &files), "part");
}

#[test]
fn during_play_require_gives_only_what_has_been_loaded() {
    let (script, files) = (probe("print(require('late'))"), [("late.lua", "return 7")]);
    beside(&script, &files).fails_with(&["mod.lua:3:", "during play"]);
    assert_eq!(Played(beside(&(script + "require('late')"), &files).ok().json()).said(), "7");
}

#[test]
fn a_failed_require_suggests_a_file_beside_the_mod() {
    beside("require('helpr')", &[("helper.lua", "")]).fails_with(&["did you mean `helper`?"]);
}

#[test]
fn a_cycle_is_named_when_it_leads_to_an_error() {
    let files = [
        ("hen.lua", "local egg = require('egg')\nreturn { size = egg.size }"),
        ("egg.lua", "local hen = require('hen')\nreturn { size = hen.size }"),
    ];
    beside("require('hen')", &files).fails_with(&["egg.lua:2:", "hen.lua requires egg.lua requires hen.lua"]);
}

#[test]
fn the_names_of_other_luas_read_as_nil() {
    assert_eq!(printed("print(unpack, math.atan2, jit, setfenv)"), "nil nil nil nil");
    let script = format!("local coroutine = coroutine\n{}", probe("print(coroutine)"));
    assert_eq!(modded(YARD, &script, "p").said(), "nil");
}

#[test]
fn calling_one_says_what_to_write_and_a_misspelling_is_an_error() {
    assert_fails("unpack({})", &["mod.lua:3:", "write table.unpack"]);
    assert_fails("math.atan2(1, 1)", &["mod.lua:3:", "write math.atan(y, x)"]);
    assert_fails("print(unpak)", &["mod.lua:3:", "nothing is called `unpak`"]);
}

#[test]
fn a_file_finds_its_own_globals_in_g() {
    assert_eq!(modded(YARD, &(probe("print(_G.mine)") + "mine = 7"), "p").said(), "7");
}

#[test]
fn a_weak_table_keeps_its_entries() {
    let body = "local weak = setmetatable({ {} }, { __mode = 'v' })
                for _ = 1, 200000 do local _ = {} end
                print(#weak)";
    assert_eq!(printed(body), "1");
}

#[test]
fn require_means_the_same_module_during_play_as_while_loading() {
    let run = |loads: &str| {
        let home = crate::home(crate::YARD, &(crate::probe("print(require('util'))") + loads));
        home.write("util.lua", "return 'mine'").write("more/util.lua", "return 'other'");
        home.straycat(&["run", "yard.yaml", "--mod", "mod.lua", "--moves", "p"])
    };
    run("require('util') require('more.util')").ok().says(&["mine"]);
    run("require('more.util')").fails_with(&["cannot be called during play"]);
}

fn as_library(text: &str, body: &str) -> Output {
    beside(
        &format!("local lib = require('lib', {{ library = true }})\n{}", probe(body)),
        &[("lib.lua", text)],
    )
}

#[test]
fn a_library_has_ordinary_globals_and_package_loaded() {
    let text = "local M = { found = jsonlib or 'nothing' }
        function M.double(n) result = 2 * n; return result end
        rawset(_G, 'separator', package.config:sub(1, 1))
        assert(separator == '/')
        package.loaded[...] = M";
    assert_eq!(Played(as_library(text, "print(lib.found, lib.double(4))").ok().json()).said(), "nothing 8");
}

#[test]
fn the_mod_that_requires_a_library_keeps_its_strict_globals() {
    as_library("shared = 1", "print(shared)").fails_with(&["`shared`"]);
}

#[test]
fn a_library_that_is_required_as_a_module_is_given_the_fix() {
    let files = [("lib.lua", "return jsonlib or {}")];
    beside("require('lib')", &files).fails_with(&["require(\"lib\", { library = true })"]);
}

#[test]
fn state_that_a_library_keeps_in_a_global_is_found() {
    let script =
        "local lib = require('lib', { library = true })\nhook('turn.end', function() lib.tick() end)";
    let check = |body: &str| {
        let text = format!("return {{ tick = function() {body} end }}");
        home(YARD, script).write("lib.lua", text).straycat(&["check", "mod.lua"])
    };
    check("ticks = (ticks or 0) + 1").fails_with(&["`ticks`", "lib.lua:1"]);
    check("scratch = 1; return scratch").ok();
}
