//! Live reload: applies changed files without restarting the game.

use std::path::PathBuf;
use std::sync::Arc;

use super::{Change, Session};
use crate::files;
use crate::level::Playlist;
use crate::play::{Input, Mark, Playthrough, Setup, load_rules, mod_reference, reread_mod};
use crate::report::words::first_few;
use crate::report::{Problems, Source};

impl Session {
    /// After an error, the last good rules and level are still running.
    pub(super) fn reload(&mut self, changed: &[PathBuf]) -> Result<Change, Problems> {
        let changed: Vec<_> = changed.iter().filter(|path| self.watchlist.0.contains_key(*path)).collect();
        let level = self.play.setup.home.path_of(&self.play.level.source);
        // Ignore an empty level file: many editors truncate a file before writing it, and that should show no error.
        if changed.is_empty()
            || (changed == [&level] && files::read(&level, "").is_ok_and(|now| now.text.trim().is_empty()))
        {
            return Ok(Change::Nothing);
        }
        let play = reloaded(&self.play).inspect_err(|problems| self.watchlist.add_broken(problems))?;
        let is_new_level = play.level.source.text != self.play.level.source.text;
        let (rules, old) = (&play.rules, &self.play.rules);
        if is_new_level || rules.book.texts != old.book.texts || rules.params() != old.params() {
            self.marks.insert(Mark::ChangedRules);
        }

        self.stop_program();
        let (before, told) = self.reloads.take().unwrap_or_else(|| (self.moment(), Vec::new()));
        self.play = play;
        if is_new_level {
            self.remember(before);
            self.begin_level(&Input::Restart);
        } else {
            let notes = before.restore(&self.play);
            self.outbox.messages.extend(notes.iter().filter(|note| !told.contains(note)).cloned());
            self.reloads = Some((before, notes));
            self.watchlist.add_game(&self.play);
        }
        let names = changed.iter().filter_map(|path| path.file_name()).map(|name| name.to_string_lossy());
        let names = first_few(names, 4);
        let restart = if is_new_level { " The level starts again." } else { "" };
        self.say(format!("Reloaded {names}.{restart}"));
        Ok(Change::Reloaded)
    }
}

/// Rebuilds the playthrough from the current files. The level is laid out only if its text has changed. Otherwise the
/// caller must restore the world.
fn reloaded(old: &Playthrough) -> Result<Playthrough, Problems> {
    let home = &old.setup.home;
    let reread = |source: &Arc<Source>| match &source.path {
        Some(path) if !source.name.starts_with("scripts/") => files::read(path, &source.name),
        _ => reread_mod(home, &mod_reference(home, source)).unwrap_or_else(|| home.read(&source.name)),
    };
    let mods = old.setup.mods.iter().map(reread).collect::<Result<_, _>>()?;
    let playlist = if old.level.is_draft {
        old.setup.playlist.clone()
    } else {
        Playlist::with_id(home, &old.setup.playlist.id)?
    };
    let setup = Setup { playlist, ..old.setup.clone() }.with_mods(mods)?;
    // Keep the current level if it was picked from a pool: adding a file to the pool changes which level the seed
    // picks.
    let dealt =
        setup.playlist.every_level().find(|(_, level)| level.is_dealt && level.id() == old.level.id());
    let level =
        if old.level.is_dealt { dealt.map(|(_, level)| level) } else { Some(setup.level(old.number)?) };
    let level = level.filter(|level| !level.source.text.trim().is_empty());
    let level = level.unwrap_or(&old.level).clone();
    let rules = load_rules(setup.fresh_rulebook(&level)?, &level, old.watch)?;
    if level.source.text == old.level.source.text {
        rules.param_problems().or(())?;
    } else {
        rules.lay_out(&level, old.number, setup.seeds.for_level(&level), &old.carry)?;
    }
    Ok(Playthrough { setup, level, rules, carry: old.carry.clone(), ..*old })
}
