//! Runs the full-screen UI without a terminal and with a simulated clock, for tests.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};

use super::Host;
use crate::report::Problems;
use crate::ui::{Event, Key, Screen};

#[doc(hidden)]
pub struct Offscreen {
    host: Host,
    screen: Screen,
    now: Duration,
    size: Size,
}

impl Offscreen {
    pub(crate) fn new(host: Host, screen: Screen) -> Self {
        Self { host, screen, now: Duration::ZERO, size: Size::ZERO }
    }

    fn send(&mut self, event: Event) {
        self.host.send(&mut self.screen, event, self.now);
        if self.host.exit.is_some() {
            self.host.release();
        }
    }

    pub fn press(&mut self, key: Key) {
        self.send(if key == Key::Control('c') { Event::Interrupt } else { Event::Key(key) });
    }

    pub fn paste(&mut self, text: &str) {
        self.send(Event::Paste(text.into()));
    }

    pub fn drag(&mut self, position: Position) {
        self.send(Event::Drag(position));
    }

    pub fn resize(&mut self, size: Size) {
        self.size = size;
        self.send(Event::Resize(size));
    }

    /// Picks up changed files, then runs one slice of a search or, if there is none, advances the clock to the screen's
    /// next deadline. Returns false if there was neither a search nor a deadline.
    pub fn wait(&mut self) -> bool {
        self.host.look_for_changes(&mut self.screen, self.now);
        let is_busy = self.host.search()
            || self.screen.deadline().inspect(|&due| self.now = self.now.max(due)).is_some();
        self.send(Event::Tick);
        is_busy
    }

    /// The frame, and where its cursor is.
    pub fn draw(&mut self) -> (Buffer, Option<Position>) {
        let mut buffer = Buffer::empty(Rect::from((Position::ORIGIN, self.size)));
        let cursor = self.screen.draw(&mut buffer);
        (buffer, cursor)
    }

    /// The exit result and the printed lines, or `None` while the app is still running.
    pub fn exit(&self) -> Option<(&Result<bool, Problems>, Vec<&str>)> {
        Some((self.host.exit.as_ref()?, self.host.output.iter().map(|(line, _)| &**line).collect()))
    }
}
