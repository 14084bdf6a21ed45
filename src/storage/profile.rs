//! One player's save file: their lasting progress, and a saved game for each target.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::disk::{make_folder, read_old, set_aside, write_whole, yaml_files};
use super::envelope::{self, ReadError};
use super::names::target_stem;
use super::{Name, Score, scores};
use crate::files::Home;
use crate::play::{Progress, Recording, SavedGame};
use crate::report::{Problem, Problems};

/// How many games of one target are kept when a new one is started over them.
const MAX_SHELVED: usize = 3;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Save {
    name: String,
    progress: BTreeMap<String, Progress>,
    slots: BTreeMap<String, SavedGame>,
    shelved: BTreeMap<String, Vec<SavedGame>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    /// Takes no lock, and writes nothing.
    Read,
    Write,
    /// As `Write`, but a damaged save is set aside, and the copy before it takes its place.
    Recover,
}

#[derive(Debug)]
pub struct OpenError {
    pub problem: Box<Problem>,
    /// What `Access::Recover` would do, if it would help.
    pub remedy: Option<&'static str>,
}

impl From<Problem> for OpenError {
    fn from(problem: Problem) -> Self {
        Self { problem: Box::new(problem), remedy: None }
    }
}

impl From<OpenError> for Problems {
    fn from(unopened: OpenError) -> Self {
        (*unopened.problem).into()
    }
}

pub struct Profile {
    pub name: Name,
    home: Home,
    path: PathBuf,
    save: Save,
    /// The system lets go of it when the process ends, however it ends.
    lock: Option<File>,
}

fn read_save(path: &Path) -> Result<Save, ReadError> {
    envelope::read(path, "save", |save: &Save| {
        save.slots.values().chain(save.shelved.values().flatten()).try_for_each(SavedGame::verify)
    })
}

/// Everyone who has played here.
pub fn players(home: &Home) -> Vec<Name> {
    #[derive(Deserialize)]
    struct Named {
        name: String,
    }
    let name_of = |path: PathBuf| {
        let stem = path.file_stem()?.to_str()?;
        let stored = || envelope::read(&path, "save", |_: &Named| Ok(())).ok().map(|named| named.name);
        Name::new(&if stem.contains('~') { stored()? } else { stem.into() }).ok()
    };
    yaml_files(&home.path("saves")).into_iter().filter_map(name_of).collect()
}

/// `None` where no lock can be had at all, as in a read-only folder. Saving tries again.
fn lock(home: &Home, name: &Name) -> Result<Option<File>, Problem> {
    let path = home.path(&format!("saves/locks/{}", name.digest()));
    make_folder(&home.path("saves/locks")).ok();
    let opened = File::options().create(true).append(true).open(&path).or_else(|_| File::open(&path));
    match opened.map(|file| (file.try_lock(), file)) {
        Ok((Ok(()), file)) => Ok(Some(file)),
        Ok((Err(TryLockError::WouldBlock), _)) => {
            let problem = Problem::new(format!("{name} is already playing in another window"));
            Err(problem.fix("leave that game first, or play under another name"))
        }
        _ => Ok(None),
    }
}

impl Profile {
    pub fn open(home: &Home, name: &Name, access: Access) -> Result<Self, OpenError> {
        let lock = if access == Access::Read { None } else { lock(home, name)? };
        let path = name.file_in(&home.path("saves"));
        let mut profile = Self { name: name.clone(), home: home.clone(), path, save: Save::default(), lock };
        profile.save = match profile.path.exists().then(|| read_save(&profile.path)) {
            None => Save::default(),
            Some(Ok(save)) => save,
            Some(Err(ReadError::Unavailable(problem))) => return Err(problem.into()),
            Some(Err(ReadError::Damaged(problem))) => profile.recover(problem, access)?,
        };
        // The name stays as it was first typed.
        profile.name =
            Name::new(&profile.save.name).ok().filter(|first| first == name).unwrap_or(profile.name);
        profile.save.name = profile.name.typed().into();
        Ok(profile)
    }

