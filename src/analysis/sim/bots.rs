//! Bots that play simulations. Each has its own random number generator, and cannot see the game's.

use std::path::Path;
use std::sync::Arc;

use crate::files::{self, Home};
use crate::level::Game;
use crate::play::Vocabulary;
use crate::report::words::suggestion;
use crate::report::{Problem, Source};
use crate::script::Rules;
use crate::search::Planner;
use crate::view::Action;
use crate::world::{Dice, Mistake};

#[derive(Clone, Debug)]
pub enum Bot {
    Random,
    Planner,
    /// A script that sets the hook `bot.choose`.
    Script(Arc<Source>),
}

impl Bot {
    pub fn find(home: &Home, game: &Game, name: &str) -> Result<Self, Problem> {
        let folder = format!("scripts/{}/bots", game.name);
        let own = ["bots", "scripts/bots"]
            .iter()
            .find_map(|bots| home.read_beside(&game.source, &format!("{bots}/{name}.lua")));
        let shipped = format!("{folder}/{name}.lua");
        match (name, own) {
            ("random", _) => Ok(Self::Random),
            ("planner", _) => Ok(Self::Planner),
            _ if Path::new(name).is_file() => files::read(Path::new(name), name).map(Self::Script),
            (_, Some(own)) => own.map(Self::Script),
            _ if home.has(&shipped) => home.read(&shipped).map(Self::Script),
            _ => {
                let is_bot = |file: &String| {
                    home.read(&format!("{folder}/{file}"))
                        .is_ok_and(|source| source.text.contains("bot.choose"))
                };
                let scripts =
                    home.list(&folder).into_iter().filter(is_bot).map(|file| file.replace(".lua", ""));
                let known = ["random".to_owned(), "planner".to_owned()].into_iter().chain(scripts);
                Err(Problem::new(format!("there is no bot or file called `{name}`"))
                    .fix(suggestion(name, known)))
            }
        }
    }

    /// The command to play; `None` to wait.
    pub fn choose(
        &self,
        rules: &Rules,
        vocabulary: &Vocabulary,
        planner: &mut Planner,
        dice: &mut Dice,
    ) -> Result<Option<Action>, Problem> {
        match self {
            Self::Random => {
                let actions = rules.actions()?;
                Ok((!actions.is_empty()).then(|| actions[dice.index(actions.len())]))
            }
            Self::Planner => planner.choose(rules, dice),
            Self::Script(_) => scripted_choice(rules, vocabulary, dice),
        }
    }
}

/// Calls the hook `bot.choose` and parses its result: a command's word or key, with an optional target, or an option of
/// the open question.
pub fn scripted_choice(
    rules: &Rules,
    vocabulary: &Vocabulary,
    dice: &mut Dice,
) -> Result<Option<Action>, Problem> {
    let Some(word) = rules.bot_choice(dice)? else { return Ok(None) };
    let asked = rules.question().map(|question| (question.find(&word), Vocabulary::of(rules)));
    let vocabulary = asked.as_ref().map_or(vocabulary, |(_, asking)| asking);
    let answer = asked.as_ref().and_then(|(option, _)| option.map(Action::Answer));
    let command = answer.or_else(|| vocabulary.read(&word)).or_else(|| vocabulary.command_on_key(&word));
    if command.is_none() {
        let fix = suggestion(&word, vocabulary.commands.iter().map(|command| &command.name));
        return Err(rules.blame("bot.choose", Mistake::new(format!("there is no command `{word}`"), fix)));
    }
    Ok(command)
}
