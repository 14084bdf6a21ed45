//! Lua from the console, from `run --eval` and from `replay --until`.

use serde_json::json;

use crate::common::Home;
use crate::{YARD, home, typed};

#[test]
fn eval_answers_after_the_moves_and_changes_nothing() {
    let home = home(YARD, "");
    let run = |more: &[&str]| home.run(&[&["yard.yaml", "--moves", "EE"], more].concat());
    for (lua, value) in [
        ("world.first('cat').location", json!("C1")),
        ("{ cat.lives, dog, n = 0.5 }, 2", json!({ "1": 9, "2": { "entity": 2 }, "n": 0.5 })),
        ("-world.turn -- so far", json!(-2)),
        ("print", json!("function")),
        ("cat:remove(); store.n = math.random(9); award(5)", json!(null)),
        ("local n = 0; for _ in ipairs(world.all()) do n = n + 1 end; return n", json!(3)),
    ] {
        let mut played = run(&["--eval", lua]);
        assert_eq!(played.0.as_object_mut().unwrap().shift_remove("value"), Some(value), "{lua}");
        assert_eq!(played, run(&[]), "{lua}");
    }
    assert!(
        home.straycat(&["run", "yard.yaml", "--eval", "cat, {1, 2}"]).ok().out.ends_with("cat #1, {1, 2}\n")
    );
}

#[test]
fn lua_that_fails_never_ends_or_floods_gets_the_usual_message() {
    let lines = ":cat.livs\n:cat.lives = 1; while true do end\n:while true do print(1) end\n:1 +\n:os.exit()\n:refuse('No.')\n\
                 :('x'):rep(1e6)\n:keep cat.lives = 2; error('oops')\n:cat.lives\n";
    let told = typed(YARD, "", lines).fails_with(&[
        "console:1:5",
        "`lives`?",
        "budget",
        "1000 messages",
        "syntax error",
        "`os`",
        "No.",
        "oops",
    ]);
    assert!(told.out.len() < 5_000 && told.out.ends_with("\n9\n"), "{}", told.out);
    home(YARD, "")
        .straycat(&["run", "yard.yaml", "--eval", "dgo.x"])
        .fails_with(&["--eval:1", "did you mean `dog`?"]);
}

#[test]
fn a_kept_statement_marks_the_score_and_is_saved_recorded_and_undone() {
    let home = home(YARD, "");
    let play = |lines: &str| home.piped(&["play", "yard.yaml", "--name", "Ada"], lines).ok();
    play("e\n:cat.lives = 1 | 2; store.s = 'a | b'\n:cat.lives\n:keep\ne\n")
        .says(&["taken back. Type :keep to keep it.\n9\nKept."]);
    let loaded = home.run(&["yard.yaml", "--name", "Ada", "--load", "--record", "walk.yaml"]);
    assert_eq!(
        (loaded.field("cat", "lives"), &loaded["store"]["s"], &loaded["turn"]),
        (&json!(3), &json!("a | b"), &json!(2))
    );
    home.straycat(&["scores"]).says(&["changed rules"]);
    let replayed = home.straycat(&["replay", "walk.yaml", "--check", "--json"]).ok().json();
    assert_eq!(replayed["entities"], loaded["entities"]);
    play(":keep cat.lives = 7\nundo\n:cat.lives\n:keep win()\n").says(&["\n3\n", "You have won!"]);
}

fn recorded() -> Home {
    let home = home("C.......0.1/N..........", "hook('dog.chase', function() end)");
    home.run(&["yard.yaml", "--moves", "EEEEEE..", "--record", "walk.yaml"]);
    home
}

#[test]
fn until_stops_at_the_first_turn_that_makes_it_true() {
    let home = recorded();
    let stopped = home.straycat(&["replay", "walk.yaml", "--until", "cat.x == 4", "--json"]).ok().json();
    assert_eq!(
        (&stopped["turn"], &stopped["entities"]),
        (&json!(3), &home.run(&["yard.yaml", "--moves", "EEE"])["entities"])
    );
    home.straycat(&["replay", "walk.yaml", "--until", "cat.attitude == 'panic'"])
        .ok()
        .says(&["first true at turn 1 of level 1"]);
    home.straycat(&["replay", "walk.yaml", "--until", "cat.y == 9"]).fails_with(&["no turn"]);
    home.straycat(&["replay", "walk.yaml", "--until", "cat.z"]).fails_with(&["--until:1"]);

    home.run(&["runcat", "--moves", "right right right", "--record", "run.yaml"]);
    assert_eq!(
        home.straycat(&["replay", "run.yaml", "--until", "world.turn == 2", "--json"]).ok().json()["turn"],
        2
    );
}

