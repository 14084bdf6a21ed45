//! `ask`: the open question is part of the world, and anyone who plays can answer it.

use serde_json::json;

use crate::common::level;
use crate::{YARD, attempt, home, modded, probe, typed};

/// Only the answer `dig` wins it.
const FENCE: &str = "C#N";

const PICKED: &str = "newHook('picked', function(word)
  memory.picks = (memory.picks or '') .. word
  if word == 'dig' then win() end
end)
";

fn asking_in(hook: &str) -> String {
    let ask = "ask('Which?', { 'hop', { 'dig', 'go under' } }, 'picked')";
    format!("{PICKED}hook('{hook}', function(previous) previous() {ask} end)")
}

fn at_the_start() -> String {
    asking_in("level.start")
}

#[test]
fn the_json_has_the_open_question_or_null() {
    let asked = modded(FENCE, &at_the_start(), "");
    assert_eq!(asked["question"], json!({ "text": "Which?", "options": ["hop", "dig"] }));
    assert_eq!(modded(FENCE, &at_the_start(), "choose:hop").0.get("question"), Some(&json!(null)));
}

#[test]
fn an_answer_is_a_word_or_a_number_and_spends_no_turn() {
    for (moves, word) in [("choose:hop", "hop"), ("choose:1", "hop"), ("choose:2", "dig")] {
        let played = modded(FENCE, &at_the_start(), moves);
        assert_eq!((&played["memory"]["picks"], &played["turn"]), (&json!(word), &json!(0)), "{moves}");
    }
}

#[test]
fn anything_else_is_refused_with_the_options() {
    for moves in ["wait", "choose:3", "choose:fly"] {
        let played = modded(FENCE, &at_the_start(), moves);
        assert!(played.said().ends_with(": hop, dig."), "{}", played.said());
        assert_eq!((&played["turn"], &played["question"]["text"]), (&json!(0), &json!("Which?")));
    }
}

#[test]
fn an_answer_with_no_question_is_refused() {
    assert_eq!(modded(YARD, PICKED, "choose:1").said(), "There is nothing to choose just now.");
}

#[test]
fn questions_are_answered_in_the_order_asked() {
    let script = probe("ask('One?', { 'a' }, 'picked') ask('Two?', { 'b' }, 'picked')") + PICKED;
    assert_eq!(modded(YARD, &script, "p choose:1 choose:1")["memory"]["picks"], "ab");
}

#[test]
fn plain_play_lists_the_options_and_takes_a_bare_word_or_number() {
    for line in ["dig\n", "2\n"] {
        typed(FENCE, &at_the_start(), line).ok().says(&["Which?\n1. hop\n2. dig: go under", "You have won!"]);
    }
}

#[test]
fn undo_opens_the_question_again() {
    assert_eq!(
        modded(FENCE, &at_the_start(), "choose:hop undo").state(),
        modded(FENCE, &at_the_start(), "").state()
    );
}

#[test]
fn a_save_keeps_the_open_question() {
    let home = home(FENCE, &at_the_start());
    let saved = home.run(&["yard.yaml", "--mod", "mod.lua", "--name", "Ada", "--save"]);
    assert_eq!(home.run(&["yard.yaml", "--name", "Ada", "--load"]).state(), saved.state());
    assert_eq!(
        home.run(&["yard.yaml", "--name", "Ada", "--load", "--moves", "choose:dig"])["outcome"],
        "won"
    );
}

#[test]
fn a_recording_spells_an_answer_by_its_word() {
    let home = home(FENCE, &at_the_start());
    home.run(&["yard.yaml", "--mod", "mod.lua", "--moves", "choose:1 wait", "--record", "game.yaml"]);
    assert!(home.read("game.yaml").contains("- choose:hop |"));
    home.straycat(&["replay", "game.yaml"]).ok().says(&["Every turn plays the same"]);
}

#[test]
fn the_solver_and_hints_answer() {
    let home = home(FENCE, &at_the_start());
    home.straycat(&["solve", "yard.yaml", "--mod", "mod.lua"]).ok().says(&["solved", "choose:dig"]);
    typed(FENCE, &at_the_start(), "hint\n").ok().says(&["Hint: choose dig."]);
}

#[test]
fn a_bot_answers_or_else_takes_the_first_option() {
    for (choice, taken) in [("dig", "dig"), ("wait", "hop")] {
        let home = home(FENCE, &at_the_start());
        home.write("bot.lua", format!("hook('bot.choose', function() return '{choice}' end)"));
        let sim =
            "sim yard.yaml --mod mod.lua --bot bot.lua --games 1 --seed 1 --max-turns 3 --record game.yaml";
        home.straycat(&sim.split(' ').collect::<Vec<_>>()).ok();
        assert_eq!(home.straycat(&["replay", "game.yaml", "--json"]).ok().json()["memory"]["picks"], taken);
    }
}

#[test]
fn a_question_at_the_finish_holds_up_the_next_level_even_through_a_save() {
    let home = home("CN", &asking_in("level.finish"));
    home.write("yard.yaml", level("strut", "CN", "endless: true"));
    let waiting = home.run(&["yard.yaml", "--mod", "mod.lua", "--name", "Ada", "--save", "--moves", "EE"]);
    assert_eq!((&waiting["level"], &waiting["question"]["text"]), (&json!(1), &json!("Which?")));
    let next = home.run(&["yard.yaml", "--name", "Ada", "--load", "--moves", "choose:hop"]);
    assert_eq!((&next["level"], &next["memory"]["picks"]), (&json!(2), &json!("hop")));
}

#[test]
fn the_last_win_a_loss_and_a_refusal_leave_no_question() {
    let won = modded("CN", &asking_in("level.finish"), "E");
    assert_eq!((&won["outcome"], &won["question"]), (&json!("won"), &json!(null)));
    for end in ["lose()", "refuse('No.')"] {
        let script = probe(&format!("ask('?', {{ 'a' }}, 'picked') {end}")) + PICKED;
        assert!(modded(YARD, &script, "p")["question"].is_null(), "{end}");
    }
}

#[test]
fn a_question_that_cannot_be_asked_is_an_error_on_its_line() {
    for (body, part) in [
        ("ask('?', {}, 'picked')", "from 1 to 100 options"),
        ("ask('?', 'hop', 'picked')", "a list of options"),
        ("ask('?', { 'a', 'A' }, 'picked')", "offered twice"),
        ("ask('?', { true }, 'picked')", "option 1 cannot be offered"),
        ("ask('?', { 'a' }, 'piked')", "did you mean `picked`?"),
        ("ask('?', { 'a' }, 'turn.end')", "must have one parameter"),
        ("for _ = 1, 21 do ask('?', { 'a' }, 'picked') end", "at most 20 questions"),
    ] {
        attempt(YARD, &(probe(body) + PICKED), "p").fails_with(&["mod.lua:3:", part]);
    }
}

#[test]
fn a_hook_that_only_looks_cannot_ask() {
    attempt(YARD, &asking_in("view.status"), "").fails_with(&["this hook only looks"]);
}

#[test]
fn a_scripts_own_ask_and_paint_win() {
    assert_eq!(modded(YARD, &(probe("print(ask, paint)") + "ask, paint = 1, 2"), "p").said(), "1 2");
}
