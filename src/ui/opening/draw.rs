//! How the opening screen looks.

use ratatui::layout::Position;

use super::Opening;
use crate::level::{Offer, Target};
use crate::report::words::{counted, listed, printable};
use crate::ui::canvas::{ACCENT, BOLD, Canvas, FAINT, PLAIN, ink, width_of};
use crate::ui::panel::draw_list;
use crate::ui::prose::{fitted, score_line};
use crate::ui::settings::Settings;
use crate::view::Color;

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
const COLUMN: i32 = 36;

impl Opening {
    pub fn draw(&mut self, screen: &mut Canvas<'_>, settings: &Settings) -> Option<Position> {
        let mut page = screen.centre(78, 24);
        let target = self.offers.get(self.selected).and_then(|offer| offer.target.clone().ok());
        // In a low window the banner gives way to what matters.
        let top = if page.height >= 20 { banner(&mut page, target.as_ref(), settings) } else { 0 };
        let height = page.height - top - 1;
        let mut left = page.part(2, top, COLUMN, height);
        let cursor =
            if self.profile.is_some() { self.draw_offers(&mut left) } else { self.draw_name(&mut left) };
        if let Some(target) = &target {
            self.draw_target(&mut page.part(COLUMN + 5, top, COLUMN + 1, height), target);
        }
        let hints: &[_] = match self.profile {
            Some(_) => &[
                ("↑↓", "choose"),
                ("Enter", "play"),
                ("?", "instructions"),
                ("M", "mods"),
                ("Esc", "another name"),
                ("X", "exit"),
            ],
            None if self.players.is_empty() => {
                &[("←→", "other games"), ("Enter", "go on"), ("Ctrl-C", "exit")]
            }
            None => &[("↑↓", "pick a name"), ("←→", "other games"), ("Enter", "go on"), ("Ctrl-C", "exit")],
        };
        page.hints(page.height - 1, hints);
        let Some(panel) = &mut self.panel else { return cursor };
        panel.draw(screen);
        None
    }

    fn draw_name(&mut self, canvas: &mut Canvas<'_>) -> Option<Position> {
        canvas.put(0, 0, "Welcome! What is your name?", BOLD);
        let typed = printable(&self.typed);
        canvas.put(0, 2, &format!("> {}", "_".repeat(24)), FAINT);
        let end =
            canvas.part(2, 2, COLUMN - 2, 1).put((COLUMN - 3 - width_of(&typed)).min(0), 0, &typed, BOLD) + 2;
        if !self.players.is_empty() {
            canvas.put(0, 4, "Or pick yours with the arrows:", FAINT);
        }
        let names = self.players.iter().map(|name| (name.to_string(), PLAIN)).collect();
        self.clickable = draw_list(&mut canvas.part(0, 5, COLUMN, canvas.height - 6), names, self.picked);
        canvas.position(end, 2)
    }

    fn draw_offers(&mut self, canvas: &mut Canvas<'_>) -> Option<Position> {
        let profile = self.profile.as_ref()?;
        let name = fitted(&profile.name.to_string(), 17);
        canvas.put(0, 0, &format!("What will it be, {}?", name.trim_end()), BOLD);
        let item = |offer: &Offer| {
            let title = offer
                .target
                .as_ref()
                .map_or_else(|_| format!("{} (broken)", offer.name), |target| target.title.clone());
            let (indent, style) = if offer.is_game { ("", BOLD) } else { ("  ", PLAIN) };
            let saved = if profile.saved_game(&offer.name).is_some() { "saved" } else { "" };
            (format!("{} {saved:5}", fitted(&format!("{indent}{title}"), 26)), style)
        };
        let items = self.offers.iter().map(item).collect();
        self.clickable =
            draw_list(&mut canvas.part(0, 2, COLUMN, canvas.height - 3), items, Some(self.selected));
        None
    }

    fn draw_target(&self, canvas: &mut Canvas<'_>, target: &Target) {
        canvas.put(0, 0, &printable(&target.title), ACCENT);
        canvas.part(0, 1, canvas.width, 3).paragraph(0, &printable(&blurb(target)), PLAIN);
        canvas.put(0, 4, "Top five", BOLD);
        let table = self.tables.get(&target.id).map_or(&[][..], |table| &table[..table.len().min(5)]);
        let line = |place: usize| match table.get(place) {
            Some(entry) if entry.score.marks.is_empty() => (score_line(entry, 14), PLAIN),
            Some(entry) => (format!("{} *", score_line(entry, 14)), PLAIN),
            None => (format!("{:>2}. {}", place + 1, "·".repeat(14)), FAINT),
        };
        canvas.put_lines(0, 5, (0..5).map(line));
        if table.iter().any(|entry| !entry.score.marks.is_empty()) {
            canvas.put(0, 10, "* with help, or with changed rules", FAINT);
        }
        if let Some(mods) = self.mods.get(&target.game.name).filter(|mods| !mods.is_empty()) {
            canvas.paragraph(12, &printable(&format!("Mods: {}", listed(mods))), ink(Color::Magenta));
        }
    }
}

/// Returns the first row below it.
fn banner(page: &mut Canvas<'_>, target: Option<&Target>, settings: &Settings) -> i32 {
    let title = if settings.is_ascii { ASCII_TITLE } else { TITLE };
    page.put_lines(2, 2, title.map(|line| (line, ink(Color::Orange))));
    let art = target.map_or("", |target| &target.game.art);
    page.put_lines(51, 1, art.lines().take(5).map(|line| (printable(line), PLAIN)));
    page.put(0, 6, &"|^".repeat(39), ink(Color::Brown));
    8
}

fn blurb(target: &Target) -> String {
    match &target.levels[..] {
        _ if target.id == target.game.name => target.game.tagline.clone(),
        [level] if !level.intro.is_empty() => level.intro.clone(),
        levels => format!("{} of {}.", counted(levels.len(), "level"), target.game.title),
    }
}
