//! The contents of a save file. Each playlist's part can be parsed alone, so damage to one does not block the rest.

use std::collections::BTreeMap;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::envelope::{self, ReadError};
use crate::play::{Progress, SavedGame};
use crate::yaml::{self, Raw};

/// A player's games, keyed by playlist id.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Games<P = Progress, Slot = SavedGame, Shelf = Vec<SavedGame>> {
    pub name: String,
    pub progress: BTreeMap<String, P>,
    pub slots: BTreeMap<String, Slot>,
    pub shelved: BTreeMap<String, Shelf>,
}

type RawGames = Games<Raw, Raw, Raw>;

impl<P, Slot, Shelf> Default for Games<P, Slot, Shelf> {
    fn default() -> Self {
        Self { name: String::new(), progress: [].into(), slots: [].into(), shelved: [].into() }
    }
}

impl<P, Slot, Shelf> Games<P, Slot, Shelf> {
    fn any_target(&self) -> Option<String> {
        self.progress.keys().chain(self.slots.keys()).chain(self.shelved.keys()).next().cloned()
    }

    fn take(&mut self, target: &str) -> Self {
        Self {
            name: String::new(),
            progress: self.progress.remove_entry(target).into_iter().collect(),
            slots: self.slots.remove_entry(target).into_iter().collect(),
            shelved: self.shelved.remove_entry(target).into_iter().collect(),
        }
    }

    fn absorb(&mut self, other: Self) {
        self.progress.extend(other.progress);
        self.slots.extend(other.slots);
        self.shelved.extend(other.shelved);
    }
}

impl Games {
    pub fn saved_game(&self, target: &str) -> Option<&SavedGame> {
        self.slots.get(target)
    }

    pub fn shelved(&self, target: &str) -> &[SavedGame] {
        self.shelved.get(target).map_or(&[], Vec::as_slice)
    }

    pub fn progress(&self, target: &str) -> Progress {
        self.progress.get(target).cloned().unwrap_or_default()
    }

    fn parse(text: &str) -> Result<Self, String> {
        let parts: Self = yaml::from_text(text)?;
        parts.slots.values().chain(parts.shelved.values().flatten()).try_for_each(SavedGame::verify)?;
        Ok(parts)
    }
}

struct Damage {
    why: String,
    /// The YAML of the damaged part, which is written back unchanged.
    text: String,
}

#[derive(Default)]
pub struct Save {
    pub sound: Games,
    damaged: BTreeMap<String, Damage>,
}

impl Save {
    pub fn read(path: &Path) -> Result<Self, ReadError> {
        envelope::read(path, "save", |text| match Games::parse(text) {
            Ok(sound) => Ok(Self { sound, ..Self::default() }),
            Err(first) => Self::salvage(text, &first),
        })
    }

    /// Parses each playlist's part separately, keeping the valid parts. `first` is the error from parsing the whole
    /// file.
    fn salvage(text: &str, first: &str) -> Result<Self, String> {
        let (mut save, mut rest) = (Self::default(), yaml::from_text::<RawGames>(text)?);
        while let Some(target) = rest.any_target() {
            let text = yaml::to_text(&rest.take(&target));
            match Games::parse(&text) {
                Ok(parts) => save.sound.absorb(parts),
                Err(why) => {
                    // Line numbers in `why` refer to the extracted part, so drop them. Only `first` has the file's.
                    let why = why.split(" at line ").next().unwrap_or_default();
                    let why = if first.starts_with(why) { first } else { why }.into();
                    save.damaged.insert(target, Damage { why, text });
                }
            }
        }
        save.sound.name = rest.name;
        Ok(save)
    }

    pub fn sealed(&self) -> String {
        if self.is_sound() {
            return envelope::seal(&self.sound);
        }
        let raw = |text: &str| yaml::from_text::<RawGames>(text).expect("the engine reads what it writes");
        let mut all = raw(&yaml::to_text(&self.sound));
        for damage in self.damaged.values() {
            all.absorb(raw(&damage.text));
        }
        envelope::seal(&all)
    }

    pub fn is_sound(&self) -> bool {
        self.damaged.is_empty()
    }

    pub fn damaged_targets(&self) -> Vec<String> {
        self.damaged.keys().cloned().collect()
    }

    /// Why a playlist's part is damaged. `None` if it is intact.
    pub fn damage(&self, target: &str) -> Option<&str> {
        self.damaged.get(target).map(|damage| damage.why.as_str())
    }

    pub fn has_sound(&self, target: &str) -> bool {
        let Games { progress, slots, shelved, .. } = &self.sound;
        progress.contains_key(target) || slots.contains_key(target) || shelved.contains_key(target)
    }

    /// Replaces a playlist's damaged part with the same part of an earlier save.
    pub fn mend(&mut self, target: &str, earlier: &mut Self) {
        self.damaged.remove(target);
        self.sound.absorb(earlier.sound.take(target));
    }
}
