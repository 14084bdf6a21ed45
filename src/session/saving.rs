//! Saving and resuming a session, even if its scripts and levels have been edited in between.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Session;
use crate::files::Home;
use crate::level::{Level, Overrides, Playlist};
use crate::play::{
    Input, Mark, Playthrough, Progress, Recorder, RuleChange, SavedGame, Setup, load_rules, mod_reference,
    reread_mod,
};
use crate::report::words::{capitalized, listed};
use crate::report::{Problems, Source};
use crate::script::{Rules, Watch};
use crate::storage::{GameRecord, Score};
use crate::world::Outcome;

fn fingerprints(play: &Playthrough) -> BTreeMap<String, String> {
    let sources = play.rules.book.texts.iter().chain([&play.level.source, &play.setup.playlist.game.source]);
    sources.map(|source| (mod_reference(&play.setup.home, source), source.fingerprint())).collect()
}

/// Reloads the mods that still exist, and adds a note for each missing mod.
fn surviving_mods(
    home: &Home,
    references: &[String],
    notes: &mut Vec<String>,
) -> Result<Vec<Arc<Source>>, Problems> {
    let mut mods = Vec::new();
    for reference in references {
        match reread_mod(home, reference) {
            Some(source) => mods.push(source?),
            None => notes
                .push(format!("The mod {} has gone, so the game goes on without it.", file_name(reference))),
        }
    }
    Ok(mods)
}

fn file_name(reference: &str) -> &str {
    reference.rsplit(['/', '\\']).next().unwrap_or(reference)
}

impl Session {
    /// Everything that saving the game now would write.
    pub fn game_record(&self) -> GameRecord {
        GameRecord {
            target: self.target().id.clone(),
            progress: self.progress.clone(),
            game: (!self.is_over()).then(|| self.saved_game()),
            score: self.standing(),
            recording: self.recording().clone(),
        }
    }

    /// The game's current entry for the score table.
    pub fn standing(&self) -> Score {
        let (progress, target) = (&self.progress, self.target());
        let (level, cleared, marks, outcome) = if self.mode().scores_each_level {
            let has_cleared_all = progress.cleared() as usize >= target.level_count();
            let outcome = if has_cleared_all { Outcome::Won } else { Outcome::Playing };
            (progress.unlocked(target), progress.cleared(), progress.marks(), outcome)
        } else {
            let outcome = if self.is_over() { self.play.outcome() } else { Outcome::Playing };
            (self.play.number, self.cleared, self.marks.clone(), outcome)
        };
        let (game, title, ranking) = (target.game.name.clone(), target.title.clone(), target.game.ranking);
        Score {
            game,
            title,
            ranking,
            score: self.score(),
            level,
            cleared,
            seed: self.play.seed(),
            marks,
            outcome: Some(outcome),
            edition: self.edition,
        }
    }

    /// If a program is running, this saves the state from before the run.
    fn saved_game(&self) -> SavedGame {
        let play = &self.play;
        let moment = self.run.as_ref().map_or_else(|| self.moment(), |(_, start)| start.clone());
        let level_mods = play.rules.book.level_mods.iter();
        let mut recording = self.recorder.recording.clone();
        recording.turns.truncate(moment.recorded);
        SavedGame {
            game: play.setup.playlist.game.name.clone(),
            level: play.number,
            level_file: play.level.id(),
            cleared: self.cleared,
            edition: self.edition,
            seeds: play.setup.seeds,
            marks: self.marks.clone(),
            mods: play.setup.mod_references(),
            level_mods: level_mods.map(|source| mod_reference(&play.setup.home, source)).collect(),
            params: play.rules.params(),
            carry: play.carry.clone(),
            files: fingerprints(play),
            world: moment.snapshot(),
            recording,
        }
    }

    /// Resumes a saved game. If the setup names any mods, they replace the saved game's chosen mods.
    pub fn resume(
        Setup { ref home, playlist, mods: chosen, ref settings, .. }: Setup,
        saved: &SavedGame,
        progress: Progress,
    ) -> Result<Self, Problems> {
        let mut notes = Vec::new();
        let mods = mods_to_resume_with(home, chosen, saved, &mut notes)?;
        let playlist = playlist.joined_by(home, &mods)?;
        let (number, level) = find_level_again(&playlist, saved, &mut notes);
        let setup = Setup {
            home: home.clone(),
            playlist,
            mods,
            settings: saved.recording.last_rules().1,
            seeds: saved.seeds,
            level: number,
        }
        .with_settings(settings);
        let level_mods = surviving_mods(home, &saved.level_mods, &mut notes)?;
        let book = setup.rulebook(level_mods, Overrides::Saved(saved.params.clone()))?;
        let rules = Rules::load(book, Watch::Events)?;
        if !settings.is_empty() {
            rules.param_problems().or(())?;
        }
        let (state, differences) = saved.world.to_state(&rules.world().kinds);
        rules.resume(&level, number, saved.seeds.for_level(&level), state);
        let play =
            Playthrough { setup, level, number, carry: saved.carry.clone(), rules, watch: Watch::Events };

        let mut session = Self::around(play, progress);
        session.recorder = Recorder::new(saved.recording.clone());
        session.record_any_change_of_rules();
        (session.cleared, session.edition) = (saved.cleared, saved.edition);
        session.marks.extend(&saved.marks);
        let is_restarted = session.take_in_edits(saved, &mut notes);
        if !is_restarted {
            notes.extend(differences);
        }
        for note in notes {
            session.say(note);
        }
        Ok(session)
    }