    fn recover(&self, problem: Problem, access: Access) -> Result<Save, OpenError> {
        let path = self.previous_path();
        let previous = match path.exists().then(|| read_save(&path)) {
            // It may be the only good copy, and starting afresh would soon replace it.
            Some(Err(ReadError::Unavailable(barred))) => {
                return Err(barred
                    .note(format!("it is needed, since {} is damaged", self.path.display()))
                    .into());
            }
            found => found.and_then(Result::ok),
        };
        if access != Access::Recover {
            let remedy = if previous.is_some() { "go back to the previous copy" } else { "start afresh" };
            let fix = format!("add --recover to {remedy}; the damaged file is then kept in saves/damaged/");
            return Err(OpenError { problem: Box::new(problem.fix(fix)), remedy: Some(remedy) });
        }
        set_aside(&self.home.path("saves"), &self.path)?;
        if let Some(save) = &previous {
            write_whole(&self.path, envelope::seal(save).as_bytes())?;
        }
        Ok(previous.unwrap_or_default())
    }

    fn previous_path(&self) -> PathBuf {
        self.home.path("saves/previous").join(self.path.file_name().unwrap_or_default())
    }

    pub fn saved_game(&self, target: &str) -> Option<&SavedGame> {
        self.save.slots.get(target)
    }

    pub fn shelved(&self, target: &str) -> &[SavedGame] {
        self.save.shelved.get(target).map_or(&[], Vec::as_slice)
    }

    pub fn progress(&self, target: &str) -> Progress {
        self.save.progress.get(target).cloned().unwrap_or_default()
    }

    /// Makes room for a new game, and returns whether there was one worth keeping. Past the limit, the one
    /// that had got least far is let go.
    pub fn shelve(&mut self, target: &str) -> bool {
        let Some(saved) =
            self.save.slots.remove(target).filter(|saved| saved.world.turn > 0 || saved.cleared > 0)
        else {
            return false;
        };
        let shelf = self.save.shelved.entry(target.into()).or_default();
        shelf.sort_by_key(|saved| Reverse((saved.cleared, saved.world.turn)));
        shelf.truncate(MAX_SHELVED - 1);
        shelf.insert(0, saved);
        true
    }

    /// Swaps a shelved game with the one in progress.
    pub fn unshelve(&mut self, target: &str, index: usize) {
        if let Some(shelf) = self.save.shelved.get_mut(target)
            && index < shelf.len()
        {
            let saved = shelf.remove(index);
            self.shelve(target);
            self.save.slots.insert(target.into(), saved);
        }
    }

    /// Writes the player's progress in a target, and their game of it. `None` is a game that is over.
    pub fn store(
        &mut self,
        target: &str,
        progress: &Progress,
        game: Option<SavedGame>,
    ) -> Result<(), Problem> {
        if self.lock.is_none() {
            self.lock = lock(&self.home, &self.name)?;
        }
        if !progress.is_empty() {
            self.save.progress.insert(target.into(), progress.clone());
        }
        match game {
            Some(game) => self.save.slots.insert(target.into(), game),
            None => self.save.slots.remove(target),
        };
        self.write()
    }

    /// Enters a score, with the recording of its game. With `replaces`, it is the best even if it is lower.
    pub fn submit(
        &self,
        target: &str,
        score: Score,
        replaces: bool,
        recording: &Recording,
    ) -> Result<(), Problem> {
        let is_best = scores::submit(&self.home, &self.name, target, score, replaces)?;
        if recording.turns.len() > 1 {
            let recording = envelope::seal(recording);
            write_whole(&self.recording_path(target, "latest"), recording.as_bytes())?;
            if is_best {
                write_whole(&self.recording_path(target, "best"), recording.as_bytes())?;
            }
        }
        Ok(())
    }

    fn recording_path(&self, target: &str, which: &str) -> PathBuf {
        let folder = self.home.path("saves/recordings").join(self.path.file_name().unwrap_or_default());
        folder.with_extension("games").join(format!("{}.{which}.yaml", target_stem(target)))
    }

    fn write(&self) -> Result<(), Problem> {
        let text = envelope::seal(&self.save);
        match read_old(&self.path)? {
            Some(old) if old == text.as_bytes() => return Ok(()),
            Some(old) => match read_save(&self.path) {
                Ok(_) => write_whole(&self.previous_path(), &old)?,
                // It was whole when the game began, so the game in memory is the better copy.
                Err(ReadError::Damaged(_)) => {
                    set_aside(&self.home.path("saves"), &self.path)?;
                }
                Err(ReadError::Unavailable(problem)) => return Err(problem),
            },
            None => {}
        }
        write_whole(&self.path, text.as_bytes())
    }
}
