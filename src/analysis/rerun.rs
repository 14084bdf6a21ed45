//! Plays a recording's inputs under the rules as they are now, and finds the first turn that differs.

use crate::files::Home;
use crate::level::Target;
use crate::play::{
    Frame, Input, Palette, Played, Progress, Recording, Session, Setup, Vocabulary, reread_mod,
};
use crate::report::{Problems, Source};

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
    let mut refusal = None;
    for (index, frame) in recording.frames().enumerate() {
        if let Some(reason) = feed(&mut session, &frame.input)? {
            refusal.get_or_insert((index, reason));
        }
    }

    let mut replayed = session.recording.frames();
    let mut last: Option<Frame> = None;
    let difference = recording.frames().enumerate().find_map(|(index, recorded)| {
        let refused = refusal.take_if(|(at, _)| *at == index).map(|(_, reason)| reason);
        let (now, details) = match refused.is_none().then(|| replayed.next()).flatten() {
            Some(now) if now.input != recorded.input => {
                (now.clone(), vec![format!("what comes now is {}", now.input)])
            }
            Some(now) => (now.clone(), recorded.facts.differences(&now.facts)),
            None => (last.clone()?, vec![refused.unwrap_or_else(|| "the game is already over".into())]),
        };
        last = Some(now.clone());
        (!details.is_empty()).then_some(Difference { index, recorded, now, details })
    });
    drop(replayed);
    Ok(Rerun { session, difference, notes })
}

fn setup_of(
    home: &Home,
    recording: &Recording,
    mods: &[String],
    notes: &mut Vec<String>,
) -> Result<Setup, Problems> {
    let target = Target::find(home, &recording.target).or_else(|problems| match &recording.file {
        Some(text) => Target::of_level(
            home,
            &recording.target,
            &Source::new(&recording.target, None, text),
            &recording.game,
        ),
        None => Err(problems),
    })?;
    let mut setup =
        Setup { seeds: recording.seeds, ..Setup::new(home, target, mods, None, recording.level)? };
    let mut recorded = Vec::new();
    for reference in &recording.mods {
        match reread_mod(home, reference) {
            Some(source) => recorded.push(source?),
            None => notes.push(format!("The recording was made with the mod {reference}, which has gone.")),
        }
    }
    setup.mods.splice(0..0, recorded);
    Ok(setup)
}

/// Gives the reason if the input is no longer taken.
fn feed(session: &mut Session, input: &Input) -> Result<Option<String>, Problems> {
    match input {
        Input::Level | Input::Step(_) | Input::End => {}
        Input::Restart => session.restart()?,
        Input::Program(text) => match Palette::of(&session.play.rules).read(text) {
            Ok(program) => drop(session.run_program(program)?),
            Err(reason) => return Ok(Some(reason)),
        },
        Input::Command(name) => {
            let Some(command) = Vocabulary::of(&session.play.rules).command(name) else {
                return Ok(Some(format!("there is no command `{name}` now")));
            };
            let said = session.messages.len();
            if matches!(session.command(command)?, Played::Nothing) {
                return Ok(Some(format!(
                    "the command is refused now. {}",
                    session.messages[said..].join(" ")
                )));
            }
        }
    }
    Ok(None)
}
