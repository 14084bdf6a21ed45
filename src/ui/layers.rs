//! The full-screen UI: a stack of layers, each of which consumes an event or passes it to the layer below.

use std::mem;
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};

use super::settings::Settings;
use super::style::adapt;
use super::widgets::KeyHints;
use super::{App, Effect, Event};
use crate::report::Problems;
use crate::session::{Session, Watchlist};

pub trait Layer {
    /// Called when the layer is pushed onto the stack. It may open further layers.
    fn start(&mut self, _: &mut Context) {}

    fn handle(&mut self, event: Event, context: &mut Context) -> Reply;

    /// Returns the cursor position, which is used only if this layer is on top.
    fn draw(&mut self, area: Rect, buffer: &mut Buffer) -> Option<Position>;

    /// Whether this layer hides all the layers below it.
    fn is_opaque(&self) -> bool {
        true
    }

    /// When this layer next needs a tick, as for an animation.
    fn deadline(&self) -> Option<Duration> {
        None
    }

    fn takes_control_z(&self) -> bool {
        false
    }

    fn watchlist(&self) -> Option<&Watchlist> {
        None
    }

    /// What its key bar shows. A touch screen makes buttons of them.
    fn keys(&self) -> KeyHints {
        Vec::new()
    }

    /// The problems that it shows.
    fn problems(&self) -> Option<&Problems> {
        None
    }

    /// The game that is played in it.
    fn session(&self) -> Option<&Session> {
        None
    }
}

pub enum Reply {
    Take,
    Pass(Event),
    /// Closes this layer and all above it, then sends these events to the layers below.
    Close(Vec<Event>),
}

/// What a layer knows and can do while it handles an event.
#[derive(Default)]
pub struct Context {
    pub now: Duration,
    pub size: Size,
    /// Layers that will replace everything above the current layer.
    above: Option<Vec<Box<dyn Layer>>>,
    effects: Vec<Effect>,
}

impl Context {
    pub fn open(&mut self, layer: impl Layer + 'static) {
        self.above = Some(vec![Box::new(layer)]);
    }

    /// Opens a layer on top of the layer that was just opened, instead of replacing it.
    pub fn open_another(&mut self, layer: impl Layer + 'static) {
        self.above.get_or_insert_default().push(Box::new(layer));
    }

    pub fn close_above(&mut self) {
        self.above = Some(Vec::new());
    }

    /// A throwaway copy of the context, whose layers and effects are discarded.
    pub fn aside(&self) -> Self {
        Self { now: self.now, size: self.size, ..Self::default() }
    }

    pub fn ask_host(&mut self, effect: Effect) {
        self.effects.push(effect);
    }
}

/// The program ends when the last layer closes, or when no layer takes an interrupt.
pub struct Screen {
    layers: Vec<Box<dyn Layer>>,
    context: Context,
    pub settings: Settings,
    /// Set when the top layer changes: true if a layer opened, false if one closed. The host reads and clears it, to
    /// keep a held key from answering the dialog that the key opened.
    pub has_opened_a_layer: Option<bool>,
    /// True from when a file change opens an error dialog until the next draw. Keys are dropped meanwhile, so that
    /// typing ahead cannot dismiss the error unread.
    has_unseen_error: bool,
}

impl Screen {
    pub(super) fn new(first: impl Layer + 'static, settings: Settings) -> Self {
        let mut screen = Self {
            layers: Vec::new(),
            context: Context::default(),
            settings,
            has_opened_a_layer: None,
            has_unseen_error: false,
        };
        screen.context.open(first);
        screen.open_layers(0);
        screen
    }

    /// Returns the cursor position.
    pub fn draw(&mut self, buffer: &mut Buffer) -> Option<Position> {
        self.has_unseen_error = false;
        let lowest = self.lowest_shown();
        let cursor = self.layers[lowest..].iter_mut().fold(None, |_, layer| layer.draw(buffer.area, buffer));
        adapt(buffer, &self.settings);
        cursor
    }

    /// When the screen next needs a tick. `None` while nothing is animating or scheduled.
    pub fn deadline(&self) -> Option<Duration> {
        self.layers[self.lowest_shown()..].iter().filter_map(|layer| layer.deadline()).min()
    }

    pub fn takes_control_z(&self) -> bool {
        self.layers.iter().any(|layer| layer.takes_control_z())
    }

    pub fn keys(&self) -> KeyHints {
        self.layers.last().map(|layer| layer.keys()).unwrap_or_default()
    }

    pub fn problems(&self) -> Option<&Problems> {
        self.layers.last()?.problems()
    }

    fn lowest_shown(&self) -> usize {
        self.layers.iter().rposition(|layer| layer.is_opaque()).unwrap_or(0)
    }

    /// Offers an event to the lowest `height` layers, from the top down.
    fn send(&mut self, event: Event, height: usize) {
        let Some(index) = height.min(self.layers.len()).checked_sub(1) else {
            if self.layers.is_empty() || matches!(event, Event::Interrupt) {
                self.context.ask_host(Effect::Exit(Ok(true)));
            }
            return;
        };
        let reply = self.layers[index].handle(event, &mut self.context);
        self.open_layers(index + 1);
        match reply {
            Reply::Take => {}
            Reply::Pass(event) => self.send(event, index),
            Reply::Close(events) => {
                self.layers.truncate(index);
                self.has_opened_a_layer = Some(false);
                for event in events {
                    self.send(event, index);
                }
            }
        }
    }

    /// Replaces everything above the lowest `height` layers with any newly opened layers.
    fn open_layers(&mut self, height: usize) {
        let Some(above) = self.context.above.take() else { return };
        self.layers.truncate(height);
        self.has_opened_a_layer = Some(false);
        for mut layer in above {
            layer.start(&mut self.context);
            self.layers.push(layer);
            self.has_opened_a_layer = Some(true);
            self.open_layers(self.layers.len());
        }
    }
}

impl App for Screen {
    fn update(&mut self, event: Event, now: Duration) -> Vec<Effect> {
        self.context.now = now;
        match event {
            Event::Resize(size) => self.context.size = size,
            Event::Tick => {}
            Event::Key(_) if self.has_unseen_error => {}
            Event::FilesChanged(_) => {
                let earlier = self.has_opened_a_layer.take();
                self.send(event, usize::MAX);
                self.has_unseen_error |= self.has_opened_a_layer == Some(true);
                self.has_opened_a_layer = self.has_opened_a_layer.or(earlier);
            }
            event => self.send(event, usize::MAX),
        }
        // Tick after every event, so that a stream of keys cannot stall an animation.
        self.send(Event::Tick, usize::MAX);
        mem::take(&mut self.context.effects)
    }

    fn watchlists(&self) -> Vec<&Watchlist> {
        self.layers.iter().filter_map(|layer| layer.watchlist()).collect()
    }

    fn session(&self) -> Option<&Session> {
        self.layers.iter().find_map(|layer| layer.session())
    }
}
