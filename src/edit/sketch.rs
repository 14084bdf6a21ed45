//! A variant of a level's board, and playing it. `generate` and the editor's suggestions both search over these.

use std::sync::Arc;

use serde_json::{Map, Value, json};

use super::drawing::Drawing;
use super::rows::with_drawing;
use crate::analysis::{Limits, Verdict, write_moves};
use crate::level::{Controls, Game, Level};
use crate::play::{Palette, Playthrough, Setup, Vocabulary, load_rules};
use crate::report::{Problems, Source};
use crate::script::{Carry, Watch};
use crate::search::{search_moves, search_program};
use crate::view::Action;
use crate::world::{Cell, Outcome, State};
use crate::yaml::with_value;

#[derive(Clone, PartialEq)]
pub struct Sketch {
    pub drawing: Drawing,
    /// The entries that it adds to the level's legend, or replaces there.
    pub legend: Map<String, Value>,
}

impl Sketch {
    pub fn of(drawing: Drawing) -> Self {
        Self { drawing, legend: Map::new() }
    }

    /// Writes it into a level's text, keeping everything else there.
    pub fn written_into(&self, source: &Arc<Source>, game: &Game) -> Result<Arc<Source>, Problems> {
        let define = |source, (token, entry): (&String, _)| with_value(&source, &["legend", token], entry);
        with_drawing(&self.legend.iter().try_fold(source.clone(), define)?, game, &self.drawing)
    }

    /// The level with this board. It is much quicker than editing the level's text and reading that again.
    fn applied_to(&self, level: &Level) -> Level {
        let rows: Vec<String> =
            (0..self.drawing.size.height).map(|y| self.drawing.row(y).replace(' ', ".")).collect();
        let text = json!({ "map": rows, "legend": self.legend }).to_string();
        let (board, mut level) = (Level::parse(&Source::new("sketch", None, text)).layout, level.clone());
        level.layout.map = board.map;
        level.layout.legend.extend(board.legend);
        Level { par: None, solution: None, ..level }
    }
}

/// A win of a sketch.
#[derive(Clone)]
pub struct Found {
    /// Empty in a game of programs.
    actions: Vec<Action>,
    pub moves: String,
    pub length: usize,
    pub waits: usize,
    pub is_shortest: bool,
}

/// A level's rules, loaded once, on which any number of sketches are tried.
pub struct Bench {
    play: Playthrough,
    /// The start of the sketch that is laid out.
    start: State,
    /// How many turns it has played.
    pub tried: u64,
}

impl Bench {
    pub fn new(setup: Setup) -> Result<Self, Problems> {
        let (level, watch) = (setup.first_level()?.clone(), Watch::Nothing);
        let rules = load_rules(setup.fresh_rulebook(&level)?, &level, watch)?;
        let play = Playthrough { number: setup.level, setup, level, carry: Carry::default(), rules, watch };
        Ok(Self { start: play.rules.state(), play, tried: 0 })
    }

    /// Fails with whatever the game's scripts find wrong with the board.
    pub fn lay_out(&mut self, sketch: &Sketch) -> Result<(), Problems> {
        /// Laying out a board takes about as long as this many turns.
        const COST: u64 = 40;
        let (play, level) = (&self.play, Arc::new(sketch.applied_to(&self.play.level)));
        self.tried += COST;
        play.rules.lay_out(&level, play.number, play.setup.seeds.for_level(&level), &play.carry)?;
        self.start = play.rules.state();
        Ok(())
    }

    pub fn plain_walk(&self) -> Option<u32> {
        self.play.rules.restore(&self.start);
        self.play.rules.steps_to_goal()
    }

    /// Whether a search can prove a par quickly, as it can under the shipped scripts alone.
    pub fn proves_quickly(&self) -> bool {
        self.play.rules.trusts("estimate")
    }

    /// Whether the moves that won another sketch win this one too.
    pub fn is_won_by(&mut self, win: &Found) -> bool {
        self.path_of(&win.actions).is_some()
    }

    /// The player's cell before each action, if they win.
    fn path_of(&mut self, actions: &[Action]) -> Option<Vec<Option<Cell>>> {
        let (rules, mut path) = (&self.play.rules, Vec::new());
        rules.restore(&self.start);
        for &action in actions {
            path.push(rules.player_cell());
            self.tried += 1;
            let goes_on = rules.outcome() == Outcome::Playing;
            (goes_on && rules.play(action).ok()?.has_changed_the_game()).then_some(())?;
        }
        (rules.outcome() == Outcome::Won).then_some(path)
    }

    /// The best win within the limits, or else whether it is proved that there is none.
    pub async fn solve(&mut self, limits: Limits) -> Result<Result<Found, bool>, Problems> {
        let rules = &self.play.rules;
        rules.restore(&self.start);
        let report = if self.play.game().controls == Controls::Program {
            let palette = Palette::of(rules);
            search_program(rules, limits, &|_| {}).await?.map(|program| (Vec::new(), palette.write(&program)))
        } else {
            search_moves(rules, limits, true, &|_| {}, &|_| {}).await?.map(|actions| (actions, String::new()))
        };
        self.tried += report.tried;
        Ok(match report.hidden_state.or(report.verdict)? {
            Verdict::Solved { moves: (actions, moves), length, is_shortest } if actions.is_empty() => {
                Ok(Found { actions, moves, length, waits: 0, is_shortest })
            }
            Verdict::Solved { moves: (actions, _), is_shortest, .. } => Ok(self.tidied(actions, is_shortest)),
            verdict => Err(matches!(verdict, Verdict::Unwinnable(_))),
        })
    }

    /// A search fills idle turns with a step out and a step back as readily as with two waits. This writes them as
    /// waits wherever that wins too, so that the waiting in a solution can be seen and counted.
    fn tidied(&mut self, mut actions: Vec<Action>, is_shortest: bool) -> Found {
        let wait = Vocabulary::of(&self.play.rules).action(&self.play.game().wait);
        let path = self.path_of(&actions).unwrap_or_default();
        for (index, cells) in path.windows(3).enumerate() {
            if let Some(wait) = wait.filter(|_| cells[0] == cells[2] && cells[0] != cells[1]) {
                let idler = [&actions[..index], &[wait, wait], &actions[index + 2..]].concat();
                actions = if self.path_of(&idler).is_some() { idler } else { actions };
            }
        }
        self.play.rules.restore(&self.start);
        let (moves, length) =
            (write_moves(&self.play.rules, &actions), self.play.rules.turns_in(&actions) as usize);
        let waits = actions.iter().filter(|&&action| Some(action) == wait).count();
        Found { actions, moves, length, waits, is_shortest }
    }
}
