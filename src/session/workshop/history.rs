//! What one entity has done, up to the step that is shown.

use itertools::Itertools;

use super::Workshop;
use super::timeline::Timeline;
use crate::report::words::{first_few, shortened};
use crate::view::{Account, Details, Episode, Event, Sight, Window};
use crate::world::{Cell, Entity, EntityId};

const TURNS_TOLD: usize = 5;
const PATH_LENGTH: usize = 30;
const CELLS_TOLD: usize = 60;
/// The number of context lines shown on each side of the script line that chose the entity's action.
const NEIGHBORS: usize = 2;

impl Timeline {
    fn episode(&self, id: EntityId, step: usize) -> Episode {
        self.go_before(step);
        let (before, events) = (self.session.details(id), self.play(step));
        let account = Account::of(id, &events);
        let hook = |event: &Event| {
            if let Event::Hook(entity, hook) = event { (*entity == id).then(|| hook.clone()) } else { None }
        };
        let (input, moment) = &self.steps[step];
        Episode {
            turn: moment.checkpoint.tally.turn,
            input: input.to_string(),
            hooks: events.iter().filter_map(hook).unique().collect(),
            changes: before
                .zip(self.session.details(id))
                .map(|(before, after)| changes(&before, &after))
                .unwrap_or_default(),
            source: account
                .origin
                .as_deref()
                .and_then(|origin| self.lines_around(origin))
                .unwrap_or_default(),
            account,
        }
    }

    fn lines_around(&self, origin: &str) -> Option<Vec<(usize, String, bool)>> {
        let (file, line) = origin.rsplit_once(':')?;
        let (source, line) = (
            self.session.play.rules.book.texts.iter().find(|source| source.name == file)?,
            line.parse::<usize>().ok()?,
        );
        let near =
            (1usize..).zip(source.text.lines()).filter(|(number, _)| number.abs_diff(line) <= NEIGHBORS);
        Some(near.map(|(number, text)| (number, text.into(), number == line)).collect())
    }

    fn history_of(&self, id: EntityId, count: usize) -> Vec<Episode> {
        let is_there = |&step: &usize| {
            self.steps[step - 1..=step].iter().any(|(_, moment)| moment.checkpoint.entity(id).is_some())
        };
        let episodes =
            (1..=self.at).rev().take(count).filter(is_there).map(|step| self.episode(id, step)).collect();
        self.steps[self.at].1.restore(&self.session.play);
        episodes
    }

    fn path_of(&self, id: EntityId) -> Vec<Cell> {
        let steps = &self.steps[self.at.saturating_sub(PATH_LENGTH)..=self.at];
        steps.iter().filter_map(|(_, moment)| Entity::cell(moment.checkpoint.entity(id)?)).dedup().collect()
    }

    pub fn tell_history(&self, who: &str) -> String {
        let (session, scene) = (&self.session, self.session.view(Window::WHOLE).scene);
        let Some(thing) = scene.notable().chain(&scene.things).find(|thing| session.is_meant(thing, who))
        else {
            return session.nobody_called(who);
        };
        let mut lines = vec![format!("{}, #{}", thing.name, thing.id)];
        let history = self.history_of(thing.id, TURNS_TOLD);
        for episode in history.iter().rev() {
            lines.push(episode.summary());
            lines.extend(episode.details().iter().map(|(label, text)| format!("  {label}: {text}")));
        }
        lines.extend(
            history.iter().take(1).flat_map(Episode::source_lines).map(|(line, _)| format!("  {line}")),
        );
        let Sight { cells, is_painted } = session.play.rules.sight_of(thing.id);
        let sight = if is_painted { "Its sight" } else { "In its line of sight" };
        for (label, cells) in [("Its path", self.path_of(thing.id)), (sight, cells)] {
            lines.push(format!("{label}: {}.", first_few(cells.iter().map(Cell::to_string), CELLS_TOLD)));
        }
        lines.join("\n")
    }
}

fn changes(before: &Details, after: &Details) -> Vec<String> {
    let changed = before.fields.iter().zip(&after.fields).filter(|(old, new)| old != new);
    changed
        .map(|((name, old), (_, new))| {
            format!("{name} {} → {}", shortened(&old.to_string(), 40), shortened(&new.to_string(), 40))
        })
        .collect()
}

impl Workshop {
    /// An entity's recent turns (latest first), its recent path, and the cells it sees. `None` unless the game is
    /// rewound.
    pub fn past_of(&self, id: EntityId, turns: usize) -> Option<(Vec<Episode>, Vec<Cell>, Sight)> {
        let timeline = self.timeline.as_ref()?;
        Some((timeline.history_of(id, turns), timeline.path_of(id), timeline.session.play.rules.sight_of(id)))
    }
}
