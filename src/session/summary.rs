//! The game state that `run --json` prints. It has no timestamps or paths, so the output is reproducible.

use indexmap::IndexMap;
use serde::Serialize;

use super::Session;
use crate::view::Scene;
use crate::world::{Data, Outcome, Snapshot};

#[derive(Clone, Debug, Serialize)]
pub struct Summary {
    game: String,
    level: u32,
    /// A string, because many JSON parsers lose precision on 64-bit numbers.
    seed: String,
    turn: u32,
    score: i64,
    outcome: Outcome,
    board: Vec<String>,
    entities: Vec<EntitySummary>,
    store: Data,
    memory: Data,
    status: IndexMap<String, String>,
    messages: Vec<String>,
    question: Option<QuestionSummary>,
    overlay: Vec<PaintSummary>,
}

#[derive(Clone, Debug, Serialize)]
struct QuestionSummary {
    text: String,
    options: Vec<String>,
}

#[derive(Clone, Debug, Serialize)]
struct PaintSummary {
    location: String,
    note: String,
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
    /// `messages` holds the messages of all responses so far.
    pub fn of(session: &Session, scene: &Scene, messages: &[String]) -> Self {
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
            game: play.setup.playlist.game.name.clone(),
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
            messages: messages.iter().chain(&scene.description).cloned().collect(),
            question: play.rules.question().map(|question| QuestionSummary {
                text: question.text.clone(),
                options: question.words().map(String::from).collect(),
            }),
            overlay: scene
                .overlay
                .notes()
                .into_iter()
                .map(|(cell, note)| PaintSummary { location: cell.to_string(), note: note.into() })
                .collect(),
        }
    }
}
