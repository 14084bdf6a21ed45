//! Which game a mod is for, and what a level lets a mod do.

use crate::common::{Home, Output, level};

fn check(script: &str) -> Output {
    Home::new().write("mod.lua", script).straycat(&["check", "mod.lua"])
}

#[test]
fn a_mod_that_names_its_game_is_checked_there_and_refused_elsewhere() {
    let home = Home::new();
    home.straycat(&["new", "mod", "tally", "--game", "monster"]).ok();
    home.straycat(&["check", "tally"]).ok().says(&["turns of monster"]);
    home.straycat(&["list"]).says(&["For monster: Counts your moves."]);
    home.straycat(&["run", "--mod", "tally"]).fails_with(&["this mod is for monster"]);
}

#[test]
fn a_line_that_names_no_game_is_only_a_comment() {
    check("-- Game: made a little easier\n").ok().says(&["turns of strut"]);
}

#[test]
fn check_tries_each_game_that_an_unnamed_mod_fits() {
    let wrapper = "hook('command.right', function(previous) previous() end)\n";
    check(wrapper).ok().says(&["of monster", "of runcat"]);
}

#[test]
fn a_kind_or_a_param_of_another_game_makes_check_try_that_game() {
    for script in ["extend('hero', {})", "local limit = params.carry"] {
        check(script).ok().says(&["of monster"]);
    }
}

#[test]
fn check_runs_conditions_free_commands_and_bots() {
    check("-- Game: runcat\ncondition('odd', {}, function() return wrld end)").fails_with(&["`wrld`"]);
    check("command('sniff', { free = true }, function() sya('hm') end)").fails_with(&["`sya`"]);
    check("hook('bot.choose', function() return 'sout' end)").fails_with(&["`south`"]);
}

#[test]
fn a_levels_list_of_commands_binds_its_own_mods_but_not_the_players() {
    let home = Home::new();
    let only_east = "params: { commands: [east] }\n";
    home.write("plain.yaml", level("strut", "C......N", only_east));
    home.write("boned.yaml", level("strut", "C......N", &format!("{only_east}mods: [bone]")));
    assert_eq!(home.run(&["plain.yaml", "--mod", "bone", "--moves", "B"])["turn"], 1);
    assert_eq!(home.run(&["boned.yaml", "--moves", "B"])["turn"], 0);
}
