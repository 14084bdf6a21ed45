//! The questions between choosing a game and playing it.

use super::Opening;
use crate::level::{Controls, Overrides, Target, find_mod, game_names, mod_descriptions};
use crate::play::Vocabulary;
use crate::report::Problems;
use crate::script::{Rulebook, Rules, Watch};
use crate::seat::{Request, Seat, new_session, saved_session, usual_session};
use crate::storage::{Access, Name, Unopened};
use crate::ui::canvas::BOLD;
use crate::ui::game::level_list;
use crate::ui::panel::Panel;
use crate::ui::prose::{self, fitted};

#[derive(Clone, Debug)]
pub enum Answer {
    SignIn(Access),
    Retype,
    Instructions,
    NoInstructions,
    Continue,
    Unshelve(usize),
    Begin(Option<u32>),
    Levels,
    /// The mod, and its place in the list.
    Switch(String, usize),
    Close,
}

pub fn is_this_you(known: &Name) -> Panel<Answer> {
    Panel::new("Is this you?")
        .text(format!("{known} has played here before. Is this you?"))
        .choice('y', "Yes, that is me", Answer::SignIn(Access::Write))
        .choice('n', "No, I will take another name", Answer::Retype)
}

pub fn unopened(Unopened { mut problem, remedy }: Unopened) -> Panel<Answer> {
    let Some(remedy) = remedy else {
        return Panel::problem("This name cannot play now", &(*problem).into(), "");
    };
    problem.fix = None;
    Panel::problem(
        "The save is damaged",
        &(*problem).into(),
        "The damaged file will be kept, in saves/damaged/.",
    )
    .choice('y', format!("Yes, {remedy}"), Answer::SignIn(Access::Recover))
    .choice('n', "No, leave it as it is", Answer::Retype)
}

impl Opening {
    fn target(&self) -> Option<Target> {
        self.offers.get(self.selected)?.target.clone().ok()
    }

    pub(super) fn first_question(&self) -> Panel<Answer> {
        let target = match self.offers.get(self.selected).map(|offer| &offer.target) {
            Some(Ok(target)) => target,
            broken => {
                return Panel::problem(
                    "This cannot be played yet",
                    &broken.and_then(|b| b.clone().err()).unwrap_or_default(),
                    "",
                );
            }
        };
        let mut entries = self.tables.values().flatten().filter(|entry| entry.score.game == target.game.name);
        let has_played =
            entries.any(|entry| self.profile.as_ref().is_some_and(|profile| profile.name == entry.name));
        Panel::new(&target.title)
            .text("Would you like instructions?")
            .choice('y', "Yes, show me", Answer::Instructions)
            .choice('n', "No, let me play", Answer::NoInstructions)
            .selecting(has_played.into())
    }

    pub(super) fn follow(&mut self, answer: Answer) -> Option<Seat> {
        match answer {
            Answer::SignIn(access) => self.sign_in(access),
            Answer::Retype => self.typed.clear(),
            Answer::Close => {}
            Answer::Instructions => {
                let game = self.target()?.game;
                let book = Rulebook::new(&self.home, &game, Vec::new(), Overrides::Level(None)).ok();
                let commands = book
                    .and_then(|book| Rules::load(book, Watch::Nothing).ok())
                    .map(|rules| prose::commands(&Vocabulary::of(&rules)));
                let panel = Panel::new(&game.title)
                    .text(format!("{}\n", game.instructions))
                    .styled(commands.unwrap_or_default().join("\n"), BOLD);
                self.panel = Some(panel.choice(None, "Play", Answer::NoInstructions));
            }
            Answer::NoInstructions => match self.where_from(&self.target()?) {
                Some(question) => self.panel = Some(question),
                None => return self.follow(Answer::Begin(self.request.level)),
            },
            Answer::Levels => {
                let target = self.target()?;
                self.panel =
                    Some(level_list(&target, &self.progress(&target.id), |level| Answer::Begin(Some(level))));
            }
            Answer::Switch(name, place) => {
                let chosen = self.mods.entry(self.target()?.game.name.clone()).or_default();
                match chosen.iter().position(|known| *known == name) {
                    Some(index) => drop(chosen.remove(index)),
                    None => chosen.push(name),
                }
                self.panel = self.mod_list(place);
            }
            Answer::Continue | Answer::Unshelve(_) | Answer::Begin(_) => {
                match self.sit_down(&self.target()?, &answer) {
                    Ok(seat) => return seat,
                    Err(problems) => {
                        self.panel = Some(Panel::problem(
                            "This cannot be played yet",
                            &problems,
                            "Mend it, and choose it again.",
                        ))
                    }
                }
            }
        }
        None
    }

