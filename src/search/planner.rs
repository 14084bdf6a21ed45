//! The bot that plays any game, by looking a few moves ahead: a beam search over the real rules.

use std::collections::{HashMap, HashSet, VecDeque};

use super::Identity;
use crate::play::Vocabulary;
use crate::report::Problem;
use crate::script::{Estimate, Reads, Rules};
use crate::view::Action;
use crate::world::{Cell, Dice, Origin, Outcome, State};

/// How many lines of play are kept at each depth, and how many of them may end on one cell.
const WIDTH: usize = 14;
const LINES_A_CELL: usize = 2;
/// Once dice have been rolled, looking further than this tells little.
const DEPTH_WITH_DICE: usize = 3;
/// Aimed commands have many targets, so only so many of them are tried, and only from the best few lines.
const MAX_TARGETS: usize = 10;
const LINES_THAT_AIM: usize = 4;

// What a line of play costs. The unit is a tenth of a step towards the goal.
const A_STEP: i64 = 10;
const A_LIFE: i64 = 200;
const LOSING: i64 = 1_000_000;
/// Each earlier turn spent on a cell makes it dearer, which in the end drives the bot out of a dead end.
const A_VISIT: i64 = 8;
/// After this many turns without getting nearer to the goal, a life counts for less and less. Otherwise the bot would
/// stay for ever in a safe place from which every way out costs one.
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
}

#[derive(Clone)]
struct Line {
    actions: Vec<Action>,
    /// `None` if the level is over.
    state: Option<State>,
    cell: Option<Cell>,
    /// What its moves have cost, and that with the cost of where it ends.
    spent: i64,
    total: i64,
}

impl Planner {
    pub const USUAL_DEPTH: usize = 6;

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
        }
    }

    /// It looks ahead with dice of its own, so it learns nothing of the game's.
    pub fn choose(&mut self, rules: &Rules, dice: &mut Dice) -> Result<Option<Action>, Problem> {
        if let Some(question) = rules.question().filter(|_| rules.tally().outcome == Outcome::Won) {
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
            self.wait = Vocabulary::of(rules).action(rules.wait_command());
            let real = rules.state();
            let mut imagined = real.clone();
            imagined.tally.dice = Dice::from_state(dice.bits());
            let plan = self.look_ahead(rules, imagined, dice);
            rules.restore(&real);
            self.plan = plan?.into();
        }
        Ok(self.plan.pop_front())
    }

    /// The first moves of the best line: half of them, or all if it ends the level, or just one if the dice have a say.
    fn look_ahead(&mut self, rules: &Rules, start: State, dice: &mut Dice) -> Result<Vec<Action>, Problem> {
        let (origin, identity) = (Origin::new(start.clone()), Identity::loose(rules, Reads::default()));
        let mut beam = vec![Line { actions: Vec::new(), state: Some(start), cell: None, spent: 0, total: 0 }];
        let mut has_dice = false;
        // Like a person, it thinks harder when it is getting nowhere.
        let depth = if self.stalled > 0 { 2 * self.depth } else { self.depth };
        for _ in 0..depth {
            let (mut next, mut seen) = (Vec::new(), HashSet::new());
            for (place, line) in beam.iter().enumerate() {
                let Some(state) = &line.state else {
                    next.push(line.clone());
                    continue;
                };
                rules.restore(state);
                for action in worth_trying(rules.actions()?, place, dice) {
                    let longer = self.extended(rules, (line, state), action)?;
                    let has_rolled = rules.tally().dice != state.tally.dice;
                    has_dice |= has_rolled;
                    self.has_seen_dice |= has_rolled && rules.tally().outcome == Outcome::Playing;
                    let is_over = longer.as_ref().is_none_or(|longer| longer.state.is_none());
                    if is_over || seen.insert(identity.key(rules, &origin, None)?) {
                        next.extend(longer);
                    }
                    rules.restore(state);
                }
            }
            beam = Some(narrowed(next)).filter(|next| !next.is_empty()).unwrap_or(beam);
            if has_dice && beam[0].actions.len() >= DEPTH_WITH_DICE {
                break;
            }
        }
        let Line { mut actions, state, .. } = beam.swap_remove(0);
        actions.truncate(match state {
            _ if has_dice => 1,
            Some(_) => depth.div_ceil(2),
            None => depth,
        });
        Ok(actions)
    }

    /// Plays one more action after a line. `None` if it is refused.
    fn extended(
        &self,
        rules: &Rules,
        (line, from): (&Line, &State),
        action: Action,
    ) -> Result<Option<Line>, Problem> {
        let (health, start) = (rules.health().unwrap_or(0), rules.player_cell());
        if !rules.play_offered(action)?.has_changed_the_game() {
            return Ok(None);
        }
        let (tally, cell) = (rules.tally(), rules.player_cell());
        let a_life = A_LIFE * PATIENCE.pow(2) / self.stalled.max(PATIENCE).pow(2);
        let harm = health.saturating_sub(rules.health().unwrap_or(0)).clamp(0, 1_000) * a_life;
        let gain = tally.score.saturating_sub(from.tally.score).clamp(0, A_LIFE) / POINTS_A_UNIT;
        let scarcity = match action {
            Action::Command(_, Some(_)) => AIMING,
            // With dice it cannot see far enough to tell that a defence is safe to put off.
            _ if cell == start && Some(action) != self.wait && !self.has_seen_dice => ACTING,
            _ => 0,
        };
        let left = match (tally.outcome, rules.estimate()?) {
            (Outcome::Won, _) => 0,
            // An estimate must never be too high, so it may ignore walls that the plain walk knows of.
            (Outcome::Playing, Estimate::Turns(left)) => {
                i64::from(left.max(rules.steps_to_goal().unwrap_or(0)).max(1))
            }
            _ => LOSING,
        };
        // The steps still to go count a little at every move, so that of two equal lines the prompter one wins.
        let spent = line.spent + harm + scarcity - gain + left / 4;
        let visits = cell.and_then(|cell| self.visits.get(&cell)).map_or(0, |visits| visits * A_VISIT);
        let total =
            if tally.outcome == Outcome::Won { spent - A_LIFE / 2 } else { spent + left * A_STEP + visits };
        let state = (tally.outcome == Outcome::Playing).then(|| rules.state());
        Ok(Some(Line { actions: [&line.actions[..], &[action]].concat(), state, cell, spent, total }))
    }
}

/// `place` is that of the line in the beam.
fn worth_trying(actions: Vec<Action>, place: usize, dice: &mut Dice) -> Vec<Action> {
    let (mut aimed, mut plain): (Vec<_>, Vec<_>) =
        actions.into_iter().partition(|action| matches!(action, Action::Command(_, Some(_))));
    if aimed.len() > MAX_TARGETS {
        aimed.sort_by_cached_key(|_| dice.bits());
    }
    let is_wanted = place < LINES_THAT_AIM || plain.is_empty();
    plain.extend(aimed.into_iter().take(if is_wanted { MAX_TARGETS } else { 0 }));
    plain
}

/// The best lines, cheapest first. The limit for each cell keeps them from all being one idea.
fn narrowed(mut lines: Vec<Line>) -> Vec<Line> {
    lines.sort_by_key(|line| line.total);
    let mut counts = HashMap::new();
    lines.retain(|line| {
        let count = counts.entry(line.cell).or_insert(0);
        *count += 1;
        *count <= LINES_A_CELL || line.cell.is_none()
    });
    lines.truncate(WIDTH);
    lines
}
