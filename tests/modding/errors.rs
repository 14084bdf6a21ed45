//! An error gives the file, the line, the source line, the hook and a fix.

use crate::{YARD, assert_fails, assert_refused, attempt, probe};

/// `line` is a whole line of Lua, which the error must show.
#[track_caller]
fn assert_teaches(line: &str, parts: &[&str]) {
    assert_fails(line, &[&["mod.lua:3:", line, "`command.probe`", "help:"], parts].concat());
}

#[test]
fn a_syntax_error_shows_its_line_and_how_lua_writes_it() {
    assert_refused(&probe("if dog.x != 1 then end"), &["mod.lua:3:", "if dog.x != 1", "`~=`"]);
}

#[test]
fn a_missing_end_is_a_syntax_error() {
    assert_refused("hook('turn.end', function()\n  say('hi')\n", &["mod.lua:", "syntax error", "end"]);
}

#[test]
fn an_unknown_hook_is_refused_on_loading_with_the_name_meant() {
    assert_refused("\nhook('dog.wnader', function() end)", &["mod.lua:2:", "dog.wnader", "`dog.wander`"]);
}

#[test]
fn calling_or_emitting_an_unknown_hook_names_the_one_meant() {
    assert_teaches("call('dog.wandr', dog)", &["`dog.wander`"]);
    assert_teaches("emit('dog.brak', dog, cat)", &["`dog.bark`"]);
}

#[test]
fn calling_a_hook_with_too_few_arguments_says_how_many_it_takes() {
    assert_fails("call('dog.bark', dog)", &["mod.lua:3:", "takes 2 arguments, but got 1"]);
}

#[test]
fn previous_in_the_place_of_a_parameter_is_refused_on_loading() {
    assert_refused("hook('dog.bark', function(dog, previous) end)", &["mod.lua:1:", "(_, _, previous)"]);
}

#[test]
fn previous_that_was_never_declared_says_where_it_goes() {
    assert_teaches("previous()", &["last parameter"]);
}

#[test]
fn an_unknown_global_names_the_one_meant() {
    assert_teaches("awrad(5)", &["`award`"]);
    assert_teaches("print(catnip.x)", &["world.first(\"catnip\")"]);
}

#[test]
fn a_new_global_in_a_hook_points_to_local_and_store() {
    assert_teaches("total = 1", &["`total`", "`local`", "`store`"]);
}

#[test]
fn an_unknown_field_names_the_one_meant_when_read_or_assigned() {
    assert_teaches("print(dog.demeanour)", &["`demeanor`"]);
    assert_teaches("cat.livse = 3", &["`lives`"]);
}

#[test]
fn an_unknown_method_or_function_names_the_one_meant() {
    assert_teaches("dog:walkTowards(cat)", &["`walkToward`"]);
    assert_teaches("dog:slep(2)", &["`sleep`"]);
    assert_teaches("world.frist('dog')", &["`first`"]);
    assert_teaches("math.flor(1.5)", &["`floor`"]);
}

#[test]
fn an_unknown_kind_names_the_one_meant() {
    for line in ["world.first('dgo')", "world.all('dgo')", "cat:is('dgo')", "world.spawn('dgo', 'B1')"] {
        assert_teaches(line, &["`dog`"]);
    }
    assert_refused("kind('pup', { is = 'dgo' })", &["mod.lua:1:", "`dog`"]);
}

#[test]
fn an_unknown_param_or_option_names_the_one_meant() {
    assert_teaches("print(params.dog.sigth)", &["`sight`"]);
    assert_refused("kind('ball', { colour = 'red' })", &["mod.lua:1:", "`color`"]);
}

#[test]
fn a_wrong_word_lists_the_allowed_ones() {
    assert_teaches("cat.attitude = 'smug'", &["smug", "calm", "strut", "panic"]);
}

#[test]
fn a_value_of_the_wrong_type_is_refused() {
    assert_teaches("cat.lives = 2.5", &["whole number"]);
    assert_teaches("cat.lives = 'nine'", &["`lives`"]);
    assert_teaches("cat.bitten = 1", &["`bitten`"]);
}

#[test]
fn assigning_a_position_points_to_move() {
    assert_teaches("dog.x = 3", &[":move("]);
}

