//! What the next turn would bring: it is played and taken back, so the forecast is true under any mod.

use std::cell::Ref;
use std::rc::Rc;

use super::Session;
use crate::level::Controls;
use crate::report::Problem;
use crate::script::{Rules, Turn, Watch};
use crate::view::{Action, Forecast, Scene, Thing, View, Window};
use crate::world::{Cell, EntityId, Outcome, State};

/// Past these, playing every move would hold a key up.
const MAX_ACTORS: usize = 40;
const MAX_AREA: usize = 2_500;
const MAX_INSTRUCTIONS: i64 = 500_000;

impl Session {
    /// As `view`, with the threats that a player is shown.
    pub fn view_with_forecast(&self, window: Window) -> View {
        let mut view = self.view(window);
        let foreseen = self.forecaster().map(|rules| self.foresee(&rules, &mut view.scene));
        if let (Some(Err(_)), Some((_, rules))) = (foreseen, &mut *self.forecaster.borrow_mut()) {
            // A move is too slow, or fails. The player meets that if they make it, and need not at every key.
            *rules = None;
        }
        view
    }

    /// Whether an action would surely cost a life, or the game.
    pub fn is_harmful(&self, action: Action) -> bool {
        self.forecaster()
            .is_some_and(|rules| matches!(harm(&rules, &self.play.rules.state(), action), Ok(Some(true))))
    }

    /// Set to the present position, if this is one to forecast.
    fn forecaster(&self) -> Option<Ref<'_, Rules>> {
        let (play, world) = (&self.play, self.play.rules.world());
        let is_open =
            play.outcome() == Outcome::Playing && play.rules.question().is_none() && self.timeline.is_none();
        let is_small = || {
            world.size().area() <= MAX_AREA
                && world.of_kinds(|kind| kind.spec.scenery != Some(true)).len() <= MAX_ACTORS
        };
        if !is_open || play.game().controls != Controls::Keys || play.game().health.is_empty() || !is_small()
        {
            return None;
        }
        if !self.forecaster.borrow().as_ref().is_some_and(|(kinds, _)| Rc::ptr_eq(kinds, &world.kinds)) {
            let rules = Rules::load(play.rules.book.clone(), Watch::Nothing)
                .ok()
                .inspect(|rules| rules.cap_instructions(MAX_INSTRUCTIONS));
            self.forecaster.replace(Some((world.kinds.clone(), rules)));
        }
        let rules = Ref::filter_map(self.forecaster.borrow(), |kept| kept.as_ref()?.1.as_ref()).ok()?;
        rules.resume(&play.level, play.number, play.seed(), world.state().clone());
        Some(rules)
    }

    /// Where dice have a say, what the scripts have marked stands.
    fn foresee(&self, rules: &Rules, scene: &mut Scene) -> Result<(), Problem> {
        let (state, vocabulary, Some(here)) = (rules.state(), self.vocabulary(), scene.player_cell()) else {
            return Ok(());
        };
        let (wait, mut forecast) = (vocabulary.action(&self.play.game().wait), Forecast::default());
        let plain = vocabulary
            .entries()
            .filter(|&(action, command)| command.is_move() && !command.has_targets && Some(action) != wait);
        for action in wait.into_iter().chain(plain.map(|(action, _)| action)) {
            let is_wait = Some(action) == wait;
            let Some(is_harmful) = harm(rules, &state, action)? else {
                if is_wait {
                    return Ok(());
                }
                continue;
            };
            if is_wait {
                forecast.moves = moves(rules, scene);
            }
            let step = vocabulary.direction(action).map(|direction| scene.size.step(here, direction));
            match if is_wait { Some(Some(here)) } else { step } {
                Some(cell) if is_harmful => scene.danger.extend(cell),
                Some(cell) => scene.danger.retain(|marked| Some(*marked) != cell),
                None => forecast.harmful.extend(is_harmful.then(|| vocabulary.spell(action))),
            }
        }
        scene.forecast = forecast;
        Ok(())
    }
}

/// `None` if dice have a say. The rules are left at the position after the action.
fn harm(rules: &Rules, state: &State, action: Action) -> Result<Option<bool>, Problem> {
    rules.restore(state);
    let health = rules.health();
    let (turn, after) = (rules.play(action)?, rules.tally());
    if turn != Turn::Taken || after.outcome == Outcome::Won {
        return Ok(Some(false));
    }
    Ok((after.dice == state.tally.dice).then(|| after.outcome == Outcome::Lost || rules.health() < health))
}

fn moves(after: &Rules, scene: &Scene) -> Vec<(EntityId, Cell)> {
    let world = after.world();
    let moved = |thing: &Thing| {
        let next = world
            .state()
            .entity(thing.id)?
            .cell()
            .filter(|&next| Some(next) != thing.cell && scene.is_visible(next))?;
        Some((thing.id, next))
    };
    scene.others().filter_map(moved).collect()
}
