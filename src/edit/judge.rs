//! Solving a level in the background, while it is being drawn.

use crate::analysis::{Attempt, Effort, Limits, Listener, Verdict, solve, solve_unhurt, try_solution};
use crate::play::{Mode, Setup};
use crate::report::Problems;
use crate::search::{Background, Reporter};

pub enum Judgement {
    Solved(Win),
    Unwinnable(String),
    Undecided,
    Failed(Problems),
}

#[derive(Clone)]
pub struct Win {
    pub moves: String,
    pub is_shortest: bool,
    pub attempt: Attempt,
    /// Set if this win loses lives: whether the level can be won without losing any.
    pub unhurt: Option<Verdict<()>>,
    /// How many turns the search tried.
    pub(super) tried: u64,
}

pub fn judge(setup: Setup) -> Background<Judgement> {
    Background::new(async move |reporter| verdict(&setup, reporter).await.unwrap_or_else(Judgement::Failed))
}

async fn verdict(setup: &Setup, reporter: &Reporter<Judgement>) -> Result<Judgement, Problems> {
    let tell = |judgement| reporter.report(judgement);
    let played = |moves: String, is_shortest, tried| {
        let attempt = try_solution(setup, &moves).ok()?.ok()?;
        Some(Win { moves, is_shortest, attempt, unhurt: None, tried })
    };
    let limits = Limits::from(Effort::Thorough);
    let on_win = &|moves, _| played(moves, false, 0).map(Judgement::Solved).into_iter().for_each(tell);
    let report = solve(setup, limits, Listener { on_win, ..Listener::NOBODY }).await?;
    let win = match report.verdict {
        Verdict::Solved { moves, is_shortest, .. } => played(moves, is_shortest, report.tried),
        Verdict::Unwinnable(reason) => return Ok(Judgement::Unwinnable(reason)),
        Verdict::Undecided => None,
    };
    let Some(mut win) = win else { return Ok(Judgement::Undecided) };
    if win.attempt.lives_lost > 0 && Mode::of(&setup.playlist.game).counts_turns() {
        tell(Judgement::Solved(win.clone()));
        win.unhurt = Some(solve_unhurt(setup, limits).await?);
    }
    Ok(Judgement::Solved(win))
}
