//! The modder's tools over a game: the rewinder and the console, and their keys.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::console::Console;
use super::rewinder::{Page, Rewinder};
use super::{Interface, Model};
use crate::level::{Aid, Controls};
use crate::session::{Change, Response, Session, Tool};
use crate::ui::keys::Key;
use crate::ui::layers::Context;
use crate::ui::widgets::{KeyHints, key_bar, key_hints, take_last_rows};

/// The line of the help about those of these tools that the game offers.
pub fn help(game: &Session) -> &'static str {
    match (game.offers(Aid::Rewind), game.offers(Aid::Console)) {
        (true, true) => {
            "For modders: Ctrl-R rewinds, : opens a Lua console, and Ctrl-T writes the last move as a test."
        }
        (true, false) => "For modders: Ctrl-R rewinds, and Ctrl-T writes the last move as a test.",
        (false, true) => "For modders: a colon opens a Lua console.",
        (false, false) => "",
    }
}

const STRIDE: isize = 10;

pub struct Tools {
    rewinder: Option<Rewinder>,
    console: Console,
    is_console_open: bool,
}

impl Tools {
    pub fn new() -> Self {
        Self { rewinder: None, console: Console::new(), is_console_open: false }
    }

    pub fn is_rewound(&self) -> bool {
        self.rewinder.is_some()
    }

    /// Returns `None` if the key should go to the game, and `Some(None)` if it was handled without a request.
    pub fn press(&mut self, key: Key, model: &mut Model) -> Option<Option<Tool>> {
        let is_sign_free = || {
            let is_taken = model.session().vocabulary().key(Tool::SIGN).is_some()
                || model.settings.word_for(Tool::SIGN).is_some();
            model.view.game.controls != Controls::Lines
                && !is_taken
                && model.workshop.game().offers(Aid::Console)
        };
        Some(match key {
            Key::Control('s') | Key::Help => return None,
            Key::Control('r') if self.is_rewound() => Some(Tool::Now),
            Key::Control('r') => Some(Tool::Step(0)),
            Key::Control('t') => Some(Tool::WriteTest(String::new(), model.inspected)),
            Key::Escape if self.is_console_open => {
                self.is_console_open = false;
                None
            }
            _ if self.is_console_open => self.console.press(key, &model.workshop),
            Key::Char(':') if self.is_rewound() || is_sign_free() => {
                self.is_console_open = true;
                None
            }
            _ => press_rewound(self.rewinder.as_mut()?, key, model),
        })
    }

    /// Returns whether the console took the text.
    pub fn paste(&mut self, text: &str) -> bool {
        if self.is_console_open {
            self.console.editor.paste(text);
        }
        self.is_console_open
    }

    pub fn send(&mut self, request: Tool, model: &mut Model, context: &mut Context) {
        let is_step = matches!(request, Tool::Step(_) | Tool::Turn(_));
        let mut response = model.handle(request, context);
        if is_step {
            response.messages.clear();
        }
        self.answer(response, model, context);
    }

    /// Shows a tool's response. Its messages go to the console, if that is open.
    pub fn answer(&mut self, mut response: Response, model: &mut Model, context: &mut Context) {
        if self.is_console_open {
            self.console.tell(&response);
            (response.messages, response.problems) = (Vec::new(), None);
        }
        self.show(response, model, context);
    }

    /// Shows a response, and opens or closes the rewinder to match whether the session is rewound.
    pub fn show(&mut self, mut response: Response, model: &mut Model, context: &mut Context) {
        let Some(differs) = model.workshop.rewound().map(|rewound| rewound.difference.is_some()) else {
            if self.rewinder.take().is_some() {
                (model.traces, model.inspected) = (None, None);
            }
            // Skip a console result that changed nothing, since showing it would reopen the game-over dialog.
            if !(self.is_console_open && matches!(response.change, Change::Nothing)) {
                model.show(response, context);
            }
            return;
        };
        let rewinder = self.rewinder.get_or_insert_default();
        if matches!(response.change, Change::Reloaded) {
            // Drop the last message, which describes in words what the rewinder already shows.
            response.messages.pop();
            rewinder.page = if differs { Page::Difference } else { Page::History };
        }
        rewinder.news = std::mem::take(&mut response.messages).join(" ");
        model.show(response, context);
        rewinder.refresh(model);
    }

