//! The files behind the level editor: the level itself, and the copies of unsaved work.

use std::mem;
use std::path::Path;

use super::level_file::LevelFile;
use crate::edit::{Editor, locate};
use crate::files::Home;
use crate::level::Playlist;
use crate::report::{Problem, Problems};
use crate::storage::{Unsaved, Work};
use crate::ui::{LevelNews, LevelTask};

pub struct OpenLevel {
    home: Home,
    file: LevelFile,
    /// The backup of this window's unsaved work.
    unsaved: Unsaved,
    /// Backups of this level left by other windows that have closed.
    others: Vec<Unsaved>,
}

impl OpenLevel {
    /// Opens a level by name or path. The returned `LevelNews` holds the newest unsaved work that a closed window left
    /// for it.
    pub fn open(
        home: &Home,
        spelled: &str,
        game: Option<&str>,
    ) -> Result<(Self, Editor, LevelNews), Problems> {
        let game =
            game.map(|game| Playlist::find(home, game).map(|target| target.game.id.clone())).transpose()?;
        let file = LevelFile::open(home, &locate(home, spelled, game.as_deref())?)?;
        let editor = Editor::new(home, &file.source, game)?;
        let mut level =
            Self { home: home.clone(), unsaved: Unsaved::new(home, &file.path), file, others: Vec::new() };
        let mut work = None;
        for copy in Unsaved::left_behind(home, level.path())? {
            if work.is_some() {
                level.others.push(copy);
            } else if let Some(copy) = copy.claim() {
                work = level.take_up(copy);
            }
        }
        let news = level.news_of(work);
        Ok((level, editor, news))
    }

    pub fn path(&self) -> &Path {
        &self.file.path
    }

    /// Returns the file's new contents if another program has changed it since the last call.
    pub fn change(&mut self) -> Result<Option<LevelNews>, Problem> {
        Ok(self.file.reread()?.then(|| LevelNews::Changed(self.file.source.clone())))
    }

    pub fn carry_out(&mut self, task: LevelTask) -> Result<LevelNews, Problems> {
        Ok(match task {
            LevelTask::Save(source) => match self.change()? {
                Some(change) if self.file.source.text != source.text => change,
                _ => {
                    self.file.save(&self.home, &source)?;
                    self.keep(None)?;
                    LevelNews::Saved(source, self.file.path.clone())
                }
            },
            LevelTask::Keep(work) => self.keep(work).map_or_else(LevelNews::NotKept, |()| LevelNews::Kept),
            LevelTask::SwitchWork(index, own) => {
                self.keep(own)?;
                let copy = (index < self.others.len()).then(|| self.others.remove(index).claim()).flatten();
                let work =
                    self.take_up(copy.ok_or_else(|| Problem::new("another window has taken up that work"))?);
                self.others = Unsaved::left_behind(&self.home, self.path())?;
                self.news_of(work)
            }
        })
    }

    /// Adopts a backup as this window's own, and returns its work. Deletes a backup that is identical to the file.
    fn take_up(&mut self, copy: Unsaved) -> Option<Work> {
        let work = copy.work.clone();
        self.unsaved = copy;
        if work.text == self.file.source.text { self.keep(None).ok().and(None) } else { Some(work) }
    }

    fn news_of(&self, work: Option<Work>) -> LevelNews {
        LevelNews::Work(work, self.others.iter().map(|copy| copy.written_at).collect())
    }

    fn keep(&mut self, work: Option<Work>) -> Result<(), Problem> {
        let Some(work) = work else {
            mem::replace(&mut self.unsaved, Unsaved::new(&self.home, &self.file.path)).delete();
            return Ok(());
        };
        self.unsaved.write(work)
    }
}
