//! Auto-travel: walks to a cell by ordinary moves, and stops as soon as anything reacts.

use std::mem;

use super::{Change, Session};
use crate::level::Element;
use crate::report::Problems;
use crate::view::{Action, Event, Scene, Target, Thing, Window};
use crate::world::{Cell, Outcome};

const MAX_STEPS: usize = 200;

impl Session {
    /// Walks to the target cell, or to the game's goal if there is no target.
    pub(super) fn travel(&mut self, target: Option<Target>) -> Result<Change, Problems> {
        if self.play.outcome() != Outcome::Playing && self.play.rules.question().is_none() {
            return Ok(Change::Ignored);
        }
        let (health, mut change) = (self.play.rules.health(), Change::Refused);
        let mut scene = self.view_with_forecast(Window::NONE).scene;
        let Some(goal) = self.destination(target, &scene) else {
            let has_rulers = self.play.game().shows(Element::Rulers);
            let advice = if has_rulers { " Name a cell, as in: travel B3." } else { "" };
            self.say(format!("There is no such place in sight.{advice}"));
            return Ok(change);
        };
        for step in 0..MAX_STEPS {
            let (action, next) = match self.next_step(goal, &scene, step == 0) {
                Ok(next_step) => next_step,
                Err(why) => {
                    self.say(why);
                    break;
                }
            };
            change = match (self.act(action)?, change) {
                (Change::Refused, so_far) => return Ok(so_far),
                (latest, _) => latest,
            };
            if !matches!(change, Change::Turn)
                || next == goal
                || self.play.rules.health() < health
                || self.has_reacted()
            {
                break;
            }
            let before = mem::replace(&mut scene, self.view_with_forecast(Window::NONE).scene);
            let is_new = |thing: &Thing| thing.is_actor && before.others().all(|known| known.id != thing.id);
            let has_met_someone = !scene.remembered.is_empty() && scene.others().any(is_new);
            if scene.player_cell() != Some(next) || has_met_someone {
                break;
            }
        }
        Ok(change)
    }

    fn destination(&self, target: Option<Target>, scene: &Scene) -> Option<Cell> {
        let world = self.play.rules.world();
        let goal = world.kinds.find(&self.play.game().goal);
        let is_goal = |thing: &&Thing| goal.is_some_and(|goal| world.kinds[thing.kind].is(goal));
        let cell = match target {
            Some(Target::Cell(cell)) => Some(cell),
            Some(_) => None,
            None => scene.notable().find(is_goal)?.cell,
        };
        cell.filter(|&cell| scene.size.contains(cell) && scene.is_visible(cell))
    }

    /// The next action and the cell it leads to, or the reason to stop. Travel never enters a dangerous cell, and
    /// enters a cell with a new overlay note only on its first step.
    fn next_step(&self, goal: Cell, scene: &Scene, is_first: bool) -> Result<(Action, Cell), String> {
        let no_way = || format!("There is no way to walk to {goal}.");
        let here = scene.player_cell().ok_or_else(no_way)?;
        let direction = scene
            .player
            .and_then(|player| self.play.rules.step_towards(player, goal))
            .ok_or_else(|| if here == goal { "You are there.".into() } else { no_way() })?;
        let vocabulary = self.vocabulary();
        let (action, next) =
            vocabulary.step(direction).zip(scene.size.step(here, direction)).ok_or_else(no_way)?;
        let is_new =
            |note: &&String| !note.is_empty() && scene.overlay.at(here).all(|paint| paint.note != **note);
        match scene.overlay.at(next).map(|paint| &paint.note).find(is_new) {
            _ if scene.danger.contains(&next) => Err(format!("You stop: {next} is in danger.")),
            Some(note) if !is_first => Err(format!("You stop before {next}: {note}.")),
            _ => Ok((action, next)),
        }
    }

    /// Whether a message or a shout followed the player's command in the last turn, or a question is open.
    fn has_reacted(&self) -> bool {
        let mut later = self.events.iter().skip_while(|event| !matches!(event, Event::CommandEnded));
        later.any(|event| matches!(event, Event::Message(_) | Event::Shout(..)))
            || self.play.rules.question().is_some()
    }
}
