//! The screen of a game in play.

mod aiming;
mod bindings;
mod board;
mod dialogs;
mod interface;
mod keyed;
mod model;
mod page;
mod screen;
mod sidebar;
mod typed;

pub use interface::Interface;
pub use keyed::Keyed;
pub use model::Model;
pub use page::draw_page;
pub use screen::GameScreen;
pub use typed::Typed;
