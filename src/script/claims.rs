//! Tracks which mod has set each hook, field, param and key, and detects conflicts between mods.

use std::collections::BTreeMap;
use std::rc::Rc;

use crate::level::Mod;
use crate::report::Source;
use crate::view::Command;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Claim {
    Hook(String),
    /// The kind and the field.
    Field(String, String),
    Param(String),
}

struct Claimant {
    loaded: Rc<Mod>,
    /// How many scripts had loaded before this mod's first.
    first_script: usize,
    /// False for a mod that only changes how things look.
    may_change_play: bool,
}

/// A command whose key an earlier mod had taken.
struct LostKey {
    command: usize,
    key: String,
    loser: usize,
    winner: usize,
}

/// Only mods make claims. Declarations by the game's own scripts are not tracked.
#[derive(Default)]
pub struct Claims {
    /// In load order, so the last is the mod that is loading.
    mods: Vec<Claimant>,
    owners: BTreeMap<Claim, Vec<usize>>,
    /// For each key, the first mod that asked for it.
    key_owners: BTreeMap<String, usize>,
    lost_keys: Vec<LostKey>,
    /// Warnings of conflicts, for mod authors and for whoever chooses the mods.
    pub conflicts: Vec<String>,
    /// Messages that tell the player which commands have lost their key.
    pub moved_keys: Vec<String>,
}

impl Claims {
    pub fn begin(&mut self, loaded: Rc<Mod>, first_script: usize) {
        self.mods.push(Claimant { loaded, first_script, may_change_play: false });
    }

    /// The mod that is loading or, in play, the one that loaded last.
    pub fn latest(&self) -> Option<&Mod> {
        self.mods.last().map(|latest| &*latest.loaded)
    }

    /// For a script's place in the order of loading: 0 if it is the game's own, 1 if the first mod's, and so on.
    pub fn rank_of(&self, script: usize) -> usize {
        self.mods.partition_point(|each| each.first_script <= script)
    }

    pub fn note_rule(&mut self) {
        if let Some(loading) = self.mods.last_mut() {
            loading.may_change_play = true;
        }
    }

    /// Records a claim by the loading mod. `replaces` means that it overrides earlier claims entirely, which is a
    /// conflict unless this mod declares that it follows their owners.
    pub fn add(&mut self, claim: Claim, replaces: bool) {
        let Some((latest, earlier)) = self.mods.split_last() else { return };
        let owners = self.owners.entry(claim.clone()).or_default();
        let others = owners.iter().filter_map(|&owner| earlier.get(owner)).map(|other| other.loaded.name());
        let mut strangers = others.filter(|&other| !latest.loaded.follows.contains(other));
        if let Some(other) = strangers.next_back().filter(|_| replaces) {
            let name = latest.loaded.name();
            let conflict = match claim {
                Claim::Hook(hook) => {
                    format!("{name} replaces the hook `{hook}` of {other}; to keep both, call `previous`")
                }
                Claim::Field(kind, field) => format!(
                    "{other} and {name} both declare the field `{field}` of a {kind}, and so share it"
                ),
                Claim::Param(param) => {
                    format!("{other} and {name} both declare the param `{param}`, and so share it")
                }
            };
            if !self.conflicts.contains(&conflict) {
                self.conflicts.push(conflict);
            }
        }
        owners.push(earlier.len());
    }

    /// Claims a key for a command. Returns true if an earlier mod owns the key, so that the command must give it up.
    pub fn yields_key(&mut self, key: &str, command: usize) -> bool {
        let Some(asker) = self.mods.len().checked_sub(1) else { return false };
        let owner = *self.key_owners.entry(key.into()).or_insert(asker);
        if owner != asker {
            self.lost_keys.push(LostKey { command, key: key.into(), loser: asker, winner: owner });
        }
        owner != asker
    }

    /// Assigns a free key to each command that lost all of its own. Runs after every mod has loaded, so that it cannot
    /// take a key that a later mod asks for.
    pub fn give_free_keys(&mut self, commands: &mut [Command]) {
        for LostKey { command, key, loser, winner } in &self.lost_keys {
            let is_free = |letter: &char| {
                !Command::STANDARD_KEYS.contains(*letter)
                    && commands
                        .iter()
                        .flat_map(Command::letters)
                        .all(|taken| !taken.eq_ignore_ascii_case(letter))
            };
            let initials = commands[*command].name.to_lowercase();
            let free = initials
                .chars()
                .filter(char::is_ascii_lowercase)
                .chain('a'..='z')
                .chain('1'..='9')
                .find(is_free);
            let Command { name, keys, .. } = &mut commands[*command];
            if keys.is_empty() {
                keys.extend(free.map(String::from));
            }
            let now = keys.first().map_or("has none".into(), |key| format!("is on {}", key.to_uppercase()));
            let (winner, loser) = (self.mods[*winner].loaded.name(), self.mods[*loser].loaded.name());
            self.moved_keys.push(format!(
                "The mods {winner} and {loser} both want the key {}, so {name} {now}.",
                key.to_uppercase()
            ));
        }
    }

    /// Whether this script is a mod that has declared nothing but how things look.
    pub fn only_changes_looks(&self, source: &Source) -> bool {
        self.mods.iter().any(|each| !each.may_change_play && each.loaded.source.is_same_file(source))
    }

    /// Whether every mod that may change play either lists `solve.HOOK` under `keeps` or has its own handler for it.
    pub fn is_vouched_for(&self, hook: &str) -> bool {
        let owners = self.owners.get(&Claim::Hook(format!("solve.{hook}")));
        self.mods.iter().enumerate().all(|(index, each)| {
            !each.may_change_play
                || each.loaded.manifest.keeps.iter().any(|kept| kept == hook)
                || owners.is_some_and(|owners| owners.contains(&index))
        })
    }
}
