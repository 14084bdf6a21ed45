//! `straycat scores`.

use serde_json::json;

use super::common::tell_json;
use crate::files::Home;
use crate::report::words::printable;
use crate::storage::{Entry, tables};
use crate::ui::{complain, prose, tell};

#[derive(clap::Args)]
pub struct Options {
    /// Print every entry as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(home: &Home, options: &Options) -> bool {
    let (tables, problems) = tables(home);
    if options.json {
        let entry = |target: &str, Entry { name, rank, score }: &Entry| {
            json!({
                "target": target, "game": score.game, "rank": rank, "name": name.typed(), "score": score.score,
                "level": score.level, "cleared": score.cleared, "seed": score.seed.to_string(), "marks": score.marks,
            })
        };
        let entries =
            tables.iter().flat_map(|(target, table)| table.iter().map(|found| entry(target, found)));
        tell_json(&json!({ "scores": entries.collect::<Vec<_>>() }));
    } else if tables.is_empty() {
        tell("There are no scores yet.");
    } else {
        for (target, table) in &tables {
            tell(printable(&format!("{} ({target})", table[0].score.title)));
            for entry in table {
                tell(format!("{}  {}", prose::score_line(entry, 24), entry.score.remarks()).trim_end());
            }
            tell("");
        }
    }
    problems.iter().for_each(complain);
    problems.is_empty()
}
