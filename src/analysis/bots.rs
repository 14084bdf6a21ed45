//! Players for simulations. Each rolls its own dice, and none knows the game's.

use std::path::Path;
use std::sync::Arc;

use crate::files::{self, Home};
use crate::play::Vocabulary;
use crate::report::words::suggestion;
use crate::report::{Problem, Source};
use crate::script::{Estimate, Rules, Turn};
use crate::world::{Dice, Mistake, Outcome, State};

#[derive(Clone, Debug)]
pub enum Bot {
    Random,
    Planner,
    /// A script that sets the hook `bot.choose`.
    Script(Arc<Source>),
}

impl Bot {
    pub fn find(home: &Home, game: &str, name: &str) -> Result<Self, Problem> {
        let folder = format!("scripts/{game}/bots");
        let shipped = format!("{folder}/{name}.lua");
        match name {
            "random" => Ok(Self::Random),
            "planner" => Ok(Self::Planner),
            _ if Path::new(name).is_file() => files::read(Path::new(name), name).map(Self::Script),
            _ if home.has(&shipped) => home.read(&shipped).map(Self::Script),
            _ => {
                let is_bot = |file: &String| {
                    home.read(&format!("{folder}/{file}")).is_ok_and(|s| s.text.contains("bot.choose"))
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
        dice: &mut Dice,
    ) -> Result<Option<usize>, Problem> {
        let moves = || vocabulary.moves().map(|(index, _)| index).collect::<Vec<_>>();
        match self {
            Self::Random => Ok(Some(moves())
                .filter(|moves| !moves.is_empty())
                .map(|moves| moves[dice.index(moves.len())])),
            Self::Planner => plan(rules, &moves(), dice),
            Self::Script(_) => {
                let Some(word) = rules.bot_choice(dice)? else { return Ok(None) };
                let unknown = || {
                    let names = vocabulary.commands.iter().map(|command| &command.name);
                    rules.blame(
                        "bot.choose",
                        Mistake::new(format!("there is no command `{word}`"), suggestion(&word, names)),
                    )
                };
                vocabulary
                    .command(&word)
                    .or_else(|| vocabulary.key(&word.to_lowercase()))
                    .map(Some)
                    .ok_or_else(unknown)
            }
        }
    }
}

const LOOKAHEAD: i64 = 3;
const COST_OF_A_LIFE: i64 = 300;
const COST_OF_LOSING: i64 = 1_000_000;

/// Looks ahead in a copy of the world that has other dice. A line of play costs the sum of the game's
/// estimates along it, and more for each life lost.
fn plan(rules: &Rules, moves: &[usize], dice: &mut Dice) -> Result<Option<usize>, Problem> {
    let real = rules.state();
    let mut imagined = real.clone();
    imagined.tally.dice = Dice::from_state(dice.bits());
    let best = cheapest_line(rules, moves, &imagined, LOOKAHEAD, i64::MAX);
    rules.restore(&real);
    Ok(best?.map(|(_, command)| command))
}

/// The cost and the first command of the best line from `state`, if any costs less than `bound`.
fn cheapest_line(
    rules: &Rules,
    moves: &[usize],
    state: &State,
    depth: i64,
    mut bound: i64,
) -> Result<Option<(i64, usize)>, Problem> {
    rules.restore(state);
    let health = rules.health().unwrap_or(0);
    let mut options = Vec::new();
    for &command in moves {
        rules.restore(state);
        if rules.play(command)? != Turn::Taken {
            continue;
        }
        let harm = health.saturating_sub(rules.health().unwrap_or(0)).clamp(0, 1_000) * COST_OF_A_LIFE;
        let (left, goes_on) = match (rules.tally().outcome, rules.estimate()?) {
            (Outcome::Won, _) => (0, false),
            (Outcome::Playing, Estimate::Turns(left)) => (i64::from(left).max(1), depth > 1),
            _ => (COST_OF_LOSING, false),
        };
        // No move gets more than one turn closer, which bounds what the rest of the line can cost.
        let at_least = harm + (0..depth).map(|later| (left - later).max(0)).sum::<i64>();
        options.push((at_least, harm + left, command, goes_on.then(|| rules.state())));
    }
    options.sort_by_key(|&(at_least, ..)| at_least);

    let mut best = None;
    for (at_least, cost, command, next) in options {
        let total = match next {
            _ if at_least >= bound => break,
            None => Some(at_least),
            Some(next) => {
                cheapest_line(rules, moves, &next, depth - 1, bound - cost)?.map(|(rest, _)| cost + rest)
            }
        };
        if let Some(total) = total {
            (best, bound) = (Some((total, command)), total);
        }
    }
    Ok(best)
}