    /// `None` if there is only one place to start.
    fn where_from(&self, target: &Target) -> Option<Panel<Answer>> {
        let profile =
            self.profile.as_ref().filter(|_| self.request.seed.is_none() && self.request.level.is_none())?;
        let (slot, shelved) = (profile.slot(&target.id), profile.shelved(&target.id));
        let has_levels = self.progress(&target.id).unlocked(target) > 1;
        let mut panel = Panel::new(&target.title);
        if let Some(slot) = slot {
            let place = if target.game.controls == Controls::Program {
                format!("level {}", slot.level)
            } else {
                slot.summary()
            };
            panel = panel.text("You have a saved game.").choice(
                'c',
                format!("Continue: {place}"),
                Answer::Continue,
            );
        }
        if target.game.controls != Controls::Program {
            panel = panel.choice(
                'n',
                if slot.is_some() { "New game (the saved one is kept)" } else { "New game" },
                Answer::Begin(None),
            );
        }
        if has_levels {
            panel = panel.choice('l', "Choose a level", Answer::Levels);
        }
        for (index, earlier) in shelved.iter().enumerate() {
            panel = panel.choice(
                None,
                format!("An earlier game: {}", earlier.summary()),
                Answer::Unshelve(index),
            );
        }
        (slot.is_some() || has_levels || !shelved.is_empty()).then_some(panel)
    }

    fn sit_down(&mut self, listed: &Target, answer: &Answer) -> Result<Option<Seat>, Problems> {
        // The files may have been edited while this screen was open.
        let target = Target::find(&self.home, &listed.id)?;
        let request = Request {
            mods: self.mods.get(&target.game.name).cloned().unwrap_or_default(),
            ..self.request.clone()
        };
        let Some(profile) = &mut self.profile else { return Ok(None) };
        let session = match *answer {
            Answer::Begin(level) => {
                Some(new_session(&self.home, &target, &Request { level, ..request }, Some(profile))?)
            }
            Answer::Unshelve(index) => {
                profile.unshelve(&target.id, index);
                saved_session(&self.home, &target, &request, profile)?
            }
            _ => Some(usual_session(&self.home, &target, &request, profile)?),
        };
        Ok(session.map(|session| Seat::new(session, self.profile.take())))
    }

    pub(super) fn mod_list(&self, place: usize) -> Option<Panel<Answer>> {
        let target = self.target()?;
        let loads_with = |name: &str, game: &str| {
            let game = crate::level::Game::load(&self.home, game).ok()?;
            let source = find_mod(&self.home, name, &game.source, true).ok()?;
            Rules::load(
                Rulebook::new(&self.home, &game, vec![source], Overrides::Level(None)).ok()?,
                Watch::Nothing,
            )
            .ok()
        };
        // A mod that loads with no game is listed, so that its author gets to see why.
        let fits = |name: &str| {
            loads_with(name, &target.game.name).is_some()
                || game_names(&self.home).iter().all(|game| loads_with(name, game).is_none())
        };
        let chosen = self.mods.get(&target.game.name);
        let mut panel = Panel::new(format!("Mods for {}", target.game.title))
            .text("Enter switches a mod on or off. `straycat new mod NAME` starts your own.");
        for (index, (name, about)) in
            mod_descriptions(&self.home).into_iter().filter(|(name, _)| fits(name)).enumerate()
        {
            let mark = if chosen.is_some_and(|chosen| chosen.contains(&name)) { 'x' } else { ' ' };
            panel = panel.choice(
                None,
                format!("[{mark}] {} {about}", fitted(&name, name.len().max(10))),
                Answer::Switch(name, index),
            );
        }
        Some(panel.choice(None, "Done", Answer::Close).selecting(place))
    }
}
