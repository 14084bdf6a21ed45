//! What one entity has done, up to the step that is shown.

use indexmap::IndexSet;

use super::state::Timeline;
use super::{Effect, Session};
use crate::report::words::{first_few, shortened};
use crate::view::{Account, Details, Episode, Event, Sight, Window};
use crate::world::{Cell, Entity, EntityId};

const TURNS_TOLD: usize = 5;
const PATH_LENGTH: usize = 30;
const CELLS_TOLD: usize = 60;
/// The lines that are shown on each side of the one that decided.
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
            hooks: events.iter().filter_map(hook).collect::<IndexSet<_>>().into_iter().collect(),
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
}

fn changes(before: &Details, after: &Details) -> Vec<String> {
    let changed = before.fields.iter().zip(&after.fields).filter(|(old, new)| old != new);
    changed
        .map(|((name, old), (_, new))| {
            format!("{name} {} → {}", shortened(&old.to_string(), 40), shortened(&new.to_string(), 40))
        })
        .collect()
}

/// All of these are empty unless the session is rewound.
impl Session {
    /// The latest first.
    pub fn history_of(&self, id: EntityId, count: usize) -> Vec<Episode> {
        let Some(timeline) = &self.timeline else { return Vec::new() };
        let is_there = |&step: &usize| {
            timeline.steps[step - 1..=step].iter().any(|(_, moment)| moment.checkpoint.entity(id).is_some())
        };
        let episodes = (1..=timeline.at)
            .rev()
            .take(count)
            .filter(is_there)
            .map(|step| timeline.episode(id, step))
            .collect();
        timeline.steps[timeline.at].1.restore(&timeline.session.play);
        episodes
    }

    /// The cells that it has lately been on, in order.
    pub fn path_of(&self, id: EntityId) -> Vec<Cell> {
        let steps = self
            .timeline
            .iter()
            .flat_map(|timeline| &timeline.steps[timeline.at.saturating_sub(PATH_LENGTH)..=timeline.at]);
        let mut path: Vec<Cell> =
            steps.filter_map(|(_, moment)| Entity::cell(moment.checkpoint.entity(id)?)).collect();
        path.dedup();
        path
    }

    pub fn sight_of(&self, id: EntityId) -> Sight {
        self.timeline.as_ref().map(|timeline| timeline.session.play.rules.sight_of(id)).unwrap_or_default()
    }

    pub(super) fn tell_history(&mut self, who: &str) -> Effect {
        let scene = self.view(Window::WHOLE).scene;
        let Some(thing) = scene.notable().chain(&scene.things).find(|thing| self.is_meant(thing, who)) else {
            return self.answer(&self.nobody_called(who));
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
        let Sight { cells, is_painted } = self.sight_of(thing.id);
        let sight = if is_painted { "Its sight" } else { "In its line of sight" };
        for (label, cells) in [("Its path", self.path_of(thing.id)), (sight, cells)] {
            lines.push(format!("{label}: {}.", first_few(cells.iter().map(Cell::to_string), CELLS_TOLD)));
        }
        self.answer(&lines.join("\n"))
    }
}
