//! Searches for moves that win, with the real rules: greedily for any win, and then A* for the shortest.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};
use std::iter;

use super::positions::PositionKey;
use super::room::Room;
use super::verdict::turns_in;
use super::{Effort, OnProgress, Positions, Verdict};
use crate::report::Problem;
use crate::script::{Estimate, Rules};
use crate::view::Action;
use crate::world::{Outcome, State};

/// A position's node, its place in the queue, and its key in a table that is being doubled.
const BYTES_A_POSITION: usize = 176;

struct Node {
    /// The node and the action that led here.
    parent: Option<(usize, Action)>,
    turns: u32,
    /// Dropped once the node has been expanded.
    state: Option<Box<State>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Goal {
    AnyWin,
    /// A win in fewer turns than this.
    Beat(u32),
}

struct Found {
    moves: Option<Vec<Action>>,
    /// Whether nothing was left to try.
    is_complete: bool,
}

struct Search<'a> {
    positions: Positions<'a>,
    start: State,
    effort: Effort,
    tried: u64,
    on_progress: OnProgress<'a>,
}

/// `is_puzzle` earns a longer look for the shortest win, since a par may depend on it.
pub fn search_moves(
    rules: &Rules,
    effort: Effort,
    is_puzzle: bool,
    on_progress: OnProgress<'_>,
) -> Result<Verdict<Vec<Action>>, Problem> {
    let (for_any, for_shortest) = match effort {
        Effort::AnyWin => (400_000, 0),
        Effort::Brief => (100_000, 25_000),
        Effort::Thorough => (1_000_000, if is_puzzle { 400_000 } else { 10_000 }),
    };
    let positions = Positions::new(rules);
    match (rules.tally().outcome, rules.estimate()?) {
        (Outcome::Won, _) => return Ok(Verdict::Solved { moves: Vec::new(), length: 0, is_shortest: true }),
        (Outcome::Lost, _) => {
            return Ok(Verdict::Unwinnable("the level is lost before the first move".into()));
        }
        (_, Estimate::Hopeless(reason)) if positions.is_trusted => return Ok(Verdict::Unwinnable(reason)),
        _ => {}
    }
    let mut search = Search { positions, start: rules.state(), effort, tried: 0, on_progress };

    // Under a mod, what the game tells the solver proves nothing. It is still the quickest way to a win.
    let mut first = Found { moves: None, is_complete: false };
    if !search.positions.is_trusted {
        search.positions.set_trust(true);
        first = search.run(Goal::AnyWin, for_any / 2)?;
        if let Some(found) = &first.moves {
            first.moves = search.run(Goal::Beat(turns_in(found)), for_shortest / 2)?.moves.or(first.moves);
        }
        search.positions.set_trust(false);
    }
    if first.moves.is_none() {
        first = search.run(Goal::AnyWin, for_any)?;
    }
    let Some(found) = first.moves else {
        rules.restore(&search.start);
        let reason = match rules.estimate()? {
            Estimate::Hopeless(reason) => reason,
            Estimate::Turns(_) => "every way of playing has been tried, and none wins".into(),
        };
        return Ok(if first.is_complete { Verdict::Unwinnable(reason) } else { Verdict::Undecided });
    };
    let second = search.run(Goal::Beat(turns_in(&found)), for_shortest)?;
    Ok(Verdict::of_moves(second.moves.unwrap_or(found), second.is_complete))
}

