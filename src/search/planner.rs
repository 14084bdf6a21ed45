//! The bot that plays any game, by looking ahead: a beam search over the real rules.

use std::collections::{HashMap, HashSet, VecDeque};

use super::Identity;
use crate::play::Vocabulary;
use crate::report::Problem;
use crate::script::{Estimate, Reads, Rules};
use crate::view::Action;
use crate::world::{Cell, Dice, Origin, Outcome, State};

/// The shape of one search.
#[derive(Clone, Copy)]
struct Beam {
    /// How many lines of play are kept at each depth, and how many of them may end on one cell.
    width: usize,
    lines_a_cell: usize,
    /// What each step still to go counts against a line. The more it is, the sooner a line that pays a life or a tool
    /// to get on is kept in place of one that hangs back.
    a_step: i64,
}

const USUAL: Beam = Beam { width: 12, lines_a_cell: 2, a_step: 10 };
/// Like a person, the bot thinks harder only once it is stuck, when it may have wasted its tools already. If it thought
/// this hard from the start, it would play almost as well as the solver, and measure nothing.
const WHEN_STUCK: Beam = Beam { width: 48, lines_a_cell: 4, a_step: 40 };
/// Once dice have been rolled, looking further than this tells little.
const DEPTH_WITH_DICE: usize = 3;
/// Aimed commands have many targets, so only some are tried: more from the best few lines than from the rest.
const BEST_LINES: usize = 4;
const TARGETS_OF_THE_BEST: usize = 10;
const TARGETS_OF_THE_REST: usize = 3;

// What a line of play costs.
const A_TURN: i64 = 2;
const A_LIFE: i64 = 200;
const LOSING: i64 = 1_000_000;
/// Each earlier turn spent on a cell makes it dearer, which in the end drives the bot out of a dead end.
const A_VISIT: i64 = 8;
/// After this many turns without getting nearer to the goal, the bot is stuck, and a life counts for less and less.
/// Otherwise it would stay for ever in a safe place from which every way out costs one.
const PATIENCE: i64 = 6;
/// An aimed command is usually something scarce, and so is any other that is neither a step nor a wait.
const AIMING: i64 = 35;
const ACTING: i64 = 12;
const POINTS_A_UNIT: i64 = 5;

pub struct Planner {
    depth: usize,
    wait: Option<Action>,
    /// The moves that it has decided on, and not made yet.
    plan: VecDeque<Action>,
    visits: HashMap<Cell, i64>,
    /// The fewest steps that it has been from the goal, and the turns since then.
    nearest: u32,
    stalled: i64,
    /// Whether it has seen dice decide a turn of this level.
    has_seen_dice: bool,
    /// Seeded once from the bot's dice. However long it thinks, it then answers a seed's later questions alike, so that
    /// two simulations with different params play the same levels.
    dice: Option<Dice>,
}

struct Line {
    actions: Vec<Action>,
    state: State,
    cell: Option<Cell>,
    /// What its moves have cost.
    spent: i64,
    /// The steps still to go.
    left: i64,
}

impl Line {
    fn outcome(&self) -> Outcome {
        self.state.tally.outcome
    }
}

impl Planner {
    pub const USUAL_DEPTH: usize = 10;

    /// One planner plays one level.
    pub fn new(depth: usize) -> Self {
        Self {
            depth,
            wait: None,
            plan: VecDeque::new(),
            visits: HashMap::new(),
            nearest: u32::MAX,
            stalled: 0,
            has_seen_dice: false,
            dice: None,
        }
    }

    /// It looks ahead with dice of its own, so it learns nothing of the game's.
    pub fn choose(&mut self, rules: &Rules, dice: &mut Dice) -> Result<Option<Action>, Problem> {
        if let Some(question) = rules.question().filter(|_| rules.outcome() == Outcome::Won) {
            return Ok(Some(Action::Answer(dice.index(question.options.len()))));
        }
        if let Some(cell) = rules.player_cell() {
            *self.visits.entry(cell).or_default() += 1;
        }
        if let Some(steps) = rules.steps_to_goal() {
            self.stalled = if steps < self.nearest { 0 } else { self.stalled + 1 };
            self.nearest = self.nearest.min(steps);
        }
        if self.plan.is_empty() {
            self.wait = Vocabulary::of(rules).action(&rules.book.game.wait);
            let mut own_dice = self.dice.take().unwrap_or_else(|| Dice::from_state(dice.bits()));
            let real = rules.state();
            let mut imagined = real.clone();
            imagined.tally.dice = Dice::from_state(own_dice.bits());
            let plan = self.think(rules, &imagined, &mut own_dice);
            rules.restore(&real);
            (self.plan, self.dice) = (plan?.into(), Some(own_dice));
        }
        Ok(self.plan.pop_front())
    }

    /// The moves to make before thinking again: just one if the dice have a say, or else all of a win, or else the
    /// first half of the most promising line.
    fn think(&mut self, rules: &Rules, start: &State, dice: &mut Dice) -> Result<Vec<Action>, Problem> {
        let is_stuck = self.stalled >= PATIENCE && !self.has_seen_dice;
        let (beam, depth) = if is_stuck { (WHEN_STUCK, 2 * self.depth) } else { (USUAL, self.depth) };
        let (mut line, has_dice) = self.look_ahead(rules, start, (beam, depth), dice)?;
        if has_dice {
            self.has_seen_dice = true;
            line.actions.truncate(1);
        } else if line.outcome() != Outcome::Won {
            line.actions.truncate(depth.div_ceil(2));
        }
        Ok(line.actions)
    }

