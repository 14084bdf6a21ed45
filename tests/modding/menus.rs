//! A command whose `targets` are words.

use crate::{YARD, attempt, home, modded, own_game, typed};

const BAG: &str = "
    local function bag() return { { 'potion', 'heals' }, { 'Magic wand', 'zaps' }, { 'potion', 'heals' } } end
    command('use', { key = 'i', targets = bag }, function(word) store.used = word end)";

#[test]
fn the_handler_gets_the_word_as_the_script_spelled_it() {
    for (moves, word) in [("use:potion", "potion"), ("i:POTION", "potion"), ("use:2", "Magic wand")] {
        assert_eq!(modded(YARD, BAG, moves)["store"]["used"], word);
    }
}

#[test]
fn plain_play_lists_each_option_once_and_takes_several_words() {
    let said = typed(YARD, BAG, "use\nuse magic wand\n:store.used\n").says(&["heals", "zaps"]).out;
    assert_eq!((said.matches("heals").count(), said.matches("Magic wand").count()), (1, 2), "{said}");
}

#[test]
fn a_word_that_is_not_on_offer_costs_nothing() {
    let played = modded(YARD, BAG, "use:sword use:3");
    assert_eq!((played.said().matches("That is not on offer").count(), &played["turn"]), (2, &0.into()));
}

#[test]
fn a_word_with_a_space_is_replayed() {
    let home = home(YARD, BAG);
    home.run(&["yard.yaml", "--mod", "mod.lua", "--moves", "use:2", "--record", "game.yaml"]);
    home.straycat(&["replay", "game.yaml", "--check"]).ok();
}

#[test]
fn the_solver_tries_each_option() {
    let script =
        "command('say', { targets = function() return { { 'hello' }, { 'sesame' } } end }, function(word)
        if word == 'sesame' then win() end
      end)";
    let solved = own_game("", script, &["H#>"]).straycat(&["solve", "own", "--json"]).ok().json();
    assert_eq!(solved["moves"], "say:sesame");
}

#[test]
fn held_items_as_targets_are_refused_with_the_way_to_a_menu() {
    let script = "kind('coin')
        hook('level.start', function() for _ = 1, 2 do world.first('cat'):hold(world.spawn('coin', 'C2')) end end)
        command('use', { targets = function() return world.first('cat'):items() end }, function(_) end)";
    attempt(YARD, script, "use:A1").fails_with(&["held items share one cell", "for a menu"]);
}
