//! `straycat run`.

use std::path::PathBuf;

use super::{Done, What, parse_name, tell_json};
use crate::files::Home;
use crate::play::{Order, Palette, Session, Summary, Vocabulary};
use crate::report::{Problem, Problems};
use crate::seat::{Seat, new_session, saved_session};
use crate::storage::{Access, Name, Profile, write_recording};
use crate::ui::{prose, tell};

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    what: What,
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
    let mut seat = sit_down(home, options)?;
    let mut trace = Vec::new();
    let played = play(&mut seat, options, &mut trace);
    let (scene, view_problem) = seat.session.play.rules.scene();
    // After a script's error the game stands at the last good turn, which is worth seeing and keeping.
    let fault = match played {
        Err(Stop::BadMoves(problem)) => return Err(problem.into()),
        Err(Stop::Fault(problems)) => Some(problems),
        Ok(()) => view_problem.map(Problems::from),
    };
    if options.json {
        let mut summary = serde_json::json!(Summary::of(&seat.session, &scene));
        if options.trace {
            summary["trace"] = trace.into();
        }
        tell_json(&summary);
    } else {
        trace.iter().for_each(tell);
        tell(prose::report(&seat.session, &scene));
    }
    let mut problems = fault.unwrap_or_default();
    if options.save {
        problems.keep(seat.save());
    }
    if let Some(path) = &options.record {
        problems.keep(write_recording(path, &seat.session.recording));
    }
    problems.or(true)
}

fn sit_down(home: &Home, options: &Options) -> Result<Seat, Problems> {
    let (target, request) = (options.what.target(home)?, options.what.request());
    let access = match (options.recover, options.save) {
        (true, _) => Access::Recover,
        (false, true) => Access::Write,
        (false, false) => Access::Read,
    };
    let name = options.name.as_ref().filter(|_| options.load || options.save || options.recover);
    let mut profile = name.map(|name| Profile::open(home, name, access)).transpose()?;
    let session = match profile.as_ref().filter(|_| options.load) {
        None => new_session(home, &target, &request, profile.as_mut())?,
        Some(profile) => {
            let problem = Problem::new(format!("{} has no unfinished game of {}", profile.name, target.id));
            let mut session = saved_session(home, &target, &request, profile)?
                .ok_or(problem.fix("leave out --load to start one"))?;
            match request.level.filter(|&level| level != session.play.number) {
                Some(level) if session.play.is_program() => session.choose_level(level)?,
                _ if request.seed.is_some_and(|seed| seed != session.play.setup.seeds.seed) => {
                    session.say("A saved game keeps its own seed.");
                }
                _ => {}
            }
            session
        }
    };
    Ok(Seat { saves_as_it_goes: false, ..Seat::new(session, profile) })
}

enum Stop {
    BadMoves(Problem),
    Fault(Problems),
}

fn play(seat: &mut Seat, options: &Options, trace: &mut Vec<String>) -> Result<(), Stop> {
    let mut note = |session: &Session, played: &crate::play::Played, command: &str| {
        trace.extend(options.trace.then(|| prose::trace(session, played, command)).into_iter().flatten());
    };
    if seat.session.play.is_program() {
        let program = Palette::of(&seat.session.play.rules)
            .read(&options.moves)
            .map_err(|why| Stop::BadMoves(Problem::new(why)))?;
        if program.slots_used() > 0 {
            seat.session.begin_program(program);
            loop {
                let played = seat.session.step().map_err(Stop::Fault)?;
                note(&seat.session, &played, "");
                if !matches!(played, crate::play::Played::Turn) {
                    break;
                }
            }
        }
        return Ok(());
    }
    // A later level may bring commands of its own, so each piece is read when its turn comes.
    let text = options.moves.to_lowercase();
    let mut pieces = &Vocabulary::pieces(&text)[..];
    let mut leftover = String::new();
    while !pieces.is_empty() || !leftover.is_empty() {
        let vocabulary = Vocabulary::of(&seat.session.play.rules);
        let order = vocabulary.next_order(&mut pieces, &mut leftover).map_err(Stop::BadMoves)?;
        if seat.session.is_over() {
            continue;
        }
        match order {
            Order::Exit => break,
            Order::Save | Order::Map => {}
            Order::Help => seat.session.say(prose::commands(&vocabulary).join("\n")),
            Order::Look => seat.session.say(prose::look(&seat.session.play.rules.scene().0).join("\n")),
            order => {
                let played = seat.obey(order, &|| true).map_err(Stop::Fault)?;
                if let Order::Command(command) = order {
                    note(&seat.session, &played, &vocabulary.commands[command].name);
                }
            }
        }
    }
    Ok(())
}
