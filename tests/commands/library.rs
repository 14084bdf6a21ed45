//! The library's `Game`.

use straycat::{Builder, Game, Outcome};

use crate::common::Home;
use crate::yard;

fn builder(home: &Home, target: &str) -> Builder {
    Game::builder(target).home(home.path(""))
}

fn drawn(home: &Home) -> Builder {
    builder(home, home.path("yard.yaml").to_str().unwrap())
}

#[test]
fn the_library_plays_the_same_game_as_the_command() {
    let home = Home::new();
    let mut game = builder(&home, "strut").seed(9).level(5).with_mod("pack").start().unwrap();
    game.play_moves("ESWN meow ..").unwrap();
    let played = home.run(&["--seed", "9", "--level", "5", "--mod", "pack", "--moves", "ESWN meow .."]);
    assert_eq!(game.board().join(" / "), played.board());
    assert_eq!(played["score"], game.score());
}

#[test]
fn play_says_whether_a_turn_was_spent() {
    let home = yard("CN.");
    let mut game = drawn(&home).start().unwrap();
    let [east, west] = ["east", "west"].map(|name| game.command(name).unwrap());
    assert_eq!([west, east, east].map(|command| game.play(command).unwrap()), [false, true, false]);
    assert_eq!(game.outcome(), Outcome::Won);
    assert_eq!(game.command("fly"), None);
}

#[test]
fn a_position_brings_back_the_board_and_the_dice() {
    let home = Home::new();
    let mut game = builder(&home, "strut").seed(2).level(6).start().unwrap();
    let (start, board) = (game.position(), game.board());
    game.play_moves("......").unwrap();
    let later = game.board();
    assert_ne!(later, board);
    game.restore(&start).unwrap();
    assert_eq!(game.board(), board);
    game.play_moves("......").unwrap();
    assert_eq!(game.board(), later);
}

#[test]
fn a_position_from_before_a_win_can_be_played_on() {
    let home = yard(".CN");
    let mut game = drawn(&home).start().unwrap();
    let start = game.position();
    game.play_moves("E").unwrap();
    game.restore(&start).unwrap();
    game.play_moves("W").unwrap();
    assert_eq!((game.outcome(), game.score(), game.board()), (Outcome::Playing, 0, vec!["C.N".into()]));
}

#[test]
fn reseeding_gives_the_game_that_a_fresh_start_would() {
    let home = Home::new();
    let start = |seed| builder(&home, "strut").seed(seed).level(4).start().unwrap();
    let (mut reseeded, mut fresh) = (start(1), start(2));
    reseeded.play_moves("ESWN").unwrap();
    reseeded.reseed(2).unwrap();
    for game in [&mut reseeded, &mut fresh] {
        game.play_moves("NESW").unwrap();
    }
    assert_eq!((reseeded.board(), reseeded.score()), (fresh.board(), fresh.score()));
}

#[test]
fn a_position_of_another_game_is_refused() {
    let home = Home::new();
    let other = builder(&home, "monster").start().unwrap();
    assert!(builder(&home, "strut").start().unwrap().restore(&other.position()).is_err());
}

#[test]
fn a_command_of_another_game_is_refused() {
    let home = Home::new();
    let north = builder(&home, "strut").start().unwrap().command("north").unwrap();
    assert!(builder(&home, "monster/original").start().unwrap().play(north).is_err());
}

#[test]
fn an_error_names_its_line_and_leaves_the_game_as_it_was() {
    let home = yard("C..N");
    home.write("scripts/mods/sour.lua", "hook('turn.end', function()\n  error('sour')\nend)");
    let mut game = drawn(&home).with_mod("sour").start().unwrap();
    let problems = game.play_moves("E").unwrap_err().to_string();
    assert!(problems.contains("sour.lua:2"), "{problems}");
    assert_eq!(game.board(), ["C..N"]);
}

#[test]
fn an_unknown_target_or_move_and_the_screens_own_orders_are_errors() {
    let home = yard("C..N");
    assert!(builder(&home, "chess").start().is_err());
    let mut game = drawn(&home).start().unwrap();
    assert!(game.play_moves("fly").is_err() && game.play_moves("undo").is_err());
}
