//! Every front end goes through one session, and so none can disagree with another.

use crate::common::{Home, level};
use crate::{straycat, yard};

#[test]
fn run_answers_what_plain_play_answers() {
    let home = yard("C..0/...N");
    for word in ["danger", "map", "inspect", "look", "hint"] {
        let played = home.run(&["yard.yaml", "--moves", &format!("wait wait {word}")]);
        let answer = played["messages"].as_array().unwrap()[1].as_str().unwrap().to_owned();
        assert!(answer.len() > 10, "{word}: {answer}");
        home.piped(&["play", "yard.yaml"], &format!("wait\nwait\n{word}\n")).ok().says(&[&answer]);
    }
}

#[test]
fn check_plays_a_solution_as_run_does() {
    let home = Home::new();
    home.write("short.yaml", level("strut", "C..N", "solution: E undo E E"));
    home.write("whole.yaml", level("strut", "C..N", "solution: E undo E restart E E E"));
    straycat(&home, "check short.yaml").fails_with(&["after 2 turns the outcome is `playing`"]);
    straycat(&home, "check whole.yaml").ok().says(&["wins in 3 turns"]);
}

#[test]
fn a_game_names_its_own_wait_and_its_own_bot() {
    let home = Home::new();
    let rules = "kind('hero')\n\
        command('bump', {}, function() refuse('No.') end)\n\
        command('rest', {}, function() if world.turn == 4 then win() end end)";
    home.write("scripts/nap/rules.lua", rules).write("levels/nap/1.yaml", "map: H");
    home.write("scripts/nap/bots/bumper.lua", "hook('bot.choose', function() return 'bump' end)");
    home.write("levels/nap/game.yaml", "scripts: nap/rules\nlegend: { H: hero }\nwait: rest\nbot: bumper");
    let figures = straycat(&home, "sim nap --games 1 --json").ok().json();
    assert_eq!(
        (&figures["bot"], &figures["won"], &figures["turns"]),
        (&"bumper".into(), &1.into(), &5.into())
    );
}

#[test]
fn a_file_that_is_not_unicode_gets_one_warning_from_every_command() {
    let home = Home::new();
    home.write("yard.yaml", b"name: Caf\xe9\nmap: C..N\nmods: [old]").write("old.lua", b"-- it\x92s old");
    for line in [
        "run yard.yaml --moves ee",
        "play yard.yaml",
        "check .",
        "solve yard.yaml",
        "sim yard.yaml --games 2",
    ] {
        let output = straycat(&home, line).ok();
        for file in ["yard.yaml", "old.lua"] {
            let warning = format!("{file} is not valid Unicode, and was read as windows-1252");
            assert_eq!(output.err.matches(&warning).count(), 1, "{line}: {}", output.err);
        }
    }
}
