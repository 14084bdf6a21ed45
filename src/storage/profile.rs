//! One player's save file: their lasting progress, and a saved game for each target.

use std::fs::{File, TryLockError};
use std::io;
use std::path::PathBuf;

use serde::Deserialize;

use super::disk::{copy_aside, make_folder, read_old, set_aside, write_whole, yaml_files};
use super::envelope::{self, ReadError};
use super::names::target_stem;
use super::recordings::{self, Recordings};
use super::save::{Games, Save};
use super::score_file::ScoreFile;
use super::{Name, Score};
use crate::files::{self, Home};
use crate::play::{Progress, Recording, SavedGame};
use crate::report::words::shortened;
use crate::report::{Problem, Problems};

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
    /// The system lets go of it when the process ends, however it ends.
    lock: Option<io::Result<File>>,
    /// What the player has not yet been told.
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
        let stored = || envelope::read(&path, "save", |_: &Named| Ok(())).ok().map(|named| named.name);
        Name::new(&if stem.contains('~') { stored()? } else { stem.into() }).ok()
    };
    yaml_files(&home.path("saves")).into_iter().filter_map(name_of).collect()
}

/// The inner error is why no lock can be had at all, as in a read-only folder. Saving tries again.
fn lock(home: &Home, name: &Name) -> Result<io::Result<File>, Problem> {
    let path = home.path(&format!("saves/locks/{}", name.digest()));
    make_folder(&home.path("saves/locks")).ok();
    // Windows cannot lock a file that is open only to append.
    let opened = File::options().write(true).create(true).truncate(false).open(&path);
    match opened.or_else(|error| File::open(&path).or(Err(error))).map(|file| (file.try_lock(), file)) {
        Ok((Ok(()), file)) => Ok(Ok(file)),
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
        // The name stays as it was first typed.
        profile.name =
            Name::new(&profile.save.sound.name).ok().filter(|first| first == name).unwrap_or(profile.name);
        profile.save.sound.name = profile.name.typed().into();
        profile.warnings.extend(profile.lock_warning());
        if access != Access::Read {
            // Any other fault of the score file is reported by the save that meets it.
            profile.warnings.extend(ScoreFile::open(home, &profile.name).ok().and_then(|(_, notice)| notice));
        }
        Ok(profile)
    }

    pub fn take_warnings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.warnings)
    }

    /// Play goes on without a lock, but not in silence.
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

    /// To be asked before a target is played. It fails if the save's part for that target is damaged, unless
    /// the access is `Recover`, which mends that part alone.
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

    /// The copy to mend a damaged save from, if there is one.
    fn previous(&self) -> Result<Option<Save>, Problem> {
        let path = self.previous_path();
        match path.exists().then(|| Save::read(&path)) {
            // It may be the only good copy, and going on without it would soon replace it.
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

    /// Makes room for a new game, and returns whether there was one with any progress to keep.
    pub fn shelve(&mut self, target: &str) -> bool {
        let Some(saved) =
            self.save.sound.slots.remove(target).filter(|saved| saved.world.turn > 0 || saved.cleared > 0)
        else {
            return false;
        };
        let shelf = self.save.sound.shelved.entry(target.into()).or_default();
        shelf.retain(|earlier| *earlier != saved);
        shelf.insert(0, saved);
        true
    }

    /// Deletes a shelved game, which nothing else ever does.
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
        recordings::delete(outdated);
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
                // The last good copy of a damaged game must outlast the playing of others.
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
