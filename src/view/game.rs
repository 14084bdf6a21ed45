//! A game at one moment, as a front end shows it.

use std::rc::Rc;
use std::sync::Arc;

use super::{Event, Scene};
use crate::level::{Element, Game, Level};
use crate::report::Problem;
use crate::report::words::printable;
use crate::world::{Data, Outcome, Question};

#[derive(Clone, Debug)]
pub struct View {
    pub scene: Scene,
    /// The error of a failed view hook. If set, the scene was built without hooks.
    pub problem: Option<Problem>,
    /// What happened in the last turn.
    pub events: Rc<[Event]>,
    pub game: Arc<Game>,
    pub level: Arc<Level>,
    pub number: u32,
    pub turn: u32,
    pub turn_limit: Option<u64>,
    /// The level's par, if that counts turns.
    pub turn_par: Option<u32>,
    pub score: i64,
    pub seed: u64,
    pub outcome: Outcome,
    pub mods: Vec<String>,
    pub question: Option<Rc<Question>>,
    /// A program's call stack as (routine, slot) pairs, with the current slot last.
    pub trail: Vec<(usize, usize)>,
}

impl View {
    /// A static view of a level that is not being played.
    pub fn still(scene: Scene, game: Arc<Game>, level: Arc<Level>) -> Self {
        Self {
            scene,
            problem: None,
            events: Rc::default(),
            game,
            level,
            number: 1,
            turn: 0,
            turn_limit: None,
            turn_par: None,
            score: 0,
            seed: 0,
            outcome: Outcome::Playing,
            mods: Vec::new(),
            question: None,
            trail: Vec::new(),
        }
    }

    pub fn heading(&self) -> String {
        let number =
            if self.game.shows(Element::Level) { format!(", level {}", self.number) } else { String::new() };
        printable(&format!("{}{number}: {}", self.game.title, self.level.name))
    }

    /// `None` in a game that hides its score.
    pub fn score_sentence(&self) -> Option<String> {
        self.game.shows(Element::Score).then(|| format!("Score: {}.", self.score))
    }

    /// The turn number with any limit and par, as in "7 of 40, par 12".
    pub fn turn_count(&self) -> String {
        let limit = self.turn_limit.map(|limit| format!(" of {limit}")).unwrap_or_default();
        let par = self.turn_par.map(|par| format!(", par {par}")).unwrap_or_default();
        format!("{}{limit}{par}", self.turn)
    }
}

/// What the inspector shows of an entity, besides its look.
pub struct Details {
    pub kind: String,
    pub fields: Vec<(String, Data)>,
}
