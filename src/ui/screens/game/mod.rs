//! The screen of a game in play.

mod aiming;
mod bindings;
mod board;
mod console;
mod dialogs;
mod interface;
mod keyed;
mod model;
mod page;
mod rewinder;
mod screen;
mod sidebar;
mod timeline;
mod typed;
mod workshop;

pub use interface::Interface;
pub use keyed::Keyed;
pub use model::Model;
pub use page::draw_page;
pub use screen::GameScreen;
pub use typed::Typed;
