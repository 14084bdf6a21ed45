//! The one event loop, over a stack of layers. Each takes an event, or passes it to the one below.

use std::path::Path;
use std::time::Instant;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::event::Event;
use super::print_line;
use super::settings::{Colors, Settings};
use super::style::adapt;
use super::terminal::Terminal;
use crate::report::Problems;

pub trait Layer {
    /// Called once it is on the stack, where it can open others.
    fn start(&mut self, _: &mut Context) {}

    fn handle(&mut self, event: Event, context: &mut Context) -> Reply;

    /// Returns where the cursor is, which shows if this layer is on top.
    fn draw(&mut self, area: Rect, buffer: &mut Buffer) -> Option<Position>;

    /// Whether it hides all below it.
    fn is_opaque(&self) -> bool {
        true
    }

    /// When it will change by itself, and so wants a tick.
    fn deadline(&self) -> Option<Instant> {
        None
    }

    fn takes_control_z(&self) -> bool {
        false
    }

    fn watched_files(&self) -> Vec<&Path> {
        Vec::new()
    }
}

pub enum Reply {
    Take,
    Pass(Event),
    /// The layer goes, with all above it, and these go to the layers below.
    Close(Vec<Event>),
}

/// What a layer can do to the stack while it handles an event.
#[derive(Default)]
pub struct Context {
    /// What is to take the place of the layers above it.
    above: Option<Vec<Box<dyn Layer>>>,
    exit: Option<Result<Option<String>, Problems>>,
}

impl Context {
    pub fn open(&mut self, layer: impl Layer + 'static) {
        self.above = Some(vec![Box::new(layer)]);
    }

    /// Over the one that has just been opened.
    pub fn open_another(&mut self, layer: impl Layer + 'static) {
        self.above.get_or_insert_default().push(Box::new(layer));
    }

    pub fn close_above(&mut self) {
        self.above = Some(Vec::new());
    }

    /// Ends the loop, perhaps with a line to print once the terminal has been given back.
    pub fn exit(&mut self, farewell: Result<Option<String>, Problems>) {
        self.exit = Some(farewell);
    }
}

#[derive(Default)]
struct Stack {
    layers: Vec<Box<dyn Layer>>,
    context: Context,
    /// Once the top layer has changed: whether it is a new one.
    is_top_new: Option<bool>,
}

impl Stack {
    fn shown(&mut self) -> &mut [Box<dyn Layer>] {
        let lowest = self.layers.iter().rposition(|layer| layer.is_opaque()).unwrap_or(0);
        &mut self.layers[lowest..]
    }

    /// Offers an event to the lowest `height` layers, from the top down.
    fn send(&mut self, event: Event, height: usize) {
        let Some(index) = height.checked_sub(1) else { return };
        let reply = self.layers[index].handle(event, &mut self.context);
        self.apply(height);
        match reply {
            Reply::Take => {}
            Reply::Pass(event) => self.send(event, index),
            Reply::Close(events) => {
                self.layers.truncate(index);
                self.is_top_new = Some(false);
                for event in events {
                    self.send(event, index.min(self.layers.len()));
                }
            }
        }
    }

    fn apply(&mut self, height: usize) {
        let Some(above) = self.context.above.take() else { return };
        self.layers.truncate(height);
        self.is_top_new = Some(false);
        for mut layer in above {
            layer.start(&mut self.context);
            self.layers.push(layer);
            self.is_top_new = Some(true);
            self.apply(self.layers.len());
        }
    }
}

pub fn run(bottom: impl Layer + 'static, settings: &Settings) -> Result<(), Problems> {
    let (mut terminal, mut stack) = (Terminal::open()?, Stack::default());
    // crossterm heeds NO_COLOR by itself, though the settings may have overruled that.
    crossterm::style::force_color_output(settings.colors != Colors::None);
    stack.context.open(bottom);
    stack.apply(0);
    stack.is_top_new = None;
    while stack.context.exit.is_none() {
        terminal.draw(|buffer| {
            let cursor = stack.shown().iter_mut().fold(None, |_, layer| layer.draw(buffer.area, buffer));
            adapt(buffer, settings);
            cursor
        });
        terminal
            .watcher
            .watch(&stack.layers.iter().flat_map(|layer| layer.watched_files()).collect::<Vec<_>>());
        let deadline = stack.shown().iter().filter_map(|layer| layer.deadline()).min();
        let timeout = deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()));
        let event = terminal.wait(timeout, stack.layers.iter().any(|layer| layer.takes_control_z()));
        let is_key = matches!(event, Event::Key(_));
        stack.send(event, stack.layers.len());
        // Keys that keep coming must not hold an animation up.
        stack.send(Event::Tick, stack.layers.len());
        if let Some(is_new) = stack.is_top_new.take() {
            terminal.repeats.layer_changed(is_new && is_key);
        }
    }
    drop(terminal);
    stack.context.exit.transpose()?.flatten().inspect(|farewell| print_line(farewell));
    Ok(())
}
