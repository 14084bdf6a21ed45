//! Solving a level in the background, while it is being drawn.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, TryRecvError, channel};

use crate::analysis::{Attempt, Effort, Limits, Listener, Verdict, solve, solve_unhurt, try_solution};
use crate::play::{Mode, Setup};
use crate::report::Problems;
use crate::script::spawn;

/// Work on a thread of its own, which stops when this is dropped.
pub struct Background<T> {
    receiver: Receiver<T>,
    is_wanted: Arc<AtomicBool>,
    pub latest: Option<T>,
    pub is_done: bool,
}

/// Tells whether the work is still wanted.
pub type IsWanted<'a> = &'a (dyn Fn() -> bool + Sync);

impl<T: Send + 'static> Background<T> {
    /// `work` may tell of its progress before it returns.
    pub(super) fn start(work: impl FnOnce(&dyn Fn(T), IsWanted<'_>) -> T + Send + 'static) -> Self {
        let ((sender, receiver), is_wanted) = (channel(), Arc::new(AtomicBool::new(true)));
        let shared = is_wanted.clone();
        spawn(move || {
            let tell = |news| drop(sender.send(news));
            tell(work(&tell, &|| shared.load(Ordering::Relaxed)));
        });
        Self { receiver, is_wanted, latest: None, is_done: false }
    }

    /// Takes in what has come, without waiting.
    pub fn poll(&mut self) {
        loop {
            match self.receiver.try_recv() {
                Ok(news) => self.latest = Some(news),
                Err(error) => return self.is_done = error == TryRecvError::Disconnected,
            }
        }
    }
}

impl<T> Drop for Background<T> {
    fn drop(&mut self) {
        self.is_wanted.store(false, Ordering::Relaxed);
    }
}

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
    /// For a win that costs lives: whether there is one that does not.
    pub unhurt: Option<Verdict<()>>,
    /// What it has taken to find.
    pub(super) tried: u64,
}

pub fn judge(setup: Setup) -> Background<Judgement> {
    Background::start(move |tell, is_wanted| {
        verdict(&setup, tell, is_wanted).unwrap_or_else(Judgement::Failed)
    })
}

fn verdict(setup: &Setup, tell: &dyn Fn(Judgement), is_wanted: IsWanted<'_>) -> Result<Judgement, Problems> {
    let played = |moves: String, is_shortest, tried| {
        let attempt = try_solution(setup, &moves).ok()?.ok()?;
        Some(Win { moves, is_shortest, attempt, unhurt: None, tried })
    };
    let (limits, on_progress) = (Limits::from(Effort::Thorough), &|_| is_wanted());
    let on_win = &|moves, _| played(moves, false, 0).map(Judgement::Solved).into_iter().for_each(tell);
    let report = solve(setup, limits, Listener { on_progress, on_win })?;
    let win = match report.verdict {
        Verdict::Solved { moves, is_shortest, .. } => played(moves, is_shortest, report.tried),
        Verdict::Unwinnable(reason) => return Ok(Judgement::Unwinnable(reason)),
        Verdict::Undecided => None,
    };
    let Some(mut win) = win else { return Ok(Judgement::Undecided) };
    if win.attempt.lives_lost > 0 && Mode::of(&setup.target.game).counts_turns() {
        tell(Judgement::Solved(win.clone()));
        win.unhurt = Some(solve_unhurt(setup, limits, on_progress)?);
    }
    Ok(Judgement::Solved(win))
}
