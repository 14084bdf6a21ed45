//! Running one test: its moves are played as `run` would, and the end is held against what it expects.

use std::fmt;
use std::sync::Arc;

use super::expectations::{Ending, expected_rows, unmet};
use crate::files::Home;
use crate::level::Test;
use crate::play::{Request, Setup};
use crate::report::words::printable_lines;
use crate::report::{Problem, Problems, Source};
use crate::session::{Session, Tracer};
use crate::view::{Window, labelled};
use crate::yaml::Node;

pub struct Failure {
    problems: Problems,
    /// Both boards, and the trace of the last turn.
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

pub fn run_test(home: &Home, source: &Arc<Source>) -> Result<(), Failure> {
    let Test { target, subject, root } = Test::read(home, source)?;
    let seed = target.level(1, 0)?.own_seed().unwrap_or(0);
    let setup = Setup {
        mods: subject.into_iter().collect(),
        ..Setup::new(home, target, &[], Some(seed), 1)?.alone()?
    };
    let mut session = root.get("from").map_or_else(
        || Session::anonymous(setup.clone()),
        |from| Session::from_moment(setup.clone(), from),
    )?;
    require_a_purpose(&root, source)?;
    let moves: Vec<&str> =
        root.items_under("moves").iter().map(|node| node.text("moves")).collect::<Result<_, _>>()?;

    let (mut messages, mut fault) = (session.handle(Request::Begin).messages, None);
    let (mut boards, mut last_turn) = ([0, 1].map(|_| session.view(Window::WHOLE).scene.rows()), Vec::new());
    let read = session.play_text(&moves.join(" "), &mut |session, request, response| {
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
    let problems = match (fault.or(view.problem.clone().map(Problems::from)), root.get("expect")) {
        (Some(fault), _) => fault,
        (None, expect) => expect
            .map(|expect| unmet(expect, &Ending { session: &session, view: &view, messages: &messages }))
            .unwrap_or_default(),
    };
    let [before, _] = boards;
    let expected =
        root.get("expect").and_then(|expect| expected_rows(expect.get("map")?, view.scene.size).ok());
    let (label, other) = expected.map_or(("Before the last move", before), |rows| ("Expected", rows));
    let evidence = [
        vec![format!("\n{label}")],
        labelled(&other),
        vec!["\nAt the end".into()],
        labelled(&view.scene.rows()),
        vec![String::new()],
        last_turn,
    ];
    problems.or(()).map_err(|problems| Failure { problems, evidence: evidence.concat() })
}