    /// Records a `Rules` line if the mods or params differ from the recording's latest, so that a replay can switch
    /// too.
    pub(super) fn record_any_change_of_rules(&mut self) {
        let (replaces, old_params) = self.recording().last_rules();
        let (mods, params) = (self.play.setup.mod_references(), self.play.setup.settings.clone());
        if (&mods, &params) != (&replaces, &old_params) {
            self.record(&Input::Rules(RuleChange { replaces, mods, params }));
        }
    }

    /// Applies a recorded change of mods or params during a replay.
    pub(super) fn change_rules(&mut self, change: &RuleChange) -> Result<(), Problems> {
        let (moment, old) = (self.moment(), &self.play);
        let mut mods = surviving_mods(&old.setup.home, &change.mods, &mut self.outbox.messages)?;
        let is_kept =
            |source: &&Arc<Source>| !change.replaces.contains(&mod_reference(&old.setup.home, source));
        mods.extend(old.setup.mods.iter().filter(is_kept).cloned());
        let setup = Setup { settings: change.params.clone(), ..old.setup.clone() }.with_mods(mods)?;
        let rules = load_rules(setup.fresh_rulebook(&old.level)?, &old.level, old.watch)?;
        self.play = Playthrough { setup, rules, level: old.level.clone(), carry: old.carry.clone(), ..*old };
        moment.restore(&self.play);
        self.record(&Input::Rules(change.clone()));
        Ok(())
    }

    /// Adds notes about the files that have changed since the save. Returns whether the level was restarted.
    fn take_in_edits(&mut self, saved: &SavedGame, notes: &mut Vec<String>) -> bool {
        let mut edited = fingerprints(&self.play);
        edited.retain(|name, print| saved.files.get(name).is_some_and(|saved| saved != print));
        let names: Vec<&str> = edited.keys().map(|name| file_name(name)).collect();
        if !names.is_empty() {
            notes.push(format!("Changed since this game was saved: {}.", listed(&names)));
        }
        // Built-in files change with each release, so a change to them does not mark the score.
        if edited.keys().any(|name| Home::built_in(name).is_none()) {
            self.marks.insert(Mark::ChangedRules);
        }
        if !names.contains(&file_name(&self.play.level.source.name)) {
            return false;
        }
        // If no move has been made, no progress is lost by restarting with the edited level.
        let is_restarted =
            !saved.has_moved() && self.play.go_to(self.play.number, saved.carry.clone()).is_ok();
        if is_restarted {
            self.begin_level(&Input::Restart);
        } else {
            notes.push("This is the level as you left it. Restart it to play the new version.".into());
        }
        is_restarted
    }
}

fn mods_to_resume_with(
    home: &Home,
    chosen: Vec<Arc<Source>>,
    saved: &SavedGame,
    notes: &mut Vec<String>,
) -> Result<Vec<Arc<Source>>, Problems> {
    if chosen.is_empty() {
        return surviving_mods(home, &saved.mods, notes);
    }
    let references: Vec<String> = chosen.iter().map(|source| mod_reference(home, source)).collect();
    for dropped in saved.mods.iter().filter(|reference| !references.contains(reference)) {
        notes.push(format!(
            "This game was saved with the mod {}, and goes on without it.",
            file_name(dropped)
        ));
    }
    Ok(chosen)
}

/// The saved level and its number, which differs if levels have been added or reordered.
fn find_level_again(playlist: &Playlist, saved: &SavedGame, notes: &mut Vec<String>) -> (u32, Arc<Level>) {
    let namesakes = || playlist.every_level().filter(|(_, level)| level.id() == saved.level_file);
    let in_place =
        playlist.level(saved.level, saved.seeds.seed).ok().filter(|level| level.id() == saved.level_file);
    let found = in_place
        .map(|level| (saved.level, level))
        .or_else(|| namesakes().find(|(number, _)| *number == saved.level));
    if let Some((number, level)) = found.or_else(|| namesakes().next()) {
        return (number, level.clone());
    }
    let number = saved.level;
    // If it was dealt from a stage, another of that stage stands in for it, but cannot lend it a par or a solution.
    let stand_in = |level: &Arc<Level>| match saved.level_file.split_once('/').filter(|_| level.is_dealt) {
        Some((_, file)) => {
            let is_mirrored = file.ends_with(", mirrored");
            let file = file.trim_end_matches(", mirrored");
            let name = capitalized(&file.replace('-', " "));
            let blank = Level::blank(&Source::new(format!("{file}.yaml"), None, ""));
            let (stem, shared) = (level.stem.clone(), level.shared.clone());
            Arc::new(Level { name, stem, shared, is_dealt: true, is_mirrored, ..blank })
        }
        None => level.clone(),
    };
    let level = playlist.level(number, saved.seeds.seed).map(stand_in).unwrap_or_else(|_| {
        notes.push(format!("Level {number} is no longer in {}, but you can finish it.", playlist.title));
        Arc::new(Level::blank(&Source::new(format!("Level {number}"), None, "")))
    });
    (number, level)
}
