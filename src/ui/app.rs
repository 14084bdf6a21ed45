//! What passes between a front end and its host.
//!
//! A front end writes no file, starts no thread and reads no clock. It asks for such things as [`Effect`]s, and is
//! told what came of them in [`Event`]s. So a terminal, a web page or a test can host it.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use ratatui::layout::{Position, Size};

use super::choice::Choice;
use super::keys::Key;
use super::launch::Start;
use crate::edit::{Editor, Work};
use crate::level::Playlist;
use crate::report::{Problem, Problems, Source};
use crate::session::{self, GameOptions, Recording, Session, Watchlist};
use crate::storage::{Access, Games, Name, OpenError, Score, Table};

pub trait App {
    /// `now` is the time since any fixed moment.
    fn update(&mut self, event: Event, now: Duration) -> Vec<Effect>;

    /// The files whose changes it wants to hear of.
    fn watchlists(&self) -> Vec<&Watchlist>;
}

pub enum Event {
    Key(Key),
    Paste(String),
    /// The mouse has moved with its button held.
    Drag(Position),
    /// A line of plain play.
    Line(String),
    Resize(Size),
    /// Time has passed, or a search has news.
    Tick,
    /// A signal, Ctrl-C, a closed window, or the end of the input.
    Interrupt,
    FilesChanged(Vec<PathBuf>),
    /// From a dialog to the screen below it.
    Chose(Choice),
    Lobby(Box<Lobby>),
    GameOpened(Box<Session>),
    Saved(Saved),
    Recording(Box<Recording>),
    EditorOpened(Box<Editor>),
    Level(LevelNews),
    /// An effect has been carried out, and this sentence says so.
    Done(String),
    /// An effect could not be carried out.
    Failed(Problems),
}

pub enum Effect {
    /// `Save` is answered with `Saved`, and `WriteTest` with `Done`.
    Session(session::Effect),
    /// Answered with `Lobby`. With no name, it signs out. The player's save is checked for `target`, if given.
    SignIn {
        name: Option<Name>,
        access: Access,
        target: Option<String>,
    },
    /// A target, and a place on its shelf. Answered with `Lobby`.
    DeleteShelved(String, usize),
    /// Answered with `GameOpened`.
    OpenGame(Box<Playlist>, GameOptions, Start),
    /// Answered with `Recording`.
    ReadRecording(PathBuf),
    /// A level's name or path, and the game of a new one. Answered with `EditorOpened`.
    OpenEditor(String, Option<String>),
    /// Answered with `Level`.
    Level(LevelTask),
    CloseEditor,
    Print(String),
    PrintError(String),
    /// With whether all went well.
    Exit(Result<bool, Problems>),
}

/// What is stored about the players, as a menu needs it.
#[derive(Default)]
pub struct Lobby {
    pub players: Vec<Name>,
    /// For each target.
    pub tables: BTreeMap<String, Table>,
    /// Who is signed in.
    pub player: Option<Name>,
    pub games: Games,
    /// For each target, the player's results that can be watched, best first.
    pub results: BTreeMap<String, Vec<(Score, PathBuf)>>,
    /// For each target, the recording of the player's latest game.
    pub latest: BTreeMap<String, PathBuf>,
    /// Why the name or its save cannot be used.
    pub refusal: Option<OpenError>,
}

#[derive(Default)]
pub struct Saved {
    pub problem: Option<Problem>,
    pub warnings: Vec<String>,
    /// The target's scores, if the game is over.
    pub table: Table,
}

/// What the editor asks about the level that is open.
pub enum LevelTask {
    /// Nothing is written if the file has changed meanwhile.
    Save(Arc<Source>),
    /// Keeps this window's unsaved work for next time. `None` deletes what it has kept.
    Keep(Option<Work>),
    /// Takes up the work of another window, by its place in the last list. This window's own is kept first.
    SwitchWork(usize, Option<Work>),
}

pub enum LevelNews {
    Saved(Arc<Source>),
    Kept,
    NotKept(Problem),
    /// Another program has written this to the file.
    Changed(Arc<Source>),
    /// Unsaved work to go on with, and when each other closed window last kept its own, newest first.
    Work(Option<Work>, Vec<SystemTime>),
}
