//! `straycat replay`.

use std::path::{Path, PathBuf};

use serde_json::json;

use super::common::{Done, print_json};
use super::play::has_terminal;
use crate::analysis::rerun;
use crate::files::Home;
use crate::report::words::printable;
use crate::session::{Recording, Summary};
use crate::storage::{read_recording, write_export};
use crate::ui::{self, print_line, prose};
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
}

pub fn run(home: &Home, options: &Options, plain: bool) -> Done {
    let mut recording = read_recording(&options.file)?;
    follow_moved_campaign(&mut recording, &options.file);
    if let Some(path) = &options.cast {
        write_export(path, &ui::asciicast(&recording), "an asciicast", |old| {
            old.starts_with("{\"version\"")
        })?;
        if !options.json {
            print_line(printable(&format!("Wrote {}", path.display())));
            return Ok(true);
        }
    }
    let rerun = rerun(home, &recording, &options.mods);
    if options.json {
        let rerun = rerun?;
        let mut summary =
            json!(Summary::of(&rerun.session, &rerun.session.view(Window::WHOLE).scene, &rerun.messages));
        summary["difference"] = json!(rerun.difference.map(|difference| json!({
            "level": difference.recorded.facts.value("level").parse::<u32>().ok(),
            "turn": difference.recorded.turn,
            "details": difference.details,
            "recorded": difference.recorded.facts.rows(),
            "now": difference.now.facts.rows(),
        })));
        print_json(&summary);
    } else if has_terminal() && !plain && !options.plain {
        // What was recorded can be watched even when the rules no longer load.
        ui::watch(home, recording, rerun.as_ref().ok())?;
        rerun?;
    } else {
        print_line(prose::replay(&recording, rerun.as_ref().ok()));
        rerun?;
    }
    Ok(true)
}

/// A recording names a campaign by its full path, and may have been passed on in that folder or beside it.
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
