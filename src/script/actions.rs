//! Listing the available actions, and playing one. An action is a command, perhaps with a target, or an answer.

use std::rc::Rc;

use itertools::Itertools;
use mlua::{LuaString, Variadic};

use super::rules::{Halt, Keep};
use super::{Rules, targets};
use crate::report::Problem;
use crate::report::words::{capitalized, listed};
use crate::view::{Action, Command, Event, Target};
use crate::world::{Outcome, Question};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Turn {
    Taken,
    /// An answer or a free command has changed the game, without taking a turn.
    Changed,
    /// A free command has only shown messages.
    Unchanged,
    Refused(String),
}

impl Turn {
    pub fn has_changed_the_game(&self) -> bool {
        matches!(self, Self::Taken | Self::Changed)
    }
}

impl Rules {
    pub fn commands(&self) -> Rc<[Command]> {
        self.commands.clone()
    }

    pub fn question(&self) -> Option<Rc<Question>> {
        self.world().state().tally.questions.first().cloned()
    }

    /// Discards the pending questions once the game is over, since no answer could matter.
    pub fn drop_questions(&self) {
        self.engine.world.borrow_mut().tally().questions.clear();
    }

    /// The actions that can be tried in this position. The scripts may still refuse any of them. Free commands that
    /// change something come first, so that a search sees a win without a turn before it sees one with a turn.
    pub fn actions(&self) -> Result<Vec<Action>, Problem> {
        if let Some(question) = self.question() {
            return Ok((0..question.options.len()).map(Action::Answer).collect());
        }
        let (mut actions, unknown, commands) = (Vec::new(), self.unknown_commands()?, &self.commands);
        let free = commands.iter().positions(|command| command.is_free && self.has_free_moves);
        for index in
            free.chain(commands.iter().positions(Command::is_move)).filter(|index| !unknown.contains(index))
        {
            let mut offer = |target| {
                if !commands[index].is_free || self.would_change(index, target)? {
                    actions.push(Action::Command(index, target));
                }
                Ok::<_, Problem>(())
            };
            if commands[index].has_targets {
                self.targets(index)?
                    .into_iter()
                    .flatten()
                    .try_for_each(|option| offer(Some(option.target)))?;
            } else {
                offer(None)?;
            }
        }
        Ok(actions)
    }

    fn would_change(&self, command: usize, target: Option<Target>) -> Result<bool, Problem> {
        let trial = self.transaction(Keep::Nothing, || {
            // The command must run as it would in play, where it may `ask`.
            self.engine.keeps_changes.set(true);
            self.run_free(command, target)
        });
        match trial {
            Err(Halt::Failed(problem)) => Err(problem),
            trial => Ok(matches!(trial, Ok(Turn::Changed))),
        }
    }

    /// Whether a free command might change the game, and so might win it without a turn.
    pub fn has_free_moves(&self) -> bool {
        self.has_free_moves
    }

    /// How many turns the actions take. An answer takes none, and neither does a free command.
    pub fn turns_in(&self, actions: &[Action]) -> u32 {
        let takes_a_turn =
            |action: &&Action| matches!(action, Action::Command(index, _) if !self.commands[*index].is_free);
        actions.iter().filter(takes_a_turn).count() as u32
    }

    /// The indices of the commands that the player has not learnt, as their `known` hooks say.
    pub fn unknown_commands(&self) -> Result<Vec<usize>, Problem> {
        if !self.commands.iter().any(|command| command.is_learnable) {
            return Ok(Vec::new());
        }
        let (names, _) = self.transaction(Keep::Nothing, || self.enter_by_name("unknownCommands", ()))?;
        let names = names.as_string().map(LuaString::to_string_lossy).unwrap_or_default();
        let is_unknown =
            |command: &Command| command.is_learnable && names.split(' ').contains(&command.name.as_str());
        Ok(self.commands.iter().positions(is_unknown).collect())
    }

    /// A refusal or an error leaves the world as it was.
    pub fn play(&self, action: Action) -> Result<Turn, Problem> {
        match self.offered(action)? {
            Ok(action) => self.play_offered(action),
            Err(reason) => Ok(Turn::Refused(reason)),
        }
    }

