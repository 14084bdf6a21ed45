//! `straycat scores`.

use serde_json::json;

use super::common::print_json;
use crate::files::Home;
use crate::report::words::printable;
use crate::storage::{Entry, tables};
use crate::ui::{print_error, print_line, prose};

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
        print_json(&json!({ "scores": entries.collect::<Vec<_>>() }));
    } else if tables.is_empty() {
        print_line("There are no scores yet.");
    } else {
        for (target, table) in &tables {
            print_line(printable(&format!("{} ({target})", table[0].score.title)));
            for entry in table {
                print_line(format!("{}  {}", prose::score_line(entry, 24), entry.score.remarks()).trim_end());
            }
            print_line("");
        }
    }
    problems.iter().for_each(print_error);
    problems.is_empty()
}
