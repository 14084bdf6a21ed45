//! Many seeded games, played by a bot on all cores.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::{iter, mem};

use super::Bot;
use crate::play::{Playthrough, Recording, Request, Seeds, Setup, Vocabulary};
use crate::report::{Problem, Problems};
use crate::script::{Carry, Pool, Rules, Turn, Watch};
use crate::search::Planner;
use crate::session::Session;
use crate::view::{Action, Command};
use crate::world::{Cell, Dice, Outcome, Size};

/// Games share a Lua state in batches of this size, however many threads there are. So even a script that
/// keeps state of its own gives the same figures for any number of threads.
const BATCH: usize = 4;
/// The id of the bot's random stream, distinct from the stream of any level.
const BOT_DICE: u64 = u64::MAX;

/// Limits that stop a game which would otherwise never end.
#[derive(Clone, Copy, Debug)]
pub struct Caps {
    pub level: u32,
    pub turns_a_level: u32,
}

#[derive(Clone, Debug)]
pub struct GameResult {
    pub seed: u64,
    /// `Playing` if a cap ended it.
    pub outcome: Outcome,
    pub level: u32,
    pub score: i64,
    pub turns: u64,
    /// Where the player stood for each life lost.
    pub lives_lost: Vec<Cell>,
    /// The smallest size that contains every board played.
    pub size: Size,
    /// The reason that the rules gave for refusing the bot's moves, if the game got stuck.
    pub refusal: Option<String>,
}

pub struct Simulation {
    /// The first game uses this setup's seed, and each later game adds one to it.
    pub setup: Setup,
    pub bot: Bot,
    pub caps: Caps,
}

impl Simulation {
    pub fn run(
        &self,
        pool: &Pool,
        games: usize,
        on_game: &(dyn Fn() + Sync),
    ) -> Result<Vec<GameResult>, Problems> {
        let seeds: Vec<u64> =
            (0..games as u64).map(|index| self.setup.seeds.seed.wrapping_add(index)).collect();
        // Only batches after a failure are skipped, so the failure reported is always the first.
        let first_failure = AtomicUsize::new(usize::MAX);
        let batch = |&(index, seeds): &(usize, &[u64])| {
            if index > first_failure.load(Ordering::Relaxed) {
                return Ok(Vec::new());
            }
            let played = self.play_batch(seeds, on_game);
            if played.is_err() {
                first_failure.fetch_min(index, Ordering::Relaxed);
            }
            played
        };
        let batches = pool.map(&Vec::from_iter(seeds.chunks(BATCH).enumerate()), batch);
        Ok(batches.into_iter().collect::<Result<Vec<_>, _>>()?.concat())
    }

    /// Replays the first game, and returns its recording.
    pub fn record(&self) -> Result<Recording, Problems> {
        let mut commands = Vec::new();
        let mut play = self.start(self.setup.seeds.seed, Watch::Nothing)?;
        self.play_game(&mut play, &mut |command| commands.push(command))?;
        let mut session = Session::anonymous(self.setup.with_seed(self.setup.seeds.seed))?;
        for command in commands {
            session.handle(Request::Act(command)).problems.map_or(Ok(()), Err)?;
        }
        Ok(session.recording().clone())
    }

    fn start(&self, seed: u64, watch: Watch) -> Result<Playthrough, Problems> {
        let mut setup = self.setup.with_seed(seed);
        let Bot::Script(script) = &self.bot else { return Playthrough::start(setup, watch) };
        setup.mods.push(script.clone());
        let play = Playthrough::start(setup, watch)?;
        if !play.rules.has_handler("bot.choose") {
            let problem = Problem::new("this bot never chooses a move").in_file(&script.name);
            return Err(problem.fix("add hook(\"bot.choose\", function() return \"wait\" end)").into());
        }
        Ok(play)
    }

    fn play_batch(&self, seeds: &[u64], on_game: &(dyn Fn() + Sync)) -> Result<Vec<GameResult>, Problems> {
        let mut reused: Option<Playthrough> = None;
        let mut play_one = |seed: u64| {
            let play = match &mut reused {
                None => reused.insert(self.start(seed, Watch::Nothing)?),
                Some(play) => {
                    play.setup.seeds = Seeds::new(Some(seed));
                    play.go_to(self.setup.level, Carry::default())?;
                    play
                }
            };
            let result = self.play_game(play, &mut |_| {})?;
            on_game();
            Ok(result)
        };
        seeds.iter().map(|&seed| play_one(seed).map_err(|problems| self.explain(seed, problems))).collect()
    }

