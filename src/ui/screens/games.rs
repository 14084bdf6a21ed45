//! The screen that suits a game's controls.

use super::game::{GameScreen, Interface, Keyed, Model, Typed};
use super::program::Workbench;
use crate::level::Controls;
use crate::session::Workshop;
use crate::ui::settings::Settings;

pub fn game_screen(workshop: Workshop, settings: &Settings) -> GameScreen {
    let interface: Box<dyn Interface> = match Workbench::new(workshop.game()) {
        Some(workbench) => Box::new(workbench),
        None if workshop.game().target().game.controls == Controls::Lines => Box::new(Typed::new()),
        None => Box::<Keyed>::default(),
    };
    GameScreen::new(Model::new(workshop, settings.clone()), interface)
}
