//! One player's save file: their progress and saved games for each playlist, keyed by the playlist's id (`target`).

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::PathBuf;

use serde::Deserialize;

use super::disk::{copy_aside, open_lock, read_old, set_aside, write_whole, yaml_files};
use super::envelope::{self, ReadError};
use super::names::target_stem;
use super::recordings::Recordings;
use super::save::{Games, Save};
use super::score_file::ScoreFile;
use super::{Name, Score};
use crate::files::{self, Home};
use crate::play::{Progress, Recording, SavedGame};
use crate::report::words::shortened;
use crate::report::{Problem, Problems};
use crate::yaml;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Access {
    /// Takes no lock, and writes nothing.
    Read,
    #[default]
    Write,
    /// Like `Write`, but a damaged save is moved to `saves/damaged/` and replaced by its previous copy.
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

impl OpenError {
    fn recoverable(problem: Problem, has_previous: bool) -> Self {
        let remedy = if has_previous { "go back to the previous copy" } else { "start afresh" };
        let fix = format!("add --recover to {remedy}; the damaged file is then kept in saves/damaged/");
        Self { problem: Box::new(problem.fix(fix)), remedy: Some(remedy) }
    }
}

impl From<OpenError> for Problems {
    fn from(unopened: OpenError) -> Self {
        (*unopened.problem).into()
    }
}

/// All that is saved of a game at one moment.
#[derive(Clone, Debug)]
pub struct GameRecord {
    pub target: String,
    pub progress: Progress,
    /// `None` for a game that is over.
    pub game: Option<SavedGame>,
    pub score: Score,
    pub recording: Recording,
}

pub struct Profile {
    pub name: Name,
    home: Home,
    path: PathBuf,
    save: Save,
    access: Access,
    /// The player's lock file. The OS releases the lock when the process exits, even after a crash.
    lock: Option<io::Result<File>>,
    /// Warnings not yet shown to the player.
    warnings: Vec<String>,
}

/// Everyone who has played here.
pub fn players(home: &Home) -> Vec<Name> {
    #[derive(Deserialize)]
    struct Named {
        name: String,
    }
    let name_of = |path: PathBuf| {
        let stem = path.file_stem()?.to_str()?;
        let stored = || envelope::read(&path, "save", yaml::from_text::<Named>).ok().map(|named| named.name);
        Name::new(&if stem.contains('~') { stored()? } else { stem.into() }).ok()
    };
    yaml_files(&home.path("saves")).into_iter().filter_map(name_of).collect()
}

/// Takes the player's lock. The outer error means another process holds it. The inner error means locking is
/// impossible, as in a read-only folder; `Profile::save` then tries again.
fn lock(home: &Home, name: &Name) -> Result<io::Result<File>, Problem> {
    let path = home.path(&format!("saves/locks/{}", name.digest()));
    match open_lock(&path).map(|file| (file.try_lock(), file)) {
        Ok((Ok(()), file)) => Ok(Ok(file)),
        // A page has no file locks and needs none: it lets only one of its tabs write.
        Ok((_, file)) if cfg!(target_os = "emscripten") => Ok(Ok(file)),
        Ok((Err(TryLockError::WouldBlock), _)) => {
            let problem = Problem::new(format!("{name} is already playing in another window"));
            Err(problem.fix("leave that game first, or play under another name"))
        }
        Ok((Err(TryLockError::Error(error)), _)) | Err(error) => Ok(Err(error)),
    }
}

impl Profile {
    pub fn open(home: &Home, name: &Name, access: Access) -> Result<Self, OpenError> {
        let lock = if access == Access::Read { None } else { Some(lock(home, name)?) };
        let path = name.file_in(&home.path("saves"));
        let mut profile = Self {
            name: name.clone(),
            home: home.clone(),
            path,
            save: Save::default(),
            access,
            lock,
            warnings: Vec::new(),
        };
        profile.save = match profile.path.exists().then(|| Save::read(&profile.path)) {
            None => Save::default(),
            Some(Ok(save)) => save,
            Some(Err(ReadError::Unavailable(problem))) => return Err(problem.into()),
            Some(Err(ReadError::Damaged(problem))) => profile.recover(problem)?,
        };
        // Keep the spelling with which the name was first saved.
        profile.name =
            Name::new(&profile.save.sound.name).ok().filter(|first| first == name).unwrap_or(profile.name);
        profile.save.sound.name = profile.name.typed().into();
        profile.warnings.extend(profile.lock_warning());
        if access != Access::Read {
            // Ignore errors here: they are reported when a save next opens the score file.
            profile.warnings.extend(ScoreFile::open(home, &profile.name).ok().and_then(|(_, notice)| notice));
        }
        Ok(profile)
    }

    pub fn take_warnings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.warnings)
    }

    /// The warning to show if locking failed. Play continues without the lock.
    fn lock_warning(&self) -> Option<String> {
        let (reason, folder) =
            (files::reason(self.lock.as_ref()?.as_ref().err()?), self.home.path("saves/locks"));
        Some(format!(
            "cannot take a lock in {}: {reason}. Play as {} in one window only, or a save may be lost.",
            folder.display(),
            self.name
        ))
    }

    fn recover(&self, problem: Problem) -> Result<Save, OpenError> {
        let previous = self.previous()?;
        if self.access != Access::Recover {
            return Err(OpenError::recoverable(problem, previous.is_some()));
        }
        set_aside(&self.home.path("saves"), &self.path)?;
        if let Some(save) = &previous {
            write_whole(&self.path, save.sealed().as_bytes())?;
        }
        Ok(previous.unwrap_or_default())
    }

    /// Call this before playing a playlist. Fails if that playlist's part of the save is damaged, unless the access is
    /// `Recover`, which repairs only that part.
    pub fn open_game(&mut self, target: &str) -> Result<(), OpenError> {
        let Some(why) = self.save.damage(target) else { return Ok(()) };
        let mut previous = self.previous()?.unwrap_or_default();
        if self.access != Access::Recover {
            let problem =
                Problem::new(format!("the saved game of {target} is damaged: {}", shortened(why, 200)));
            let problem = problem.in_file(self.path.display()).note("other games are not affected by it");
            return Err(OpenError::recoverable(problem, previous.has_sound(target)));
        }
        copy_aside(&self.home.path("saves"), &self.path)?;
        self.save.mend(target, &mut previous);
        Ok(write_whole(&self.path, self.save.sealed().as_bytes())?)
    }

    /// The previous copy of the save, used for repairs. `None` if it is missing or damaged.
    fn previous(&self) -> Result<Option<Save>, Problem> {
        let path = self.previous_path();
        match path.exists().then(|| Save::read(&path)) {
            // The unreadable backup may be the only good copy, and continuing would soon overwrite it.
            Some(Err(ReadError::Unavailable(barred))) => {
                Err(barred.note(format!("it is needed, since {} is damaged", self.path.display())))
            }
            found => Ok(found.and_then(Result::ok)),
        }
    }

    fn previous_path(&self) -> PathBuf {
        self.home.path("saves/previous").join(self.path.file_name().unwrap_or_default())
    }

    pub fn games(&self) -> &Games {
        &self.save.sound
    }

    /// Moves the game in progress to the shelf, to make room for a new game. Returns false if there was no game with
    /// any progress to keep.
    pub fn shelve(&mut self, target: &str) -> bool {
        let Some(saved) =
            self.save.sound.slots.remove(target).filter(|saved| saved.has_moved() || saved.cleared > 0)
        else {
            return false;
        };
        let shelf = self.save.sound.shelved.entry(target.into()).or_default();
        shelf.retain(|earlier| *earlier != saved);
        shelf.insert(0, saved);
        true
    }

    /// Deletes a shelved game. Shelved games are never deleted automatically.
    pub fn delete_shelved(&mut self, target: &str, index: usize) -> Result<(), Problem> {
        if let Some(shelf) = self.save.sound.shelved.get_mut(target).filter(|shelf| index < shelf.len()) {
            shelf.remove(index);
        }
        self.write()
    }

    /// Swaps a shelved game with the one in progress.
    pub fn unshelve(&mut self, target: &str, index: usize) {
        if let Some(shelf) = self.save.sound.shelved.get_mut(target)
            && index < shelf.len()
        {
            let saved = shelf.remove(index);
            self.shelve(target);
            self.save.sound.slots.insert(target.into(), saved);
        }
    }

    /// Writes a game, its result and its recording.
    pub fn save(&mut self, record: GameRecord) -> Result<(), Problem> {
        let GameRecord { target, progress, game, score, recording } = record;
        if !matches!(self.lock, Some(Ok(_))) {
            self.lock = Some(lock(&self.home, &self.name)?);
        }
        self.open_game(&target).map_err(|unopened| *unopened.problem)?;
        if !progress.is_empty() {
            self.save.sound.progress.insert(target.clone(), progress);
        }
        let Some(game) = game else {
            // The result is written first, so that a failure cannot lose both it and the saved game.
            self.enter_result(&target, &score, &recording)?;
            self.save.sound.slots.remove(&target);
            return self.write();
        };
        self.save.sound.slots.insert(target.clone(), game);
        self.write()?;
        self.enter_result(&target, &score, &recording)
    }

    fn enter_result(&mut self, target: &str, score: &Score, recording: &Recording) -> Result<(), Problem> {
        let (mut file, notice) = ScoreFile::open(&self.home, &self.name)?;
        self.warnings.extend(notice);
        let results = file.results.entry(target.into()).or_default();
        let before = results.clone();
        let outdated = self.recordings(target).enter(results, score, recording)?;
        if *results != before {
            file.write(&self.home, &self.name)?;
        }
        for path in outdated {
            fs::remove_file(path).ok();
        }
        Ok(())
    }

    pub fn recordings(&self, target: &str) -> Recordings {
        let folder = self.home.path("saves/recordings").join(self.path.file_name().unwrap_or_default());
        Recordings {
            saves: self.home.path("saves"),
            folder: folder.with_extension("games"),
            stem: target_stem(target),
        }
    }

    fn write(&self) -> Result<(), Problem> {
        let text = self.save.sealed();
        match read_old(&self.path)? {
            Some(old) if old == text.as_bytes() => return Ok(()),
            Some(old) => match Save::read(&self.path) {
                Ok(save) if save.is_sound() => write_whole(&self.previous_path(), &old)?,
                // Fill the damaged parts from the old backup before replacing it, so that saving other games does not
                // destroy the last good copy of a damaged game.
                Ok(mut save) => {
                    if save.damaged_targets().iter().any(|target| self.save.damage(target).is_none()) {
                        copy_aside(&self.home.path("saves"), &self.path)?;
                    }
                    let mut previous = self.previous()?.unwrap_or_default();
                    for target in save.damaged_targets() {
                        save.mend(&target, &mut previous);
                    }
                    write_whole(&self.previous_path(), save.sealed().as_bytes())?;
                }
                // The file was intact when it was opened, so the save in memory is the better copy.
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
