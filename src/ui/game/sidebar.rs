//! Beside the board: the status, who is about, and the inspector.

use std::cmp::Reverse;

use super::Desk;
use crate::report::words::{printable, shortened};
use crate::ui::canvas::{ACCENT, BOLD, Canvas, FAINT, PLAIN, ink, width_of};
use crate::ui::keys::cycled;
use crate::ui::prose::{self, Account, fitted};
use crate::view::{Color, Status, Thing};
use crate::world::EntityId;

/// The most columns for the label of a status line, or for a name.
const MAX_LABEL_WIDTH: i32 = 14;

impl Desk {
    /// Returns the first row below it.
    pub(super) fn draw_status(&self, canvas: &mut Canvas<'_>) -> i32 {
        let session = &self.seat.session;
        let turn = self
            .cleared
            .as_ref()
            .map_or_else(|| prose::turn_count(session), |cleared| cleared.turns.to_string());
        let own = |label: &str, value: String| Status { label: label.into(), value, color: Color::Plain };
        let lines =
            [own("Level", self.level_number().to_string()), own("Score", session.score().to_string())];
        let all = || lines.iter().chain(&self.scene.status);
        let label_width = all().map(|line| width_of(&line.label)).max().unwrap_or(0).min(MAX_LABEL_WIDTH);
        let (indent, mut y) = (label_width + 1, 0);
        for Status { label, value, color } in all() {
            canvas.put(0, y, &fitted(label, label_width as usize), FAINT);
            y = canvas.rest(indent, 0).paragraph(y, value, BOLD.patch(ink(*color)));
        }
        let x = canvas.put(indent + width_of(&lines[0].value) + 3, 0, "Turn ", FAINT);
        canvas.put(x, 0, &turn, BOLD);
        y
    }

    /// Everyone but the player. If they do not all fit, the nearest. Returns the rows used.
    pub(super) fn draw_cast(&mut self, canvas: &mut Canvas<'_>) -> i32 {
        let mut cast: Vec<&Thing> = self.scene.others().collect();
        let left_out = if cast.len() as i32 > canvas.height {
            cast.len() - (canvas.height - 1).max(0) as usize
        } else {
            0
        };
        cast.sort_by_key(|thing| {
            thing.cell.zip(self.scene.player_cell()).map(|(there, here)| there.distance(here))
        });
        cast.truncate(cast.len() - left_out);
        cast.sort_by_key(|thing| (Reverse(thing.layer), &thing.name, thing.id));
        let name_width =
            cast.iter().map(|thing| width_of(&thing.name)).max().unwrap_or(0).min(MAX_LABEL_WIDTH);
        for (thing, y) in cast.iter().zip(0..) {
            canvas.put(0, y, &self.face(thing), BOLD.patch(ink(thing.color)));
            let x = canvas.put(3, y, &fitted(&thing.name, name_width as usize), PLAIN);
            let location = thing.cell.map(|cell| format!("{cell} ")).unwrap_or_default();
            let x = canvas.put(x + 1, y, &format!("{location:<4}"), FAINT);
            canvas.put(x, y, &thing.note, ink(thing.color));
            self.clickable.add(canvas.on_screen(0, y, canvas.width, 1), thing.id);
        }
        if left_out > 0 {
            canvas.put(3, cast.len() as i32, &format!("and {left_out} more; L lists all"), FAINT);
        }
        cast.len() as i32 + i32::from(left_out > 0)
    }

    /// Goes through the cast, those that act before those that lie about, and the player last.
    pub(super) fn inspect_next(&mut self, step: isize) {
        let mut cast: Vec<&Thing> = self.scene.notable().collect();
        cast.sort_by_key(|thing| (Some(thing.id) == self.scene.player, Reverse(thing.layer), &thing.name));
        let place = cast.iter().position(|thing| Some(thing.id) == self.inspected);
        let next = place.map_or(cycled(0, step.min(0), cast.len()), |place| cycled(place, step, cast.len()));
        self.inspected = cast.get(next).map(|thing| thing.id);
    }

    /// An entity's last turn and its fields. Returns the first row below them.
    pub(super) fn draw_inspector(&self, canvas: &mut Canvas<'_>, id: EntityId) -> i32 {
        let world = self.seat.session.play.rules.world();
        let (Some(thing), Ok(entity)) = (self.scene.thing(id), world.entity(id)) else {
            return canvas.paragraph(0, "It has gone. Tab shows the next, and Esc closes.", FAINT);
        };
        let kind = &world.kinds[entity.kind];
        let x = canvas.put(0, 0, &thing.name, ACCENT);
        let place = thing.cell.map_or("held".into(), |cell| format!("at {cell}"));
        canvas.put(x + 1, 0, &format!("{} #{id} {place}", kind.name), FAINT);

        let Account { did, reason, origin } = Account::of(id, &self.seat.session.events);
        let mut y = 1;
        for (label, text) in [("Did", Some(did)), ("Why", reason), ("Line", origin)] {
            if let Some(text) = text {
                canvas.put(0, y, label, FAINT);
                y = canvas.rest(5, 0).paragraph(y, &printable(&text), BOLD);
            }
        }
        canvas.rule(y);
        y += 1;
        for (name, value) in kind.field_names().zip(&entity.fields) {
            let value = shortened(&world.state().export_field(value).to_string(), 120);
            y = canvas.paragraph(y, &printable(&format!("{name} = {value}")), PLAIN);
        }
        y
    }
}
