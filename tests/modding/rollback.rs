//! A turn that fails, is refused or is undone leaves no trace, in the world or in a handle.

use crate::common::Played;
use crate::{YARD, attempt, modded, printed, probe, probed, typed};

const UPHEAVAL: &str = "cat:move('E'); cat.lives = 1; dog:remove(); world.spawn('tree', 'E2'); award(7)
    store.list = { 1, 2 }; memory.seen = true; math.random(100); say('never shown')
    cat:hold(world.first('catnip')); win()";

const REPORT: &str = "command('tell', { key = 't' }, function()
    local cat, dog = world.first('cat'), world.first('dog')
    print('report', cat.location, cat.x, cat.lives, dog.exists, dog.location, world.first('tree'),
      #cat:items(), store, memory, world.score, math.random(1000000))
    end)";

fn report(lines: &str, ending: &str) -> String {
    let out = typed(YARD, &(probe(&format!("{UPHEAVAL}; {ending}")) + REPORT), lines).out;
    assert!(!out.contains("never shown"), "{out}");
    out.lines().rfind(|line| line.starts_with("report")).expect(&out).into()
}

#[test]
fn a_failing_turn_leaves_the_world_as_it_was() {
    let script = probe(&format!("{UPHEAVAL}; error('boom')"));
    let failed = Played(attempt(YARD, &script, "Ep").fails_with(&["boom"]).json());
    assert_eq!(failed, modded(YARD, &script, "E"));
}

#[test]
fn an_error_in_a_dogs_turn_takes_the_cats_move_back_too() {
    let failed = attempt(YARD, "hook('dog.turn', function(dog)\n dog.action = 'dancing'\nend)", "E");
    let played = Played(failed.fails_with(&["mod.lua:2:", "`dog.turn`", "walking", "sleeping"]).json());
    assert_eq!(played.board(), "C..........0 / N...........");
    assert_eq!(played["score"], 0);
}

#[test]
fn play_goes_on_after_an_error_with_the_same_handles_and_dice() {
    assert_eq!(report("p\nt\n", "error('boom')"), report("t\n", ""));
}

#[test]
fn play_goes_on_after_a_refusal_with_the_same_handles_and_dice() {
    assert_eq!(report("p\nt\n", "refuse('No.')"), report("t\n", ""));
}

#[test]
fn play_goes_on_after_a_runaway_and_after_running_out_of_memory() {
    let expected = report("t\n", "");
    assert_eq!(report("p\nt\n", "while true do end"), expected);
    assert_eq!(report("p\nt\n", "local s = 'x'; while true do s = s .. s end"), expected);
}

#[test]
fn undo_brings_back_handles_and_dice() {
    let script = probe("cat:move('E'); cat.lives = 1; dog:remove(); store.n = math.random(9)") + REPORT;
    let out = typed(YARD, &script, "t\nundo\np\nundo\nt\n").ok().out;
    let reports: Vec<_> = out.lines().filter(|line| line.starts_with("report")).collect();
    assert_eq!(reports, [reports[0]; 2]);
}

#[test]
fn an_id_that_is_used_again_after_a_refusal_has_its_new_kind() {
    let script = probe("local tree = world.spawn('tree', 'C2'); print(tree.kind, tree.x); refuse('No.')")
        + "command('fence', { key = 'f' }, function() local new = world.spawn('fence', 'E2')
           print(new.id, new.kind, new.x, world.first('tree')) end)";
    assert_eq!(modded(YARD, &script, "pf").said(), "No.\n4 fence 5 nil");
}

#[test]
fn paths_forget_a_wall_that_was_taken_back() {
    let body = "level.bestOf(1, function()
          world.spawn('tree', 'C1'); store.walled = cat:walkingDistanceTo('E1')
        end)
        print(store.walled, cat:walkingDistanceTo('E1'))";
    assert_eq!(printed(body), "nil 4");
}

#[test]
fn a_dropped_try_leaves_no_trace_in_handles_messages_or_the_queue() {
    let body = "level.bestOf(2, function()
          cat:move('E'); cat.lives = 2; dog:remove(); say('dropped'); emit('cat.meow', cat); win()
        end)
        print(cat.location, cat.x, cat.lives, dog.exists, world.first('dog') == dog)";
    let played = probed(YARD, body);
    assert_eq!(played.said(), "A1 1 9 true true");
    assert_eq!(played["outcome"], "playing");
}

#[test]
fn a_dropped_try_is_taken_back_although_a_try_inside_it_failed() {
    let body = "level.bestOf(1, function()
          cat:move('E')
          pcall(level.bestOf, 1, function() error('no room') end)
        end)
        print(cat.location)";
    assert_eq!(printed(body), "A1");
}

#[test]
fn what_a_question_changes_is_taken_back() {
    let meddle = "world.first('cat').lives = 1; store.asked = true; math.random(9)";
    let script =
        format!("hook('view.status', function() {meddle} end)\nhook('dog.look', function() {meddle} end)");
    let (played, plain) = (modded(YARD, &script, "...."), modded(YARD, "", "...."));
    for key in ["entities", "store", "turn"] {
        assert_eq!(played[key], plain[key]);
    }
}

#[test]
fn a_nap_that_is_taken_back_costs_no_turn() {
    let script = |ending| {
        probe(&format!("dog.skip = 2; dog.action = 'sleeping'; {ending}"))
            + "hook('dog.turn', function(dog) print('up', dog.action, dog.skip) end)"
    };
    let turns = |ending, lines| {
        let out = typed(YARD, &script(ending), lines).out;
        out.lines().filter(|line| line.starts_with("up")).map(String::from).collect::<Vec<_>>()
    };
    assert_eq!(turns("refuse('No.')", ".\np\n.\n"), ["up walking 0"; 2]);
    assert_eq!(turns("", ".\np\nundo\n.\n"), ["up walking 0"; 2]);
}

#[test]
fn an_id_that_is_used_again_has_the_methods_and_fields_of_its_new_kind() {
    let script = probe("local a = world.spawn('ant', 'C2'); a.mood = 'calm'; a:call(); refuse('No.')")
        + "local Ant = kind('ant', { fields = { mood = oneOf('busy', 'calm') } })
           local Bee = kind('bee', { fields = { age = 1, mood = oneOf('cross', 'busy', 'calm') } })
           function Ant:call() return 'tick' end
           function Bee:call() return 'buzz' end
           command('bee', { key = 'b' }, function()
             local b = world.spawn('bee', 'C2'); b.mood = 'calm'; print(b:call())
           end)";
    let played = modded(YARD, &script, "pb");
    assert_eq!(played.said(), "No.\nbuzz");
    assert_eq!(played.field("bee", "mood"), "calm");
}
