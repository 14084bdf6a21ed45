//! Predicts the next turn by playing each move on a copy of the rules, so the forecast is correct under any mod.

use std::rc::Rc;

use itertools::Itertools;

use super::Session;
use super::state::Forecaster;
use crate::level::{Aid, Controls};
use crate::report::Problem;
use crate::script::{Rules, Turn, Watch};
use crate::view::{Action, Preview, Scene, Thing, View, Window};
use crate::world::{Cell, Outcome, State};

/// Limits on forecasting. Beyond them, trying every move would noticeably delay each key press.
const MAX_ACTORS: usize = 40;
const MAX_AREA: usize = 2_500;
const MAX_INSTRUCTIONS: i64 = 500_000;

impl Session {
    /// Like `view`, with the forecast's dangers and predicted moves added.
    pub fn view_with_forecast(&self, window: Window) -> View {
        let mut view = self.view(window);
        self.forecast(|rules, present| self.mark_threats(rules, present, &mut view.scene));
        view
    }

    /// What an action would lead to, as far as `scene` shows. `None` if that cannot be foreseen.
    pub fn preview(&self, action: Action, scene: &Scene) -> Option<Preview> {
        self.forecast(|rules, present| preview(rules, present, action, scene))?
    }

    /// Calls `try_moves` with the forecaster's rules and the current state. `None` if this position gets no forecast,
    /// or if the forecast fails.
    fn forecast<T>(&self, try_moves: impl FnOnce(&Rules, &State) -> Result<T, Problem>) -> Option<T> {
        let (play, world, mut forecaster) =
            (&self.play, self.play.rules.world(), self.forecaster.borrow_mut());
        if !forecaster.kinds.as_ref().is_some_and(|kinds| Rc::ptr_eq(kinds, &world.kinds)) {
            *forecaster = Forecaster { kinds: Some(world.kinds.clone()), ..Forecaster::default() };
        }
        let is_open = play.outcome() == Outcome::Playing && play.rules.question().is_none();
        let has_threats = play.game().controls == Controls::Keys
            && !play.game().health.is_empty()
            && play.game().offers(Aid::Danger);
        let is_small = || {
            world.size().area() <= MAX_AREA
                && world.of_kinds(|kind| kind.spec.scenery != Some(true)).len() <= MAX_ACTORS
        };
        if !is_open || !has_threats || forecaster.failed_in == Some((play.number, play.seed())) || !is_small()
        {
            return None;
        }
        let load = || Rules::load(play.rules.book.clone(), Watch::Nothing);
        let result = forecaster.rules.take().map_or_else(load, Ok).and_then(|rules| {
            rules.cap_instructions(MAX_INSTRUCTIONS);
            rules.resume(&play.level, play.number, play.seed(), world.state().clone());
            try_moves(forecaster.rules.insert(rules), world.state())
        });
        result.map_err(|_| forecaster.failed_in = Some((play.number, play.seed()))).ok()
    }

    /// Marks harmful moves in the scene. If a move's result is random, the scripts' own danger marks are left as is.
    fn mark_threats(&self, rules: &Rules, present: &State, scene: &mut Scene) -> Result<(), Problem> {
        let (vocabulary, Some(here)) = (self.vocabulary(), scene.player_cell()) else { return Ok(()) };
        let wait = vocabulary.action(&self.play.game().wait);
        let plain_moves =
            vocabulary.entries().filter(|(_, command)| command.is_move() && !command.has_targets);
        for action in wait.into_iter().chain(plain_moves.map(|(action, _)| action)).unique() {
            let is_wait = Some(action) == wait;
            let Preview { is_harmful, moves } = match preview(rules, present, action, scene)? {
                Some(preview) => preview,
                // If waiting uses random numbers, nearly every move does too, so give up.
                None if is_wait => break,
                None => continue,
            };
            let cell = if is_wait {
                scene.forecast.moves = moves;
                Some(here)
            } else if let Some(direction) = vocabulary.direction(action) {
                scene.size.step(here, direction)
            } else {
                note_command(scene, &vocabulary.spell(action), here, Preview { is_harmful, moves });
                None
            };
            let Some(cell) = cell else { continue };
            if is_harmful {
                scene.danger.insert(cell);
            } else {
                scene.danger.remove(&cell);
            }
        }
        Ok(())
    }
}

/// Plays an action from the present. `None` if its turn used random numbers.
fn preview(
    rules: &Rules,
    present: &State,
    action: Action,
    scene: &Scene,
) -> Result<Option<Preview>, Problem> {
    rules.restore(present);
    let health = rules.health();
    let (turn, after) = (rules.play(action)?, rules.tally());
    if turn != Turn::Taken || after.outcome == Outcome::Won {
        return Ok(Some(Preview::default()));
    } else if after.dice != present.tally.dice {
        return Ok(None);
    }
    let is_harmful = after.outcome == Outcome::Lost || rules.health() < health;
    let world = rules.world();
    let move_of = |thing: &Thing| {
        let next = world.state().entity(thing.id)?.cell()?;
        (thing.cell != Some(next) && scene.is_visible(next)).then_some((thing.id, next))
    };
    Ok(Some(Preview { is_harmful, moves: scene.others().filter_map(move_of).collect() }))
}

/// Notes what a command other than a step would do: whether it is harmful, and which of the player's neighbors it would
/// send somewhere else than waiting does.
fn note_command(scene: &mut Scene, name: &str, here: Cell, Preview { is_harmful, moves }: Preview) {
    scene.forecast.harmful.extend(is_harmful.then(|| name.into()));
    for (id, to) in moves {
        let is_neighbor = scene.thing(id).and_then(|thing| thing.cell).is_some_and(|cell| cell.is_near(here));
        if is_neighbor && !scene.forecast.moves.contains(&(id, to)) {
            scene.forecast.pushes.push((name.into(), id, to));
        }
    }
}
