//! `--plain`: a command a line, and sentences back.

use crate::common::{Home, Output};
use crate::{words, yard};

#[track_caller]
fn play(home: &Home, target: &str, lines: &str) -> Output {
    let output = home.piped(&words(&format!("play --plain {target}")), lines).ok();
    assert!(!output.out.contains(|c: char| c.is_control() && c != '\n'), "{:?}", output.out);
    output
}

#[test]
fn look_gives_directions_and_distances() {
    play(&yard("..0./..../.C*./N..."), "yard.yaml", "look\n").says(&[
        "You are at B3, on a board 4 by 4",
        "Dog 0, happy, 2 north and 1 east.",
        "Catnip, 1 south and 1 west.",
        "North: 2 open, then the edge. East: tree.",
    ]);
}

#[test]
fn a_turn_tells_what_happened_and_what_changed() {
    play(&yard("C...0/....N"), "yard.yaml", "e\n").says(&[
        "Dog 0 barks!",
        "You are at B1.",
        "Attitude: panic.",
    ]);
}

#[test]
fn an_unknown_word_is_answered_and_play_goes_on() {
    play(&yard("C..N"), "yard.yaml", "dance\n\neast\n").says(&["\"dance\"", "You are at B1."]);
}

#[test]
fn undo_restart_map_and_help_work() {
    let lines = "e\ne\nundo\nrestart\nmap\nhelp\n";
    play(&yard("C...N"), "yard.yaml", lines).says(&["Undone.\nYou are at B1.", "C . . . N", "meow (m)"]);
}

#[test]
fn a_pipe_gets_plain_text_without_asking() {
    let home = yard("C..N");
    assert_eq!(home.piped(&["play", "yard.yaml"], "e\n").ok().out, play(&home, "yard.yaml", "e\n").out);
}

#[test]
fn with_no_target_it_asks_for_a_name_and_a_game() {
    Home::new()
        .piped(&["--plain"], "Ada\nmonster\n")
        .ok()
        .says(&["What is your name?", "Text Monster, level 1"]);
}

#[test]
fn a_named_player_carries_on_where_the_input_ended() {
    let home = yard("C...N");
    play(&home, "yard.yaml --name Ada", "e\ne\n");
    play(&home, "yard.yaml --name Ada", "").says(&["You are at C1"]);
}

#[test]
fn the_dungeon_describes_its_rooms_and_keeps_the_rest_unseen() {
    let told = play(&Home::new(), "monster/original", "right\ngrab\nlook\n");
    told.says(&["East: unseen", "A sword lies here.", "Carrying: a sword"]);
}

#[test]
fn a_program_is_typed_on_one_line() {
    let told = play(&Home::new(), "runcat", "right right right\n");
    told.says(&["Door, 3 east.", "main has 6 slots", "level 2"]);
}

#[test]
fn a_mods_new_kind_is_described_with_no_further_code() {
    let home = yard("C..N/....");
    home.write("fish.lua", "kind('fish')\nhook('level.start', function() world.spawn('fish', 'C2') end)");
    play(&home, "yard.yaml --mod fish.lua", "look\n").says(&["Fish, 1 south and 2 east."]);
}

#[test]
fn neither_a_mod_nor_the_input_can_send_escape_bytes() {
    let home = yard("C..N/0...");
    home.write(
        "loud.lua",
        r"local LOUD = '\27[31mred\7'
          hook('turn.end', function() say(LOUD) end)
          hook('view.status', function() status(LOUD, LOUD) end)
          hook('view.describe', function() return LOUD end)
          hook('dog.look', function(_, look) look.name, look.note = LOUD, LOUD end)
          command('balk', { key = 'b', help = LOUD }, function() refuse(LOUD) end)",
    );
    play(&home, "yard.yaml --mod loud.lua", "e\nb\nlook\nhelp\n\x1b[2J\n").says(&["red"]);
}