    /// The action with its target as the scripts spell it. If it is not available, a message that says why and lists
    /// any alternatives.
    pub fn offered(&self, action: Action) -> Result<Result<Action, String>, Problem> {
        let (index, typed) = match (action, self.question()) {
            (Action::Answer(_), None) => return Ok(Err("There is nothing to choose just now.".into())),
            (Action::Answer(option), Some(question)) if option >= question.options.len() => {
                return Ok(Err(format!("That is not on offer. Choose from: {}.", listed(question.words()))));
            }
            (Action::Answer(_), Some(_)) => return Ok(Ok(action)),
            (Action::Command(index, _), Some(question)) if !self.commands[index].is_free => {
                return Ok(Err(choose_first(&question)));
            }
            (Action::Command(index, target), _) => (index, target),
        };
        let Command { name, is_offered, has_targets, is_learnable, .. } = &self.commands[index];
        Ok(if !is_offered {
            Err(format!("There is no {name} in this level."))
        } else if *is_learnable && self.unknown_commands()?.contains(&index) {
            Err(format!("You have not learnt to {name}."))
        } else if *has_targets {
            let target = self.targets(index)?.and_then(|offered| targets::choose(name, &offered, typed));
            target.map(|target| Action::Command(index, Some(target)))
        } else if typed.is_some() {
            Err(format!("{} takes no target.", capitalized(name)))
        } else {
            Ok(action)
        })
    }

    /// Like `play`, but skips the availability check. For a search, which has just got the action from `actions`.
    pub fn play_offered(&self, action: Action) -> Result<Turn, Problem> {
        let played = match action {
            Action::Answer(option) => self.answer(option),
            Action::Command(command, target) if self.commands[command].is_free => {
                self.transaction(Keep::Changes, || self.run_free(command, target))
            }
            Action::Command(command, target) => {
                match self.play_turn(Some(&self.command_names[command]), target) {
                    // Retry with no command. Otherwise a rule that refuses waiting would keep the player sitting out
                    // for ever.
                    Err(Halt::Refused(_)) if self.player_skip() > 0 => self.play_turn(None, None),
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
                Some(target) => self.enter(&self.turn_entry, (command, target.argument())),
                None => self.enter(&self.turn_entry, command),
            }?;
            self.count_turns(1);
            Ok(Turn::Taken)
        })
    }

    /// Runs a free command inside a transaction. If it has only rolled dice, they are taken back, so that looking
    /// around cannot alter the game's luck.
    fn run_free(&self, command: usize, target: Option<Target>) -> Result<Turn, Halt> {
        let hook = format!("command.{}", self.commands[command].name);
        let (before, question) = (self.world().savepoint(), self.question());
        let arguments: Variadic<String> = target.into_iter().map(Target::argument).collect();
        self.enter_by_name("withoutTurn", (hook.as_str(), arguments))?;
        if !self.world().has_changed_since(&before) {
            self.roll_back(before);
            return Ok(Turn::Unchanged);
        }
        self.count_turns(0);
        question.map_or(Ok(Turn::Changed), |question| Err(Halt::Refused(choose_first(&question))))
    }

    fn answer(&self, option: usize) -> Result<Turn, Halt> {
        let entry = if self.outcome() == Outcome::Playing { "withoutTurn" } else { "callAfterEnd" };
        self.transaction(Keep::Changes, || {
            let question = self.engine.world.borrow_mut().tally().questions.remove(0);
            // The hook may be gone, if the scripts were edited after the question was asked.
            if self.declared().hooks.get(&question.hook) == Some(&1) {
                self.enter_by_name(entry, (question.hook.as_str(), question.options[option].word.as_str()))?;
            } else {
                let message = format!("Nothing comes of it: the hook `{}` has gone.", question.hook);
                self.engine.say(|| Event::Message(message)).ok();
            }
            self.count_turns(0);
            Ok(Turn::Changed)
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

fn choose_first(question: &Question) -> String {
    format!("Choose first: {}.", listed(question.words()))
}
