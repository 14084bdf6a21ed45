//! What goes down the stack of layers: from the terminal, or from a layer that has closed.

use std::path::PathBuf;

use ratatui::layout::Position;

use super::keys::Key;
use crate::session::{Request, Session, Setup, Start};
use crate::storage::{Access, Profile};

pub enum Event {
    Key(Key),
    Paste(String),
    /// The mouse has moved with its button held.
    Drag(Position),
    /// Time has passed, or the window needs drawing again.
    Tick,
    FilesChanged,
    /// A signal, Ctrl-C or a closed window.
    Interrupt,
    Chose(Choice),
    /// The opening screen has started a game.
    Play(Box<Session>),
    /// A player has left this game for the opening screen.
    Return(Box<(Setup, Option<Profile>)>),
}

/// What a dialog can tell the screen below it.
#[derive(Clone, Debug)]
pub enum Choice {
    Close,
    Request(Request),
    LeaveUnsaved,
    ListLevels,
    SignIn(Access),
    Retype,
    Instructions,
    NoInstructions,
    Start(Start),
    /// A place on the shelf, or `None` to ask which game is to be deleted.
    Delete(Option<usize>),
    Watch(PathBuf),
    /// The mod, and its place in the list.
    SwitchMod(String, usize),
    /// A place in a list that the screen keeps.
    Item(usize),
    /// What has been typed at a prompt.
    Typed(String),
    /// The level to edit, or `None` to ask for a new one's name.
    Edit(Option<String>),
    /// The editor has closed.
    Edited,
}

impl From<Request> for Choice {
    fn from(request: Request) -> Self {
        Self::Request(request)
    }
}
