//! A free command spends no turn, and is in every other way a move.

use crate::{YARD, home, modded, own_game, typed};

const COUNT: &str =
    "command('count', { key = 'p', free = true }, function() store.n = (store.n or 0) + 1 end)";

#[test]
fn it_keeps_what_it_changes_and_nobody_else_moves() {
    let (played, untouched) = (modded(YARD, COUNT, "ppp"), modded(YARD, COUNT, ""));
    assert_eq!((&played["store"]["n"], &played["turn"]), (&3.into(), &0.into()));
    assert_eq!(played["entities"], untouched["entities"]);
}

#[test]
fn it_is_undone_by_itself_and_so_is_a_restart_after_it() {
    assert_eq!(modded(YARD, COUNT, "p restart undo")["store"]["n"], 1);
    let played = modded(YARD, COUNT, "p . p undo");
    assert_eq!((&played["store"]["n"], &played["turn"]), (&1.into(), &1.into()));
}

#[test]
fn it_is_saved_and_replayed() {
    let home = home(YARD, COUNT);
    let game = ["yard.yaml", "--mod", "mod.lua", "--name", "Ada"];
    home.run(&[&game[..], &["--moves", "p.p", "--save", "--record", "game.yaml"]].concat());
    assert_eq!(home.run(&[&game[..], &["--load"]].concat())["store"]["n"], 2);
    assert_eq!(home.read("game.yaml").matches("(free) count").count(), 2);
    home.straycat(&["replay", "game.yaml", "--check"]).ok();
}

#[test]
fn a_game_that_has_had_no_other_move_is_kept_when_a_new_one_starts() {
    let home = home(YARD, COUNT);
    for moves in ["ppp", ""] {
        home.run(&["yard.yaml", "--mod", "mod.lua", "--name", "Ada", "--save", "--moves", moves]);
    }
    assert!(
        home.read("saves/Ada.yaml").split("shelved:").nth(1).is_some_and(|shelf| shelf.contains("(free)"))
    );
}

#[test]
fn dice_alone_are_taken_back_and_not_recorded() {
    let script = "command('peek', { key = 'p', free = true }, function() say(math.random(1000)) end)";
    assert_eq!(modded(YARD, script, "p.p.pp..")["entities"], modded(YARD, "", "....")["entities"]);
    let home = home(YARD, script);
    home.run(&["yard.yaml", "--mod", "mod.lua", "--moves", "p.", "--record", "game.yaml"]);
    assert!(!home.read("game.yaml").contains("peek"));
}

#[test]
fn it_may_ask() {
    let script = "newHook('hat.pick', function(word) store.hat = word end)
        command('dress', { key = 'p', free = true }, function() ask('Which?', { 'cap', 'fez' }, 'hat.pick') end)";
    let played = modded(YARD, script, "p choose:fez");
    assert_eq!((&played["store"]["hat"], &played["turn"]), (&"fez".into(), &0.into()));
    typed(YARD, script, "p\np\n").says(&["Choose first: cap, fez."]);
}

#[test]
fn a_refusal_takes_it_back() {
    let script = "command('peek', { key = 'p', free = true }, function() store.n = 1; refuse('Seen.') end)";
    let played = modded(YARD, script, "p");
    assert!(played["store"]["n"].is_null() && played.said().contains("Seen."));
}

#[test]
fn the_solver_uses_it_and_counts_no_turn_for_it() {
    let script = "command('dig', { free = true }, function()
        for _, wall in ipairs(world.all('wall')) do wall:remove() end
      end)";
    let home = own_game("", script, &["H#>"]);
    home.straycat(&["solve", "own/1", "--write"]).ok();
    assert!(home.read("levels/own/1.yaml").contains("par: 2\nsolution: dig east east"));
}

/// The solver relies on this, and so does not try them.
#[test]
fn those_of_the_shipped_games_only_talk() {
    let shipped =
        ["scripts", "levels"].map(|top| crate::common::files(&crate::common::repository().join(top)));
    let is_free = |text: &[u8]| String::from_utf8_lossy(text).contains("free = true");
    let with_free: Vec<_> = shipped.iter().flatten().filter(|(_, text)| is_free(text)).collect();
    assert!(
        with_free.iter().all(|(path, _)| path.parent().unwrap().ends_with("monster")),
        "a new one to test"
    );
    let home = crate::common::Home::new();
    home.run(&["monster", "--moves", "right grab inventory where", "--record", "game.yaml"]);
    assert!(!home.read("game.yaml").contains("(free)"));
}
