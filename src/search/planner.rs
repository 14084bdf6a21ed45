//! The bot that plays any game, by looking a few moves ahead.

use crate::report::Problem;
use crate::script::{Estimate, Rules};
use crate::view::Action;
use crate::world::{Dice, Outcome, State};

const COST_OF_A_LIFE: i64 = 300;
const COST_OF_LOSING: i64 = 1_000_000;

/// A first move, and where it leads.
struct Branch {
    action: Action,
    cost: i64,
    /// A lower bound on the cost of any line of play that starts with this move.
    at_least: i64,
    /// `None` if the line ends here.
    next: Option<State>,
}

/// Picks a move by branch and bound, on a copy of the world with reseeded dice so that the bot cannot foresee the real
/// rolls. A line of play costs the sum of the game's estimates along it, plus a penalty per life lost.
pub fn plan(rules: &Rules, lookahead: i64, dice: &mut Dice) -> Result<Option<Action>, Problem> {
    let real = rules.state();
    let mut imagined = real.clone();
    imagined.tally.dice = Dice::from_state(dice.bits());
    let best = cheapest_line(rules, &imagined, lookahead, i64::MAX);
    rules.restore(&real);
    Ok(best?.map(|(_, action)| action))
}

/// The cost and the first action of the best line from `state`, if any costs less than `bound`.
fn cheapest_line(
    rules: &Rules,
    state: &State,
    depth: i64,
    mut bound: i64,
) -> Result<Option<(i64, Action)>, Problem> {
    rules.restore(state);
    let health = rules.health().unwrap_or(0);
    let mut branches = Vec::new();
    for action in rules.actions()? {
        rules.restore(state);
        if !rules.play_offered(action)?.has_changed_the_game() {
            continue;
        }
        let harm = health.saturating_sub(rules.health().unwrap_or(0)).clamp(0, 1_000) * COST_OF_A_LIFE;
        let (left, goes_on) = match (rules.tally().outcome, rules.estimate()?) {
            (Outcome::Won, _) => (0, false),
            (Outcome::Playing, Estimate::Turns(left)) => (i64::from(left).max(1), depth > 1),
            _ => (COST_OF_LOSING, false),
        };
        // A move lowers the estimate by at most one, which gives a lower bound on the cost of the rest of the line.
        let at_least = harm + (0..depth).map(|later| (left - later).max(0)).sum::<i64>();
        branches.push(Branch { action, cost: harm + left, at_least, next: goes_on.then(|| rules.state()) });
    }
    branches.sort_by_key(|branch| branch.at_least);

    let mut best = None;
    for Branch { action, cost, at_least, next } in branches {
        let total = match next {
            _ if at_least >= bound => break,
            None => Some(at_least),
            Some(next) => cheapest_line(rules, &next, depth - 1, bound - cost)?.map(|(rest, _)| cost + rest),
        };
        if let Some(total) = total {
            (best, bound) = (Some((total, action)), total);
        }
    }
    Ok(best)
}
