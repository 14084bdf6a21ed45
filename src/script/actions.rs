//! Listing the available actions, and playing one. An action is a command, perhaps with a target, or an answer.

use std::rc::Rc;

use indexmap::IndexSet;
use itertools::Itertools;
use mlua::{LuaString, Value};

use super::Rules;
use super::bridge::convert::wanted;
use super::rules::{Halt, Keep};
use crate::report::Problem;
use crate::report::words::{capitalized, first_few, listed};
use crate::view::{Action, Command, Event, Target};
use crate::world::{Data, Mistake, Outcome, Question};

const MAX_TARGETS_TOLD: usize = 60;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Turn {
    Taken,
    /// A question was answered, which changes the game but takes no turn.
    Answered,
    /// A free command ran. It may show messages, but changes nothing and takes no turn.
    Free,
    Refused(String),
}

impl Turn {
    pub fn has_changed_the_game(&self) -> bool {
        matches!(self, Self::Taken | Self::Answered)
    }
}

/// A command's targets (never empty), or the reason why it has none.
pub type Targets = Result<Vec<Target>, String>;

impl Rules {
    pub fn commands(&self) -> Rc<[Command]> {
        self.commands.get_or_init(|| self.declared().commands.as_slice().into()).clone()
    }

    pub fn question(&self) -> Option<Rc<Question>> {
        self.world().state().tally.questions.first().cloned()
    }

    /// Discards the pending questions once the game is over, since no answer could matter.
    pub fn drop_questions(&self) {
        self.engine.world.borrow_mut().tally().questions.clear();
    }

    /// The actions that can be tried in this position. The scripts may still refuse any of them.
    pub fn actions(&self) -> Result<Vec<Action>, Problem> {
        if let Some(question) = self.question() {
            return Ok((0..question.options.len()).map(Action::Answer).collect());
        }
        let (mut actions, unknown) = (Vec::new(), self.unknown_commands()?);
        for (index, command) in self
            .declared()
            .commands
            .iter()
            .enumerate()
            .filter(|(index, command)| command.is_move() && !unknown.contains(index))
        {
            if command.has_targets {
                actions.extend(
                    self.targets(index)?
                        .into_iter()
                        .flatten()
                        .map(|target| Action::Command(index, Some(target))),
                );
            } else {
                actions.push(Action::Command(index, None));
            }
        }
        Ok(actions)
    }

    /// The indices of the commands that the player has not learnt, as their `known` hooks say.
    pub fn unknown_commands(&self) -> Result<Vec<usize>, Problem> {
        if !self.declared().commands.iter().any(|command| command.is_learnable) {
            return Ok(Vec::new());
        }
        let (names, _) = self.transaction(Keep::Nothing, || self.enter_by_name("unknownCommands", ()))?;
        let names = names.as_string().map(LuaString::to_string_lossy).unwrap_or_default();
        let is_unknown =
            |command: &Command| command.is_learnable && names.split(' ').contains(&command.name.as_str());
        Ok(self.declared().commands.iter().positions(is_unknown).collect())
    }

    pub fn targets(&self, command: usize) -> Result<Targets, Problem> {
        let name = &self.declared().commands[command].name;
        let hook = format!("targets.{name}");
        let found = self.transaction(Keep::Nothing, || {
            let (list, _) = self.enter(&self.ask_entry, hook.as_str())?;
            self.read_targets(&list).map_err(|error| Halt::Failed(self.bad_answer(&hook, &error)))
        });
        match found {
            Ok(targets) if targets.is_empty() => {
                Ok(Err(format!("{} has no target here.", capitalized(name))))
            }
            Ok(targets) => Ok(Ok(targets)),
            Err(Halt::Refused(reason)) => Ok(Err(reason)),
            Err(Halt::Failed(problem)) => Err(problem),
        }
    }

    fn read_targets(&self, list: &Value) -> mlua::Result<Vec<Target>> {
        let not_a_list = || wanted("a list of places or directions", list);
        let list = match list.as_table().map(|_| self.engine.to_data(list)).transpose()? {
            Some(list @ Data::Table(_)) => list,
            None if list.is_nil() => Data::Nil,
            _ => return Err(not_a_list().into()),
        };
        let world = self.world();
        let is_on_board =
            |target: &Target| !matches!(target, Target::Cell(cell) if !world.size().contains(*cell));
        let target = |item: &Data| match item {
            Data::Entity(id) => Ok(Target::Cell(world.effective_cell(*id)?)),
            _ => item.as_text().and_then(Target::parse).filter(is_on_board).ok_or_else(|| {
                Mistake::new(
                    format!("`{item}` cannot be a target"),
                    "list entities, locations on the board, or directions",
                )
            }),
        };
        let targets: IndexSet<Target> =
            list.entries().map(|(_, item)| target(item)).collect::<Result<_, Mistake>>()?;
        Ok(targets.into_iter().collect())
    }

    /// A refusal or an error leaves the world as it was.
    pub fn play(&self, action: Action) -> Result<Turn, Problem> {
        match self.refusal(action)? {
            Some(reason) => Ok(Turn::Refused(reason)),
            None => self.play_offered(action),
        }
    }

