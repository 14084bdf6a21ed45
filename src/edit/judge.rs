//! Solving a level and proving its claims in the background, while it is being drawn.

use crate::analysis::{Claims, Effort, Limits, Listener, Verdict, Win, best_win, prove_claims, try_solution};
use crate::play::Setup;
use crate::report::{Problem, Problems};
use crate::search::{Background, Reporter};

pub enum Judgement {
    Solved(Box<Solved>),
    Unwinnable(String),
    Undecided,
    Failed(Problems),
}

#[derive(Clone)]
pub struct Solved {
    /// The win that is the level's par.
    pub win: Win,
    /// For each case of `prove` that has been tried so far: its best win, if it has one.
    pub cases: Vec<Option<Win>>,
    pub claims: Claims,
}

pub fn judge(setup: Setup) -> Background<Judgement> {
    Background::new(async move |reporter| verdict(&setup, reporter).await.unwrap_or_else(Judgement::Failed))
}

async fn verdict(setup: &Setup, reporter: &Reporter<Judgement>) -> Result<Judgement, Problems> {
    let (for_par, limits) = (setup.for_par()?, Limits::from(Effort::Thorough));
    let only = |win| Box::new(Solved { win, cases: Vec::new(), claims: Claims::default() });
    let on_win = &|moves: String, _| {
        if let Ok(Ok(attempt)) = try_solution(&for_par, &moves) {
            reporter.report(Judgement::Solved(only(Win { moves, is_shortest: false, attempt, tried: 0 })));
        }
    };
    let mut solved = match best_win(&for_par, limits, Listener { on_win, ..Listener::NOBODY }).await? {
        Ok(win) => only(win),
        Err(Verdict::Unwinnable(reason)) => return Ok(Judgement::Unwinnable(reason)),
        Err(_) => return Ok(Judgement::Undecided),
    };
    let level = setup.first_level()?;
    for (index, case) in level.cases().iter().enumerate() {
        reporter.report(Judgement::Solved(solved.clone()));
        let best = if level.is_par_case(index) {
            Ok(solved.win.clone())
        } else {
            best_win(&setup.in_case(index)?, limits, Listener::NOBODY).await?
        };
        let name = if case.name.is_empty() {
            format!("case {}", index + 1)
        } else {
            format!("the case {}", case.name)
        };
        let Claims { proved, open, refuted } = &mut solved.claims;
        match &best {
            Err(Verdict::Unwinnable(_)) => {
                refuted.push((Problem::new(format!("{name} cannot be won")).at(&case.span), Vec::new()));
            }
            Err(_) => open.push(format!("{name} can be won")),
            Ok(best) => match prove_claims(setup, index, best, limits).await {
                Ok(claims) => {
                    proved.extend(claims.proved);
                    open.extend(claims.open);
                    refuted.extend(claims.refuted);
                }
                // A claim that cannot be tested, such as of a par that is still to be written, must not hide the win.
                Err(problems) => refuted.push((problems.first(), Vec::new())),
            },
        }
        solved.cases.push(best.ok());
    }
    Ok(Judgement::Solved(solved))
}