#[test]
fn a_wrong_direction_or_location_says_what_there_is() {
    assert_teaches("dog:move('Q')", &["\"N\", \"E\", \"S\" or \"W\""]);
    assert_teaches("dog:moveTo('Z99')", &["A1 to L2"]);
}

#[test]
fn a_dot_for_a_colon_is_named_and_the_reverse_too() {
    assert_teaches("dog.move('N')", &["`dog:move(...)`"]);
    assert_teaches("dog.walkToward(cat)", &["`dog:walkToward(...)`"]);
    assert_teaches("dog.sleep(3)", &["`dog:sleep(...)`"]);
    assert_teaches("world:first('cat')", &["`world.first(...)`"]);
}

#[test]
fn a_removed_entity_points_to_exists_however_it_is_used() {
    for usage in ["print(dog.x)", "dog:move('S')", "dog.lives = 2", "cat:distanceTo(dog)", "dog:sleep(1)"] {
        assert_fails(&format!("local _ = dog.x; dog:remove(); {usage}"), &["removed", "exists"]);
    }
}

#[test]
fn a_tail_call_keeps_its_line() {
    assert_teaches("return dog:move('Q')", &[]);
    assert_teaches("return world.all('dgo')", &[]);
}

#[test]
fn a_tail_call_in_a_command_is_not_blamed_on_the_game() {
    assert_teaches("return world.first('dgo')", &[]);
    assert_teaches("return call('dog.wandr', dog)", &[]);
}

#[test]
fn a_bad_argument_to_a_method_of_the_game_names_the_line_of_the_mod() {
    assert_fails("dog:sleep('long')", &["mod.lua:3"]);
}

#[test]
fn a_bad_argument_in_a_tail_call_to_a_method_of_the_game_names_the_mod() {
    assert_fails("return dog:sleep('long')", &["mod.lua"]);
}

#[test]
fn an_error_in_an_emitted_hook_says_where_it_was_emitted() {
    let script = probe("emit('ring')") + "newHook('ring', function() error('cracked') end)";
    attempt(YARD, &script, "p").fails_with(&["cracked", "mod.lua:6:", "`ring`", "emitted from mod.lua:3"]);
}

#[test]
fn the_top_level_cannot_play_and_a_hook_cannot_declare() {
    assert_refused("local cat = world.first('cat')", &["mod.lua:1:", "level.start"]);
    assert_teaches("kind('late')", &["top level"]);
}

#[test]
fn a_caught_error_names_the_file_and_not_a_chunk_number() {
    let caught = crate::printed("print(select(2, pcall(function() error('oops') end)))");
    assert_eq!(caught, "mod.lua:3: oops");
}

#[test]
fn the_usual_slips_in_a_loop_are_taught() {
    assert_teaches("for _, each in world.all('dog') do end", &["ipairs(list)"]);
    assert_teaches("for each in ipairs(world.all('dog')) do each:sleep(1) end", &["for _, item"]);
}

#[test]
fn what_would_be_silently_dropped_is_an_error() {
    assert_teaches("say('Lives:', cat.lives)", &["one text"]);
    attempt(YARD, "hook('dog.look', function() return { token = 'Z' } end)", "")
        .fails_with(&["mod.lua:1:", "look.token"]);
}

#[test]
fn a_hook_above_its_kind_asks_for_the_kind_first() {
    assert_refused("hook('fish.visit', function() end)\nkind('fish')", &["mod.lua:1:", "kind(\"fish\")"]);
}

#[test]
fn a_new_default_must_fit_the_param_that_it_is_meant_for() {
    assert_refused("newParams({ dog = { sigth = 2 } })", &["mod.lua:1:", "`params.dog.sight`"]);
    assert_refused("newParams({ dog = { sight = 'far' } })", &["mod.lua:1:", "same type"]);
    attempt(YARD, "newParams({ dog = { sight = 2.5, night = 2 }, bone = 1 })", "").ok();
}

#[test]
fn a_kind_that_fails_halfway_reports_its_own_error() {
    assert_refused("newHook('rat.turn', function(_) end)\nkind('rat')", &["mod.lua:2:", "already a hook"]);
}
