//! A player at a game: a session joined to their save file. Every way of playing goes through here.

use crate::analysis;
use crate::files::Home;
use crate::level::{Controls, Target};
use crate::play::{Mark, Order, Played, Progress, Session, Setup};
use crate::report::{Problem, Problems};
use crate::storage::{Profile, Score, Table, table};
use crate::world::Outcome;

/// What a player asks to play.
#[derive(Clone, Debug, Default)]
pub struct Request {
    pub mods: Vec<String>,
    pub seed: Option<u64>,
    pub level: Option<u32>,
}

pub struct Seat {
    pub session: Session,
    pub profile: Option<Profile>,
    /// Whether a new level or the end of the game is saved at once.
    pub saves_as_it_goes: bool,
    /// A save that failed without the player having asked for it. Play goes on, and they are told.
    pub save_problem: Option<Problem>,
}

/// The player's unfinished game of a target, if they have one.
pub fn saved_session(
    home: &Home,
    target: &Target,
    request: &Request,
    profile: &Profile,
) -> Result<Option<Session>, Problems> {
    let Some(slot) = profile.saved_game(&target.id).filter(|slot| slot.game == target.game.name) else {
        return Ok(None);
    };
    let chosen = Setup::new(home, target.clone(), &request.mods, None, 1)?.mods;
    Session::resume(home, target.clone(), chosen, slot, profile.progress(&target.id)).map(Some)
}

/// A new game. An unfinished one of the same target is shelved, and not lost.
pub fn new_session(
    home: &Home,
    target: &Target,
    request: &Request,
    profile: Option<&mut Profile>,
) -> Result<Session, Problems> {
    let progress = profile.as_ref().map_or_else(Progress::default, |profile| profile.progress(&target.id));
    let setup = Setup::new(home, target.clone(), &request.mods, request.seed, request.level.unwrap_or(1))?;
    let mut session = Session::start(setup, progress)?;
    if target.game.controls != Controls::Program && profile.is_some_and(|profile| profile.shelve(&target.id))
    {
        session.say("Your unfinished game has been kept. The opening screen offers it.");
    }
    Ok(session)
}

/// Continues the unfinished game, unless a seed or a level asks for a new one.
pub fn usual_session(
    home: &Home,
    target: &Target,
    request: &Request,
    profile: &mut Profile,
) -> Result<Session, Problems> {
    let wants_new = request.seed.is_some() || request.level.is_some();
    if !wants_new && let Some(mut session) = saved_session(home, target, request, profile)? {
        session.messages.insert(0, format!("Welcome back, {}.", profile.name));
        return Ok(session);
    }
    let mut request = request.clone();
    if target.game.controls == Controls::Program {
        request.level.get_or_insert(profile.progress(&target.id).unlocked(target));
    }
    new_session(home, target, &request, Some(profile))
}

impl Seat {
    pub fn new(session: Session, profile: Option<Profile>) -> Self {
        Self { session, profile, saves_as_it_goes: true, save_problem: None }
    }

    /// Carries out an order. Looking, help and leaving are for the caller, which knows how to show them.
    /// `go_on` can cut the search for a hint short.
    pub fn obey(&mut self, order: Order, go_on: &dyn Fn() -> bool) -> Result<Played, Problems> {
        let session = &mut self.session;
        match order {
            Order::Act(command) => {
                let played = session.command(command)?;
                self.after(&played);
                return Ok(played);
            }
            Order::Undo => session.undo(),
            Order::Restart => session.restart()?,
            Order::Hint if session.play.outcome() != Outcome::Playing && !session.play.is_program() => {}
            Order::Hint => {
                session.rewind();
                let hint = analysis::hint(session, &|_| go_on())?;
                session.say(hint);
                if session.marks.insert(Mark::Hints) && !session.play.is_program() {
                    session.say("A game with hints ranks below those without.");
                }
            }
            Order::Save if self.profile.is_none() => {
                session.say("This game has no player's name, so it is not saved.");
            }
            Order::Save => {
                self.save()?;
                self.session.say("Saved.");
            }
            Order::Look
            | Order::Map
            | Order::Inspect
            | Order::Danger
            | Order::Help
            | Order::Menu
            | Order::Exit => {}
        }
        Ok(Played::Nothing)
    }

    /// Saves if that turn has ended a level.
    pub fn after(&mut self, played: &Played) {
        if self.saves_as_it_goes && matches!(played, Played::Cleared(_) | Played::Ended) {
            self.save_problem = self.save().err();
        }
    }

    pub fn save(&mut self) -> Result<(), Problem> {
        let (Some(profile), session) = (&mut self.profile, &self.session) else { return Ok(()) };
        let target = &session.play.setup.target.id;
        profile.store(target, &session.progress, (!session.is_over()).then(|| session.saved_game()))?;
        profile.submit(target, Score::of(session), session.play.is_program(), &session.recorder.recording)
    }

    /// The score table of this target, and the player's place in it.
    pub fn standings(&self) -> (Table, Option<usize>) {
        let setup = &self.session.play.setup;
        let table = table(&setup.home, &setup.target.id);
        let place = self
            .profile
            .as_ref()
            .and_then(|profile| table.iter().position(|entry| entry.name == profile.name));
        (table, place)
    }
}

impl Score {
    pub fn of(session: &Session) -> Self {
        let (play, progress) = (&session.play, &session.progress);
        let target = &play.setup.target;
        let (level, cleared, marks) = if play.is_program() {
            (progress.unlocked(target), progress.cleared(), progress.marks())
        } else {
            (play.number, session.cleared, session.marks.clone())
        };
        let (game, title, ranking) = (target.game.name.clone(), target.title.clone(), target.game.ranking);
        Self { game, title, ranking, score: session.score(), level, cleared, seed: play.seed(), marks }
    }
}