#[test]
fn check_makes_a_recording_a_regression_test() {
    let home = recorded();
    home.straycat(&["replay", "walk.yaml", "--check"]).ok();
    home.straycat(&["replay", "walk.yaml", "--mod", "mod.lua"]).ok();
    assert_eq!(
        home.straycat(&["replay", "walk.yaml", "--mod", "mod.lua", "--check"])
            .says(&["differs is turn 2"])
            .code,
        1
    );
}

#[test]
fn a_replay_is_traced_as_a_run_is_and_a_trace_can_follow_one_entity() {
    let home = recorded();
    let trace = |flag| home.straycat(&["replay", "walk.yaml", flag, "--json"]).ok().json()["trace"].clone();
    assert_eq!(trace("--trace"), home.run(&["yard.yaml", "--moves", "EEEE..", "--trace"])["trace"]);
    for who in ["--trace=dog1", "--trace=Dog 1", "--trace=#3"] {
        let lines = trace(who).to_string();
        assert!(lines.contains("Dog 1:") && !lines.contains("Dog 0:") && !lines.contains("Cat:"), "{lines}");
    }
    assert!(
        home.straycat(&["replay", "walk.yaml", "--trace=dog7"]).ok().err.contains("Nobody is called `dog7`")
    );
}

/// What the console answers to the last of these lines.
#[track_caller]
fn last_answer(lines: &str) -> String {
    typed(YARD, "", &format!("{lines}\n")).ok().out.lines().last().unwrap().into()
}

#[test]
fn a_variable_lasts_as_long_as_the_console() {
    for (lines, answer) in [
        (":x = 5\n:x = x + 1\ne\nundo\nrestart\n:x", "6"),
        (":x = 5\ne\n:rewind\n:x", "5"),
        (
            ":t = { 1.0, 'a\"\\n', [-2] = false }\n:t.n = math.mininteger\n:t.n, t[1], #t[2], t[-2]",
            "-9223372036854775808, 1.0, 3, false",
        ),
        (":c = cat\ne\n:c.location", "B1"),
        (":d = world.spawn('dog', 'C1')\n:keep world.spawn('tree', 'D1')\n:d", "nil"),
        (
            ":n = 2\n:function far() return cat.x * n end\n:twice = function() return far() * 2 end\ne\n:twice()",
            "8",
        ),
        (":x = dog:nearest('tree')\n:x", "nil"),
        (":dog = cat\n:dog = nil\n:dog.kind", "dog"),
    ] {
        assert_eq!(last_answer(lines), answer, "{lines}");
    }
    let next_level =
        Home::new().piped(&["play", "strut"], ":x, c = 5, cat\n:keep win()\n:level.number, x, c\n");
    next_level.ok().says(&["2, 5, nil"]);
}

#[test]
fn the_console_says_what_it_cannot_remember() {
    let told = typed(YARD, "", ":local x = 5\n:x\n").says(&["Leave that word out"]);
    assert!(told.err.contains("`x = 5` with no `local`"), "{}", told.err);
    assert!(
        last_answer(":t = { print }").contains("`t` lasts for this line only: a function cannot be saved")
    );
    assert!(last_answer(":f = math.abs").contains("`f` lasts for this line only"));
}

#[test]
fn a_kept_statement_takes_its_variables_into_the_recording() {
    let home = home(YARD, "");
    let play = |lines: &str| home.piped(&["play", "yard.yaml", "--name", "Ada"], lines).ok();
    play(
        ":x, c = 4, cat\n:x = x + 1; c.lives = x\n:keep\n:function go(way) return c:move(way) end\n\
          :keep go('E') and x\n:keep dog = cat; store.x = x\n",
    );
    // This console has no variables, so `dog` is the dog again.
    play(":keep store.who = dog.kind\n");
    let loaded = home.run(&["yard.yaml", "--name", "Ada", "--load", "--record", "walk.yaml"]);
    assert_eq!(
        (loaded.field("cat", "lives"), &loaded["store"]),
        (&json!(5), &json!({ "who": "dog", "x": 5 }))
    );
    assert_eq!(loaded.all("cat")[0]["location"], "B1");
    let replayed = home.straycat(&["replay", "walk.yaml", "--check", "--json"]).ok().json();
    assert_eq!((&replayed["entities"], &replayed["store"]), (&loaded["entities"], &loaded["store"]));
}
