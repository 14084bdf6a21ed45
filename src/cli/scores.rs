//! `straycat scores`.

use serde_json::json;

use super::classroom::Class;
use super::common::{Done, parse_name, print_json};
use super::spreadsheet::{print_csv, text};
use crate::files::Home;
use crate::host::{print_error, print_line};
use crate::level::Playlist;
use crate::report::Problem;
use crate::report::words::printable;
use crate::session::Mode;
use crate::storage::{Entry, Name, tables};
use crate::ui::prose;
use crate::world::Outcome;

#[derive(clap::Args)]
pub struct Options {
    /// Only this game or campaign. For one of programs, such as runcat, a grid of pupils by levels
    target: Option<String>,
    /// Only this player. In a grid, with their last program for each level
    #[arg(long, value_parser = parse_name)]
    name: Option<Name>,
    /// Print every entry as JSON
    #[arg(long)]
    json: bool,
    /// Print it for a spreadsheet
    #[arg(long, conflicts_with = "json")]
    csv: bool,
}

pub fn run(home: &Home, options: &Options) -> Done {
    let playlist = options.target.as_ref().map(|target| Playlist::find(home, target)).transpose()?;
    let problems = match &playlist {
        Some(playlist) if Mode::of(&playlist.game).unlocks_levels => print_class(home, playlist, options)?,
        _ => print_tables(home, playlist.as_ref(), options),
    };
    problems.iter().for_each(print_error);
    Ok(problems.is_empty())
}

fn print_class(home: &Home, playlist: &Playlist, options: &Options) -> Result<Vec<Problem>, Problem> {
    let (class, problems) = Class::read(home, playlist, options.name.as_ref())?;
    match options {
        Options { json: true, .. } => print_json(&class.json()),
        Options { csv: true, .. } => print_csv(&class.records()),
        Options { name: Some(_), .. } => class.programs().iter().for_each(print_line),
        _ => class.grid().iter().for_each(print_line),
    }
    Ok(problems)
}

fn print_tables(home: &Home, playlist: Option<&Playlist>, options: &Options) -> Vec<Problem> {
    let (mut tables, problems) = tables(home);
    tables.retain(|id, table| {
        table.retain(|entry| options.name.as_ref().is_none_or(|name| *name == entry.name));
        !table.is_empty() && playlist.is_none_or(|playlist| playlist.id == *id)
    });
    let entries = tables.iter().flat_map(|(target, table)| table.iter().map(move |entry| (target, entry)));
    if options.json {
        let entry = |(target, Entry { name, rank, score, .. }): (&String, &Entry)| {
            let mut entry = json!({
                "target": target, "game": score.game, "rank": rank, "name": name.typed(), "score": score.score,
                "level": score.level, "cleared": score.cleared, "seed": score.seed.to_string(), "marks": score.marks,
                "edition": score.edition,
            });
            score.outcome.inspect(|outcome| entry["outcome"] = json!(outcome));
            entry
        };
        print_json(&json!({ "scores": entries.map(entry).collect::<Vec<_>>() }));
    } else if options.csv {
        let heading = ["Target", "Name", "Rank", "Score", "Level", "Cleared", "Marks", "Outcome", "Edition"];
        let mut records = vec![heading.map(text).to_vec()];
        for (target, Entry { name, rank, score, .. }) in entries {
            records.push(vec![
                text(target),
                text(name.typed()),
                rank.to_string(),
                score.score.to_string(),
                score.level.to_string(),
                score.cleared.to_string(),
                score.marks_in_words(),
                score.outcome.map_or("", Outcome::word).into(),
                score.edition.to_string(),
            ]);
        }
        print_csv(&records);
    } else if tables.is_empty() {
        print_line("There are no scores yet.");
    } else {
        for (target, table) in &tables {
            print_line(printable(&format!("{} ({target})", table[0].score.title)));
            for entry in table {
                print_line(format!("{}  {}", prose::score_line(entry, 24), entry.remarks()).trim_end());
            }
            print_line("");
        }
    }
    problems
}
