//! The interface between a front end and its host.
//!
//! A front end touches no files, starts no threads and reads no clock. It requests such things as [`Effect`]s, and
//! receives the results as [`Event`]s. So a terminal, a web page or a test can host it.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use ratatui::layout::{Position, Size};

use super::choice::Choice;
use super::keys::Key;
use super::launch::Start;
use crate::analysis::Rerun;
use crate::edit::Editor;
use crate::level::{Game, ModListing, Offer, Playlist};
use crate::report::{Problem, Problems, Source};
use crate::session::{self, GameOptions, Recording, Session, Watchlist};
use crate::storage::{Access, Games, Name, OpenError, Score, Table, Work, has_won};

pub trait App {
    /// `now` is monotonic time, measured from an arbitrary origin.
    fn update(&mut self, event: Event, now: Duration) -> Vec<Effect>;

    /// The files that the host should watch for this app.
    fn watchlists(&self) -> Vec<&Watchlist>;

    /// The game in play. A host that can be closed without notice saves it after each move.
    fn session(&self) -> Option<&Session>;
}

pub enum Event {
    Key(Key),
    Paste(String),
    /// The mouse has moved with its button held.
    Drag(Position),
    /// A line of plain play.
    Line(String),
    Resize(Size),
    /// Time has passed, or a search has a new result.
    Tick,
    /// A signal, Ctrl-C, a closed window, or the end of the input.
    Interrupt,
    FilesChanged(Vec<PathBuf>),
    /// The level editor must save its work, whatever is open on top of it.
    SaveLevel,
    /// A dialog's result, sent to the layer below it.
    Chose(Choice),
    Lobby(Box<Lobby>),
    Offers(Vec<Offer>),
    Found(Option<Box<Playlist>>),
    /// The mods that fit a game, and warnings about the chosen ones.
    Mods(Vec<ModListing>, Vec<String>),
    /// The help for a game's commands. Empty if its scripts do not load.
    Commands(String),
    GameOpened(Box<Session>),
    Saved(Saved),
    /// A recording, and its replay under the current rules if they load.
    Recording(Box<Recording>, Option<Box<Rerun>>),
    EditorOpened(Box<Editor>),
    Level(LevelNews),
    /// An effect succeeded, with a message for the user.
    Done(String),
    /// An effect could not be carried out.
    Failed(Problems),
}

pub enum Effect {
    /// `Save` is answered with `Saved`, and `WriteTest` with `Done`.
    Session(session::Effect),
    /// Answered with `Lobby`. With no name, signs out. If `target` is a playlist id, also checks that the player's save
    /// for it can be opened.
    SignIn {
        name: Option<Name>,
        access: Access,
        target: Option<String>,
    },
    /// Deletes a shelved game, given its playlist id and index. Answered with `Lobby`.
    DeleteShelved(String, usize),
    /// Lists what can be played, optionally within one playlist. Answered with `Offers`.
    ListOffers(Option<String>),
    /// Looks up a name or path that the player has typed. Answered with `Found`.
    Find(String),
    /// The game, and the names of the mods that are switched on. Answered with `Mods`.
    ListMods(Arc<Game>, Vec<String>),
    /// Answered with `Commands`.
    ListCommands(Arc<Game>),
    /// Answered with `GameOpened`.
    OpenGame {
        playlist: Box<Playlist>,
        /// Whether to read the playlist's files again, since they may have been edited while it was on offer.
        is_stale: bool,
        options: GameOptions,
        start: Start,
    },
    /// Answered with `Recording`.
    ReadRecording(PathBuf),
    /// The level's name or path, and the game to use if the level is new. Answered with `EditorOpened`.
    OpenEditor(String, Option<String>),
    /// Answered with `Level`.
    Level(LevelTask),
    CloseEditor,
    Print(String),
    PrintError(String),
    /// Ends the app. `Ok(true)` means success.
    Exit(Result<bool, Problems>),
}

/// What is stored about the players, as a menu needs it.
#[derive(Default)]
pub struct Lobby {
    pub players: Vec<Name>,
    /// The score tables, by playlist id.
    pub tables: BTreeMap<String, Table>,
    /// Who is signed in.
    pub player: Option<Name>,
    pub games: Games,
    /// By playlist id, the player's results that have recordings, best first.
    pub results: BTreeMap<String, Vec<(Score, PathBuf)>>,
    /// By playlist id, the recording of the player's latest game.
    pub latest: BTreeMap<String, PathBuf>,
    /// Why signing in or opening the save failed.
    pub refusal: Option<OpenError>,
}

#[derive(Default)]
pub struct Saved {
    pub problem: Option<Problem>,
    pub warnings: Vec<String>,
    /// The playlist's score table, if the game is over.
    pub table: Table,
}

/// A file operation that the editor requests on the open level.
pub enum LevelTask {
    /// Nothing is written if the file has changed meanwhile.
    Save(Arc<Source>),
    /// Backs up this window's unsaved work for next time. `None` deletes the backup.
    Keep(Option<Work>),
    /// Backs up this window's work, then switches to another window's backup, given by its index in the latest
    /// `LevelNews::Work`.
    SwitchWork(usize, Option<Work>),
}

pub enum LevelNews {
    Saved(Arc<Source>, PathBuf),
    Kept,
    NotKept(Problem),
    /// Another program has written this to the file.
    Changed(Arc<Source>),
    /// Unsaved work to resume, and the times of the backups that other closed windows left, newest first.
    Work(Option<Work>, Vec<SystemTime>),
}

impl Lobby {
    /// False for a campaign that comes after one which the player has not won.
    pub fn is_open(&self, offer: &Offer) -> bool {
        let Ok(Playlist { after: Some((id, _)), .. }) = &offer.playlist else { return true };
        self.player.as_ref().zip(self.tables.get(id)).is_some_and(|(name, table)| has_won(table, name))
    }
}
