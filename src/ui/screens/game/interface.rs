//! The part of a game's screen that depends on its `controls`.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::Model;
use crate::session::{Advice, Request};
use crate::ui::keys::Key;
use crate::ui::layers::Context;
use crate::ui::widgets::KeyHints;

pub trait Interface {
    /// Returns the requests for a key. Each is sent only if the previous request went as planned.
    fn press(&mut self, key: Key, model: &mut Model, context: &mut Context) -> Vec<Request>;

    /// Returns the cursor position.
    fn draw(&mut self, model: &mut Model, area: Rect, buffer: &mut Buffer) -> Option<Position>;

    /// The keys, or the words to type, that are of use just now.
    fn keys(&self, model: &Model) -> KeyHints;

    /// Help text that explains how to give commands.
    fn help(&self, model: &Model) -> String;

    fn paste(&mut self, _: &str) {}

    fn drag(&mut self, _: Position, _: &mut Model, _: &mut Context) {}

    /// Points at the slot that a hint is about, and returns the hint in words that refer to the screen.
    fn advise(&mut self, _: Advice) -> Option<String> {
        None
    }

    /// Called when the level or its rules have changed.
    fn reset(&mut self, _: &mut Model) {}

    fn deadline(&self) -> Option<Duration> {
        None
    }

    fn tick(&mut self, _: &mut Model, _: &mut Context) {}
}
