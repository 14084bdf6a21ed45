//! Replays a recording's inputs under the current rules, and finds the first turn that differs.

use std::sync::Arc;

use crate::files::Home;
use crate::level::{Level, Playlist};
use crate::play::{Difference, Frame, Recording, Request, Setup, reread_mod};
use crate::report::{Problem, Problems, Source};
use crate::session::{Session, Tracer};

#[derive(Default)]
pub struct RerunOptions {
    /// Extra mods, loaded after the recording's own.
    pub mods: Vec<String>,
    /// A Lua expression. The rerun stops as soon as it is true.
    pub until: Option<Arc<Source>>,
    pub tracer: Option<Tracer>,
}

pub struct Rerun {
    /// The game after all the inputs, or where it was stopped.
    pub session: Session,
    /// Every message that the game produced.
    pub messages: Vec<String>,
    pub difference: Option<Difference>,
    pub notes: Vec<String>,
    /// The index of the recorded turn after which `until` stopped the rerun.
    pub stop: Option<usize>,
    pub tracer: Option<Tracer>,
}

pub fn rerun(
    home: &Home,
    recording: &Recording,
    RerunOptions { mods, until, mut tracer }: RerunOptions,
) -> Result<Rerun, Problems> {
    let mut notes = Vec::new();
    let mut session = Session::anonymous(setup_of(home, recording, &mods, &mut notes)?)?;
    let mut messages = session.handle(Request::Begin).messages;
    let (mut now, mut difference, mut stop) = (Frame::blank(), None, None);
    for (index, recorded) in recording.frames().enumerate() {
        let refusal = session.feed(&recorded.input, index, &mut |session, request, response| {
            messages.extend(response.all_messages().cloned());
            if let Some(tracer) = &mut tracer {
                tracer.note(session, request, &response);
            }
        })?;
        let details = match (refusal, session.recording().turns.get(index)) {
            _ if difference.is_some() => Vec::new(),
            (Some(reason), _) => vec![reason],
            (None, None) => vec!["the game is already over".into()],
            (None, Some(line)) if now.step(line) && now.input == recorded.input => {
                session.compare(&recorded, &now)
            }
            (None, Some(_)) => vec![format!("what comes now is {}", now.input)],
        };
        if !details.is_empty() {
            difference = Some(Difference { index, recorded, now: now.clone(), details });
        }
        if until.as_ref().map_or(Ok(false), |until| holds(&session, until))? {
            stop = Some(index);
            break;
        }
    }
    Ok(Rerun { session, messages, difference, notes, stop, tracer })
}

fn holds(session: &Session, condition: &Arc<Source>) -> Result<bool, Problem> {
    let answer = session.evaluate(condition)?;
    if answer.text.is_none() {
        let problem = Problem::new("this is a statement, so it is never true").in_file(&condition.name);
        return Err(problem.fix("to compare, write `==`"));
    }
    Ok(answer.is_true())
}

fn setup_of(
    home: &Home,
    recording: &Recording,
    mods: &[String],
    notes: &mut Vec<String>,
) -> Result<Setup, Problems> {
    let Recording { target: id, game, file, .. } = recording;
    let playlist = match (Playlist::with_id(home, id), file) {
        (Err(_), Some(text)) => {
            notes.push("The level's file has gone. Its copy in the recording has no campaign's mods.".into());
            Playlist::of_level(home, id, Level::parse(&Source::new(id, None, text)), game)?
        }
        (found, _) => found?,
    };
    let setup = Setup::new(home, playlist, mods, None, recording.level)?;
    let mut mods = Vec::new();
    for reference in &recording.mods {
        match reread_mod(home, reference) {
            Some(source) => mods.push(source?),
            None => notes.push(format!("The recording was made with the mod {reference}, which has gone.")),
        }
    }
    mods.extend(setup.mods.clone());
    Setup { seeds: recording.seeds, settings: recording.params.clone(), ..setup }.with_mods(mods)
}
