//! How the opening screen looks.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::text::Line;

use super::Opening;
use crate::level::{Element, Offer, Playlist};
use crate::report::words::{counted, listed, printable};
use crate::ui::prose::score_line;
use crate::ui::style::{ACCENT, BOLD, FAINT, PLAIN, ink};
use crate::ui::widgets::{
    inset, key_bar, line, menu, take_columns, take_last_rows, take_rows, width_of, wrapped, write,
};
use crate::view::{Color, fitted};

const TITLE: [&str; 3] = [
    "▄▀▀▀ ▀▀█▀▀ █▀▀▄ ▄▀▀▄ █  █   ▄▀▀▀ ▄▀▀▄ ▀▀█▀▀",
    " ▀▀▄   █   █▄▄▀ █▄▄█ ▀▄▄█   █    █▄▄█   █  ",
    "▄▄▄▀   █   █  █ █  █ ▄▄▄▀   ▀▄▄▄ █  █   █  ",
];
const ASCII_TITLE: [&str; 3] = [
    " __ ___  __    _          __   _  ___",
    "(_   |  |__)  /_\\  \\_/   /    /_\\  | ",
    "__)  |  |  \\ /   \\  |    \\__ /   \\ | ",
];
const COLUMN: u16 = 36;

impl Opening {
    pub(super) fn draw_page(&mut self, mut page: Rect, buffer: &mut Buffer) -> Option<Position> {
        let target = self.target();
        // Omit the banner in a short window, to leave room for the menu.
        if page.height >= 20 {
            self.draw_banner(target.as_ref(), take_rows(&mut page, 8), buffer);
        }
        key_bar(self.key_labels(), &mut page, buffer);
        if let Some(target) = &target {
            self.draw_target(target, inset(page, COLUMN + 5, 0), buffer);
        }
        let mut left = take_columns(&mut inset(page, 2, 0), COLUMN);
        take_last_rows(&mut left, 1);
        if self.lobby.player.is_some() {
            self.draw_offers(left, buffer)
        } else {
            self.draw_name(left, buffer)
        }
    }

    fn draw_banner(&self, playlist: Option<&Playlist>, area: Rect, buffer: &mut Buffer) {
        let title = if self.settings.is_ascii { ASCII_TITLE } else { TITLE };
        write(title.map(|row| line([(row, ink(Color::Orange))])), &mut inset(area, 2, 2), buffer);
        let art = playlist.map_or("", |playlist| &playlist.game.art);
        write(art.lines().take(5).map(|row| line([(row, PLAIN)])), &mut inset(area, 51, 1), buffer);
        write([line([("|^".repeat(39), ink(Color::Brown))])], &mut inset(area, 0, 6), buffer);
    }

    fn draw_name(&mut self, mut area: Rect, buffer: &mut Buffer) -> Option<Position> {
        let field = take_rows(&mut inset(area, 2, 2), 1);
        let blank = format!("> {}{}", " ".repeat(width_of(self.name.text()).into()), "_".repeat(24));
        let offer = if self.lobby.players.is_empty() { "" } else { "Or pick yours with the arrows:" };
        let rows = [
            ("Welcome! What is your name?", BOLD),
            ("", PLAIN),
            (&blank[..26], FAINT),
            ("", PLAIN),
            (offer, FAINT),
        ];
        write(rows.map(|row| line([row])), &mut area, buffer);
        let names = self.lobby.players.iter().map(|name| (name.to_string(), PLAIN)).collect();
        self.clickable = menu(names, self.picked, area, buffer);
        self.name.draw(field, buffer)
    }

