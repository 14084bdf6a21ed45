//! What each entity did in a turn, and why: for the inspector and for `run --trace`.

use std::cmp::Reverse;

use indexmap::IndexSet;

use super::{Event, Scene, TraceEntry, TraceSort};
use crate::report::words::{listed, printable};
use crate::world::EntityId;

const MAX_ENTRIES: usize = 12;

/// What one entity did in a turn, and why.
pub struct Account {
    pub did: String,
    /// The last reason that the deciding mod, or else the game, gave.
    pub reason: Option<String>,
    /// The script file and line that decided the action.
    pub origin: Option<String>,
}

impl Account {
    pub fn of(entity: EntityId, events: &[Event]) -> Self {
        let own = || entries_among(events).filter(|entry| entry.entity == entity);
        // Omit entries with no source line: they are only the engine counting down skipped turns.
        let deeds = || own().filter(|entry| entry.sort != TraceSort::Reason && entry.origin.is_some());
        let did = listed(deeds().take(MAX_ENTRIES).map(|entry| &entry.text));
        // A move says more about who decided than a field does, which a mod may only be counting in.
        let deed = deeds().min_by_key(|entry| Reverse((entry.sort == TraceSort::Move, entry.rank)));
        // If a mod has overruled the game and given no reason, the game's reason is not why the entity acted.
        let reason = own().filter(|entry| entry.sort == TraceSort::Reason).max_by_key(|entry| entry.rank);
        let reason = reason.filter(|reason| deed.is_none_or(|deed| deed.rank <= reason.rank));
        Self {
            did: if did.is_empty() { "nothing".into() } else { printable(&did) },
            reason: reason.map(|reason| reason.text.clone()),
            origin: reason.or(deed).and_then(|entry| entry.origin.clone()),
        }
    }
}

fn entries_among(events: &[Event]) -> impl Iterator<Item = &TraceEntry> {
    events.iter().filter_map(|event| if let Event::Trace(entry) = event { Some(entry) } else { None })
}

/// A line for each entity that acted, in order of action.
pub fn accounts(events: &[Event], scene: &Scene, is_wanted: impl Fn(EntityId) -> bool) -> Vec<String> {
    let line = |id: EntityId| {
        let Account { did, reason, origin } = Account::of(id, events);
        if (reason.is_none() && origin.is_none()) || scene.thing(id).is_some_and(|thing| thing.is_hidden) {
            return None;
        }
        let name = scene.thing(id).map_or(format!("Entity {id}"), |thing| thing.name.clone());
        let reason = reason.map(|why| format!(", because {why}")).unwrap_or_default();
        let origin = origin.map(|origin| format!("  [{origin}]")).unwrap_or_default();
        Some(printable(&format!("{name}: {did}{reason}{origin}")))
    };
    let actors: IndexSet<EntityId> = entries_among(events).map(|entry| entry.entity).collect();
    actors.into_iter().filter(|&id| is_wanted(id)).filter_map(line).collect()
}
