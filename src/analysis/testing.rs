//! Running one test: its moves are played as `run` would, and the result is compared with what it expects.

use std::path::Path;
use std::sync::Arc;
use std::{fmt, fs};

use super::expectations::{Ending, expected_rows, unmet};
use crate::files::{self, Home};
use crate::level::Test;
use crate::play::{Request, Setup};
use crate::report::words::printable_lines;
use crate::report::{Problem, Problems, Source};
use crate::session::{Change, Response, Session, Tracer};
use crate::view::{View, Window, labelled};
use crate::yaml::Node;

pub struct Failure {
    problems: Problems,
    /// The lines printed under the problems: two boards to compare, and the trace of the last turn.
    evidence: Vec<String>,
}

impl<T: Into<Problems>> From<T> for Failure {
    fn from(problems: T) -> Self {
        Self { problems: problems.into(), evidence: Vec::new() }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}\n{}", self.problems, printable_lines(&self.evidence.join("\n")))
    }
}

fn require_a_purpose(root: &Node, source: &Source) -> Result<(), Problem> {
    let problem = Problem::new("this file tests nothing").in_file(&source.name);
    let fix = "give it `moves` and `expect`, or use `straycat check` for a level";
    root.get("moves").or(root.get("expect")).map(drop).ok_or(problem.fix(fix))
}

/// Fails a test whose moves were all refused, since it exercised no rules, unless `says` expects one of the refusals.
fn require_a_move(root: &Node, refusals: &[String]) -> Result<(), Problem> {
    let says = root.get("expect").map(|expect| expect.items_under("says")).unwrap_or_default();
    let is_expected =
        |reason: &String| says.iter().filter_map(Node::as_text).any(|part| reason.contains(part));
    match root.get("moves").zip(refusals.first()) {
        Some((moves, reason)) if !refusals.iter().any(is_expected) => Err(moves
            .problem(format!("every move was refused, so no turn was played: {reason}"))
            .fix("give a move that can be made; to test the refusal, put its words under `says`")),
        _ => Ok(()),
    }
}

/// Whether any of a test's moves was played, and why the others were refused.
#[derive(Default)]
struct Attempts {
    first_turn: u32,
    has_played: bool,
    refusals: Vec<String>,
}

impl Attempts {
    fn note(&mut self, session: &Session, request: &Request, response: &Response) {
        match (request, &response.change) {
            (_, Change::Refused | Change::NeedsTarget(..)) => {
                self.refusals.extend(response.messages.last().cloned());
            }
            // A program continues past a refused command, so only an unchanged turn count shows that all were refused.
            (Request::Program(_), _) if session.view(Window::NONE).turn == self.first_turn => {
                self.refusals.extend(response.messages.iter().cloned());
            }
            (Request::Act(_), _) | (_, Change::Turn | Change::Cleared(_) | Change::Ended) => {
                self.has_played = true;
            }
            _ => {}
        }
    }
}

pub fn run_test(home: &Home, source: &Arc<Source>) -> Result<(), Failure> {
    let Test { playlist, subject, root } = Test::read(home, source)?;
    let seed = playlist.level(1, 0)?.own_seed().unwrap_or(0);
    let setup = Setup {
        mods: subject.into_iter().collect(),
        ..Setup::new(home, playlist, &[], Some(seed), 1)?.alone()?
    };
    let mut session = root.get("from").map_or_else(
        || Session::anonymous(setup.clone()),
        |from| Session::from_moment(setup.clone(), from, &world_text(home, from)?),
    )?;
    require_a_purpose(&root, source)?;
    let moves: Vec<&str> =
        root.items_under("moves").iter().map(|node| node.text("moves")).collect::<Result<_, _>>()?;

    let (mut messages, mut fault) = (session.handle(Request::Begin).messages, None);
    let (mut boards, mut last_turn) = ([0, 1].map(|_| session.view(Window::WHOLE).scene.rows()), Vec::new());
    let mut attempts = Attempts { first_turn: session.view(Window::NONE).turn, ..Attempts::default() };
    let read = session.play_text(&moves.join(" "), &mut |session, request, response| {
        attempts.note(session, request, &response);
        let mut tracer = Tracer::default();
        tracer.note(session, request, &response);
        if !tracer.lines.is_empty() {
            boards.swap(0, 1);
            (boards[1], last_turn) = (session.view(Window::WHOLE).scene.rows(), tracer.lines);
        }
        messages.extend(response.all_messages().cloned());
        fault = response.problems;
    });
    read.map_err(|problem| {
        root.get("moves").into_iter().fold(problem, |problem, moves| problem.at(&moves.span))
    })?;

    let view = session.view(Window::WHOLE);
    messages.extend(view.scene.description.clone());
    let mut problems = match (fault.or(view.problem.clone().map(Problems::from)), root.get("expect")) {
        (Some(fault), _) => fault,
        (None, expect) => expect
            .map(|expect| unmet(expect, &Ending { session: &session, view: &view, messages: &messages }))
            .unwrap_or_default(),
    };
    if !attempts.has_played {
        problems.keep(require_a_move(&root, &attempts.refusals));
    }
    let [before, _] = boards;
    problems
        .or(())
        .map_err(|problems| Failure { problems, evidence: evidence(&root, &view, before, last_turn) })
}

/// What is printed under a failed test: two boards, and the trace of the last turn.
fn evidence(root: &Node, view: &View, before: Vec<String>, last_turn: Vec<String>) -> Vec<String> {
    let expected =
        root.get("expect").and_then(|expect| expected_rows(expect.get("map")?, view.scene.size).ok());
    let (label, other) = expected.map_or(("Before the last move", before), |rows| ("Expected", rows));
    [
        vec![format!("\n{label}")],
        labelled(&other),
        vec!["\nAt the end".into()],
        labelled(&view.scene.rows()),
        vec![String::new()],
        last_turn,
    ]
    .concat()
}

/// The text of the test's starting world. `from` is either the name of a `.world` file beside the test, or the text
/// itself.
fn world_text(home: &Home, from: &Node) -> Result<String, Problem> {
    let (text, test) = (from.text("from")?, &from.span.source);
    if text.contains('\n') || Path::new(text).extension().is_none_or(|ending| ending != "world") {
        return Ok(text.into());
    }
    // Read the file directly, bypassing the size limit for hand-written files: a world may be as large as a save.
    let path = home.path_of(test).with_file_name(text);
    let read = if path.is_file() {
        fs::read(path).map(|bytes| files::decode(&bytes)).map_err(|error| files::reason(&error))
    } else {
        let built_in = home.read_beside(test, text).and_then(Result::ok);
        built_in.map(|source| source.text.clone()).ok_or("there is no such file".into())
    };
    read.map_err(|why| {
        from.problem(format!("cannot read `{text}`: {why}"))
            .fix("keep it beside the test, or write the test again from the game")
    })
}
