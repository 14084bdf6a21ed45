//! What goes down the stack of layers: from the terminal, or from a layer that has closed.

use super::keys::Key;
use crate::session::{Request, Session, Setup, Start};
use crate::storage::{Access, Profile};

pub enum Event {
    Key(Key),
    Paste(String),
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
    /// The mod, and its place in the list.
    SwitchMod(String, usize),
}

impl From<Request> for Choice {
    fn from(request: Request) -> Self {
        Self::Request(request)
    }
}
