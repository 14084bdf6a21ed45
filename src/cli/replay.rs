//! `straycat replay`.

use std::path::{Path, PathBuf};

use serde_json::json;

use super::common::{Done, TraceArgs, detected_settings, print_json, print_trace};
use super::play::has_terminal;
use super::run::report;
use crate::analysis::{Rerun, RerunOptions, rerun};
use crate::files::Home;
use crate::host::{Host, load_settings, print_line};
use crate::report::words::printable;
use crate::report::{Problem, Problems, Source};
use crate::session::{Recording, Summary};
use crate::storage::{read_recording, write_export};
use crate::ui::{self, Screen, prose};
use crate::view::Window;

#[derive(clap::Args)]
pub struct Options {
    /// A recording, from saves/recordings/ or from `run --record`
    file: PathBuf,
    /// Play it again with this mod too, and name the first turn that differs
    #[arg(long = "mod", value_name = "MOD")]
    mods: Vec<String>,
    /// Print how it ends under the present rules, as one JSON object
    #[arg(long)]
    json: bool,
    /// Write it as an asciicast v2 recording
    #[arg(long, value_name = "FILE")]
    cast: Option<PathBuf>,
    /// Print how it ends as text, even in a terminal
    #[arg(long)]
    plain: bool,
    /// Stop after the first turn that makes this Lua true, as in "cat.lives < 9"
    #[arg(long, value_name = "EXPR", allow_hyphen_values = true)]
    until: Option<String>,
    /// Exit with 1 if the game comes out otherwise now
    #[arg(long)]
    check: bool,
    #[command(flatten)]
    trace: TraceArgs,
}

impl Options {
    pub fn recording(&self) -> Result<Recording, Problem> {
        let mut recording = read_recording(&self.file)?;
        follow_moved_campaign(&mut recording, &self.file);
        Ok(recording)
    }

    pub fn rerun(&self, home: &Home, recording: &Recording) -> Result<Rerun, Problems> {
        let until = self.until.as_ref().map(|lua| Source::new("--until", None, lua));
        rerun(home, recording, RerunOptions { mods: self.mods.clone(), until, tracer: self.trace.tracer() })
    }
}

pub fn run(home: &Home, options: &Options, plain: bool) -> Done {
    let recording = options.recording()?;
    if let Some(path) = &options.cast {
        write_export(path, &ui::asciicast(&recording), "an asciicast", ui::is_asciicast)?;
        if !options.json {
            print_line(printable(&format!("Wrote {}", path.display())));
            return Ok(true);
        }
    }
    let rerun = options.rerun(home, &recording);
    let is_told = plain || options.plain || options.check || options.trace.tracer().is_some();
    match &rerun {
        Ok(rerun) if options.json => print_summary(rerun),
        Err(_) if options.json || options.until.is_some() => {}
        Ok(Rerun { stop: None, .. }) if options.until.is_some() => {}
        // What was recorded can be watched even when the rules no longer load.
        _ if has_terminal() && !is_told => {
            let settings = load_settings(home, detected_settings())?;
            Host::new(home).run_screen(Screen::watch(recording, rerun.as_ref().ok(), settings))?;
        }
        Ok(rerun) => {
            print_trace(rerun.tracer.as_ref(), &rerun.session, None);
            if rerun.stop.is_some() {
                let view = rerun.session.view(Window::WHOLE);
                let when = format!("That is first true at turn {} of level {}.", view.turn, view.number);
                print_line(report(&view, vec![when]));
            } else {
                print_line(prose::replay(&recording, Some(rerun)));
            }
        }
        Err(_) => print_line(prose::replay(&recording, None)),
    }
    let Rerun { stop, difference, .. } = rerun?;
    if options.until.is_some() && stop.is_none() {
        return Err(Problem::new("no turn of this recording makes it true").in_file("--until").into());
    }
    Ok(!options.check || difference.is_none())
}

fn print_summary(Rerun { session, messages, difference, tracer, .. }: &Rerun) {
    let mut summary = json!(Summary::of(session, &session.view(Window::WHOLE).scene, messages));
    summary["difference"] = json!(difference.as_ref().map(|difference| json!({
        "level": difference.recorded.facts.value("level").parse::<u32>().ok(),
        "turn": difference.recorded.turn,
        "details": difference.details,
        "recorded": difference.recorded.facts.rows(),
        "now": difference.now.facts.rows(),
    })));
    print_trace(tracer.as_ref(), session, Some(&mut summary));
    print_json(&summary);
}

/// Finds a campaign that has moved. A recording stores the campaign's absolute path, so if that is missing, look for a
/// folder of the same name that contains the recording or is beside it.
fn follow_moved_campaign(recording: &mut Recording, file: &Path) {
    let old = Path::new(&recording.target);
    let is_lost_campaign = recording.file.is_none() && old.is_absolute() && !old.exists();
    let (true, Some(name), Ok(file)) = (is_lost_campaign, old.file_name(), file.canonicalize()) else {
        return;
    };
    let places = [file.with_file_name(name), file.parent().unwrap_or(&file).into()];
    if let Some(folder) = places.iter().find(|place| place.is_dir() && place.ends_with(name)) {
        recording.target = folder.to_string_lossy().into();
    }
}
