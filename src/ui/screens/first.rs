//! The screens that a program can start with.

use super::editor::EditorScreen;
use super::opening::Opening;
use super::replay::Viewer;
use crate::analysis::Rerun;
use crate::edit::Editor;
use crate::files::Home;
use crate::report::Problems;
use crate::session::Recording;
use crate::ui::{Launch, Screen, Settings};

impl Screen {
    pub fn play(home: &Home, launch: Launch, settings: Settings) -> Result<Self, Problems> {
        Ok(Self::new(Opening::new(home, launch, &settings)?, settings))
    }

    pub fn edit(editor: Editor, settings: Settings) -> Self {
        Self::new(EditorScreen::new(editor, settings.clone()), settings)
    }

    pub fn watch(recording: Recording, rerun: Option<&Rerun>, settings: Settings) -> Self {
        Self::new(Viewer::new(recording, rerun, settings.clone()), settings)
    }
}
