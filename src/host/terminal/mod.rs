//! The terminal itself: taking it over, reading keys, and whatever else wakes the game.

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
