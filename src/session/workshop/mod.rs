//! The modder's tools around a session: rewinding, an entity's history, the console, and writing a move as a test.

mod capture;
mod console;
mod dispatch;
mod history;
mod rewind;
mod state;
mod timeline;
mod variables;

pub use rewind::Rewound;
pub use state::Workshop;
