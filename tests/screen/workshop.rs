//! Rewinding and the console, on the full screen.

use crate::app::App;
use crate::common::{Home, level};
use crate::editor::control;
use crate::terminal::{ENTER, ESCAPE, LEFT, UP};

const KEEN: &str = "extend('dog', { fields = { steps = 0 } })
hook('dog.chase', function(dog, cat)
  dog.steps = dog.steps + 1
  if dog.steps < 3 then
    dog:because('it is keen')
    dog:moveToward(cat)
  else
    dog:because('it has second thoughts')
    dog:fleeFrom(cat)
  end
end)";

fn home() -> Home {
    let home = Home::new();
    home.write("yard.yaml", level("strut", "C......0../N#########", "")).write("scripts/mods/keen.lua", KEEN);
    home
}

fn play(home: &Home) -> App {
    let mut app = App::start(home, &["play", "yard.yaml", "--mod", "keen", "--name", "Ada"]);
    app.shows("Lives");
    app
}

#[test]
fn a_planted_bug_is_found_by_rewinding_mended_and_kept_mended_by_a_test() {
    let home = home();
    let mut app = play(&home);
    assert!(!app.press(".....").shows("Turn 5").screen().contains("Ctrl"));
    app.press(&control('r'))
        .shows("turn 5 of 5")
        .press(&[LEFT, LEFT].concat())
        .shows("turn 3 of 5")
        .shows("Why   it is keen");
    app.press(".")
        .shows("Why   it has second thoughts")
        .shows("keen.lua:8")
        .shows("steps 2 → 3")
        .shows("dog:fleeFrom")
        .shows("←");

    home.write("scripts/mods/keen.lua", KEEN.replace("< 3", "< 30"));
    app.shows("The first turn that differs is turn 4").shows("As recorded").shows("Reloaded keen.lua");
    app.press("d").shows("Why   it is keen").press("t").shows("Wrote scripts/mods/keen/tests/turn-4.yaml");
    app.press(ENTER).shows("You take over from turn 4").press(".").shows("Turn 5").press("x").ends();
    assert_eq!(home.run(&["yard.yaml", "--name", "Ada", "--load"]).board(), "P..0...... / N#########");

    home.straycat(&["test", "keen"]).ok();
    home.write("scripts/mods/keen.lua", KEEN)
        .straycat(&["test", "keen"])
        .fails_with(&["not as expected", "second thoughts"]);
}

#[test]
fn the_console_completes_remembers_and_keeps() {
    let home = home();
    let mut app = play(&home);
    app.press(":1 + world.fi\t('dog').nu\t")
        .shows("world.first('dog').number")
        .press(" + 41\r")
        .shows("\n42");
    app.press("cat.lives = 5\r").shows("taken back").shows("Lives    9").press("keep\r").shows("Lives    5");
    app.press(&[UP, UP, "0", ENTER, "keep", ENTER].concat()).shows("Lives    50");
    app.press(ESCAPE).hides("complete").press("u").shows("Lives    5 ");
}

#[test]
fn a_lost_game_and_a_replay_are_rewound() {
    let home = home();
    home.write(
        "scripts/mods/keen.lua",
        "hook('turn.end', function() memory.a = { b = world.turn }; if world.turn == 2 then lose() end end)",
    );
    let mut app = play(&home);
    app.press("...")
        .shows("Game over")
        .press(&control('r'))
        .shows("turn 3 of 3")
        .press(&[LEFT, "s"].concat())
        .shows("memory.a.b = 1");
    app.press(&control('r')).shows("Game over").press("x").ends();

    home.run(&["yard.yaml", "--moves", "...", "--record", "walk.yaml"]);
    let mut app = App::start(&home, &["replay", "walk.yaml", "--until", "world.turn == 2"]);
    app.shows("Replay 2/3")
        .press("\t")
        .shows("turn 2 of 3")
        .shows("dog.chase")
        .press(ESCAPE)
        .shows("Replay 2/3");
    app.press("\t")
        .shows("take over")
        .press(ENTER)
        .shows("Lives")
        .press("s")
        .shows("You have won")
        .press("x")
        .shows("Replay 2/3");
}

#[test]
fn pasted_lines_all_run_though_one_ends_in_a_comment() {
    let home = crate::lane();
    let mut app = crate::play(&home, "yard.yaml");
    app.press(":").paste("a = 20 -- first\rb = 22").shows("first↵b = 22").press("\r");
    app.paste("a * b -- one\r\nb * b\r\n").press("\r").shows("440").shows("484");
}
