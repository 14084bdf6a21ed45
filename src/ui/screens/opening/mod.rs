//! The opening screen: who is playing, what, and from where.

mod dialogs;
mod draw;
mod screen;
mod state;

pub use state::Opening;