impl Search<'_> {
    fn run(&mut self, goal: Goal, max_turns: u64) -> Result<Found, Problem> {
        loop {
            let reads = self.positions.rules.reads();
            let found = self.explore(goal, max_turns)?;
            if self.positions.rules.reads() == reads {
                return Ok(found);
            }
        }
    }

    fn explore(&mut self, mut goal: Goal, max_turns: u64) -> Result<Found, Problem> {
        let (rules, stop_at) = (self.positions.rules, self.tried + max_turns);
        rules.restore(&self.start);
        let (reads, mut room) = (rules.reads(), Room::new(rules, self.effort));
        let mut fewest_turns: HashMap<PositionKey, u32> = [(self.positions.key()?, 0)].into();
        let mut nodes = vec![Node { parent: None, turns: 0, state: Some(room.keep(rules).into()) }];
        let mut open: BinaryHeap<_> =
            self.priority(goal, 0)?.map(|priority| (Reverse(priority), 0)).into_iter().collect();
        let mut moves = None;

        while let Some((Reverse((promise, _)), index)) = open.pop() {
            if matches!(goal, Goal::Beat(bound) if promise >= u64::from(bound)) {
                break;
            }
            if self.tried >= stop_at || !(self.on_progress)(self.tried) || rules.reads() != reads {
                return Ok(Found { moves, is_complete: false });
            }
            let Some(state) = nodes[index].state.take() else { continue };
            rules.restore(&state);
            let turns = nodes[index].turns + u32::from(rules.question().is_none());
            for action in rules.actions()? {
                if room.is_full() {
                    return Ok(Found { moves, is_complete: false });
                }
                rules.restore(&state);
                self.tried += 1;
                match play(rules, action)? {
                    Some(Outcome::Playing) => {}
                    Some(Outcome::Won) if goal == Goal::AnyWin => {
                        return Ok(Found { moves: Some(path(&nodes, index, action)), is_complete: false });
                    }
                    Some(Outcome::Won) => {
                        (moves, goal) = (Some(path(&nodes, index, action)), Goal::Beat(turns));
                        break;
                    }
                    _ => continue,
                }
                // Getting somewhere sooner matters only for the shortest win, or against a limit on turns.
                let is_sooner_better = goal != Goal::AnyWin || rules.has_turn_limit();
                let key = self.positions.key()?;
                if fewest_turns.get(&key).is_none_or(|&known| is_sooner_better && turns < known) {
                    fewest_turns.insert(key, turns);
                    room.take(BYTES_A_POSITION);
                    if let Some(priority) = self.priority(goal, turns)? {
                        open.push((Reverse(priority), nodes.len()));
                        let state = Some(room.keep(rules).into());
                        nodes.push(Node { parent: Some((index, action)), turns, state });
                    }
                }
            }
            room.release(rules, *state);
        }
        Ok(Found { moves, is_complete: true })
    }

    /// Lower comes first. `None` for a position that is not worth a visit.
    fn priority(&self, goal: Goal, turns: u32) -> Result<Option<(u64, u64)>, Problem> {
        const FAR: u64 = 1 << 20;
        let (rules, is_trusted, turns) = (self.positions.rules, self.positions.is_trusted, u64::from(turns));
        // An answer may win, or bring the win closer, and takes no turn.
        let is_asking = rules.question().is_some();
        let left = match rules.estimate()? {
            Estimate::Turns(left) => u64::from(left).max(1),
            Estimate::Hopeless(_) if is_trusted => return Ok(None),
            Estimate::Hopeless(_) => FAR,
        };
        let at_least = turns
            + if is_asking {
                0
            } else if is_trusted {
                left
            } else {
                1
            };
        let harm = rules.health().map_or(0, |health| 1_000u64.saturating_sub(health.max(0) as u64));
        Ok(match goal {
            _ if rules.turns_left().is_some_and(|most| at_least - turns > most) => None,
            // Counting the turns a little keeps the search from wandering for ever where the dice never repeat.
            Goal::AnyWin => Some((4 * left + turns + 6 * harm, left)),
            Goal::Beat(bound) => (at_least < u64::from(bound)).then_some((at_least, left + harm)),
        })
    }
}

/// What a winning turn reads makes no difference: the search has come there by these very moves, and need
/// never come there later.
fn play(rules: &Rules, action: Action) -> Result<Option<Outcome>, Problem> {
    let reads = rules.reads();
    let (turn, outcome) = (rules.play_offered(action)?, rules.tally().outcome);
    if outcome == Outcome::Won {
        rules.set_reads(reads);
    }
    Ok(turn.has_changed_the_game().then_some(outcome))
}

fn path(nodes: &[Node], last: usize, winning: Action) -> Vec<Action> {
    let links = iter::successors(Some((last, winning)), |&(index, _)| nodes[index].parent);
    let mut actions: Vec<Action> = links.map(|(_, action)| action).collect();
    actions.reverse();
    actions
}
