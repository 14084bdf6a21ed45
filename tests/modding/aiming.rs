//! A command with `targets` works wherever a plain one does.

use crate::common::{Home, level};
use crate::{YARD, assert_refused, attempt, home, modded, typed};

/// Only two leaps win it.
const FENCES: &str = "C#.#N";

const LEAP: &str = "command('leap', { key = 'j', targets = function()
  local cat = world.first('cat')
  return { world.location(cat.x + 2, cat.y) }
end }, function(place) world.first('cat'):moveTo(place) end)
hook('solve.estimate', function() return 0 end)
";

/// A mod whose command `aim` takes its targets from `body`, on line 2, and says which it was given.
fn aim(body: &str) -> String {
    format!("command('aim', {{ targets = function()\n{body}\nend }}, function(target) say(target) end)")
}

#[test]
fn a_target_follows_a_colon_or_a_space_in_any_case() {
    for moves in ["leap:C1", "leap C1", "LEAP:c1"] {
        assert_eq!(modded(FENCES, LEAP, moves).board(), ".#C#N", "{moves}");
    }
}

#[test]
fn the_handler_gets_a_location_for_an_entity_and_a_letter_for_a_direction() {
    let script = aim("return { world.first('catnip'), 'east' }");
    assert_eq!(modded(YARD, &script, "aim:A2 aim:E").said(), "A2\nE");
}

#[test]
fn a_target_that_is_not_on_offer_is_refused_with_those_that_are() {
    for moves in ["leap:B1", "leap:Z99", "leap:N", "leap"] {
        let played = modded(FENCES, LEAP, moves);
        assert_eq!(played["turn"], 0, "{moves}");
        assert!(played.said().ends_with("The targets of leap are: C1."), "{}", played.said());
    }
}

#[test]
fn a_plain_command_takes_no_target() {
    assert_eq!(modded(FENCES, LEAP, "wait:C1").said(), "Wait takes no target.");
}

#[test]
fn with_no_targets_the_player_is_told_why() {
    assert_eq!(modded(YARD, &aim("return {}"), "aim:A1").said(), "Aim has no target here.");
    assert_eq!(modded(YARD, &aim("refuse('Too tired.')"), "aim:A1").said(), "Too tired.");
}

#[test]
fn what_the_targets_function_changes_is_taken_back() {
    let played = modded(YARD, &aim("store.x = 1 return { 'A1' }"), "aim:A1");
    assert_eq!(played["turn"], 1);
    assert!(played["store"]["x"].is_null());
}

#[test]
fn a_hook_changes_the_targets() {
    let script = format!("{LEAP}hook('targets.leap', function() return {{ world.first('catnip') }} end)");
    assert_eq!(modded(FENCES, &script, "leap:E1")["outcome"], "won");
}

#[test]
fn plain_play_lists_the_targets_and_takes_one() {
    typed(FENCES, LEAP, "leap\nleap C1\nleap E1\n").ok().says(&["targets of leap are: C1.", "You have won!"]);
}

#[test]
fn an_aimed_move_is_undone() {
    assert_eq!(modded(FENCES, LEAP, "leap:C1 undo").board(), FENCES);
}

#[test]
fn a_game_goes_on_from_a_save_after_an_aimed_move() {
    let home = home(FENCES, LEAP);
    home.run(&["yard.yaml", "--mod", "mod.lua", "--name", "Ada", "--save", "--moves", "leap:C1"]);
    assert_eq!(home.run(&["yard.yaml", "--name", "Ada", "--load", "--moves", "leap:E1"])["outcome"], "won");
}

#[test]
fn a_recording_spells_the_target() {
    let home = home(FENCES, LEAP);
    home.run(&["yard.yaml", "--mod", "mod.lua", "--moves", "leap:C1", "--record", "game.yaml"]);
    let recording = home.read("game.yaml");
    assert!(recording.contains("- leap:C1 |"), "{recording}");
    home.straycat(&["replay", "game.yaml"]).ok().says(&["Every turn plays the same"]);
}

#[test]
fn the_solver_and_hints_aim() {
    home(FENCES, LEAP).straycat(&["solve", "yard.yaml", "--mod", "mod.lua"]).ok().says(&["leap:C1 leap:E1"]);
    typed(FENCES, LEAP, "hint\n").ok().says(&["Hint: leap C1."]);
}

#[test]
fn a_solution_may_hold_aimed_moves() {
    let home = home(FENCES, LEAP);
    home.write("yard.yaml", level("strut", FENCES, "mods: [mod]\npar: 2\nsolution: leap:C1 leap:E1"));
    home.straycat(&["check", "yard.yaml"]).ok().says(&["the solution wins in 2 turns"]);
}

#[test]
fn bots_aim() {
    let home = home(FENCES, LEAP);
    let bot =
        "hook('bot.choose', function() return 'leap:' .. world.location(world.first('cat').x + 2, 1) end)";
    home.write("bot.lua", bot);
    for bot in ["bot.lua", "random", "planner"] {
        let sim =
            ["sim", "yard.yaml", "--mod", "mod.lua", "--games", "2", "--seed", "1", "--json", "--bot", bot];
        assert_eq!(home.straycat(&sim).ok().json()["won"], 2, "{bot}");
    }
}

#[test]
fn a_targets_function_that_fails_shows_its_line_and_the_game_goes_on() {
    typed(YARD, &aim("error('oops')"), "aim\neast\n")
        .fails_with(&["oops", "mod.lua:2:", "targets.aim"])
        .says(&["You are at B1."]);
}

#[test]
fn targets_must_be_a_list_of_places_or_directions() {
    attempt(YARD, &aim("return 5"), "aim:A1").fails_with(&["a list of places or directions", "mod.lua:"]);
    attempt(YARD, &aim("return { 'Z99' }"), "aim:A1").fails_with(&["`Z99` cannot be a target", "mod.lua:2:"]);
    assert_refused("command('aim', { targets = 5 }, function() end)", &["needs a function"]);
}

#[test]
fn an_aimed_command_cannot_be_called_choose() {
    assert_refused("command('choose', { targets = function() end }, function() end)", &["another name"]);
}

#[test]
fn a_game_of_programs_has_no_targets() {
    Home::new()
        .write("mod.lua", aim("return {}"))
        .straycat(&["run", "runcat", "--mod", "mod.lua"])
        .fails_with(&["cannot use `targets`"]);
}
