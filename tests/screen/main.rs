//! The full screen. Most tests drive the app itself. Those about the terminal run the real binary in a pseudo-terminal.
#![cfg(unix)]

#[path = "../common/mod.rs"]
mod common;
#[path = "../common/terminal.rs"]
mod terminal;

mod app;
mod choosing;
mod dungeon;
mod editor;
mod editor_files;
mod ending;
mod idle;
mod keys;
mod leaving;
mod looks;
mod opening;
mod output;
mod own_interface;
mod pictures;
mod programs;
mod reload;
mod replay;
mod sizes;
mod watcher;
mod workshop;
mod yard;

use app::App;
use common::{Home, Played, level};
use terminal::Terminal;

const FIRST_YARD_OF_THE_TOUR: &str = "eeseesseeneeen";

/// A home with `yard.yaml`.
fn home_with(rows: &str, more: &str) -> Home {
    let home = Home::new();
    home.write("yard.yaml", level("strut", rows, more));
    home
}

/// Six steps east to the catnip, and no dog.
fn lane() -> Home {
    home_with("C.....N", "")
}

/// Ada's game.
#[track_caller]
fn play(home: &Home, target: &str) -> App {
    App::start(home, &["play", target, "--name", "Ada"])
}

/// Ada's game in a pseudo-terminal, once it is on the screen and takes keys.
#[track_caller]
fn play_in_terminal(home: &Home, target: &str) -> Terminal {
    let mut terminal = Terminal::start(home, &["play", target, "--name", "Ada"]);
    terminal.shows("Level ");
    terminal
}

#[track_caller]
fn saved(home: &Home, target: &str) -> Played {
    home.run(&[target, "--name", "Ada", "--load"])
}
