//! The sidebar: the status, the list of entities, and the inspector. Each removes the rows it uses from `area`.

use std::cmp::Reverse;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::Model;
use crate::level::Element;
use crate::report::words::{listed, printable, shortened};
use crate::ui::style::{ACCENT, BOLD, FAINT, PLAIN, ink};
use crate::ui::widgets::{beside_label, line, rule, width_of, wrapped, write};
use crate::view::{Account, Color, Details, Forecast, Status, Thing, fitted};
use crate::world::EntityId;

/// The most columns for the label of a status line, or for a name.
const MAX_LABEL_WIDTH: u16 = 14;
/// With fewer rows than this, a list of entities that does not fit is reduced to the actors.
const MIN_CAST_ROWS: usize = 5;
const MAX_LEGEND_ENTRIES: usize = 4;
/// Below this many columns, the turn gets a line of its own, and a long value goes under its label.
const NARROW: u16 = 20;

impl Model {
    pub(super) fn draw_status(&self, area: &mut Rect, buffer: &mut Buffer) {
        let view = &self.view;
        let own = |label: &str, value: String| Status { label: label.into(), value, color: Color::Plain };
        let is_narrow = area.width < NARROW;
        let limit = view.turn_limit.map(|limit| format!(" of {limit}")).unwrap_or_default();
        let shows = |element| view.game.shows(element);
        let is_turn_beside_level = !is_narrow && shows(Element::Level);
        let turn = [
            Some(own("Turn", format!("{}{limit}", view.turn))),
            view.turn_par.map(|par| own("Par", par.to_string())),
        ];
        let turn: Vec<Status> =
            turn.into_iter().flatten().filter(|_| shows(Element::Turn) && !is_turn_beside_level).collect();
        let level = shows(Element::Level).then(|| own("Level", view.number.to_string()));
        let score = shows(Element::Score).then(|| own("Score", view.score.to_string()));
        let all = || level.iter().chain(&turn).chain(&score).chain(&view.scene.status);
        let indent = all().map(|line| width_of(&line.label)).max().unwrap_or(0).min(MAX_LABEL_WIDTH);
        let wrap = |Status { label, value, color }: &Status| {
            let style = BOLD.patch(ink(*color));
            if !is_narrow {
                beside_label(label, indent, value, area.width, style)
            } else if width_of(label) + width_of(value) < area.width {
                beside_label(label, width_of(label), value, area.width, style)
            } else {
                [vec![line([(label, FAINT)])], beside_label("", 0, value, area.width, style)].concat()
            }
        };
        let mut lines: Vec<Line<'_>> = all().flat_map(wrap).collect();
        // The level's number and the score have no bearing on the next move, so they give way to what has.
        let Forecast { harmful, pushes, .. } = &view.scene.forecast;
        if is_narrow && lines.len() + harmful.len() + pushes.len() > area.height.into() {
            lines = turn.iter().chain(&view.scene.status).flat_map(wrap).collect();
        }
        if is_turn_beside_level && shows(Element::Turn) {
            lines[0].extend(line([("   Turn ", FAINT), (&view.turn_count(), BOLD)]));
        }
        write(lines, area, buffer);
    }

    /// Draws the legend of the overlay, and what the forecast knows of commands that have no cell to mark.
    pub(super) fn draw_legend(&self, area: &mut Rect, buffer: &mut Buffer) {
        let scene = &self.view.scene;
        let harmful = (!scene.forecast.harmful.is_empty())
            .then(|| ('x', format!("{}: costs a life", listed(&scene.forecast.harmful)), Color::Red));
        let pushes = scene.forecast.pushes.iter().filter_map(|(command, id, to)| {
            Some((scene.thing(*id)?.token, format!("{command}: to {to}"), Color::Plain))
        });
        let paints = scene.overlay.legend(|cell| scene.is_visible(cell));
        let paints = paints.map(|paint| {
            (paint.token.unwrap_or(' '), paint.note.clone(), paint.background.unwrap_or_default())
        });
        let entries = harmful
            .into_iter()
            .chain(pushes)
            .chain(paints)
            .filter(|_| self.shows_threats)
            .take(MAX_LEGEND_ENTRIES);
        for (sign, note, color) in entries {
            let lines = beside_label(&sign.to_string(), 1, &note, area.width, ink(color));
            if lines.len() <= area.height.into() {
                write(lines, area, buffer);
            }
        }
    }

    /// Lists the entities other than the player. If they do not all fit in `rows`, lists the nearest.
    pub(super) fn draw_cast(&mut self, rows: u16, area: &mut Rect, buffer: &mut Buffer) {
        let (scene, rows) = (&self.view.scene, usize::from(rows));
        let mut cast: Vec<&Thing> = scene.others().collect();
        if rows < MIN_CAST_ROWS && cast.len() > rows {
            cast.retain(|thing| thing.is_actor);
        }
        let left_out = if cast.len() > rows { cast.len() - rows.saturating_sub(1) } else { 0 };
        let distance = |thing: &Thing| {
            thing.cell.zip(scene.player_cell()).map(|(there, here)| there.steps_to(here, scene.has_diagonals))
        };
        cast.sort_by_key(|thing| distance(thing));
        cast.truncate(cast.len() - left_out);
        cast.sort_by_key(|thing| (Reverse(thing.layer), &thing.name, thing.id));
        let name_width =
            cast.iter().map(|thing| width_of(&thing.name)).max().unwrap_or(0).min(MAX_LABEL_WIDTH);
        self.clickable.extend(area.rows().zip(cast.iter().map(|thing| thing.id)));
        // If space is short, drop the locations and keep the notes: the board already shows where each entity is.
        let has_room = cast.iter().all(|thing| 3 + name_width + 5 + width_of(&thing.note) <= area.width);
        let entry = |thing: &&Thing| {
            let location = thing.cell.filter(|_| has_room).map(|cell| format!("{:<4}", format!("{cell} ")));
            line([
                (fitted(&self.painter().face(thing), 3), BOLD.patch(ink(thing.color))),
                (fitted(&thing.name, name_width.into()), PLAIN),
                (format!(" {}", location.unwrap_or_default()), FAINT),
                (thing.note.clone(), ink(thing.color)),
            ])
        };
        let more = (left_out > 0 && rows > 0)
            .then(|| line([(format!("   and {left_out} more; L lists all"), FAINT)]));
        write(cast.iter().map(entry).chain(more), area, buffer);
    }

    /// An entity's last turn and its fields.
    pub(super) fn draw_inspector(&self, id: EntityId, area: &mut Rect, buffer: &mut Buffer) {
        let Some((thing, Details { kind, fields })) =
            self.view.scene.thing(id).zip(self.session().details(id))
        else {
            let gone = "It has gone. Tab shows the next, and Esc closes.";
            return write(wrapped(gone, area.width, FAINT), area, buffer);
        };
        let place = thing.cell.map_or("held".into(), |cell| format!("at {cell}"));
        let mut lines = vec![line([(&thing.name, ACCENT), (&format!(" {kind} #{id} {place}"), FAINT)])];
        let Account { did, reason, origin } = Account::of(id, &self.view.events);
        for (label, text) in [("Did", Some(did)), ("Why", reason), ("Line", origin)] {
            lines.extend(
                text.iter().flat_map(|text| beside_label(label, 4, &printable(text), area.width, BOLD)),
            );
        }
        lines.push(rule(area.width));
        for (name, value) in fields {
            let text = printable(&format!("{name} = {}", shortened(&value.to_string(), 120)));
            lines.extend(wrapped(&text, area.width, PLAIN));
        }
        write(lines, area, buffer);
    }
}
