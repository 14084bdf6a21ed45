//! A player never loses a game or a score, and any game can be replayed: all of it that needs no terminal.

#[path = "../common/mod.rs"]
mod common;

mod any_state;
mod classroom;
mod damage;
mod drafts;
mod edits;
#[cfg(unix)]
mod failures;
mod formats;
mod names;
mod pipes;
mod recordings;
mod round_trip;
mod scores;
mod slots;

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout};

use common::{Home, Played, files};
use serde_json::Value;

const SAVE: &str = "saves/Ada.yaml";
const ORIGINAL_DUNGEON: &str = "rgrgrgrdlllfldrflurrrglglldrrfrfrg";
const FIRST_YARD_OF_THE_TOUR: &str = "EESEESSEENEEEN";

/// A home with `lane.yaml`: nine steps east to the catnip, and no dog.
fn lane() -> Home {
    let home = Home::new();
    home.write("lane.yaml", common::level("strut", "C........N", ""));
    home
}

/// Starts a game, plays the moves and saves.
#[track_caller]
fn begin(home: &Home, name: &str, target: &str, moves: &str) -> Played {
    home.run(&[target, &format!("--name={name}"), "--save", "--moves", moves])
}

/// Loads a game, plays the moves and saves.
#[track_caller]
fn go_on(home: &Home, name: &str, target: &str, moves: &str) -> Played {
    home.run(&[target, &format!("--name={name}"), "--load", "--save", "--moves", moves])
}

#[track_caller]
fn load(home: &Home, name: &str, target: &str) -> Played {
    home.run(&[target, &format!("--name={name}"), "--load"])
}

/// A target's score table, best first.
#[track_caller]
fn table(home: &Home, target: &str) -> Vec<Value> {
    let scores = home.straycat(&["scores", "--json"]).ok().json();
    let entries = scores["scores"].as_array().unwrap().iter();
    entries.filter(|entry| entry["target"].as_str().unwrap().ends_with(target)).cloned().collect()
}

/// A plain-text game that stays open until the test ends it.
struct OpenGame {
    child: Child,
    output: Option<BufReader<ChildStdout>>,
}

impl OpenGame {
    #[track_caller]
    fn start(home: &Home, name: &str, target: &str) -> Self {
        let mut child = home.command(&["play", target, "--name", name]).spawn().unwrap();
        let mut game = Self { output: child.stdout.take().map(BufReader::new), child };
        game.says("Type a command");
        game
    }

    fn types(&mut self, lines: &str) -> &mut Self {
        writeln!(self.child.stdin.as_ref().unwrap(), "{lines}").unwrap();
        self
    }

    #[track_caller]
    fn says(&mut self, text: &str) -> &mut Self {
        let is_said = self.output.as_mut().unwrap().lines().any(|line| line.unwrap().contains(text));
        assert!(is_said, "the game ended without saying {text:?}");
        self
    }

    /// Closes the input, and gives the exit status.
    fn ends(&mut self) -> Option<i32> {
        self.child.wait().unwrap().code()
    }
}

impl Drop for OpenGame {
    /// Kills it with no chance to save.
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}
