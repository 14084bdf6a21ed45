//! What each entity did in a turn, and why: for the inspector and for `run --trace`.

use indexmap::IndexSet;

use crate::play::{Played, Session};
use crate::report::words::{listed, printable};
use crate::view::{Event, Scene, TraceEntry};
use crate::world::EntityId;

const MAX_DEEDS: usize = 12;

/// One entity's turn.
pub struct Account {
    pub did: String,
    /// As the script gave it.
    pub reason: Option<String>,
    /// The file and line that decided.
    pub origin: Option<String>,
}

impl Account {
    pub fn of(entity: EntityId, events: &[Event]) -> Self {
        let own = || deeds_among(events).filter(|deed| deed.entity == entity);
        let reason = own().filter(|deed| deed.is_reason).last();
        // The engine's own count of skipped turns has no line, and is no news.
        let deeds: Vec<&TraceEntry> = own().filter(|deed| !deed.is_reason && deed.origin.is_some()).collect();
        let did = listed(deeds.iter().take(MAX_DEEDS).map(|deed| &deed.text));
        Self {
            did: if did.is_empty() { "nothing".into() } else { printable(&did) },
            reason: reason.map(|reason| reason.text.clone()),
            origin: reason.or(deeds.first().copied()).and_then(|deed| deed.origin.clone()),
        }
    }
}

fn deeds_among(events: &[Event]) -> impl Iterator<Item = &TraceEntry> {
    events.iter().filter_map(|event| if let Event::TraceEntry(deed) = event { Some(deed) } else { None })
}

/// A line for each entity that did something, in the order in which they did.
pub fn accounts(events: &[Event], scene: &Scene) -> Vec<String> {
    let line = |id: EntityId| {
        let Account { did, reason, origin } = Account::of(id, events);
        if reason.is_none() && origin.is_none() {
            return None;
        }
        let name = scene.thing(id).map_or(format!("Entity {id}"), |thing| thing.name.clone());
        let reason = reason.map(|why| format!(", because {why}")).unwrap_or_default();
        let origin = origin.map(|origin| format!("  [{origin}]")).unwrap_or_default();
        Some(printable(&format!("{name}: {did}{reason}{origin}")))
    };
    let actors: IndexSet<EntityId> = deeds_among(events).map(|deed| deed.entity).collect();
    actors.into_iter().filter_map(line).collect()
}

/// The lines that `run --trace` prints for one command. A slot of a program has no `command`.
pub fn trace(session: &Session, played: &Played, command: &str) -> Vec<String> {
    let (turn, accounts) = match played {
        Played::Nothing => {
            let reason = session.messages.last().map_or("", String::as_str);
            return vec![format!("{command}: no turn. {reason}")];
        }
        Played::Cleared(cleared) => (cleared.turns, accounts(&cleared.events, &cleared.scene)),
        _ if command.is_empty() && session.events.is_empty() => return Vec::new(),
        _ => (session.play.rules.tally().turn, accounts(&session.events, &session.play.rules.board())),
    };
    let heading = if command.is_empty() { format!("Turn {turn}") } else { format!("Turn {turn}: {command}") };
    [heading].into_iter().chain(accounts.iter().map(|line| format!("  {line}"))).collect()
}
