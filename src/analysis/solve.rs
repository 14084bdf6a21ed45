//! The solver's entry point: picks the search for the game's controls, and verifies any win by replaying it from a
//! fresh start.

use crate::level::Controls;
use crate::play::{Mode, Palette, Playthrough, Request, Setup, Vocabulary};
use crate::report::words::counted;
use crate::report::{Problem, Problems};
use crate::script::{Rules, Watch};
use crate::search::{Limits, OnProgress, Report, Verdict, search_moves, search_program};
use crate::session::{Change, Session};
use crate::view::{Action, View, Window};
use crate::world::{Cell, Outcome};

/// Callbacks that report on a running search.
#[derive(Clone, Copy)]
pub struct Listener<'a> {
    pub on_progress: OnProgress<'a>,
    /// Called with the moves and the turn count of each win that is shorter than the last.
    pub on_win: &'a dyn Fn(String, usize),
}

impl Listener<'_> {
    pub const NOBODY: Self = Self { on_progress: &|_| {}, on_win: &|_, _| {} };
}

pub async fn solve(
    setup: &Setup,
    limits: Limits,
    Listener { on_progress, on_win }: Listener<'_>,
) -> Result<Report, Problems> {
    let play = Playthrough::start(setup.clone(), Watch::Nothing)?;
    let report = if play.game().controls == Controls::Program {
        let palette = Palette::of(&play.rules);
        search_program(&play.rules, limits, on_progress).await?.map(|program| palette.write(&program))
    } else {
        let (start, is_drawn) = (play.rules.state(), play.level.layout.map.is_some());
        let on_win =
            |moves: &[Action]| on_win(write_moves(&play.rules, moves), play.rules.turns_in(moves) as usize);
        let report = search_moves(&play.rules, limits, is_drawn, on_progress, &on_win).await?;
        play.rules.restore(&start);
        report.map(|moves| write_moves(&play.rules, &moves))
    };
    let is_won = match &report.verdict {
        Verdict::Solved { moves, .. } => Some(try_solution(setup, moves)?.is_ok()),
        _ => None,
    };
    match is_won {
        Some(true) => Ok(report),
        _ if !report.hidden_state.is_empty() => Err(report
            .hidden_state
            .noting("the solver goes back and forth between positions, so it can give no verdict")),
        None => Ok(report),
        Some(false) => {
            let problem = Problem::new("the search found a win that does not win from a fresh start");
            Err(problem
                .fix("a script keeps state outside the world; `straycat check` on it names the variable")
                .into())
        }
    }
}

/// Formats the moves as text. This plays them on `rules`, since an answer's spelling depends on the open question.
pub fn write_moves(rules: &Rules, moves: &[Action]) -> String {
    let spell = |&action: &Action| {
        let spelled = Vocabulary::of(rules).spell_briefly(action);
        rules.play(action).ok();
        spelled
    };
    moves.iter().map(spell).collect::<Vec<_>>().join(" ")
}

/// The result of playing a winning sequence of moves.
#[derive(Clone)]
pub struct Attempt {
    /// In turns, or in the slots of a program.
    pub length: usize,
    /// Describes the first move that had no effect: a sign that the level changed after the solution was written.
    pub waste: Option<String>,
    /// The player's cell at the start, and after each move.
    pub line: Vec<Cell>,
    pub lives_lost: u32,
    /// How many of its turns are the game's `wait` command.
    pub waits: usize,
    /// Whether dice were rolled or the seed was read before the win, so that the moves may fail with another seed.
    pub has_dice: bool,
    pub hidden_state: Problems,
}

/// Why a win that was found must not replace the level's own `par` and `solution`; `None` if it may.
pub fn reason_to_keep(setup: &Setup, found: &Attempt, is_shortest: bool) -> Result<Option<String>, Problems> {
    let (level, unit) = (setup.first_level()?, Mode::of(&setup.playlist.game).unit);
    let own_deal = setup.with_seed(level.own_seed().unwrap_or(0));
    let written = level.solution.as_ref().map(|(moves, _)| try_solution(&own_deal, moves)).transpose()?;
    let (par, found_length) = (level.par().map(|par| par as usize), counted(found.length, unit));
    Ok(match written.and_then(Result::ok) {
        Some(written) if written.lives_lost < found.lives_lost => {
            Some(format!("its solution loses fewer lives than this win of {found_length}"))
        }
        Some(written) if written.length < found.length => {
            Some(format!("its solution takes {}, and this win {found_length}", counted(written.length, unit)))
        }
        _ => par.filter(|&par| par < found.length && !is_shortest).map(|par| {
            format!("its par is {par}, and this win of {found_length} is not proved to be the shortest")
        }),
    })
}

/// Plays moves on one level, as `run` would. If they do not win, the inner error says what happened instead.
pub fn try_solution(setup: &Setup, text: &str) -> Result<Result<Attempt, String>, Problems> {
    let mut session = Session::anonymous(setup.alone()?)?;
    session.handle(Request::Begin);
    let (mut number, mut waste, mut last_message, mut fault) = (0, None, None, None);
    let (mut line, mut lives_lost) = (Vec::from_iter(session.player_cell()), 0);
    let (wait, mut waits) = (session.vocabulary().action(&setup.playlist.game.wait).map(Request::Act), 0);
    let mut has_dice = session.depends_on_seed();
    let mut hidden_state = session.hidden_state();
    let read = session.play_text(text, &mut |session, request, response| {
        line.extend(session.player_cell());
        lives_lost += u32::from(response.has_lost_life);
        has_dice |= session.depends_on_seed();
        hidden_state.absorb(session.hidden_state());
        number += 1;
        waits += usize::from(Some(request) == wait.as_ref());
        (last_message, fault) =
            (response.messages.last().cloned().or(last_message.take()), response.problems);
        let why = match (request, response.change) {
            (Request::Act(_), Change::Ignored) => "comes after the win".into(),
            (Request::Act(_), Change::Refused | Change::NeedsTarget(..)) => {
                format!("was refused: {}", response.messages.join(" "))
            }
            _ => return,
        };
        waste.get_or_insert(format!("move {number} {why}"));
    });
    fault.map_or(Ok(()), Err)?;
    let View { turn, outcome, .. } = session.view(Window::NONE);
    let slots = session.palette().map(|palette| palette.read_leniently(text).0.slots_used());
    Ok(match read {
        Err(problem) => Err(problem.brief()),
        Ok(()) if outcome == Outcome::Won => Ok(Attempt {
            length: slots.unwrap_or(turn as usize),
            waste,
            line,
            lives_lost,
            waits,
            has_dice,
            hidden_state,
        }),
        Ok(()) => {
            let waste = waste.filter(|waste| !waste.ends_with("after the win"));
            let clue = waste.or(last_message.map(|said| format!("the last message was: {said}")));
            let clue = clue.map(|clue| format!("; {clue}")).unwrap_or_default();
            Err(format!("after {} the outcome is `{}`{clue}", counted(turn, "turn"), outcome.word()))
        }
    })
}