    /// If the action is not available, a message that says why and lists any alternatives.
    fn refusal(&self, action: Action) -> Result<Option<String>, Problem> {
        let (index, target) = match (action, self.question()) {
            (Action::Answer(_), None) => return Ok(Some("There is nothing to choose just now.".into())),
            (Action::Answer(option), Some(question)) => {
                return Ok((option >= question.options.len())
                    .then(|| format!("That is not on offer. Choose from: {}.", listed(question.words()))));
            }
            (Action::Command(index, _), Some(question)) if !self.declared().commands[index].is_free => {
                return Ok(Some(format!("Choose first: {}.", listed(question.words()))));
            }
            (Action::Command(index, target), _) => (index, target),
        };
        let Command { name, is_offered, has_targets, is_learnable, .. } = &self.declared().commands[index];
        if !is_offered {
            return Ok(Some(format!("There is no {name} in this level.")));
        } else if *is_learnable && self.unknown_commands()?.contains(&index) {
            return Ok(Some(format!("You have not learnt to {name}.")));
        } else if !has_targets {
            return Ok(target.map(|_| format!("{} takes no target.", capitalized(name))));
        }
        Ok(match (self.targets(index)?, target) {
            (Err(reason), _) => Some(reason),
            (Ok(targets), Some(target)) if targets.contains(&target) => None,
            (Ok(targets), _) => {
                let wrong = target
                    .map(|target| format!("{} is not on offer. ", capitalized(&target.to_string())))
                    .unwrap_or_default();
                Some(format!(
                    "{wrong}The targets of {name} are: {}.",
                    first_few(targets.iter().map(Target::to_string), MAX_TARGETS_TOLD)
                ))
            }
        })
    }

    /// Like `play`, but skips the availability check. For a search, which has just got the action from `actions`.
    pub fn play_offered(&self, action: Action) -> Result<Turn, Problem> {
        let played = match action {
            Action::Answer(option) => self.answer(option),
            Action::Command(command, target) if self.declared().commands[command].is_free => {
                self.play_free(command, target)
            }
            Action::Command(command, target) => {
                match self.play_turn(Some(&self.command_names[command]), target) {
                    // Retry with no command. Otherwise a rule that refuses waiting would keep the player sitting out
                    // for ever.
                    Err(Halt::Refused(_)) if self.engine.player_skip() > 0 => self.play_turn(None, None),
                    played => played,
                }
            }
        };
        match played {
            Ok(turn) => Ok(turn),
            Err(Halt::Refused(reason)) => Ok(Turn::Refused(reason)),
            Err(Halt::Failed(problem)) => Err(problem),
        }
    }

    fn play_turn(&self, command: Option<&LuaString>, target: Option<Target>) -> Result<Turn, Halt> {
        self.transaction(Keep::Changes, || {
            match target {
                Some(target) => self.enter(&self.turn_entry, (command, target.to_string())),
                None => self.enter(&self.turn_entry, command),
            }?;
            self.count_turns(1);
            Ok(Turn::Taken)
        })
    }

    /// Runs a free command, keeping its events but rolling back its changes.
    fn play_free(&self, command: usize, target: Option<Target>) -> Result<Turn, Halt> {
        let hook = format!("command.{}", self.declared().commands[command].name);
        let said = self.transaction(Keep::Nothing, || {
            self.enter(
                &self.ask_entry,
                (hook.as_str(), target.iter().map(Target::to_string).collect::<mlua::Variadic<_>>()),
            )?;
            Ok::<_, Halt>(self.take_events())
        })?;
        self.engine.events.borrow_mut().extend(said);
        Ok(Turn::Free)
    }

    fn answer(&self, option: usize) -> Result<Turn, Halt> {
        let entry = self.entries.get(if self.tally().outcome == Outcome::Playing {
            "answer"
        } else {
            "callAfterEnd"
        })?;
        self.transaction(Keep::Changes, || {
            let question = self.engine.world.borrow_mut().tally().questions.remove(0);
            // The hook may be gone, if the scripts were edited after the question was asked.
            if self.declared().hooks.get(&question.hook) == Some(&1) {
                self.enter(&entry, (question.hook.as_str(), question.options[option].word.as_str()))?;
            } else {
                self.engine
                    .say(|| {
                        Event::Message(format!("Nothing comes of it: the hook `{}` has gone.", question.hook))
                    })
                    .ok();
            }
            self.count_turns(0);
            Ok(Turn::Answered)
        })
    }

    pub(super) fn count_turns(&self, turns: u32) {
        let mut world = self.engine.world.borrow_mut();
        let tally = world.tally();
        tally.turn = tally.turn.saturating_add(turns);
        if tally.outcome == Outcome::Playing
            && self.max_turns.is_some_and(|most| i64::from(tally.turn) >= most)
        {
            tally.outcome = Outcome::Lost;
            self.engine.say(|| Event::Message("You have run out of turns.".into())).ok();
        }
        if tally.outcome == Outcome::Lost {
            tally.questions.clear();
        }
    }
}
