//! `straycat run`.

use std::path::PathBuf;

use super::common::{Done, PlayArgs, parse_name, print_json};
use crate::files::Home;
use crate::report::Problems;
use crate::session::{Effect, ProgramRequest, Request, Response, Session, Start, Summary};
use crate::storage::{Access, Name, Profile, write_recording};
use crate::ui::{print_line, print_warning};
use crate::view::{View, Window, accounts, bearings, labelled};

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    what: PlayArgs,
    /// Words and runs of letters, as in "EES wait"; or a program
    #[arg(long, value_name = "TEXT", default_value = "", hide_default_value = true)]
    moves: String,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Print what each entity did in each turn, why, and which line decided it
    #[arg(long)]
    trace: bool,
    /// The player whose save --load and --save use
    #[arg(long, value_parser = parse_name)]
    name: Option<Name>,
    /// Start from the player's save
    #[arg(long, requires = "name")]
    load: bool,
    /// Write the player's save and score at the end
    #[arg(long, requires = "name")]
    save: bool,
    /// If the save is damaged, set it aside and use the previous copy
    #[arg(long, requires = "name")]
    recover: bool,
    /// Write a recording for `straycat replay`
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

pub fn run(home: &Home, options: &Options) -> Done {
    let mut session = open(home, options)?;
    let opening = session.handle(Request::Begin);
    opening.warnings.iter().for_each(print_warning);
    let (mut messages, mut trace, mut fault) = (opening.messages, Vec::new(), None);
    session.play_text(&options.moves, &mut |session, request, response| {
        response.warnings.iter().for_each(print_warning);
        messages.extend(response.all_messages().cloned());
        if options.trace {
            trace.extend(trace_lines(session, request, &response));
        }
        fault = response.problems;
    })?;
    // After a script's error the game stands at the last good turn, which is worth seeing and keeping.
    let view = session.view(Window::WHOLE);
    if options.json {
        let mut summary = serde_json::json!(Summary::of(&session, &view.scene, &messages));
        if options.trace {
            summary["trace"] = trace.into();
        }
        print_json(&summary);
    } else {
        trace.iter().for_each(print_line);
        print_line(report(&view, messages));
    }
    let mut problems = fault.or(view.problem.map(Problems::from)).unwrap_or_default();
    if options.save {
        problems.keep(session.save());
    }
    if let Some(path) = &options.record {
        problems.keep(write_recording(path, session.recording()));
    }
    problems.or(true)
}

fn open(home: &Home, options: &Options) -> Result<Session, Problems> {
    let target = options.what.target(home)?;
    let access = match (options.recover, options.save) {
        (true, _) => Access::Recover,
        (false, true) => Access::Write,
        (false, false) => Access::Read,
    };
    let name = options.name.as_ref().filter(|_| options.load || options.save || options.recover);
    let mut profile = name.map(|name| Profile::open(home, name, access)).transpose()?;
    let start = if options.load { Start::Saved } else { Start::New };
    Session::open(home, &target, &options.what.options(), start, &mut profile)
}

/// The final board and status.
fn report(view: &View, mut lines: Vec<String>) -> String {
    let View { scene, score, seed, .. } = view;
    lines.extend(scene.description.clone().into_iter().chain([String::new(), view.heading()]));
    lines.extend(labelled(&scene.rows()));
    let (turn, outcome) = (view.turn_count(), view.outcome.word());
    lines.push(format!("Turn: {turn}. Score: {score}. Outcome: {outcome}. Seed: {seed}."));
    lines.extend(bearings::status_sentences(scene));
    lines.extend(view.question.iter().flat_map(|question| bearings::question(question)));
    lines.join("\n").trim_start().into()
}

/// What each entity did in the turn of a command or of a slot.
fn trace_lines(session: &Session, request: &Request, response: &Response) -> Vec<String> {
    let command = match request {
        _ if response.problems.is_some() => return Vec::new(),
        Request::Act(action) => Some(session.vocabulary().spell(*action)),
        Request::Program(ProgramRequest::Step) => None,
        _ => return Vec::new(),
    };
    let view = match &response.effect {
        Effect::Cleared(cleared) => &cleared.view,
        Effect::Turn | Effect::Ended => &session.view(Window::WHOLE),
        Effect::Ignored => return Vec::new(),
        _ => {
            let reason = response.messages.last().map_or("", String::as_str);
            return vec![format!("{}: no turn. {reason}", command.unwrap_or_default())];
        }
    };
    let heading = match command {
        Some(command) => format!("Turn {}: {command}", view.turn),
        None if view.events.is_empty() => return Vec::new(),
        None => format!("Turn {}", view.turn),
    };
    let accounts = accounts(&view.events, &view.scene);
    [heading].into_iter().chain(accounts.iter().map(|line| format!("  {line}"))).collect()
}
