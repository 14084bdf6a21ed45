//! The public library API: a game with no screen, messages or saves, which is the fastest way to run the engine.

use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering};

use crate::files::Home;
use crate::level::Playlist;
use crate::play::{Moves, Playthrough, Request, Seeds, Setup, Vocabulary};
use crate::report::{Problem, Problems};
use crate::script::{Turn, Watch};
use crate::view::Action;
use crate::world::{Outcome, State};

static GAMES_STARTED: AtomicU64 = AtomicU64::new(0);

/// Configures what to play. Created by [`Game::builder`].
#[derive(Clone, Debug)]
pub struct Builder {
    target: String,
    home: Option<PathBuf>,
    mods: Vec<String>,
    seed: Option<u64>,
    level: u32,
}

impl Builder {
    /// The folder whose `scripts/` and `levels/` replace the built-in ones.
    pub fn home(self, folder: impl Into<PathBuf>) -> Self {
        Self { home: Some(folder.into()), ..self }
    }

    /// Adds a mod, by name or path.
    pub fn with_mod(mut self, name: impl Into<String>) -> Self {
        self.mods.push(name.into());
        self
    }

    /// Sets the random seed.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed: Some(seed), ..self }
    }

    /// The level to start at, from 1.
    pub fn level(self, level: u32) -> Self {
        Self { level: level.max(1), ..self }
    }

    /// Loads the scripts and lays out the level.
    pub fn start(&self) -> Result<Game, Problems> {
        let home = self.home.as_ref().map_or_else(Home::usual, Home::at);
        let setup =
            Setup::new(&home, Playlist::find(&home, &self.target)?, &self.mods, self.seed, self.level)?;
        Ok(Game {
            play: Playthrough::start(setup, Watch::Nothing)?,
            id: GAMES_STARTED.fetch_add(1, Ordering::Relaxed),
        })
    }
}

/// One level in play.
pub struct Game {
    play: Playthrough,
    /// Unique to this game, so that commands and positions from another game can be rejected.
    id: u64,
}

/// One of a game's commands. [`Game::command`] finds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Command {
    action: Action,
    game: u64,
}

/// A snapshot of one [`Game`], for [`Game::restore`]. Snapshots share unchanged data, so they are cheap to keep.
#[derive(Clone)]
pub struct Position {
    state: State,
    game: u64,
}

impl Game {
    /// `target` is a game, a shipped level, a level file or a folder of levels.
    pub fn builder(target: impl Into<String>) -> Builder {
        Builder { target: target.into(), home: None, mods: Vec::new(), seed: None, level: 1 }
    }

    /// The command with this name.
    pub fn command(&self, name: &str) -> Option<Command> {
        Vocabulary::of(&self.play.rules).action(name).map(|action| Command { action, game: self.id })
    }

    /// Plays a command and returns whether it used a turn: false if, for example, the command is refused or the level
    /// is over. On an error the turn is rolled back.
    pub fn play(&mut self, command: Command) -> Result<bool, Problems> {
        if command.game != self.id {
            return Err(Problem::new("this command belongs to another game").into());
        }
        Ok(self.outcome() == Outcome::Playing && self.play.rules.play(command.action)? == Turn::Taken)
    }

    /// Plays the game's own commands, written as for `straycat run --moves`.
    pub fn play_moves(&mut self, moves: &str) -> Result<(), Problems> {
        // Parse everything first, so that a typo is reported before any move is played. Then parse again move by move,
        // since an answer can be resolved only while its question is open.
        Vocabulary::of(&self.play.rules).read_moves(moves)?;
        let mut moves = Moves::new(moves);
        while let Some(request) = moves.next(&Vocabulary::of(&self.play.rules)) {
            let Request::Act(action) = request? else {
                return Err(Problem::new("only the game's own commands can be played here").into());
            };
            self.play(Command { action, game: self.id })?;
        }
        Ok(())
    }

    /// Whether the level is won, lost or still in play.
    pub fn outcome(&self) -> Outcome {
        self.play.outcome()
    }

    /// The score so far.
    pub fn score(&self) -> i64 {
        self.play.rules.tally().score
    }

    /// The board, one character a cell, with `.` for an empty one.
    pub fn board(&self) -> Vec<String> {
        self.play.rules.board().rows()
    }

    /// Lays the level out afresh from another seed, without loading the scripts again.
    pub fn reseed(&mut self, seed: u64) -> Result<(), Problems> {
        self.play.setup.seeds = Seeds::new(Some(seed));
        self.play.go_to(self.play.number, self.play.carry.clone())
    }

    /// Takes a snapshot of the game, including the state of the random number generator.
    pub fn position(&self) -> Position {
        Position { state: self.play.rules.state(), game: self.id }
    }

    /// Restores a snapshot. Fails if the snapshot is from another game.
    pub fn restore(&mut self, position: &Position) -> Result<(), Problems> {
        if position.game != self.id {
            return Err(Problem::new("this position belongs to another game").into());
        }
        self.play.rules.restore(&position.state);
        Ok(())
    }
}
