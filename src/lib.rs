//! A scriptable engine for turn-based terminal games: Rust owns the grid, the entities, the turns and
//! persistence; every rule is Lua; levels are YAML.
//!
//! Most people want the `straycat` command. The library is the same engine with no screen, for benchmarks,
//! tests and bots of your own.
//!
//! ```
//! use straycat::{Game, Outcome};
//!
//! let mut game = Game::builder("monster/original").home("no such folder").start()?;
//! game.play_moves("right grab")?;
//! assert_eq!(game.board()[0], ".Hss>");
//! assert_eq!(game.outcome(), Outcome::Playing);
//! # Ok::<(), straycat::Problems>(())
//! ```

// Some items are used only by the terminal's host. The build with it is the one that finds dead code.
#![cfg_attr(not(feature = "native"), allow(dead_code, unused_imports))]

mod analysis;
mod cli;
mod edit;
mod files;
mod headless;
mod host;
mod level;
mod play;
mod report;
mod script;
mod search;
mod session;
mod storage;
mod ui;
mod view;
mod world;
mod yaml;

pub use cli::main;
pub use headless::{Builder, Command, Game, Position};
pub use report::Problems;
pub use world::Outcome;
#[doc(hidden)]
pub use {cli::offscreen, host::Offscreen, ui::Key};
