//! The screens that a program can start with.

use super::editor::EditorScreen;
use super::opening::Opening;
use super::replay::Viewer;
use crate::analysis::Rerun;
use crate::edit::Editor;
use crate::level::Offer;
use crate::session::Recording;
use crate::ui::{Launch, Screen, Settings};

impl Screen {
    pub fn play(offers: Vec<Offer>, launch: Launch, settings: Settings) -> Self {
        Self::new(Opening::new(offers, launch, &settings), settings)
    }

    pub fn edit(editor: Editor, settings: Settings) -> Self {
        Self::new(EditorScreen::new(editor, settings.clone()), settings)
    }

    pub fn watch(recording: Recording, rerun: Option<&Rerun>, settings: Settings) -> Self {
        Self::new(Viewer::new(recording, rerun, settings.clone()), settings)
    }
}