    /// Replays a failed game with `Watch::Events` for a better error: in that mode, even an error in a tail call has
    /// its line number.
    fn explain(&self, seed: u64, unwatched: Problems) -> Problems {
        let again =
            self.start(seed, Watch::Events).and_then(|mut play| self.play_game(&mut play, &mut |_| {}));
        again.err().unwrap_or(unwatched).noting(&format!("in the game with seed {seed}"))
    }

    fn play_game(
        &self,
        play: &mut Playthrough,
        on_turn: &mut dyn FnMut(Action),
    ) -> Result<GameResult, Problems> {
        let (seed, size) = (play.setup.seeds.seed, Size { width: 1, height: 1 });
        let mut dice = Dice::new(seed, BOT_DICE);
        let mut result = GameResult {
            seed,
            outcome: Outcome::Playing,
            level: 0,
            score: 0,
            turns: 0,
            lives_lost: vec![],
            size,
            refusal: None,
        };
        loop {
            self.play_level(play, &mut dice, &mut result, on_turn)?;
            let (tally, size) = (play.rules.tally(), play.rules.world().size());
            result.size = Size {
                width: size.width.max(result.size.width),
                height: size.height.max(result.size.height),
            };
            (result.level, result.score) = (play.number, tally.score);
            if tally.outcome != Outcome::Won || !play.has_next() {
                return Ok(GameResult { outcome: tally.outcome, ..result });
            } else if play.number >= self.caps.level || !play.is_cleared() {
                return Ok(result);
            }
            play.advance()?;
        }
    }

    fn play_level(
        &self,
        play: &Playthrough,
        dice: &mut Dice,
        result: &mut GameResult,
        on_turn: &mut dyn FnMut(Action),
    ) -> Result<(), Problem> {
        let (rules, vocabulary) = (&play.rules, Vocabulary::of(&play.rules));
        let wait = vocabulary
            .action(&play.game().wait)
            .filter(|&wait| vocabulary.command(wait).is_some_and(Command::is_move));
        let (mut health, turns_before, mut has_played) = (rules.health(), result.turns, true);
        let mut planner = Planner::new(Planner::USUAL_DEPTH);
        for _ in (0..self.caps.turns_a_level).take_while(|_| goes_on(play)) {
            // A refused move falls back to the wait command. If the game has none, the attempt only counts towards the
            // cap.
            (has_played, result.refusal) = (false, None);
            // Likewise, if the bot does not answer an open question, use the first option that the rules accept.
            let options =
                (0..rules.question().map_or(0, |question| question.options.len())).map(Action::Answer);
            for command in self
                .bot
                .choose(rules, &vocabulary, &mut planner, dice)?
                .into_iter()
                .chain(options)
                .chain(wait)
            {
                match rules.play(command)? {
                    turn @ (Turn::Taken | Turn::Changed) => {
                        on_turn(command);
                        result.turns += u64::from(turn == Turn::Taken);
                        (has_played, result.refusal) = (true, None);
                        break;
                    }
                    Turn::Refused(reason) => _ = result.refusal.get_or_insert(reason),
                    Turn::Unchanged => {}
                }
            }
            // Discard the events, which would pile up when `explain` replays a game with `Watch::Events`.
            rules.take_events();
            let before = mem::replace(&mut health, rules.health());
            let lost =
                before.zip(health).map_or(0, |(before, now)| before.saturating_sub(now).clamp(0, 1_000));
            if lost > 0
                && let Some(cell) = rules.player_cell()
            {
                result.lives_lost.extend(iter::repeat_n(cell, lost as usize));
            }
        }
        if play.outcome() == Outcome::Playing && !has_played {
            // Without a wait command to fall back on, a refused last move does not show that the game is stuck.
            let is_stuck = wait.is_some() || result.turns == turns_before;
            result.refusal = match result.refusal.take().filter(|_| is_stuck) {
                None => refusal_of_every_move(rules)?,
                reason => reason,
            };
        }
        Ok(())
    }
}

fn goes_on(play: &Playthrough) -> bool {
    play.outcome() == Outcome::Playing || (play.rules.question().is_some() && play.has_next())
}

/// If the rules refuse every available move, returns the reason for the first refusal.
fn refusal_of_every_move(rules: &Rules) -> Result<Option<String>, Problem> {
    let (state, mut first) = (rules.state(), None);
    for action in rules.actions()? {
        let Turn::Refused(reason) = rules.play(action)? else {
            rules.restore(&state);
            return Ok(None);
        };
        first.get_or_insert(reason);
    }
    Ok(first)
}