    fn draw_offers(&mut self, mut area: Rect, buffer: &mut Buffer) -> Option<Position> {
        let name = self.lobby.player.as_ref()?;
        let question = format!("What will it be, {}?", fitted(&name.to_string(), 17).trim_end());
        write([line([(question, BOLD)]), Line::default()], &mut area, buffer);
        let item = |&index: &usize| {
            let offer = &self.offers[index];
            let is_saved = self.lobby.games.saved_game(&offer.name).is_some() && !offer.is_daily;
            let line = format!("{} {:5}", fitted(&label(offer), 27), if is_saved { "saved" } else { "" });
            (line, if offer.is_first { BOLD } else { PLAIN })
        };
        let shown = self.shown_offers();
        let selected = shown.iter().position(|&index| index == self.selected);
        self.clickable = menu(shown.iter().map(item).collect(), selected, area, buffer);
        None
    }

    pub(super) fn key_labels(&self) -> &'static [(&'static str, &'static str)] {
        match self.lobby.player {
            Some(_) => &[
                ("↑↓←→", "choose"),
                ("Enter", "play"),
                ("?", "help"),
                ("M", "mods"),
                ("E", "edit"),
                ("Esc", "another name"),
                ("X", "exit"),
            ],
            None if self.lobby.players.is_empty() => {
                &[("←→", "other games"), ("Enter", "go on"), ("Ctrl-C", "exit")]
            }
            None => &[("↑↓", "pick a name"), ("←→", "other games"), ("Enter", "go on"), ("Ctrl-C", "exit")],
        }
    }

    fn draw_target(&self, playlist: &Playlist, mut area: Rect, buffer: &mut Buffer) {
        write([line([(&playlist.title, ACCENT)])], &mut area, buffer);
        write(wrapped(&printable(&blurb(playlist)), area.width, PLAIN), &mut take_rows(&mut area, 3), buffer);
        let table = self.lobby.tables.get(&playlist.id).map_or(&[][..], |table| &table[..table.len().min(5)]);
        let row = |place: usize| match table.get(place) {
            Some(entry) if entry.is_outdated => (format!("{} old", score_line(entry, 14)), FAINT),
            Some(entry) if entry.score.marks.is_empty() => (score_line(entry, 14), PLAIN),
            Some(entry) => (format!("{} *", score_line(entry, 14)), PLAIN),
            None => (format!("{:>2}. {}", place + 1, "·".repeat(14)), FAINT),
        };
        let has_marks = table.iter().any(|entry| !entry.score.marks.is_empty());
        let footnote = has_marks.then(|| ("* with help, or with changed rules".into(), FAINT));
        let rows = [("Top five".into(), BOLD)].into_iter().chain((0..5).map(row)).chain(footnote);
        let rows = rows.filter(|_| playlist.game.shows(Element::Score));
        write(rows.map(|row| line([row])), &mut take_rows(&mut area, 7), buffer);
        let (has_best, has_latest) = (!self.recorded_results().is_empty(), self.latest_recording().is_some());
        let replays = [("B", " watch your best  ", has_best), ("L", " your latest", has_latest)];
        let replays = replays.into_iter().filter(|&(.., is_there)| is_there);
        write([line(replays.flat_map(|(key, what, _)| [(key, BOLD), (what, FAINT)]))], &mut area, buffer);
        if let Some(mods) = self.launch.mods.get(&playlist.game.name).filter(|mods| !mods.is_empty()) {
            write(
                wrapped(&format!("Mods: {}", listed(mods)), area.width, ink(Color::Magenta)),
                &mut area,
                buffer,
            );
        }
    }
}

/// An offer's line in the menu. The first of a game also names the game, and the others are indented under it.
fn label(offer: &Offer) -> String {
    match &offer.playlist {
        Ok(playlist) if offer.is_first && !offer.is_game => {
            format!("{}: {}", playlist.game.title, offer.title())
        }
        _ if offer.is_first => offer.title(),
        Ok(playlist) if offer.is_game && playlist.is_endless() => format!("  {}, endless", offer.title()),
        _ => format!("  {}", offer.title()),
    }
}

fn blurb(playlist: &Playlist) -> String {
    if playlist.tagline.is_empty() {
        return format!("{} of {}.", counted(playlist.level_count(), "level"), playlist.game.title);
    }
    playlist.tagline.clone()
}
