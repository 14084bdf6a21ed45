//! `store`, `memory`, fields and `params`.

use crate::common::level;
use crate::{YARD, assert_fails, assert_refused, attempt, home, printed, probe, probed};

#[test]
fn assigning_a_table_copies_it() {
    let body = "local list = { 1 }; store.a = list; list[1] = 2; store.b = store.a; store.b[1] = 3
        print(store.a, store.b)";
    assert_eq!(printed(body), "{1} {3}");
}

#[test]
fn reading_a_table_gives_a_live_view() {
    let played = probed(YARD, "store.a = { b = {} }; local view = store.a.b; view.n = 4");
    assert_eq!(played["store"]["a"]["b"]["n"], 4);
}

#[test]
fn two_saved_tables_can_be_swapped() {
    assert_eq!(
        printed("store.a, store.b = { 1 }, { 2 }; store.a, store.b = store.b, store.a; print(store)"),
        "{a = {2}, b = {1}}"
    );
}

#[test]
fn the_table_library_works_on_a_saved_list() {
    let body = "store.list = { 3, 1 }; local list = store.list
        table.insert(list, 2); table.insert(list, 1, 9); table.sort(list)
        print(table.remove(list, 1), #list, table.concat(list, '+'), table.unpack(list))";
    assert_eq!(printed(body), "1 3 2+3+9 2 3 9");
}

#[test]
fn a_view_of_an_item_stays_live_when_its_list_shifts() {
    let body = "store.queue = { { n = 1 }, { n = 2 } }; local second = store.queue[2]
        table.remove(store.queue, 1); second.n = 9; print(store.queue)";
    assert_eq!(printed(body), "{{n = 9}}");
}

#[test]
fn handles_are_equal_and_work_as_keys_wherever_they_come_from() {
    let body = "store.pet = dog; local names = { [dog] = 'Rex' }
        print(store.pet == dog, names[store.pet], names[world.at('L1')[1]], names[cat:nearest('dog')], names[cat])";
    assert_eq!(printed(body), "true Rex Rex Rex nil");
}

#[test]
fn what_a_save_could_not_hold_is_refused() {
    for body in ["store.f = print", "store.n = 0 / 0", "store.n = math.huge", "store.t = { { print } }"] {
        assert_fails(body, &["mod.lua:3:", "cannot be saved"]);
    }
    assert_fails("store[1.5] = 1", &["key"]);
    assert_fails("local t = {}; t.t = t; store.t = t", &["holds itself"]);
    assert_fails("local t = store; for _ = 1, 20 do t.t = {}; t = t.t end", &["16 deep"]);
    assert_fails("memory.pets = { dog }", &["cannot hold an entity"]);
}

#[test]
fn memory_lasts_into_the_next_level_and_store_does_not() {
    let home =
        home(YARD, "hook('level.finish', function() store.done = true; memory.done = level.number end)");
    home.write("trip/1.yaml", level("strut", "CN", "")).write("trip/2.yaml", level("strut", "C.N", ""));
    let played = home.run(&["trip", "--mod", "mod.lua", "--moves", "E"]);
    assert_eq!(played["level"], 2);
    assert_eq!(played["memory"]["done"], 1);
    assert!(played["store"]["done"].is_null());
}

#[test]
fn params_are_read_only_at_every_depth() {
    for body in ["params.lives = 1", "params.dog.sight = 1", "params.fresh = 1"] {
        assert_fails(body, &["read-only"]);
    }
    assert_eq!(
        printed("print(params.meow, params.maxTurns, params.commands)"),
        "{rest = 15, sleep = 2} nil nil"
    );
}

#[test]
fn a_table_with_a_metatable_is_refused_where_it_is_stored() {
    let object = "setmetatable({ n = 0 }, { __index = { add = print } })";
    for (store, which) in [
        ("store.counter = OBJECT", "this table"),
        ("memory.all = { { counter = OBJECT } }", "the table under `counter`"),
        ("store.list = {}; table.insert(store.list, OBJECT)", "this table"),
        ("cat.bag = { OBJECT }", "the table under `1`"),
        ("world.spawn('cat', 'C1', { bag = OBJECT })", "this table"),
    ] {
        let script = probe(&store.replace("OBJECT", object)) + "extend('cat', { fields = { bag = {} } })";
        attempt(YARD, &script, "p").fails_with(&[
            "mod.lua:3:",
            which,
            "has a metatable",
            "Class.method(store.",
        ]);
    }
    assert_refused(&format!("newParams({{ counter = {object} }})"), &["mod.lua:1:", "has a metatable"]);
}

#[test]
fn a_table_that_loses_nothing_by_being_stored_is_not_refused() {
    let body = "local walked = {}; for i = 1, 20 do walked['k' .. i] = i end; next(walked)
        store.all = { walked, setmetatable({ 2 }, { __mode = 'v' }), params.meow }
        print(store.all[1].k20, store.all[2][1], store.all[3].rest)";
    assert_eq!(printed(body), "20 2 15");
}

#[test]
fn the_default_of_a_field_cannot_have_a_metatable() {
    let script = "extend('cat', { fields = { bag = setmetatable({}, { __index = table }) } })";
    assert_refused(script, &["mod.lua:1:", "has a metatable"]);
}
