//! Trying moves on a second set of rules, since a script with variables of its own would notice the turns taken
//! back. They are on a thread of their own, and work while the game plays the turn and gathers its view.

use std::mem;
use std::rc::Rc;
use std::sync::mpsc::{Receiver, Sender, channel};

use super::{Replica, Rules, Turn, spawn};
use crate::report::Problem;
use crate::view::Action;
use crate::world::{Cell, EntityId, Kinds, Origin, Outcome, Packed, State};

/// Past this, playing every move would hold a key up.
const MAX_INSTRUCTIONS: i64 = 500_000;

/// The moves to try in a position.
#[derive(PartialEq)]
pub struct Trials {
    /// If dice have a say in waiting, the others are not tried.
    pub wait: Option<Action>,
    pub others: Vec<Action>,
}

#[derive(Default)]
pub struct Outlook {
    /// Each move in which dice have no say, and whether it costs a life or the game.
    pub harms: Vec<(Action, bool)>,
    /// Where all but the scenery would be after a wait.
    pub places: Vec<(EntityId, Cell)>,
}

/// A position, and what to try in it.
type Job = (Packed, Trials);

/// For one level, under one set of scripts. Once a move has failed or been too slow, it answers no more: the
/// player meets that if they make the move, and need not at every key.
pub struct Forecaster {
    kinds: Rc<Kinds>,
    origin: Origin,
    /// Each may have an action that is to be played first.
    jobs: Sender<(Job, Option<Action>)>,
    /// Each with the position that it is truly of.
    outlooks: Receiver<(Job, Outlook)>,
    latest: Option<(Job, Outlook)>,
    is_busy: bool,
}

impl Forecaster {
    pub fn start(rules: &Rules) -> Option<Self> {
        let origin = Origin::new(rules.state());
        let replica = Replica::of(rules, &origin.state)?;
        let ((jobs, inbox), (outbox, outlooks)) = (channel(), channel());
        spawn(move || _ = serve(&replica, &inbox, &outbox));
        let kinds = rules.world().kinds.clone();
        Some(Self { kinds, origin, jobs, outlooks, latest: None, is_busy: false })
    }

    /// Rules that have the same kinds have the same scripts.
    pub fn has_scripts_of(&self, rules: &Rules) -> bool {
        Rc::ptr_eq(&self.kinds, &rules.world().kinds)
    }

    /// Whether something has been prepared, and not asked for.
    pub fn is_busy(&self) -> bool {
        self.is_busy
    }

    /// Gives `outlook` a head start, on this position or on the one that `action` leads to. While busy it does
    /// nothing, so work never piles up.
    pub fn prepare(&mut self, state: &State, action: Option<Action>, trials: Trials) {
        if !self.is_busy {
            self.send((self.origin.pack(state), trials), action);
        }
    }

    /// What has been prepared is used only if it is of this very position.
    pub fn outlook(&mut self, state: &State, trials: Trials) -> Option<&Outlook> {
        let job = (self.origin.pack(state), trials);
        self.receive();
        self.send(job, None);
        self.receive();
        self.latest.as_ref().map(|(_, outlook)| outlook)
    }

    fn send(&mut self, job: Job, action: Option<Action>) {
        if action.is_some() || self.latest.as_ref().is_none_or(|(done, _)| *done != job) {
            self.jobs.send((job, action)).ok();
            self.is_busy = true;
        }
    }

    fn receive(&mut self) {
        if mem::take(&mut self.is_busy) {
            self.latest = self.outlooks.recv().ok();
        }
    }
}

fn serve(
    replica: &Replica,
    jobs: &Receiver<(Job, Option<Action>)>,
    outlooks: &Sender<(Job, Outlook)>,
) -> Result<(), Problem> {
    let rules = replica.load()?;
    rules.cap_instructions(MAX_INSTRUCTIONS);
    let origin = Origin::new(rules.state());
    for ((mut position, trials), action) in jobs {
        let mut state = origin.unpack(&position);
        if let Some(action) = action {
            rules.restore(&state);
            rules.play(action)?;
            state = rules.state();
            position = origin.pack(&state);
        }
        let outlook = outlook(&rules, &state, &trials)?;
        outlooks.send(((position, trials), outlook)).ok();
    }
    Ok(())
}

fn outlook(rules: &Rules, state: &State, trials: &Trials) -> Result<Outlook, Problem> {
    let mut outlook = Outlook::default();
    if state.tally.outcome != Outcome::Playing {
        return Ok(outlook);
    }
    if let Some(wait) = trials.wait {
        let Some(is_harmful) = harm(rules, state, wait)? else { return Ok(outlook) };
        outlook.harms.push((wait, is_harmful));
        let world = rules.world();
        let place = |id| Some((id, world.state().entity(id)?.cell()?));
        outlook.places =
            world.of_kinds(|kind| kind.spec.scenery != Some(true)).into_iter().filter_map(place).collect();
    }
    for &action in &trials.others {
        outlook.harms.extend(harm(rules, state, action)?.map(|is_harmful| (action, is_harmful)));
    }
    Ok(outlook)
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
