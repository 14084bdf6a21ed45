//! What a dialog can tell the screen below it.

use std::path::PathBuf;

use super::launch::Start;
use crate::session::{Request, Setup};
use crate::storage::Access;

#[derive(Clone, Debug)]
pub enum Choice {
    Close,
    Request(Request),
    LeaveUnsaved,
    ListLevels,
    SignIn(Access),
    Retype,
    OfferInstructions,
    Instructions,
    NoInstructions,
    /// Lists the saved games and the levels to start from.
    WhereFrom,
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
    /// The player has left this game for the opening screen.
    Left(Box<Setup>),
    /// The editor has closed.
    Edited,
}

impl From<Request> for Choice {
    fn from(request: Request) -> Self {
        Self::Request(request)
    }
}
