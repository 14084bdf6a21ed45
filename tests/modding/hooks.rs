//! Handlers, `previous`, the order of a turn, and the queue.

use crate::{YARD, attempt, home, modded, probe};

const NARRATOR: &str = "
    hook('turn.command', function(name, previous) say(name); previous() end)
    hook('dog.turn', function(dog) say('dog ' .. dog.number) end)
    hook('dog.idle', function(dog) say('idle ' .. dog.number) end)
    hook('turn.end', function() say('end') end)
    newHook('note', function(text) say(text) end)
";

#[track_caller]
fn story(script: &str, moves: &str) -> String {
    modded("C..1..0/N......", &format!("{NARRATOR}{script}"), moves).said().replace('\n', ", ")
}

#[test]
fn a_turn_is_the_command_then_each_entity_by_id_then_the_end() {
    assert_eq!(story("", "."), "wait, dog 1, dog 0, end");
}

#[test]
fn an_entity_idles_while_its_skip_counts_down() {
    let script = "hook('level.start', function() world.first('dog').skip = 1 end)";
    assert_eq!(story(script, ".."), "wait, idle 1, dog 0, end, wait, dog 1, dog 0, end");
}

#[test]
fn neither_a_newcomer_nor_a_removed_entity_acts_in_that_turn() {
    let script = "command('swap', { key = 'p' }, function()
        world.spawn('dog', 'C2', { number = 5 }); world.first('dog'):remove() end)";
    assert_eq!(story(script, "p."), "swap, dog 0, end, wait, dog 0, dog 5, end");
}

#[test]
fn emitted_hooks_run_first_in_first_out_before_the_next_entity() {
    let script = "newHook('relay', function() say('a'); emit('note', 'c') end)
        hook('command.wait', function() emit('relay'); emit('note', 'b'); call('note', 'now') end)
        hook('dog.turn', function(dog, previous) emit('note', 'after'); previous() end)";
    assert_eq!(story(script, "."), "wait, now, a, b, c, dog 1, after, dog 0, after, end");
}

#[test]
fn a_turn_may_queue_ten_thousand_hooks_and_no_more() {
    let script =
        |count| probe(&format!("for _ = 1, {count} do emit('tick') end")) + "newHook('tick', function() end)";
    attempt(YARD, &script(10_000), "pp").ok();
    attempt(YARD, &script(10_001), "p").fails_with(&["10000", "`tick`"]);
}

#[test]
fn winning_skips_the_rest_but_the_handler_runs_on() {
    let script =
        "hook('dog.turn', function() emit('note', 'queued'); win('won'); lose('lost'); say('on') end)
        hook('level.finish', function() say('finish') end)";
    assert_eq!(story(script, ".."), "wait, won, on, finish");
}

#[test]
fn losing_ends_the_game_with_no_finish() {
    let played =
        modded(YARD, &(probe("lose('Alas.')") + "hook('level.finish', function() say('no') end)"), "p.");
    assert_eq!((played.said().as_str(), &played["outcome"]), ("Alas.", &"lost".into()));
}

#[test]
fn a_refusal_from_any_hook_spends_no_turn_and_passes_through_pcall() {
    let played = modded(YARD, "hook('dog.turn', function() pcall(refuse, 'Stay.') end)", "E");
    assert_eq!(played.said(), "Stay.");
    assert_eq!(played["turn"], 0);
    assert!(played.board().starts_with("C."));
}

#[test]
fn previous_passes_the_same_arguments_or_others_and_returns_the_results() {
    let script = probe("print(call('sum', 1, 2))")
        + "newHook('sum', function(a, b) return a + b, 'first' end)
           hook('sum', function(a, b, previous) return previous(a * 10, b) end)
           hook('sum', function(a, _, previous) a = 99; return previous() end)";
    assert_eq!(modded(YARD, &script, "p").said(), "12 first");
}

#[test]
fn previous_is_safe_to_call_where_there_was_no_handler() {
    let script = "hook('tree.turn', function(_, previous) print(type(previous), previous()) end)";
    assert_eq!(modded("C*/N.", script, ".").said(), "function");
}

#[test]
fn the_levels_mods_load_before_those_of_the_command_line_and_share_no_globals() {
    let script =
        |name| format!("NAME = '{name}'\nhook('turn.end', function(previous) previous(); say(NAME) end)");
    let home = home(YARD, &script("mod"));
    home.write("own.lua", script("own")).write("scripts/mods/last.lua", script("last"));
    home.write("yard.yaml", home.read("yard.yaml") + "mods: [own]\n");
    let played = home.run(&["yard.yaml", "--mod", "mod.lua", "--mod", "last", "--moves", "."]);
    assert_eq!(played.said(), "own\nmod\nlast");
}

#[test]
fn a_level_is_built_checked_prepared_and_started_in_that_order() {
    let script = "for _, step in ipairs({ 'start', 'prepare', 'check', 'build' }) do
        hook('level.' .. step, function(previous) previous(); say(step) end) end";
    assert_eq!(modded(YARD, script, "").said(), "build\ncheck\nprepare\nstart");
}

#[test]
fn entering_a_cell_is_announced_after_the_move() {
    let script = probe("world.spawn('mat', 'B1'); cat:move('E'); say('moved')")
        + "kind('mat')
           hook('mat.spawn', function(mat) print('spawn', mat.location) end)
           hook('cell.enter', function(entity) print('enter', entity.location) end)
           hook('mat.visit', function(mat, visitor) print(mat.kind, visitor.kind) end)";
    assert_eq!(modded(YARD, &script, "p").said(), "spawn B1\nmoved\nenter B1\nmat cat");
}

#[test]
fn a_lone_argument_reaches_each_handler_as_it_was_given() {
    let script = probe("for _, value in ipairs({ 1, 1.0, false, 'a', cat }) do call('tell', value) end")
        + "newHook('tell', function(value) print(value, math.type(tonumber(value) or 0)) end)
           hook('tell', function(_, previous) previous() end)";
    let told = "1 integer\n1.0 float\nfalse integer\na integer\ncat #1 integer";
    assert_eq!(modded(YARD, &script, "p").said(), told);
}

#[test]
fn previous_keeps_its_argument_while_the_same_hook_runs_inside_it() {
    let script = probe("call('tell', cat)")
        + "newHook('tell', function(entity) say(entity.kind) end)
           hook('tell', function(entity, previous)
             if entity:is('cat') then call('tell', world.first('dog')) end
             previous()
           end)";
    assert_eq!(modded(YARD, &script, "pp").said(), "dog\ncat\ndog\ncat");
}
