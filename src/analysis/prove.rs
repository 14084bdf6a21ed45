//! Proving or refuting the claims of one case of a level's `prove`.

use super::solve::{Attempt, Listener, solve, try_solution};
use crate::level::{Case, Setting};
use crate::play::{Mode, Playthrough, Setup};
use crate::report::words::{counted, listed, suggestion};
use crate::report::{Problem, Problems, Span};
use crate::script::{Rules, Watch};
use crate::search::{Effort, Limits, Verdict};
use crate::world::Cell;
use crate::yaml::Node;

const FIX: &str =
    "change the level so that those moves fail, or change the claim; `solve --write` corrects a par";

/// The best win that is known.
#[derive(Clone)]
pub struct Win {
    pub moves: String,
    pub is_shortest: bool,
    pub attempt: Attempt,
    /// How many turns the search for it tried.
    pub tried: u64,
}

/// Each claim ends up in one of these lists.
#[derive(Clone, Default)]
pub struct Claims {
    pub proved: Vec<String>,
    /// Those that the search could neither prove nor refute within its limit.
    pub open: Vec<String>,
    /// With the player's path in the moves that refute each.
    pub refuted: Vec<(Problem, Vec<Cell>)>,
}

/// Searches, and plays what it finds. The inner error is the verdict, if that is not a win.
pub async fn best_win(
    setup: &Setup,
    limits: Limits,
    listener: Listener<'_>,
) -> Result<Result<Win, Verdict>, Problems> {
    let report = solve(setup, limits, listener).await?;
    let Verdict::Solved { moves, is_shortest, .. } = report.verdict else { return Ok(Err(report.verdict)) };
    let attempt = try_solution(setup, &moves)?.map_err(Problem::new)?;
    Ok(Ok(Win { moves, is_shortest, attempt, tried: report.tried }))
}

/// `setup` is the whole level, and `best` a win of its case `index`: the shortest found, if the case is about length.
pub async fn prove_claims(
    setup: &Setup,
    index: usize,
    best: &Win,
    limits: Limits,
) -> Result<Claims, Problems> {
    let (level, in_case) = (setup.first_level()?, setup.in_case(index)?);
    let (case, mut claims) = (&level.cases()[index], Claims::default());
    let unit = Mode::of(&setup.playlist.game).unit;
    if let Some(span) = &case.claims_par {
        let no_par =
            || Problem::new("there is no par to prove").at(span).fix("`straycat solve --write` writes one");
        let par = in_case.level(setup.level)?.par().ok_or_else(no_par)?;
        claims.weigh(best, unit, (par, span), &format!("par {par} is the shortest"));
    }
    let walk = match &case.detour {
        Some((_, span)) => plain_walk(&in_case, span)?,
        None => 0,
    };
    let [detour, over_par] = case.least_lengths(walk, level.par().unwrap_or(0));
    if let Some((least, (times, _))) = detour.zip(case.detour.as_ref()) {
        claims.weigh(
            best,
            unit,
            least,
            &format!("every win is at least {times} times the plain walk of {walk}"),
        );
    }
    if let Some((least, (more, _))) = over_par.zip(case.over_par.as_ref()) {
        claims.weigh(best, unit, least, &format!("every win is at least {} over par", counted(*more, unit)));
    }
    claims.count_waits(case, &in_case, best)?;
    for command in &case.needs {
        let search = Limits { effort: Effort::AnyWin, ..limits };
        let claim = format!("every win needs {}", command.text("needs")?);
        match best_win(&without_command(&in_case, command)?, search, Listener::NOBODY).await? {
            Ok(bypass) => claims.refute(&claim, &command.span, "here is one without it", &bypass),
            Err(Verdict::Unwinnable(_)) => claims.proved.push(claim),
            Err(_) => claims.open.push(claim),
        }
    }
    Ok(claims)
}

impl Claims {
    /// Settles a claim that no win is shorter than `least`.
    fn weigh(&mut self, best: &Win, unit: &str, (least, span): (u32, &Span), claim: &str) {
        if best.attempt.length < least as usize {
            self.refute(
                claim,
                span,
                &format!("there is a win in {}", counted(best.attempt.length, unit)),
                best,
            );
        } else if best.is_shortest {
            self.proved.push(claim.into());
        } else {
            self.open.push(claim.into());
        }
    }

    /// The claim is about the written solution, or about the best win if no written one works.
    fn count_waits(&mut self, case: &Case, setup: &Setup, best: &Win) -> Result<(), Problems> {
        let Some((share, span)) = &case.waiting else { return Ok(()) };
        let mut win = best.clone();
        if let Some((moves, _)) = &setup.first_level()?.solution
            && let Ok(attempt) = try_solution(setup, moves)?
        {
            win = Win { moves: moves.clone(), attempt, ..win };
        }
        let (Attempt { waits, length, .. }, claim) =
            (&win.attempt, format!("at most {share} of the win is waiting"));
        if *waits > case.most_waits(*length) {
            self.refute(&claim, span, &format!("it waits in {waits} turns of {length}"), &win);
        } else {
            self.proved.push(claim);
        }
        Ok(())
    }

    fn refute(&mut self, claim: &str, span: &Span, because: &str, win: &Win) {
        let problem = Problem::new(format!("it is not true that {claim}: {because}")).at(span);
        let problem = problem.note(format!("its moves: {}", win.moves)).fix(FIX);
        self.refuted.push((problem, win.attempt.line.clone()));
    }
}

fn plain_walk(setup: &Setup, claim: &Span) -> Result<u32, Problems> {
    let no_walk = || {
        let problem =
            Problem::new("`detour` needs a plain walk to compare with, and the player cannot walk to a goal");
        problem.at(claim).fix("remove it; `needs` can prove that the way takes a command")
    };
    Ok(Playthrough::start(setup.clone(), Watch::Nothing)?.rules.steps_to_goal().ok_or_else(no_walk)?)
}

/// The same level, with one of its commands no longer on offer.
pub fn without_command(setup: &Setup, command: &Node) -> Result<Setup, Problems> {
    let (rules, name) =
        (Rules::load(setup.fresh_rulebook(setup.first_level()?)?, Watch::Nothing)?, command.text("needs")?);
    if rules.commands().iter().any(|known| known.is_free && known.name.eq_ignore_ascii_case(name)) {
        let problem = command.problem(format!("`{name}` is a free command, which a level cannot take away"));
        return Err(problem.fix("`needs` takes commands that spend a turn").into());
    }
    let params = rules.params();
    let mut offered: Vec<String> = params.get("commands").texts().map(String::from).collect();
    if offered.is_empty() {
        offered.extend(rules.commands().iter().map(|command| command.name.clone()));
        offered.extend(rules.declared().conditions.iter().map(|condition| format!("{}?", condition.name)));
        offered.extend(params.get("slots").entries().map(|(routine, _)| routine.to_string()));
    }
    let unknown =
        || command.problem(format!("this level has no command `{name}`")).fix(suggestion(name, &offered));
    let needed = offered.iter().position(|known| known.eq_ignore_ascii_case(name)).ok_or_else(unknown)?;
    offered.remove(needed);
    Ok(setup.clone().with_settings(&[Setting {
        path: "commands".into(),
        value: listed(offered),
        flag: "needs".into(),
    }]))
}
