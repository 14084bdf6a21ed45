//! A game as `run --json` prints it. It holds no time and no path, so the same game always reads the same.

use indexmap::IndexMap;
use serde::Serialize;

use super::Session;
use crate::script::Scene;
use crate::world::{Data, Outcome, Snapshot};

/// How a game stands.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Summary {
    /// The game's name, such as `strut`.
    pub game: String,
    /// The level's number, from 1.
    pub level: u32,
    /// As text, since JSON numbers lose the top bits.
    pub seed: String,
    /// The turns spent in this level.
    pub turn: u32,
    /// The score so far.
    pub score: i64,
    /// Whether the game goes on.
    pub outcome: Outcome,
    /// One character a cell, `.` for empty.
    pub board: Vec<String>,
    entities: Vec<EntitySummary>,
    store: Data,
    memory: Data,
    status: IndexMap<String, String>,
    /// All that has been said.
    pub messages: Vec<String>,
}

#[derive(Clone, Debug, Serialize)]
struct EntitySummary {
    id: u32,
    kind: String,
    location: Option<String>,
    holder: Option<u32>,
    fields: IndexMap<String, Data>,
}

impl Summary {
    pub(crate) fn of(session: &Session, scene: &Scene) -> Self {
        let (play, world) = (&session.play, session.play.rules.world());
        let snapshot = Snapshot::of(world.state(), &world.kinds);
        let entities = snapshot.entities.into_iter().map(|entity| EntitySummary {
            id: entity.id,
            kind: entity.kind,
            location: entity.location,
            holder: entity.holder,
            fields: entity.fields,
        });
        Self {
            game: play.setup.target.game.name.clone(),
            level: play.number,
            seed: play.seed().to_string(),
            turn: snapshot.turn,
            score: session.score(),
            outcome: snapshot.outcome,
            board: scene.rows(),
            entities: entities.collect(),
            store: snapshot.store,
            memory: snapshot.memory,
            status: scene.status.iter().map(|line| (line.label.clone(), line.value.clone())).collect(),
            messages: session.messages.iter().chain(&scene.description).cloned().collect(),
        }
    }
}
