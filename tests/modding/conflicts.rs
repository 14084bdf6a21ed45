//! Two mods that want the same key, hook, field or param.

use crate::common::Home;

const STILL: &str = "hook('dog.wander', function() end)";

fn pair(one: &str, two: &str) -> Home {
    let home = Home::new();
    home.write("yard.yaml", "map: C.N").write("one.lua", one).write("two.lua", two);
    home
}

/// The check must pass all the same.
#[track_caller]
fn warnings(one: &str, two: &str) -> String {
    pair(one, two).straycat(&["check", "one.lua", "two.lua"]).ok().err
}

#[test]
fn the_later_of_two_mods_gets_a_free_key_and_the_player_is_told() {
    let home = pair(
        "command('purr', { key = 'p' }, function() say('purred') end)",
        "command('prowl', { key = 'p' }, function() say('prowled') end)",
    );
    assert_eq!(
        home.run(&["yard.yaml", "--mod", "one.lua", "--mod", "two.lua", "--moves", "p a"]).said(),
        "The mods one and two both want the key P, so prowl is on A.\npurred\nprowled"
    );
}

#[test]
fn check_warns_of_a_hook_a_field_or_a_param_that_both_have() {
    for (script, warning) in [
        (STILL, "two replaces the hook `dog.wander` of one"),
        ("extend('dog', { fields = { mood = 0 } })", "one and two both declare the field `mood`"),
        ("newParams({ luck = 1 })", "one and two both declare the param `luck`"),
    ] {
        let warned = warnings(script, script);
        assert!(warned.contains(warning), "{warned}");
    }
}

#[test]
fn a_hook_that_takes_previous_is_no_conflict() {
    assert_eq!(warnings(STILL, "hook('dog.wander', function(dog, previous) previous() end)"), "");
}

#[test]
fn a_mod_may_replace_the_hook_of_one_that_it_comes_after() {
    let home = Home::new();
    home.write("one.lua", STILL).write("two/init.lua", STILL).write("two/mod.yaml", "after: [one]");
    assert_eq!(home.straycat(&["check", "one.lua", "two"]).ok().err, "");
}
