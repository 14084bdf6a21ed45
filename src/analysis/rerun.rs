//! Plays a recording's inputs under the rules as they are now, and finds the first turn that differs.

use crate::files::Home;
use crate::level::Target;
use crate::play::{
    Frame, Input, Palette, Played, Progress, Recording, Session, Setup, Vocabulary, reread_mod,
};
use crate::report::{Problems, Source};
use crate::view::Scene;

pub struct Rerun {
    /// The game after all the inputs.
    pub session: Session,
    pub difference: Option<Difference>,
    pub notes: Vec<String>,
}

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
    let mut session = Session::start(setup_of(home, recording, mods, &mut notes)?, Progress::default())?;
    let (mut now, mut difference) = (Frame::blank(), None);
    for (index, recorded) in recording.frames().enumerate() {
        let refusal = feed(&mut session, &recorded.input)?;
        if difference.is_some() {
            continue;
        }
        let details = match (refusal, session.recorder.recording.turns.get(index)) {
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
    Ok(Rerun { session, difference, notes })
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
    let is_same_level = now.facts.value("level") == session.play.number.to_string();
    let scene: Option<Scene> = is_same_level.then(|| session.play.rules.board());
    recorded.facts.differences(&now.facts, |id| Some(scene.as_ref()?.thing(id)?.name.clone()))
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
            Target::of_level(home, id, &Source::new(id, None, text), game)?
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
    Ok(Setup { seeds: recording.seeds, mods, ..setup })
}

/// Returns the reason if the input is no longer taken.
fn feed(session: &mut Session, input: &Input) -> Result<Option<String>, Problems> {
    match input {
        Input::Level | Input::Step(_) | Input::End => {}
        Input::Restart => session.restart()?,
        Input::Program(text) => match Palette::of(&session.play.rules).read(text) {
            Ok(program) => {
                session.run_program(program)?;
            }
            Err(reason) => return Ok(Some(reason)),
        },
        Input::Command(name) => {
            let Some(command) = Vocabulary::of(&session.play.rules).action(name) else {
                return Ok(Some(format!("there is no command `{name}` now")));
            };
            let said = session.messages.len();
            if matches!(session.command(command)?, Played::Nothing) {
                let why = session.messages[said..].join(" ");
                return Ok(Some(format!("the command is refused now. {why}")));
            }
        }
    }
    Ok(None)
}
