//! The real terminal: its setup, its input, and the other events that wake the game.

#[cfg(unix)]
mod decoder;
#[cfg(all(unix, test))]
mod decoder_tests;
mod inbox;
mod input;
mod loops;
mod repeats;
mod screen;
#[cfg(unix)]
mod tokens;
#[cfg(unix)]
mod unix;
mod watcher;
#[cfg(windows)]
mod windows;
