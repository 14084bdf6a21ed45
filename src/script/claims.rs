//! Which mod has set each hook, field, param and key, and where two of them get in each other's way.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use crate::level::Mod;
use crate::report::Source;
use crate::view::Command;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Claim {
    Hook(String),
    /// The kind and the field.
    Field(String, String),
    Param(String),
    Key(String),
}

#[derive(Debug)]
struct Claimant {
    name: String,
    source: Arc<Source>,
    follows: BTreeSet<String>,
    keeps: Vec<String>,
    /// Not if it has only had a say in how things look.
    may_change_play: bool,
}

/// A command whose key an earlier mod had taken.
#[derive(Debug)]
struct LostKey {
    command: usize,
    key: String,
    loser: usize,
    winner: usize,
}

/// What the game's own scripts declare is nobody's.
#[derive(Debug, Default)]
pub struct Claims {
    /// The last is the one that is loading.
    mods: Vec<Claimant>,
    owners: BTreeMap<Claim, Vec<usize>>,
    lost_keys: Vec<LostKey>,
    /// For authors, and for those who choose mods.
    pub conflicts: Vec<String>,
    /// For the player.
    pub moved_keys: Vec<String>,
}

impl Claims {
    pub fn begin(&mut self, loading: &Mod) {
        let (follows, keeps) = (loading.follows.clone(), loading.manifest.keeps.clone());
        let (name, source) = (loading.name().into(), loading.source.clone());
        self.mods.push(Claimant { name, source, follows, keeps, may_change_play: false });
    }

    pub fn loading(&self) -> Option<&str> {
        self.mods.last().map(|loading| &*loading.name)
    }

    pub fn note_rule(&mut self) {
        if let Some(loading) = self.mods.last_mut() {
            loading.may_change_play = true;
        }
    }

    /// `replaces` is whether this leaves nothing of what was there.
    pub fn add(&mut self, claim: Claim, replaces: bool) {
        let Some((latest, earlier)) = self.mods.split_last() else { return };
        let owners = self.owners.entry(claim.clone()).or_default();
        let strangers = owners.iter().filter_map(|&owner| earlier.get(owner));
        let (name, mut strangers) =
            (&latest.name, strangers.filter(|other| !latest.follows.contains(&other.name)));
        if let Some(Claimant { name: other, .. }) = strangers.next_back().filter(|_| replaces) {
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
                Claim::Key(_) => return,
            };
            if !self.conflicts.contains(&conflict) {
                self.conflicts.push(conflict);
            }
        }
        owners.push(earlier.len());
    }

    /// Returns whether an earlier mod has the key, so that the command must do without.
    pub fn yields_key(&mut self, key: &str, command: usize) -> bool {
        let (claim, loser) = (Claim::Key(key.into()), self.mods.len().saturating_sub(1));
        match self.owners.get(&claim).and_then(|owners| owners.first()) {
            Some(&winner) if winner != loser => {
                self.lost_keys.push(LostKey { command, key: key.into(), loser, winner });
            }
            _ => self.add(claim, false),
        }
        self.lost_keys.last().is_some_and(|lost| lost.command == command && lost.key == key)
    }

    /// Once every mod has loaded, so that no later one loses its own key by it.
    pub fn give_free_keys(&mut self, commands: &mut [Command]) {
        for LostKey { command, key, loser, winner } in &self.lost_keys {
            let is_free = |letter: &char| {
                !Command::STANDARD_KEYS.contains(*letter)
                    && commands.iter().flat_map(Command::letters).all(|taken| taken != *letter)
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
            let (winner, loser) = (&self.mods[*winner].name, &self.mods[*loser].name);
            self.moved_keys.push(format!(
                "The mods {winner} and {loser} both want the key {}, so {name} {now}.",
                key.to_uppercase()
            ));
        }
    }

    /// Whether this script is a mod that has declared nothing but how things look.
    pub fn only_changes_looks(&self, source: &Source) -> bool {
        self.mods.iter().any(|each| !each.may_change_play && each.source.is_same_file(source))
    }

    /// Whether every mod that may change play has vouched for `solve.HOOK`, or has had its say in it.
    pub fn is_vouched_for(&self, hook: &str) -> bool {
        let owners = self.owners.get(&Claim::Hook(format!("solve.{hook}")));
        self.mods.iter().enumerate().all(|(index, each)| {
            !each.may_change_play
                || each.keeps.iter().any(|kept| kept == hook)
                || owners.is_some_and(|owners| owners.contains(&index))
        })
    }
}