    /// `None` if no tool is open.
    pub fn keys(&self, model: &Model) -> Option<KeyHints> {
        if self.is_console_open {
            let keys = [("Enter", "answer"), ("Tab", "complete"), ("↑↓", "earlier lines"), ("Esc", "close")];
            return Some(key_hints(&keys));
        }
        let differs = model.workshop.rewound().is_some_and(|rewound| rewound.difference.is_some());
        let keys = [
            ("←→", "step"),
            ("Tab", "who"),
            if differs { ("D", "differs") } else { ("S", "store") },
            (":", "Lua"),
            ("T", "test"),
            ("Enter", "take over"),
            ("?", "help"),
            ("Esc", "back"),
        ];
        let game = model.workshop.game();
        let is_offered = |(key, _): &(&str, &str)| match *key {
            "Enter" => !game.mode().retries && game.offers(Aid::Undo),
            ":" => game.offers(Aid::Console),
            _ => true,
        };
        self.is_rewound().then(|| key_hints(&keys.into_iter().filter(is_offered).collect::<Vec<_>>()))
    }

    /// Draws the tools, and the game unless it is rewound. Returns the cursor position.
    pub fn draw(
        &mut self,
        game: &mut dyn Interface,
        model: &mut Model,
        mut area: Rect,
        buffer: &mut Buffer,
    ) -> Option<Position> {
        if let Some(keys) = self.keys(model) {
            key_bar(&keys, &mut area, buffer);
        }
        let console = self.is_console_open.then(|| {
            let rows = (area.height / 3).clamp(3, 14);
            take_last_rows(&mut area, rows)
        });
        let cursor = match &mut self.rewinder {
            Some(rewinder) => {
                rewinder.draw(model, area, buffer);
                None
            }
            None => game.draw(model, area, buffer),
        };
        console.map_or(cursor, |area| self.console.draw(area, buffer))
    }
}

fn press_rewound(rewinder: &mut Rewinder, key: Key, model: &mut Model) -> Option<Tool> {
    let difference = model
        .workshop
        .rewound()
        .and_then(|rewound| Some(rewound.difference?.0 as isize - rewound.at as isize));
    let step = |rewinder: &mut Rewinder, steps| {
        rewinder.page = if rewinder.page == Page::Difference { Page::History } else { rewinder.page };
        Some(Tool::Step(steps))
    };
    match key {
        Key::Left | Key::Char(',') => return step(rewinder, -1),
        Key::Right | Key::Char('.') => return step(rewinder, 1),
        Key::Scroll(lines) if lines.abs() >= STRIDE as i32 => return step(rewinder, lines as isize),
        Key::Home => return step(rewinder, isize::MIN),
        Key::End => return step(rewinder, isize::MAX),
        Key::Enter => return Some(Tool::TakeOver),
        Key::Escape if rewinder.page != Page::History => rewinder.page = Page::History,
        Key::Escape => return Some(Tool::Now),
        Key::Up | Key::Scroll(..0) => rewinder.scroll = rewinder.scroll.saturating_sub(1),
        Key::Down | Key::Scroll(_) => rewinder.scroll += 1,
        _ if key.is_letter('t') => return Some(Tool::WriteTest(String::new(), model.inspected)),
        _ if key.is_letter('s') => rewinder.turn_to(Page::Tables),
        _ if key.is_letter('d') && difference.is_some() => {
            rewinder.turn_to(Page::Difference);
            return difference.map(Tool::Step);
        }
        _ if model.press_inspector(key) => {
            (rewinder.page, rewinder.scroll) = (Page::History, 0);
            rewinder.refresh(model);
        }
        _ => rewinder.news = REWOUND_HELP.into(),
    }
    None
}

const REWOUND_HELP: &str = "PgUp and PgDn step by ten, Home and End to the ends; ↑↓ scroll, and S shows store and memory. \
    Arrows are its path, : is what the rules say it sees, and ' its line of sight. Save a script to play these moves again.";
