//! Checks a mod, or a game's own scripts, by playing: for errors, and for state that a save would lose.

use std::sync::Arc;

use super::Bot;
use crate::files::Home;
use crate::level::{DEFAULT_GAME, Target, game_names};
use crate::play::{Setup, Vocabulary};
use crate::report::words::counted;
use crate::report::{Problem, Problems, Source};
use crate::script::{Carry, Rules, Turn, Variable, Watch};
use crate::world::{Dice, Outcome};

const GAMES: u64 = 8;
const TURNS_A_GAME: u32 = 80;
/// Later levels have more in them, so they reach more of a mod's code.
const LEVELS: [u32; 4] = [1, 3, 6, 10];

/// A mod does not say which game it is for, so with no `game` it is tried with each, the default first.
pub fn check_script(
    home: &Home,
    script: Option<Arc<Source>>,
    game: Option<&str>,
) -> Result<String, Problems> {
    let mut games = game.map_or_else(|| game_names(home), |game| vec![game.to_owned()]);
    games.sort_by_key(|game| game != DEFAULT_GAME);
    let mut failures = Vec::new();
    for game in games {
        let setup = Target::find(home, &game).and_then(|target| Setup::new(home, target, &[], None, 1));
        let played =
            setup.and_then(|setup| play_games(&Setup { mods: script.iter().cloned().collect(), ..setup }));
        match played {
            Ok(turns) => {
                return Ok(format!(
                    "{} of {game}, with no errors and no hidden state",
                    counted(turns, "turn")
                ));
            }
            Err(problems) if !is_for_another_game(&problems) => return Err(problems),
            Err(problems) => failures.push(problems),
        }
    }
    // The game under which the mod got furthest is most likely the one that it was meant for.
    let line = |problems: &Problems| problems.first().spot.map(|spot| spot.line());
    Err(failures.into_iter().rev().max_by_key(line).unwrap_or_default())
}

fn is_for_another_game(problems: &Problems) -> bool {
    let message = problems.first().message;
    ["there is no hook", "there is no kind", "params has no"].iter().any(|start| message.starts_with(start))
}

/// Gives the number of turns played.
fn play_games(setup: &Setup) -> Result<u32, Problems> {
    let mut turns = 0;
    for seed in 0..GAMES {
        let number = LEVELS[seed as usize % LEVELS.len()];
        let number = if setup.target.is_endless() {
            number
        } else {
            seed as u32 % setup.target.levels.len() as u32 + 1
        };
        let level = setup.target.level(number)?;
        let rules = Rules::load(setup.fresh_rulebook(level)?, Watch::Variables)?;
        let mut watcher = Watcher { first: rules.variables()?, problems: Problems::default() };
        let played = rules
            .lay_out(level, number, seed, &Carry::default())
            .and_then(|()| Ok(play_game(&rules, seed, &mut watcher)?));
        turns +=
            played.map_err(|problems| problems.noting(&format!("with --seed {seed} --level {number}")))?;
        watcher.problems.or(())?;
    }
    Ok(turns)
}

fn play_game(rules: &Rules, seed: u64, watcher: &mut Watcher) -> Result<u32, Problem> {
    let (vocabulary, mut dice) = (Vocabulary::of(rules), Dice::new(seed, u64::MAX));
    for attempt in (0..TURNS_A_GAME).take_while(|_| rules.tally().outcome == Outcome::Playing) {
        // Random moves try every command, and planned ones reach the end of the level.
        let bot = if attempt > TURNS_A_GAME / 2 { Bot::Planner } else { Bot::Random };
        let Some(command) = bot.choose(rules, &vocabulary, &mut dice)? else { break };
        if rules.play(command)? == Turn::Taken && (attempt < 8 || attempt % 7 == 0) {
            rules.scene().1.map_or(Ok(()), Err)?;
            watcher.look(rules)?;
        }
        rules.take_events();
    }
    watcher.look(rules).map(|()| rules.tally().turn)
}

struct Watcher {
    /// As they were when the scripts had just loaded.
    first: Vec<Variable>,
    problems: Problems,
}

impl Watcher {
    fn look(&mut self, rules: &Rules) -> Result<(), Problem> {
        for now in rules.variables()? {
            let first = self
                .first
                .iter()
                .find(|first| first.name == now.name && first.spot.source.name == now.spot.source.name);
            if first.is_some_and(|first| first.digest != now.digest) {
                let name = &now.name;
                let problem = Problem::new(format!(
                    "`{name}` changes during play, and a save, an undo or a reload would lose it"
                ));
                self.problems.push(
                    problem
                        .at(&now.spot)
                        .fix(format!("keep it in `store`, as `store.{name}`, or in a field")),
                );
            }
        }
        Ok(())
    }
}
