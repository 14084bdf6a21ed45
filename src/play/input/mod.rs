//! From keys, words and lines to what the player wants.

mod typing;
mod vocabulary;

pub use vocabulary::{ENGINE_ORDERS, Moves, Order, Vocabulary};
