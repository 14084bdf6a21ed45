//! Plays a recording's inputs under the rules as they are now, and finds the first turn that differs.

use crate::files::Home;
use crate::level::{Level, Target};
use crate::play::{Frame, Input, Recording, Request, Setup, reread_mod};
use crate::report::{Problems, Source};
use crate::session::{Effect, Response, Session};
use crate::view::Window;

pub struct Rerun {
    /// The game after all the inputs.
    pub session: Session,
    /// All that it has said.
    pub messages: Vec<String>,
    pub difference: Option<Difference>,
    pub notes: Vec<String>,
}

#[derive(Clone)]
pub struct Difference {
    /// Its place among the recording's frames.
    pub index: usize,
    pub recorded: Frame,
    pub now: Frame,
    pub details: Vec<String>,
}

impl Difference {
    pub fn headline(&self) -> String {
        let Frame { input, turn, facts, .. } = &self.recorded;
        format!("The first turn that differs is turn {turn} of level {}: {input}", facts.value("level"))
    }
}

/// `mods` load after those that the recording was made with.
pub fn rerun(home: &Home, recording: &Recording, mods: &[String]) -> Result<Rerun, Problems> {
    let mut notes = Vec::new();
    let mut session = Session::anonymous(setup_of(home, recording, mods, &mut notes)?)?;
    let mut messages = session.handle(Request::Begin).messages;
    let (mut now, mut difference) = (Frame::blank(), None);
    for (index, recorded) in recording.frames().enumerate() {
        let refusal = feed(&mut session, &recorded.input, &mut messages)?;
        if difference.is_some() {
            continue;
        }
        let details = match (refusal, session.recording().turns.get(index)) {
            (Some(reason), _) => vec![reason],
            (None, None) => vec!["the game is already over".into()],
            (None, Some(line)) => {
                now.step(line);
                compare(&recorded, &now, &session)
            }
        };
        if !details.is_empty() {
            difference = Some(Difference { index, recorded, now: now.clone(), details });
        }
    }
    Ok(Rerun { session, messages, difference, notes })
}

/// How the present frame differs from the recorded one, in a few words each.
fn compare(recorded: &Frame, now: &Frame, session: &Session) -> Vec<String> {
    if now.input != recorded.input {
        return vec![format!("what comes now is {}", now.input)];
    }
    if now.facts == recorded.facts {
        return Vec::new();
    }
    // After a win the session has moved on, and its entities are those of another level.
    let view =
        Some(session.view(Window::WHOLE)).filter(|view| now.facts.value("level") == view.number.to_string());
    recorded.facts.differences(&now.facts, |id| Some(view.as_ref()?.scene.thing(id)?.name.clone()))
}

fn setup_of(
    home: &Home,
    recording: &Recording,
    mods: &[String],
    notes: &mut Vec<String>,
) -> Result<Setup, Problems> {
    let Recording { target: id, game, file, .. } = recording;
    let target = match (Target::find(home, id), file) {
        (Err(_), Some(text)) => {
            notes.push("The level's file has gone. Its copy in the recording has no campaign's mods.".into());
            Target::of_level(home, id, Level::parse(&Source::new(id, None, text)), game)?
        }
        (found, _) => found?,
    };
    let setup = Setup::new(home, target, mods, None, recording.level)?;
    let mut mods = Vec::new();
    for reference in &recording.mods {
        match reread_mod(home, reference) {
            Some(source) => mods.push(source?),
            None => notes.push(format!("The recording was made with the mod {reference}, which has gone.")),
        }
    }
    mods.extend(setup.mods);
    Ok(Setup { seeds: recording.seeds, mods, settings: recording.params.clone(), ..setup })
}

/// Returns the reason if the input is no longer taken.
fn feed(session: &mut Session, input: &Input, said: &mut Vec<String>) -> Result<Option<String>, Problems> {
    let (mut refusal, mut fault) = (None, None);
    let mut take = |response: Response| {
        said.extend(response.all_messages().cloned());
        if let (Input::Command(_), Effect::Refused | Effect::Ignored | Effect::Nothing) =
            (input, response.effect)
        {
            refusal = Some(format!("the command is refused now. {}", response.messages.join(" ")));
        }
        fault = response.problems;
    };
    match input {
        Input::Level | Input::Step(_) | Input::End => {}
        Input::Restart => take(session.handle(Request::Restart)),
        Input::Program(text) => {
            if let Err(problem) = session.play_text(text, &mut |_, _, response| take(response)) {
                return Ok(Some(problem.message));
            }
        }
        Input::Command(name) => match session.vocabulary().read(name) {
            Some(action) => take(session.handle(Request::Act(action))),
            None => return Ok(Some(format!("there is no command `{name}` now"))),
        },
    }
    fault.map_or(Ok(refusal), Err)
}
