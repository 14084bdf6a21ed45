//! How the opening screen looks.

use ratatui::layout::Position;

use super::Opening;
use crate::level::Target;
use crate::report::words::{listed, printable};
use crate::script::Color;
use crate::ui::canvas::{ACCENT, BOLD, CHOSEN, Canvas, FAINT, PLAIN, ink, scrolled, width_of};
use crate::ui::prose::{fitted, score_line};
use crate::ui::settings::Settings;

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
        self.clickable.clear();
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
        self.panel.as_mut().map_or(cursor, |panel| {
            panel.draw(screen);
            None
        })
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
        let mut list = canvas.part(0, 5, COLUMN, canvas.height - 6);
        let top = scrolled(self.picked.unwrap_or(0) as i32, self.players.len() as i32, list.height);
        for ((index, name), y) in self.players.iter().enumerate().zip(-top..) {
            draw_item(&mut list, y, &name.to_string(), self.picked == Some(index), PLAIN);
            self.clickable.add(list.on_screen(0, y, COLUMN, 1), index);
        }
        canvas.position(end, 2)
    }

    fn draw_offers(&mut self, canvas: &mut Canvas<'_>) -> Option<Position> {
        let profile = self.profile.as_ref()?;
        canvas.put(
            0,
            0,
            &format!("What will it be, {}?", fitted(&profile.name.to_string(), 17).trim_end()),
            BOLD,
        );
        let mut list = canvas.part(0, 2, COLUMN, canvas.height - 3);
        let top = scrolled(self.selected as i32, self.offers.len() as i32, list.height);
        for ((index, offer), y) in self.offers.iter().enumerate().zip(-top..) {
            let title = offer
                .target
                .as_ref()
                .map_or_else(|_| format!("{} (broken)", offer.name), |target| target.title.clone());
            let title = fitted(&format!("{}{title}", if offer.is_game { "" } else { "  " }), 26);
            let saved = if profile.slot(&offer.name).is_some() { "saved" } else { "     " };
            draw_item(
                &mut list,
                y,
                &format!("{title} {saved}"),
                index == self.selected,
                if offer.is_game { BOLD } else { PLAIN },
            );
            self.clickable.add(list.on_screen(0, y, COLUMN, 1), index);
        }
        None
    }

    fn draw_target(&self, canvas: &mut Canvas<'_>, target: &Target) {
        canvas.put(0, 0, &printable(&target.title), ACCENT);
        let intro = target
            .levels
            .first()
            .map(|level| &level.intro)
            .filter(|intro| target.is_single && !intro.is_empty());
        canvas.part(0, 1, canvas.width, 3).paragraph(
            0,
            &printable(intro.unwrap_or(&target.game.tagline)),
            PLAIN,
        );
        canvas.put(0, 4, "Top five", BOLD);
        let table = self.tables.get(&target.id).map_or(&[][..], |table| &table[..table.len().min(5)]);
        for place in 0..5 {
            match table.get(place) {
                Some(entry) => {
                    let star = if entry.score.marks.is_empty() { "" } else { " *" };
                    canvas.put(0, 5 + place as i32, &format!("{}{star}", score_line(entry, 14)), PLAIN)
                }
                None => {
                    canvas.put(0, 5 + place as i32, &format!("{:>2}. {}", place + 1, "·".repeat(14)), FAINT)
                }
            };
        }
        if table.iter().any(|entry| !entry.score.marks.is_empty()) {
            canvas.put(0, 10, "* with help, or with changed rules", FAINT);
        }
        if let Some(mods) = self.mods.get(&target.game.name).filter(|mods| !mods.is_empty()) {
            canvas.paragraph(12, &printable(&format!("Mods: {}", listed(mods))), ink(Color::Magenta));
        }
    }
}

/// Gives the first row below it.
fn banner(page: &mut Canvas<'_>, target: Option<&Target>, settings: &Settings) -> i32 {
    let title = if settings.is_ascii { ASCII_TITLE } else { TITLE };
    title.iter().zip(2..).for_each(|(line, y)| _ = page.put(2, y, line, ink(Color::Orange)));
    let art = target.map_or("", |target| &target.game.art);
    art.lines().take(5).zip(1..).for_each(|(line, y)| _ = page.put(51, y, &printable(line), PLAIN));
    page.put(0, 6, &"|^".repeat(39), ink(Color::Brown));
    8
}

fn draw_item(list: &mut Canvas<'_>, y: i32, text: &str, is_chosen: bool, style: ratatui::style::Style) {
    list.put(0, y, if is_chosen { "▸" } else { " " }, ACCENT);
    list.put(1, y, &format!(" {text} "), if is_chosen { CHOSEN } else { style });
}
