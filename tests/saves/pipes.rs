//! Input that ends, and output that nobody reads.

use std::io;

use crate::common::Home;
use crate::{OpenGame, begin, lane, load};

#[test]
fn the_end_of_piped_input_plays_every_line_and_saves() {
    let home = lane();
    home.piped(&["play", "lane.yaml", "--name", "Ada"], "e\r\ne\ne").ok().says(&["Saved."]);
    home.piped(&["play", "lane.yaml", "--name", "Ada"], "e\n").ok().says(&["Welcome back, Ada."]);
    assert_eq!(load(&home, "Ada", "lane.yaml")["turn"], 4);
}

#[test]
fn input_that_ends_at_a_question_ends_the_program() {
    for input in ["", "Ada\n", "\n\n"] {
        Home::new().piped(&[], input).ok().says(&["What is your name?"]);
    }
}

#[test]
fn a_game_without_a_name_says_that_it_is_not_saved() {
    let home = lane();
    home.piped(&["play", "lane.yaml"], "e\nsave\n").ok().says(&["not be saved"]);
    assert!(!home.path("saves").exists());
}

#[test]
fn a_closed_output_pipe_is_no_panic() {
    let home = lane();
    home.run(&["lane.yaml", "--moves", "E", "--record", "game.yaml"]);
    begin(&home, "Ada", "lane.yaml", "E");
    for arguments in [
        &["run", "lane.yaml", "--name", "Ada", "--load", "--save", "--moves", "E"][..],
        &["run", "--json"],
        &["play"],
        &["scores"],
        &["list"],
        &["replay", "game.yaml"],
        &["check", "lane.yaml"],
        &["solve", "lane.yaml"],
        &["sim", "lane.yaml", "--games", "1"],
        &["completions", "bash"],
        &["--help"],
    ] {
        let (reader, closed) = io::pipe().unwrap();
        drop(reader);
        let output = home.command(arguments).stdout(closed).output().unwrap();
        assert!(output.status.success(), "{arguments:?}: {}", String::from_utf8_lossy(&output.stderr));
    }
    assert_eq!(load(&home, "Ada", "lane.yaml")["turn"], 2);
}

#[test]
fn a_game_whose_reader_goes_away_is_saved() {
    let home = lane();
    let mut game = OpenGame::start(&home, "Ada", "lane.yaml");
    game.types("e").says("B1");
    game.output = None;
    assert_eq!(game.ends(), Some(0));
    assert_eq!(load(&home, "Ada", "lane.yaml")["turn"], 1);
}
