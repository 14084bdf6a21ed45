//! What the next turn would bring: it is played and taken back, so the forecast is true under any mod.

use std::cell::RefMut;

use super::Session;
use crate::level::Controls;
use crate::script::{Forecaster, Outlook, Trials};
use crate::view::{Action, Scene, View, Window};
use crate::world::{Cell, EntityId, Outcome};

/// Past these, playing every move would hold a key up.
const MAX_ACTORS: usize = 40;
const MAX_AREA: usize = 2_500;

impl Session {
    /// As `view`, with the threats that a player is shown.
    pub fn view_with_forecast(&self, window: Window) -> View {
        let Some(mut forecaster) = self.forecaster() else { return self.view(window) };
        forecaster.prepare(self.play.rules.world().state(), None, self.plain_moves());
        let mut view = self.view(window);
        if let Some(outlook) = forecaster.outlook(self.play.rules.world().state(), self.plain_moves()) {
            self.mark(outlook, &mut view.scene);
        }
        view
    }

    /// Whether an action would surely cost a life, or the game.
    pub fn is_harmful(&self, action: Action) -> bool {
        self.forecaster().is_some_and(|mut forecaster| {
            let trials = Trials { wait: None, others: vec![action] };
            let outlook = forecaster.outlook(self.play.rules.world().state(), trials);
            outlook.is_some_and(|outlook| outlook.harms.contains(&(action, true)))
        })
    }

    /// For an action that is about to be played. Whoever has looked at one forecast will want the next.
    pub(super) fn forecast_after(&self, action: Action) {
        let is_wanted = self.forecaster.borrow().as_ref().is_some_and(|(_, kept)| !kept.is_busy());
        if is_wanted && let Some(mut forecaster) = self.forecaster() {
            forecaster.prepare(self.play.rules.world().state(), Some(action), self.plain_moves());
        }
    }

    fn plain_moves(&self) -> Trials {
        let vocabulary = self.vocabulary();
        let wait = vocabulary.action(&self.play.game().wait);
        let others = vocabulary
            .entries()
            .filter(|&(action, command)| command.is_move() && !command.has_targets && Some(action) != wait);
        Trials { wait, others: others.map(|(action, _)| action).collect() }
    }

    /// `None` unless the present position is one to forecast.
    fn forecaster(&self) -> Option<RefMut<'_, Forecaster>> {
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
        let (mut kept, level) = (self.forecaster.borrow_mut(), (play.number, play.seed(), world.size()));
        if !kept.as_ref().is_some_and(|(its, kept)| *its == level && kept.has_scripts_of(&play.rules)) {
            *kept = Some((level, Forecaster::start(&play.rules)?));
        }
        RefMut::filter_map(kept, |kept| Some(&mut kept.as_mut()?.1)).ok()
    }

    /// Where dice have a say, what the scripts have marked stands.
    fn mark(&self, outlook: &Outlook, scene: &mut Scene) {
        let (vocabulary, Some(here)) = (self.vocabulary(), scene.player_cell()) else { return };
        let wait = vocabulary.action(&self.play.game().wait);
        for &(action, is_harmful) in &outlook.harms {
            let step = vocabulary.direction(action).map(|direction| scene.size.step(here, direction));
            match if Some(action) == wait { Some(Some(here)) } else { step } {
                Some(cell) if is_harmful => scene.danger.extend(cell),
                Some(cell) => scene.danger.retain(|marked| Some(*marked) != cell),
                None => scene.forecast.harmful.extend(is_harmful.then(|| vocabulary.spell(action))),
            }
        }
        let is_seen_to_move = |&&(id, next): &&(EntityId, Cell)| {
            scene.is_visible(next) && scene.others().any(|thing| thing.id == id && thing.cell != Some(next))
        };
        scene.forecast.moves = outlook.places.iter().filter(is_seen_to_move).copied().collect();
    }
}
