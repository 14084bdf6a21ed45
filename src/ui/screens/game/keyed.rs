//! A game in which one key is one move: the board, with everything else beside it.

use std::mem;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::{Interface, Model, bindings, draw_page};
use crate::session::Request;
use crate::ui::keys::Key;
use crate::ui::layers::Context;
use crate::ui::widgets::{KeyHints, key_bar};

#[derive(Default)]
pub struct Keyed {
    has_begun: bool,
}

impl Interface for Keyed {
    fn press(&mut self, key: Key, model: &mut Model, _: &mut Context) -> Vec<Request> {
        if let Some(travel) = model.travel_by_click(key) {
            vec![travel]
        } else if key != Key::Tab && model.press_inspector(key) {
            // Tab is left to the bindings, since a game may use it for a command.
            Vec::new()
        } else {
            bindings::request(model, key).into_iter().collect()
        }
    }

    fn draw(&mut self, model: &mut Model, mut body: Rect, buffer: &mut Buffer) -> Option<Position> {
        key_bar(&self.keys(model), &mut body, buffer);
        draw_page(model, body, buffer);
        None
    }

    fn keys(&self, model: &Model) -> KeyHints {
        model.aiming_keys().unwrap_or_else(|| bindings::key_bar_entries(model))
    }

    fn help(&self, model: &Model) -> String {
        bindings::key_table(model)
    }

    fn reset(&mut self, model: &mut Model) {
        if !mem::replace(&mut self.has_begun, true) {
            bindings::tell_of_lost_keys(model);
        }
    }
}
