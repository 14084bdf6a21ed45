//! The result that a dialog sends to the layer below it.

use std::path::PathBuf;

use super::launch::Start;
use crate::edit::{Field, Suggestion};
use crate::session::{Request, Setup};
use crate::storage::Access;

#[derive(Clone)]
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
    Task(Task),
    /// What has been typed at a prompt.
    Typed(String),
    /// The level to edit, or `None` to ask for a new one's name.
    Edit(Option<String>),
    /// The player has left this game for the opening screen.
    Left(Box<Setup>),
    /// The editor has closed.
    Edited,
}

/// What a shortcut or a dialog asks of the level editor.
#[derive(Clone)]
pub enum Task {
    Menu,
    Save,
    Undo,
    Redo,
    Line,
    Rectangle,
    Fill,
    Move,
    Resize,
    Fields,
    Options,
    Play,
    Harder,
    WritePar,
    Problems,
    Leave,
    SaveAndLeave,
    LeaveKeeping,
    LeaveDiscarding,
    /// Settles a conflict: true keeps the work here, and false takes the file.
    Resolve(bool),
    /// The list of unsaved work that other windows have left.
    OtherWork,
    /// Switches to the backup at this index in that list. `None` keeps the current work.
    SwitchWork(Option<usize>),
    Mods,
    Params,
    /// Prompts for a key of the level, given with its present value.
    AskKey(String, String),
    AskField(Field),
    SetField(Field),
    Apply(Suggestion),
}

impl From<Task> for Choice {
    fn from(task: Task) -> Self {
        Self::Task(task)
    }
}

impl From<Request> for Choice {
    fn from(request: Request) -> Self {
        Self::Request(request)
    }
}
