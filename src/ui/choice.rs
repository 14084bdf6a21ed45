//! The result that a dialog sends to the layer below it.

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
    /// The index of the shelved game to delete, or `None` to ask which.
    Delete(Option<usize>),
    Watch(PathBuf),
    /// Toggles a mod, given its name and its index in the list.
    SwitchMod(String, usize),
    /// An index into a list that the receiving screen holds.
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
