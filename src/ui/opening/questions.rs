//! The questions between choosing a game and playing it.

use std::sync::Arc;

use super::Opening;
use crate::level::{Controls, Game, Target};
use crate::play::Vocabulary;
use crate::report::Problems;
use crate::script::{Rulebook, Rules, Watch};
use crate::seat::{Request, Seat, new_session, saved_session, usual_session};
use crate::storage::{Access, Name, OpenError};
use crate::ui::canvas::BOLD;
use crate::ui::game::level_list;
use crate::ui::panel::Panel;
use crate::ui::prose;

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

pub fn unopened(OpenError { mut problem, remedy }: OpenError) -> Panel<Answer> {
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

fn unplayable(problems: &Problems) -> Panel<Answer> {
    Panel::problem("This cannot be played yet", problems, "Mend it, and choose it again.")
}

impl Opening {
    pub(super) fn target(&self) -> Option<Target> {
        self.offers.get(self.selected)?.target.clone().ok()
    }

    pub(super) fn first_question(&self) -> Panel<Answer> {
        let target = match &self.offers[self.selected].target {
            Ok(target) => target,
            Err(problems) => return unplayable(problems),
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
            Answer::Instructions => self.panel = Some(self.instructions(&self.target()?.game)),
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
                self.switch_mod(&self.target()?.game.name, name);
                self.panel = self.mod_list(place);
            }
            Answer::Continue | Answer::Unshelve(_) | Answer::Begin(_) => {
                match self.sit_down(&self.target()?, &answer) {
                    Ok(seat) => return seat,
                    Err(problems) => self.panel = Some(unplayable(&problems)),
                }
            }
        }
        None
    }

    fn instructions(&self, game: &Arc<Game>) -> Panel<Answer> {
        let rules = Rulebook::new(&self.home, game).and_then(|book| Ok(Rules::load(book, Watch::Nothing)?));
        let commands = rules.map(|rules| prose::commands(&Vocabulary::of(&rules))).unwrap_or_default();
        Panel::new(&game.title)
            .text(format!("{}\n", game.instructions))
            .styled(commands.join("\n"), BOLD)
            .choice(None, "Play", Answer::NoInstructions)
    }

    /// `None` if there is only one place to start.
    fn where_from(&self, target: &Target) -> Option<Panel<Answer>> {
        let profile =
            self.profile.as_ref().filter(|_| self.request.seed.is_none() && self.request.level.is_none())?;
        let (slot, shelved) = (profile.saved_game(&target.id), profile.shelved(&target.id));
        let has_levels = self.progress(&target.id).unlocked(target) > 1;
        let is_program = target.game.controls == Controls::Program;
        let mut panel = Panel::new(&target.title);
        if let Some(slot) = slot {
            let place = if is_program { format!("level {}", slot.level) } else { slot.summary() };
            let label = format!("Continue: {place}");
            panel = panel.text("You have a saved game.").choice('c', label, Answer::Continue);
        }
        let new_game = if slot.is_some() { "New game (the saved one is kept)" } else { "New game" };
        panel = panel.choice_if(!is_program, 'n', new_game, Answer::Begin(None));
        panel = panel.choice_if(has_levels, 'l', "Choose a level", Answer::Levels);
        for (index, earlier) in shelved.iter().enumerate() {
            let label = format!("An earlier game: {}", earlier.summary());
            panel = panel.choice(None, label, Answer::Unshelve(index));
        }
        (slot.is_some() || has_levels || !shelved.is_empty()).then_some(panel)
    }

    fn sit_down(&mut self, listed: &Target, answer: &Answer) -> Result<Option<Seat>, Problems> {
        // The files may have been edited while this screen was open.
        let target = Target::find(&self.home, &listed.id)?;
        let (game, mut request) = (&target.game.name, self.request.clone());
        if matches!(answer, Answer::Begin(_)) || self.carried_over.as_ref() != Some(game) {
            request.mods = self.mods.get(game).cloned().unwrap_or_default();
        }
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
}
