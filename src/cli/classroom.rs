//! What a teacher sees: each pupil's progress in each level of a game of programs.

use serde_json::{Value, json};

use super::spreadsheet::text;
use crate::files::Home;
use crate::level::Playlist;
use crate::report::Problem;
use crate::report::words::{counted, printable, suggestion};
use crate::session::{LevelProgress, Progress};
use crate::storage::{Access, Name, OpenError, Profile, players};
use crate::view::fitted;

const NAME_COLUMNS: usize = 14;

pub struct Class<'a> {
    playlist: &'a Playlist,
    pupils: Vec<Pupil>,
}

struct Pupil {
    name: Name,
    levels: Vec<LevelProgress>,
    stars: i64,
}

impl Pupil {
    fn hints(&self) -> u32 {
        self.levels.iter().map(LevelProgress::hints_taken).fold(0, u32::saturating_add)
    }

    /// The number of the first level that the pupil is stuck on.
    fn stuck_on(&self) -> Option<usize> {
        self.levels.iter().position(LevelProgress::is_stuck).map(|index| index + 1)
    }
}

fn progress_of(home: &Home, name: &Name, playlist: &Playlist) -> Result<Progress, OpenError> {
    let mut profile = Profile::open(home, name, Access::Read)?;
    profile.open_game(&playlist.id)?;
    Ok(profile.games().progress(&playlist.id))
}

impl<'a> Class<'a> {
    /// Loads the progress of every pupil who has started the playlist, or of `only`. An unreadable save is returned as
    /// a problem, and the other pupils still load.
    pub fn read(
        home: &Home,
        playlist: &'a Playlist,
        only: Option<&Name>,
    ) -> Result<(Self, Vec<Problem>), Problem> {
        let (mut names, mut pupils, mut problems) = (players(home), Vec::new(), Vec::new());
        if let Some(name) = only.filter(|name| !names.contains(name)) {
            let fix = suggestion(name.typed(), names.iter().map(Name::typed));
            return Err(Problem::new(format!("nobody called {name} has played here")).fix(fix));
        }
        names.retain(|name| only.is_none_or(|only| only == name));
        names.sort_by_key(|name| name.typed().to_lowercase());
        for name in names {
            match progress_of(home, &name, playlist) {
                Ok(progress) if progress.is_empty() => {}
                Ok(progress) => {
                    let levels = playlist.levels().map(|level| progress.of(&level.stem)).collect();
                    pupils.push(Pupil { name, levels, stars: progress.points() });
                }
                Err(unopened) => problems.push(*unopened.problem),
            }
        }
        Ok((Self { playlist, pupils }, problems))
    }

    fn heading(&self) -> String {
        printable(&format!("{}: {}", self.playlist.title, counted(self.pupils.len(), "pupil")))
    }

    pub fn grid(&self) -> Vec<String> {
        let row = |name: &str, cells: Vec<String>, last: &str| {
            let cells: String = cells.iter().map(|cell| format!(" {cell:>4}")).collect();
            format!("{}{cells}  {last}", fitted(name, NAME_COLUMNS))
        };
        let cell = |level: &LevelProgress| match level {
            LevelProgress { cleared: false, tries: 0, .. } => ".".into(),
            LevelProgress { cleared: false, tries, .. } => format!("-/{tries}"),
            LevelProgress { points, tries: 0, .. } => format!("{points}/?"),
            LevelProgress { points, tries, .. } => format!("{points}/{tries}"),
        };
        let cell = |level: &LevelProgress| {
            format!("{}{}", if level.hints_taken() > 0 { "h" } else { "" }, cell(level))
        };
        let numbers = (1..=self.playlist.level_count()).map(|number| number.to_string()).collect();
        let mut lines = vec![self.heading(), row("Level", numbers, "Stars")];
        for pupil in &self.pupils {
            let stuck = pupil.stuck_on().map(|number| format!("  stuck: {number}")).unwrap_or_default();
            let cells = pupil.levels.iter().map(cell).collect();
            lines.push(row(&pupil.name.to_string(), cells, &format!("{:>3}{stuck}", pupil.stars)));
        }
        lines.push("\nEach level shows stars/tries, after h if a hint was taken.\nAdd --name NAME for a pupil's programs.".into());
        lines
    }

    pub fn programs(&self) -> Vec<String> {
        let mut lines = vec![self.heading()];
        for pupil in &self.pupils {
            lines.push(format!("{}, {}", pupil.name, counted(pupil.stars.max(0) as usize, "star")));
            let levels = (1..).zip(self.playlist.levels().zip(&pupil.levels));
            for (number, (level, done)) in levels.filter(|(_, (_, done))| **done != LevelProgress::default())
            {
                let result = match done {
                    _ if done.cleared => counted(done.points.max(0) as usize, "star"),
                    _ if done.is_stuck() => "stuck".into(),
                    _ => "not yet won".into(),
                };
                let if_any =
                    |what, count| if count > 0 { format!(", {what}: {count}") } else { String::new() };
                let (tries, hints) = (if_any("tries", done.tries), if_any("hints", done.hints_taken()));
                lines.push(printable(&format!("{number:>2}. {}: {result}{tries}{hints}", level.name)));
                lines.push(printable(&format!("    {}", done.program)));
            }
        }
        lines
    }

    pub fn records(&self) -> Vec<Vec<String>> {
        let of_level = |number| ["stars", "tries", "program"].map(|what| format!("Level {number} {what}"));
        let heading = ["Name", "Stars", "Stuck on"].map(String::from).into_iter();
        let numbers = 1..=self.playlist.level_count();
        let hints =
            ["Hints".into()].into_iter().chain(numbers.clone().map(|number| format!("Level {number} hints")));
        let mut records = vec![heading.chain(numbers.flat_map(of_level)).chain(hints).collect()];
        let optional = |number: Option<i64>| number.map(|number| number.to_string()).unwrap_or_default();
        for pupil in &self.pupils {
            let stuck = optional(pupil.stuck_on().map(|number| number as i64));
            let mut record = vec![text(pupil.name.typed()), pupil.stars.to_string(), stuck];
            for LevelProgress { cleared, points, tries, program, .. } in &pupil.levels {
                let tries = (*tries > 0).then_some((*tries).into());
                record.extend([optional(cleared.then_some(*points)), optional(tries), text(program)]);
            }
            let hints =
                [pupil.hints()].into_iter().chain(pupil.levels.iter().map(LevelProgress::hints_taken));
            record.extend(hints.map(|count| count.to_string()));
            records.push(record);
        }
        records
    }

    pub fn json(&self) -> Value {
        let level = |level: &LevelProgress| {
            let (LevelProgress { cleared, points, tries, program, .. }, hints) = (level, level.hints_taken());
            json!({ "cleared": cleared, "stars": points, "tries": tries, "program": program, "hints": hints })
        };
        let pupil = |pupil: &Pupil| {
            let levels: Vec<Value> = pupil.levels.iter().map(level).collect();
            json!({ "name": pupil.name.typed(), "stars": pupil.stars, "stuckOn": pupil.stuck_on(), "levels": levels })
        };
        json!({ "target": self.playlist.id, "pupils": self.pupils.iter().map(pupil).collect::<Vec<_>>() })
    }
}
