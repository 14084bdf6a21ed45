//! The host in a web page.
//!
//! `web/build` compiles the program to WebAssembly, where its files are in memory. The page's script calls `main` once
//! for each message, and the game stays in memory between the calls. `web/src/messages.ts` has the same messages.

mod frame;
mod inquiries;
mod messages;
mod player;

pub use messages::answer;
