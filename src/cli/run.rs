//! `straycat run`.

use std::path::PathBuf;

use super::common::{Done, PlayArgs, parse_name, print_json};
use crate::files::Home;
use crate::level::Target;
use crate::play::{Moves, Order, Palette, Played, Session, Summary, Vocabulary};
use crate::report::{Problem, Problems};
use crate::seat::{Request, Seat, new_session, saved_session};
use crate::storage::{Access, Name, Profile, write_recording};
use crate::ui::{print_line, prose};
use crate::view::Window;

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
    let mut seat = sit_down(home, options)?;
    let mut trace = Vec::new();
    let on_turn = &mut |session: &Session, played: &Played, command: &str| {
        if options.trace {
            trace.extend(prose::trace(session, played, command));
        }
    };
    let played = if seat.session.play.is_program() {
        run_program(&mut seat.session, &options.moves, on_turn)
    } else {
        play_moves(&mut seat, &options.moves, on_turn)
    };
    let (scene, view_problem) = seat.session.play.rules.scene(Window::WHOLE);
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
        print_json(&summary);
    } else {
        trace.iter().for_each(print_line);
        print_line(prose::report(&seat.session, &scene));
    }
    let mut problems = fault.unwrap_or_default();
    if options.save {
        problems.keep(seat.save());
    }
    if let Some(path) = &options.record {
        problems.keep(write_recording(path, &seat.session.recorder.recording));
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
        Some(profile) => load(home, &target, &request, profile)?,
    };
    Ok(Seat { saves_as_it_goes: false, ..Seat::new(session, profile) })
}

fn load(home: &Home, target: &Target, request: &Request, profile: &Profile) -> Result<Session, Problems> {
    let Some(mut session) = saved_session(home, target, request, profile)? else {
        let problem = Problem::new(format!("{} has no unfinished game of {}", profile.name, target.id));
        return Err(problem.fix("leave out --load to start one").into());
    };
    if let Some(level) = request.level
        && level != session.play.number
        && session.play.is_program()
    {
        session.choose_level(level)?;
    } else if request.seed.is_some_and(|seed| seed != session.play.setup.seeds.seed) {
        session.say("A saved game keeps its own seed.");
    }
    Ok(session)
}

enum Stop {
    BadMoves(Problem),
    Fault(Problems),
}

/// Told of each turn, and of the command that it was.
type OnTurn<'a> = &'a mut dyn FnMut(&Session, &Played, &str);

fn run_program(session: &mut Session, text: &str, on_turn: OnTurn<'_>) -> Result<(), Stop> {
    let program =
        Palette::of(&session.play.rules).read(text).map_err(|why| Stop::BadMoves(Problem::new(why)))?;
    if program.slots_used() == 0 {
        return Ok(());
    }
    session.begin_program(program);
    loop {
        let played = session.step().map_err(Stop::Fault)?;
        on_turn(session, &played, "");
        if !matches!(played, Played::Turn) {
            return Ok(());
        }
    }
}

fn play_moves(seat: &mut Seat, text: &str, on_turn: OnTurn<'_>) -> Result<(), Stop> {
    let mut moves = Moves::new(text);
    loop {
        let vocabulary = Vocabulary::of(&seat.session.play.rules);
        let Some(order) = moves.next(&vocabulary) else { return Ok(()) };
        match order.map_err(Stop::BadMoves)? {
            // Moves after the end are not played, but a slip among them is still an error.
            _ if seat.session.is_over() => {}
            Order::Exit => return Ok(()),
            Order::Save => {}
            Order::Help => seat.session.say(prose::commands(&vocabulary).join("\n")),
            Order::Look => {
                seat.session.say(prose::look(&seat.session.play.rules.scene(Window::WHOLE).0).join("\n"))
            }
            order => {
                let played = seat.obey(order, &|| true).map_err(Stop::Fault)?;
                if let Order::Act(command) = order {
                    on_turn(&seat.session, &played, &vocabulary.command(command).name);
                }
            }
        }
    }
}
