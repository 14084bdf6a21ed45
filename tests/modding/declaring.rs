//! Kinds, fields, commands, params, looks and `require`.

use crate::common::{Home, level};
use crate::{YARD, assert_refused, attempt, home, modded, probe, typed};

#[test]
fn a_kind_inherits_fields_methods_and_hooks() {
    let script = probe(
        "local pup = world.spawn('pup', 'C1'); pup:sleep(2); print(pup:is('animal'), pup.skip, pup:age())",
    ) + "local Pup = kind('pup', { is = 'dog', token = 'p', fields = { weeks = 6 } })
           function Pup:age() return self.weeks end
           hook('dog.idle', function(dog) print(dog.kind, 'naps') end)";
    let played = modded("NC.", &script, "p.");
    assert_eq!(played.said(), "true 2 6\npup naps");
    assert_eq!(played.board(), "NCp");
}

#[test]
fn a_kind_can_block_only_some_kinds() {
    let script = probe("world.spawn('flap', 'C1'); print(cat:canMove('E'), dog:canMove('W'))")
        + "kind('flap', { blocks = { 'dog' } })";
    assert_eq!(modded("NC.0", &script, "p").said(), "true false");
}

#[test]
fn the_highest_layer_is_drawn() {
    let script = probe("world.spawn('kite', 'C1'); world.spawn('rug', 'C1')")
        + "kind('kite', { token = 'k', layer = 3 }); kind('rug', { token = 'r' })";
    assert_eq!(modded("NC.", &script, "p").board(), "NCk");
}

const FIELDS: &str = "extend('dog', { fields = { speed = 0.5, tag = '', toys = {}, mood = oneOf('shy', 'bold'), pal = link() } })";

#[test]
fn new_fields_start_at_their_defaults_and_tables_are_not_shared() {
    let body = "dog.toys[1] = 'ball'; local other = world.all('dog')[2]
        print(other.speed, #other.tag, other.toys, other.mood, other.pal, dog.toys)";
    assert_eq!(modded("NC01", &(probe(body) + FIELDS), "p").said(), "0.5 0 {} shy nil {ball}");
}

#[test]
fn a_link_is_nil_once_its_entity_is_removed() {
    let body = "dog.pal = world.first('tree'); print(dog.pal); dog.pal:remove(); print(dog.pal)";
    assert_eq!(modded("NC0*", &(probe(body) + FIELDS), "p").said(), "tree #4\nnil");
}

#[test]
fn a_command_answers_to_its_name_keys_and_words_and_is_in_the_help() {
    let script = "command('purr', { key = { 'p', 'q' }, words = { 'rumble' }, help = 'feel fine' }, function() award(1) end)";
    assert_eq!(modded(YARD, script, "purr P q rumble")["score"], 4);
    typed(YARD, script, "help\n").ok().says(&["purr", "feel fine"]);
}

#[test]
fn a_free_command_speaks_and_spends_no_turn() {
    let played = modded(YARD, "command('think', { key = 't', free = true }, function() say('Hm.') end)", "t");
    assert_eq!(played.said(), "Hm.");
    assert_eq!(played["turn"], 0);
}

#[test]
fn the_engines_keys_cannot_be_taken() {
    assert_refused("command('vanish', { key = 'v' }, function() end)", &["taken by the engine"]);
}

#[test]
fn a_level_overrides_a_mods_params_key_by_key() {
    let home = home(YARD, &(probe("print(params.purr)") + "newParams({ purr = { pitch = 1, volume = 2 } })"));
    home.write("yard.yaml", level("strut", YARD, "mods: [mod]\nparams: { purr: { volume: 9 } }"));
    assert_eq!(home.run(&["yard.yaml", "--moves", "p"]).said(), "{pitch = 1, volume = 9}");
}

#[test]
fn looks_and_status_lines_reach_the_view() {
    let script = "extend('tree', { token = '^' })
        hook('dog.look', function(_, look, previous) previous(); look.token, look.name = 'R', 'Rex' end)
        hook('view.status', function(previous) previous(); status('Fleas', 3, 'red') end)
        hook('view.describe', function() return 'A breezy yard.' end)";
    let played = modded("NC*0", script, "");
    assert_eq!(played.board(), "NC^R");
    assert_eq!(played["status"]["Fleas"], "3");
    typed("NC*0", script, "").ok().says(&["Rex", "Fleas: 3", "Lives: 9", "A breezy yard."]);
}

#[test]
fn a_wrong_color_in_a_look_names_the_one_meant() {
    attempt(YARD, "hook('dog.look', function(_, look) look.color = 'yelow' end)", "")
        .fails_with(&["mod.lua", "yellow"]);
}

#[test]
fn require_loads_a_script_once_from_beside_the_mod_or_from_scripts() {
    let start = "local a, b, c = require('near'), require('near'), require('lib.far')\n";
    let home = home(YARD, &(start.to_owned() + &probe("print(a == b, a.n, c)")));
    home.write("near.lua", "return { n = 1 }").write("scripts/lib/far.lua", "return 2");
    assert_eq!(home.run(&["yard.yaml", "--mod", "mod.lua", "--moves", "p"]).said(), "true 1 2");
}

#[test]
fn a_mod_can_add_a_condition_and_a_sprite_to_a_program_game() {
    let home = Home::new();
    home.write("steps.yaml", level("runcat", ".C.D/####", ""));
    home.write(
        "mod.lua",
        "condition('never', { help = 'it is false' }, function() return false end)
         sprite('blob', { stand = 'o' })
         hook('program.finish', function(result, slots) print(result, slots) end)",
    );
    let played = home.run(&["steps.yaml", "--mod", "mod.lua", "--moves", "never?left right right"]);
    assert!(played.said().contains("won 3"), "{}", played.said());
}

#[test]
fn a_long_help_text_is_kept_whole() {
    let script =
        "command('purr', { key = 'p', help = string.rep('purr ', 90) .. 'finally' }, function() end)";
    typed(YARD, script, "help\n").ok().says(&["finally"]);
}
