//! The command line and the library, as their users see them.

#[path = "../common/mod.rs"]
mod common;

mod contract;
mod export;
mod front_ends;
mod hints;
mod home_folder;
mod library;
mod new;
mod plain;
mod sim;
mod teacher;
mod tuning;
mod usage;

use common::{Home, Output, level};

/// The words of a command line that needs no quotes.
fn words(line: &str) -> Vec<&str> {
    line.split_whitespace().collect()
}

fn straycat(home: &Home, line: &str) -> Output {
    home.straycat(&words(line))
}

/// A home folder with one drawn level of Stray Cat Strut, `yard.yaml`.
fn yard(rows: &str) -> Home {
    let home = Home::new();
    home.write("yard.yaml", level("strut", rows, ""));
    home
}