    /// The cheapest win in sight, or else the most promising line; and whether any dice were rolled.
    fn look_ahead(
        &self,
        rules: &Rules,
        start: &State,
        (beam, depth): (Beam, usize),
        dice: &mut Dice,
    ) -> Result<(Line, bool), Problem> {
        let (origin, identity) = (Origin::new(start.clone()), Identity::loose(rules, Reads::default()));
        let mut lines =
            vec![Line { actions: Vec::new(), state: start.clone(), cell: None, spent: 0, left: 0 }];
        let (mut win, mut has_dice, mut seen) = (None::<Line>, false, HashSet::new());
        for turns in 1..=depth {
            let mut next = Vec::new();
            for (rank, line) in lines.iter().filter(|line| line.outcome() == Outcome::Playing).enumerate() {
                rules.restore(&line.state);
                for action in worth_trying(rules.actions()?, rank, dice) {
                    let Some(longer) = self.extended(rules, line, action)? else { continue };
                    // The dice that a win rolls deal the next level, and decide nothing in this one.
                    has_dice |=
                        longer.state.tally.dice != start.tally.dice && longer.outcome() != Outcome::Won;
                    if win.as_ref().is_some_and(|win| win.spent <= longer.spent) {
                        continue;
                    } else if longer.outcome() == Outcome::Won {
                        win = Some(longer);
                    } else if seen.insert(identity.key(rules, &origin, None)?) {
                        next.push(longer);
                    }
                }
            }
            if next.is_empty() {
                break;
            }
            lines = self.narrowed(next, beam);
            if has_dice && turns >= DEPTH_WITH_DICE {
                break;
            }
        }
        Ok((win.unwrap_or_else(|| lines.swap_remove(0)), has_dice))
    }

    /// Plays one more action after a line. `None` if it is refused.
    fn extended(&self, rules: &Rules, line: &Line, action: Action) -> Result<Option<Line>, Problem> {
        rules.restore(&line.state);
        let (health, start) = (rules.health().unwrap_or(0), rules.player_cell());
        if !rules.play_offered(action)?.has_changed_the_game() {
            return Ok(None);
        }
        let (state, cell) = (rules.state(), rules.player_cell());
        let a_life = A_LIFE * PATIENCE.pow(2) / self.stalled.max(PATIENCE).pow(2);
        let harm = health.saturating_sub(rules.health().unwrap_or(0)).clamp(-1_000, 1_000) * a_life;
        let gain = state.tally.score.saturating_sub(line.state.tally.score).clamp(0, A_LIFE) / POINTS_A_UNIT;
        let scarcity = match action {
            Action::Command(_, Some(_)) => AIMING,
            // With dice it cannot see far enough to tell that a defence is safe to put off.
            _ if cell == start && Some(action) != self.wait && !self.has_seen_dice => ACTING,
            _ => 0,
        };
        let left = match (state.tally.outcome, rules.estimate()?) {
            (Outcome::Won, _) => 0,
            // An estimate must never be too high, so it may ignore walls that the plain walk knows of.
            (Outcome::Playing, Estimate::Turns(left)) => {
                i64::from(left.max(rules.steps_to_goal().unwrap_or(0)).max(1))
            }
            _ => LOSING,
        };
        // The steps still to go count a little at every move, so that of two equal lines the prompter one wins.
        let spent = line.spent + A_TURN + harm + scarcity - gain + left / 4;
        Ok(Some(Line { actions: [&line.actions[..], &[action]].concat(), state, cell, spent, left }))
    }

    /// The best lines, cheapest first. The limit for each cell keeps them from all being one idea.
    fn narrowed(&self, mut lines: Vec<Line>, beam: Beam) -> Vec<Line> {
        let visits = |line: &Line| line.cell.and_then(|cell| self.visits.get(&cell).copied()).unwrap_or(0);
        lines.sort_by_cached_key(|line| line.spent + line.left * beam.a_step + visits(line) * A_VISIT);
        let mut counts = HashMap::new();
        lines.retain(|line| {
            let count = counts.entry(line.cell).or_insert(0);
            *count += 1;
            *count <= beam.lines_a_cell || line.cell.is_none()
        });
        lines.truncate(beam.width);
        lines
    }
}

/// `rank` is the place of the line in the beam.
fn worth_trying(actions: Vec<Action>, rank: usize, dice: &mut Dice) -> Vec<Action> {
    let (mut aimed, mut plain): (Vec<_>, Vec<_>) =
        actions.into_iter().partition(|action| matches!(action, Action::Command(_, Some(_))));
    let most = if rank < BEST_LINES || plain.is_empty() { TARGETS_OF_THE_BEST } else { TARGETS_OF_THE_REST };
    if aimed.len() > most {
        aimed.sort_by_cached_key(|_| dice.bits());
    }
    plain.extend(aimed.into_iter().take(most));
    plain
}
