//! A slot: a game in progress, as a snapshot that outlives edits to its scripts and levels.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::playthrough::{mod_reference, reread_mod};
use super::{Input, Mark, Playthrough, Progress, Recording, Seeds, Session, Setup};
use crate::files::Home;
use crate::level::{Level, Overrides, Target};
use crate::report::words::listed;
use crate::report::{Problems, Source};
use crate::script::{Carry, Rules, Watch};
use crate::world::{Data, Snapshot};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Slot {
    pub game: String,
    pub level: u32,
    /// The stem of the level's file, by which it is found again if levels are added or reordered.
    pub level_file: String,
    pub cleared: u32,
    pub seeds: Seeds,
    pub marks: BTreeSet<Mark>,
    /// The mods that the player chose.
    pub mods: Vec<String>,
    pub level_mods: Vec<String>,
    pub params: Data,
    pub carry: Carry,
    /// The fingerprint of each file that the game was made from, to tell the player what has changed.
    pub files: BTreeMap<String, String>,
    pub world: Snapshot,
    pub recording: Recording,
}

impl Slot {
    pub fn verify(&self) -> Result<(), String> {
        if self.level == 0 {
            return Err("there is no level 0".into());
        }
        self.world.verify().and_then(|()| self.recording.verify())
    }

    /// A few words that tell one saved game from another.
    pub fn summary(&self) -> String {
        format!("level {}, turn {}, score {}", self.level, self.world.turn, self.world.score)
    }
}

fn fingerprints(play: &Playthrough) -> BTreeMap<String, String> {
    let sources = play.rules.book.texts.iter().chain([&play.level.source, &play.setup.target.game.source]);
    sources.map(|source| (mod_reference(&play.setup.home, source), source.fingerprint())).collect()
}

/// The mods that are still there. Each one that has gone gets a note.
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
    pub fn slot(&self) -> Slot {
        let (play, moment) = (&self.play, self.resting_moment());
        let references = |mods: &[Arc<Source>]| {
            mods.iter().map(|source| mod_reference(&play.setup.home, source)).collect()
        };
        let mut recording = self.recording.clone();
        recording.turns.truncate(moment.recorded());
        Slot {
            game: play.setup.target.game.name.clone(),
            level: play.number,
            level_file: play.level.stem.clone(),
            cleared: self.cleared,
            seeds: play.setup.seeds,
            marks: self.marks.clone(),
            mods: references(&play.setup.mods),
            level_mods: references(play.level_mods()),
            params: play.rules.params(),
            carry: play.carry.clone(),
            files: fingerprints(play),
            world: moment.snapshot(),
            recording,
        }
    }

    /// Carries on from a slot. Mods in `chosen` take the place of those that the player chose then.
    pub fn resume(
        home: &Home,
        target: Target,
        chosen: Vec<Arc<Source>>,
        slot: &Slot,
        progress: Progress,
    ) -> Result<Self, Problems> {
        let mut notes = Vec::new();
        let mods = if chosen.is_empty() { surviving_mods(home, &slot.mods, &mut notes)? } else { chosen };
        let is_in_place = target.level(slot.level).is_ok_and(|level| level.stem == slot.level_file);
        let moved_to =
            target.levels.iter().position(|level| level.stem == slot.level_file).filter(|_| !is_in_place);
        let number = moved_to.map_or(slot.level, |index| index as u32 + 1);
        let level = target.level(number).cloned().unwrap_or_else(|_| {
            notes.push(format!("Level {} is no longer in {}, but you can finish it.", number, target.title));
            Arc::new(Level::blank(&Source::new(format!("Level {}", number), None, "")))
        });
        let setup = Setup { home: home.clone(), target, mods, seeds: slot.seeds, level: number };
        let level_mods = surviving_mods(home, &slot.level_mods, &mut notes)?;
        let rules =
            Rules::load(setup.rulebook(level_mods, Overrides::Saved(slot.params.clone()))?, Watch::Events)?;
        let (state, mut differences) = slot.world.revive(&rules.world().kinds);
        rules.resume(&level, number, state);
        let play =
            Playthrough { setup, level, number, carry: slot.carry.clone(), rules, watch: Watch::Events };

        let files = fingerprints(&play);
        let is_edited =
            |(name, print): &(&String, &String)| slot.files.get(*name).is_some_and(|saved| saved != *print);
        let edited: Vec<&str> = files.iter().filter(is_edited).map(|(name, _)| file_name(name)).collect();
        if !edited.is_empty() {
            notes.push(format!("Changed since this game was saved: {}.", listed(&edited)));
        }
        let is_level_edited = edited.contains(&file_name(&play.level.source.name));

        let mut session = Self::around(play, progress);
        (session.recording, session.facts) = (slot.recording.clone(), slot.recording.last_facts());
        session.cleared = slot.cleared;
        session.marks.extend(&slot.marks);
        // A new release changes the shipped files, and that is no mark against the player.
        if files.iter().filter(is_edited).any(|(name, _)| Home::built_in(name).is_none()) {
            session.marks.insert(Mark::ChangedRules);
        }
        // With no move made there is nothing to lose, so the level is taken as it is now.
        if is_level_edited && slot.world.turn == 0 && session.play.go_to(number, slot.carry.clone()).is_ok() {
            session.begin_level(&Input::Restart);
            differences.clear();
        } else if is_level_edited {
            notes.push("This is the level as you left it. Restart it to play the new version.".into());
        }
        notes.iter().chain(&differences).for_each(|note| session.say(note));
        Ok(session)
    }
}
