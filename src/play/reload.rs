//! Live reload: noticing that a file has changed, and taking it in with the game in place.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::history::Moment;
use super::playthrough::{load, mod_reference};
use super::{Input, Mark, Playthrough, Session, Setup, reread_mod};
use crate::files;
use crate::level::Target;
use crate::report::words::listed;
use crate::report::{Problems, Source, Span};

/// The files that a game was made from, each with the text last seen. A built-in file is watched for too,
/// since a copy may appear in the home folder.
pub struct Watchlist(BTreeMap<PathBuf, Option<String>>);

impl Watchlist {
    pub fn of(play: &Playthrough) -> Self {
        let mut watchlist = Self(BTreeMap::new());
        watchlist.widen(play);
        watchlist
    }

    pub fn widen(&mut self, play: &Playthrough) {
        let target = &play.setup.target;
        let levels = target.levels.iter().map(|level| &level.source);
        for source in
            play.rules.book.texts.iter().chain(levels).chain([&target.game.source]).chain(&target.manifest)
        {
            let path = source.path.clone().unwrap_or_else(|| play.setup.home.path(&source.name));
            self.0.entry(path).or_insert_with(|| source.path.as_ref().map(|_| source.text.clone()));
        }
    }

    /// A broken file may be one that has only just been required.
    fn add_broken(&mut self, problems: &Problems) {
        if let Some(Span { source, .. }) = problems.first().span
            && let Some(path) = &source.path
        {
            self.0.insert(path.clone(), Some(source.text.clone()));
        }
    }

    /// The files that have changed since this was last asked. Texts are compared, since times are too coarse.
    fn changes(&mut self) -> Vec<PathBuf> {
        let mut changed = Vec::new();
        for (path, seen) in &mut self.0 {
            let text = files::read(path, "").ok().map(|source| source.text.clone());
            if text != *seen {
                *seen = text;
                changed.push(path.clone());
            }
        }
        changed
    }
}

/// Reloads in a row, with no turn between them.
pub struct Reloads {
    /// The world before the first. An editor may empty a file before it writes it, and what that passing
    /// version drops must come back.
    before: Moment,
    /// What the player has been told of the differences so far.
    notes: Vec<String>,
}

impl Session {
    pub fn watched_files(&self) -> impl Iterator<Item = &Path> {
        self.watchlist.0.keys().map(PathBuf::as_path)
    }

    /// Takes in any file that has changed, and returns whether there was one. After an error, the last good
    /// rules and level are still running.
    pub fn refresh(&mut self) -> Result<bool, Problems> {
        let changed = self.watchlist.changes();
        if changed.is_empty() {
            return Ok(false);
        }
        let is_restarted = self.reload().inspect_err(|problems| self.watchlist.add_broken(problems))?;
        self.watchlist.widen(&self.play);
        let names =
            listed(changed.iter().filter_map(|path| path.file_name()).map(|name| name.to_string_lossy()));
        let restart = if is_restarted { " The level starts again." } else { "" };
        self.say(format!("Reloaded {names}.{restart}"));
        Ok(true)
    }

    /// Returns whether the level itself had changed, and so was started again.
    fn reload(&mut self) -> Result<bool, Problems> {
        let old = &self.play;
        let home = &old.setup.home;
        let reread = |source: &Arc<Source>| match &source.path {
            Some(path) if !source.name.starts_with("scripts/") => files::read(path, &source.name),
            _ => reread_mod(home, &mod_reference(home, source)).unwrap_or_else(|| home.read(&source.name)),
        };
        let mods = old.setup.mods.iter().map(reread).collect::<Result<_, _>>()?;
        let setup = Setup { target: Target::find(home, &old.setup.target.id)?, mods, ..old.setup.clone() };
        let level = setup.target.level(old.number)?.clone();
        let rules = load(setup.fresh_rulebook(&level)?, &level, old.watch)?;
        let is_new_level = level.source.text != old.level.source.text;
        if is_new_level {
            rules.lay_out(&level, old.number, setup.seeds.for_level(&level), &old.carry)?;
        } else {
            rules.param_problems().or(())?;
        }
        let has_new_rules = rules.book.texts != old.rules.book.texts || rules.params() != old.rules.params();

        self.rewind();
        let Reloads { before, notes: told } =
            self.reloads.take().unwrap_or_else(|| Reloads { before: self.moment(), notes: Vec::new() });
        self.play = Playthrough { setup, level, rules, carry: self.play.carry.clone(), ..self.play };
        if has_new_rules || is_new_level {
            self.marks.insert(Mark::ChangedRules);
        }
        if is_new_level {
            self.remember(before);
            self.begin_level(&Input::Restart);
        } else {
            let notes = self.put_in_place(&before);
            self.messages.extend(notes.iter().filter(|note| !told.contains(note)).cloned());
            self.reloads = Some(Reloads { before, notes });
        }
        Ok(is_new_level)
    }
}
