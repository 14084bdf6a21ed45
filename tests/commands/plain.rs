//! `--plain`: a command a line, and sentences back.

use std::io::Write;

use crate::common::{Home, Output, level};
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
        .piped(&["--plain"], "Ada\nmonster\nno\n")
        .ok()
        .says(&["What is your name?", "Text Monster, level 1"]);
}

#[test]
fn an_answer_that_is_no_game_brings_the_list_back() {
    let told =
        Home::new().piped(&["--plain"], "Ada\nmonstr\nmonster\nno\n").ok().says(&["Text Monster, level 1"]);
    assert_eq!(told.out.matches("Which number will you play?").count(), 2);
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

#[test]
fn a_word_is_never_taken_for_a_run_of_the_engines_keys() {
    let told = play(&yard("C...N/....."), "yard.yaml", "e\nuse\nlook\n").says(&["I don't know \"use\""]);
    assert!(!told.out.contains("Undone") && told.out.contains("You are at B1, on a board"), "{}", told.out);
}

#[test]
fn the_names_of_keys_and_the_engines_single_letters_work() {
    let lines = "right\ngo down\nu\nr\ng\n";
    play(&yard("C...N/....."), "yard.yaml", lines).says(&[
        "at B2",
        "Undone.",
        "You are at A1.",
        "Hint: east",
    ]);
}

#[test]
fn danger_and_inspect_are_told_in_words() {
    play(&yard("C..0/...N"), "yard.yaml", "danger\nwait\nwait\ndanger\ninspect\n").says(&[
        "No danger within a step.",
        "Danger: east.",
        "Dog 0: action = walking, moved to C1, because it is angry",
    ]);
}

fn with_a_mutt(rows: &str) -> Home {
    let home = Home::new();
    let more =
        "mods: [breeds, tricks]\nparams: { tricks: [pounce] }\nlegend: { m: { kind: mutt, facing: W } }";
    home.write("yard.yaml", level("strut", rows, more));
    home
}

#[test]
fn the_map_shows_what_is_watched() {
    play(&with_a_mutt("..m.C.N"), "yard.yaml", "map\n").says(&[
        "1 . . m . C . N",
        "With signs (: a dog sees here):",
        "1 .:.:m . C . N",
    ]);
}

#[test]
fn a_push_and_a_harmful_target_are_foretold() {
    play(&with_a_mutt("N..Cm../......."), "yard.yaml", "wait\n").says(&["If you hiss, Mutt 0 goes to F1."]);
    play(&with_a_mutt("N.C..m/......"), "yard.yaml", "wait\npounce\n").says(&["Danger: pounce E1."]);
}

#[test]
fn menu_saves_and_asks_what_to_play() {
    let home = yard("C...N");
    play(&home, "yard.yaml --name Ada", "e\nmenu\nmonster\nno\n")
        .says(&["Which number", "Text Monster, level 1"]);
    assert_eq!(home.run(&["yard.yaml", "--name", "Ada", "--load"]).board(), ".C..N");
}

#[test]
fn run_repeats_the_last_program_and_the_ground_is_told_in_stretches() {
    let home = Home::new();
    home.write("pit.yaml", level("runcat", "C....D/##.###", ""));
    let told =
        play(&home, "pit.yaml", "right\nrun\n").says(&["Columns A to B: solid in row 2.\nColumn C: open."]);
    assert_eq!(told.out.matches("The run stopped at B1.").count(), 2);
}

#[test]
fn an_ascii_locale_gets_ascii_stars() {
    let home = Home::new();
    let mut game = home.command(&["play", "runcat"]).env("LC_ALL", "C").spawn().unwrap();
    game.stdin.take().unwrap().write_all(b"right right right\n").unwrap();
    let told = String::from_utf8(game.wait_with_output().unwrap().stdout).unwrap();
    assert!(told.is_ascii() && told.contains("*** 3 stars"), "{told}");
}

#[test]
fn the_menu_does_not_take_a_piped_move_for_a_name() {
    let home = yard("C...N");
    play(&home, "yard.yaml", "e\nmenu\ne\n\ne\n");
    assert!(!home.path("saves").exists());
}

#[test]
fn a_run_of_letters_stops_when_a_life_is_lost() {
    let played = play(&yard("C0......../.........N"), "yard.yaml", "..seeeeeeeee\n");
    assert!(
        played.says(&["You lose a life.", "with 10 moves not played"]).out.matches("You are at").count() == 3
    );
}

#[test]
fn the_goal_is_named_however_many_dogs_are_nearer() {
    let output = play(&yard("C#012345#./.########./.........N"), "yard.yaml", "wait\n");
    assert_eq!(output.out.matches("Catnip, 2 south and 9 east.").count(), 2, "{}", output.out);
}

#[test]
fn instructions_are_offered_with_the_other_questions_and_name_no_absent_keys() {
    for game in ["strut", "monster", "runcat"] {
        let told = |answer| Home::new().piped(&["--plain"], &format!("Ada\n{game}\n{answer}\n")).ok().out;
        assert!(told("no").contains("Would you like instructions?") && !told("no").contains("Also: "));
        assert!(told("yes").contains("Also: "));
        for key in ["arrow", "Tab", "click", "press Run", "Esc"] {
            assert!(!told("yes").contains(key), "{key} in {game}");
        }
    }
    Home::new().piped(&["--plain"], "Ada\nmonster\nright\n").ok().says(&["sword"]);
}
