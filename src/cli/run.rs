//! `straycat run`.

use std::path::PathBuf;

use serde_json::json;

use super::common::{Done, PlayArgs, TraceArgs, parse_name, print_json, print_trace};
use crate::files::Home;
use crate::host::{open_game, print_line, print_warning};
use crate::report::{Problems, Source};
use crate::session::{Request, Session, Summary};
use crate::storage::{Access, Name, Profile, write_recording};
use crate::ui::Start;
use crate::view::{View, Window, bearings, labelled};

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
    #[command(flatten)]
    trace: TraceArgs,
    /// Lua to answer after the moves, as in "cat.lives". What it changes is taken back
    #[arg(long, value_name = "EXPR", allow_hyphen_values = true)]
    eval: Option<String>,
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
    let (mut session, profile) = open(home, options)?;
    let opening = session.handle(Request::Begin);
    opening.warnings.iter().for_each(print_warning);
    let (mut messages, mut tracer, mut fault) = (opening.messages, options.trace.tracer(), None);
    session.play_text(&options.moves, &mut |session, request, response| {
        response.warnings.iter().for_each(print_warning);
        messages.extend(response.all_messages().cloned());
        if let Some(tracer) = &mut tracer {
            tracer.note(session, request, &response);
        }
        fault = response.problems;
    })?;
    // A script error leaves the game at the last good turn, which is still worth printing and saving.
    let view = session.view(Window::WHOLE);
    let mut problems = fault.or(view.problem.clone().map(Problems::from)).unwrap_or_default();
    let answer = options
        .eval
        .as_ref()
        .and_then(|lua| problems.keep(session.evaluate(&Source::new("--eval", None, lua))));
    if options.json {
        let mut summary = json!(Summary::of(&session, &view.scene, &messages));
        print_trace(tracer.as_ref(), &session, Some(&mut summary));
        answer.inspect(|answer| summary["value"] = json!(answer.value));
        print_json(&summary);
    } else {
        print_trace(tracer.as_ref(), &session, None);
        print_line(report(&view, messages));
        answer
            .into_iter()
            .flat_map(|answer| answer.messages.into_iter().chain(answer.text))
            .for_each(print_line);
    }
    if let Some(mut profile) = profile.filter(|_| options.save) {
        problems.keep(profile.save(session.game_record()));
        profile.take_warnings().iter().for_each(print_warning);
    }
    if let Some(path) = &options.record {
        problems.keep(write_recording(path, session.recording()));
    }
    problems.or(true)
}

fn open(home: &Home, options: &Options) -> Result<(Session, Option<Profile>), Problems> {
    let target = options.what.target(home)?;
    let access = match (options.recover, options.save) {
        (true, _) => Access::Recover,
        (false, true) => Access::Write,
        (false, false) => Access::Read,
    };
    let name = options.name.as_ref().filter(|_| options.load || options.save || options.recover);
    let mut profile = name.map(|name| Profile::open(home, name, access)).transpose()?;
    let start = if options.load { Start::Saved } else { Start::New };
    Ok((open_game(home, &target, &options.what.options(), start, profile.as_mut())?, profile))
}

/// The final board and status.
pub fn report(view: &View, mut lines: Vec<String>) -> String {
    let View { scene, score, seed, .. } = view;
    lines.extend(scene.description.clone().into_iter().chain([String::new(), view.heading()]));
    lines.extend(labelled(&scene.rows()));
    let (turn, outcome) = (view.turn_count(), view.outcome.word());
    lines.push(format!("Turn: {turn}. Score: {score}. Outcome: {outcome}. Seed: {seed}."));
    lines.extend(bearings::status_sentences(scene));
    lines.extend(view.question.iter().flat_map(|question| bearings::question(question)));
    lines.join("\n").trim_start().into()
}
