//! The screen that suits a game's controls.

use super::game::{GameScreen, Interface, Keyed, Model, Typed};
use super::program::Workbench;
use crate::level::Controls;
use crate::session::Session;
use crate::ui::settings::Settings;
use crate::ui::terminal::is_staying;

pub fn game_screen(session: Session, settings: &Settings) -> GameScreen {
    let interface: Box<dyn Interface> = match Workbench::new(&session) {
        Some(workbench) => Box::new(workbench),
        None if session.target().game.controls == Controls::Lines => Box::new(Typed::new()),
        None => Box::<Keyed>::default(),
    };
    GameScreen::new(Model::new(session.attended(is_staying), settings.clone()), interface)
}
