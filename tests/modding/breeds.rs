//! Any hook of a kind can be set for a kind that inherits from it.

use crate::{assert_refused, modded, probe};

const KINDS: &str =
    "kind('beagle', { is = 'dog', token = 'b' })\nkind('pup', { is = 'beagle', token = 'u' })\n";
const DOG: &str = "hook('dog.chase', function(dog) say('dog ' .. dog.kind) end)\n";
const BEAGLE: &str =
    "hook('beagle.chase', function(dog, cat, previous) say('beagle ' .. dog.kind) previous() end)\n";

/// What is said when `statement` runs for a dog, a beagle and a pup.
#[track_caller]
fn for_each(statement: &str, hooks: &str) -> String {
    let script =
        probe(&format!("for _, each in ipairs(world.all('dog')) do {statement} end")) + KINDS + hooks;
    modded("NC0bu", &script, "p").said().replace('\n', ", ")
}

#[test]
fn the_games_own_turn_reaches_a_breeds_hook() {
    let script = format!("{KINDS}hook('beagle.chase', function() say('Tally-ho!') end)");
    let played = modded("NC..b", &script, "..");
    assert_eq!(played.board(), "NP..b");
    assert!(played.said().ends_with("Tally-ho!"));
}

#[test]
fn call_and_emit_go_by_kind_and_previous_is_the_parents_whenever_that_was_set() {
    for hooks in [[DOG, BEAGLE].concat(), [BEAGLE, DOG].concat()] {
        for statement in ["call('dog.chase', each, cat)", "emit('dog.chase', each, cat)"] {
            assert_eq!(
                for_each(statement, &hooks),
                "dog dog, beagle beagle, dog beagle, beagle pup, dog pup"
            );
        }
    }
}

#[test]
fn a_mods_own_hook_can_be_set_for_a_breed() {
    let hooks = "newHook('dog.speed', function(dog) return 1 end)
                 hook('pup.speed', function(pup, previous) return previous() + 1 end)";
    assert_eq!(for_each("print(call('dog.speed', each))", hooks), "1, 1, 2");
}

#[test]
fn a_kind_has_only_the_hooks_of_those_above_it() {
    assert_refused("hook('tree.chase', function() end)", &["no hook called `tree.chase`"]);
}

#[test]
fn a_misspelling_of_an_inherited_hook_is_corrected() {
    assert_refused(&format!("{KINDS}hook('beagle.chse', function() end)"), &["did you mean `beagle.chase`?"]);
}
