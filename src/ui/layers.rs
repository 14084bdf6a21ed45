//! The one event loop, over a stack of layers. Each takes an event, or passes it to the one below.

use std::path::Path;
use std::time::Instant;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::event::Event;
use super::print_line;
use super::settings::Settings;
use super::style::adapt;
use super::terminal::Terminal;
use crate::report::Problems;

pub trait Layer {
    /// Called once it is on the stack, where it can open others.
    fn start(&mut self, _: &mut Context) {}

    fn handle(&mut self, event: Event, context: &mut Context) -> Reply;

    /// Returns where the cursor is, which shows if this layer is on top.
    fn draw(&mut self, area: Rect, buffer: &mut Buffer) -> Option<Position>;

    /// When it will change by itself, and so wants a tick.
    fn deadline(&self) -> Option<Instant> {
        None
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
}

impl Stack {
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
                for event in events {
                    self.send(event, index.min(self.layers.len()));
                }
            }
        }
    }

    fn apply(&mut self, height: usize) {
        let Some(above) = self.context.above.take() else { return };
        self.layers.truncate(height);
        for mut layer in above {
            layer.start(&mut self.context);
            self.layers.push(layer);
            self.apply(self.layers.len());
        }
    }
}

pub fn run(bottom: impl Layer + 'static, settings: &Settings) -> Result<(), Problems> {
    let (mut terminal, mut stack) = (Terminal::open()?, Stack::default());
    stack.context.open(bottom);
    stack.apply(0);
    while stack.context.exit.is_none() {
        terminal.inbox.watch(stack.layers.iter().flat_map(|layer| layer.watched_files()));
        terminal.draw(|buffer| {
            let cursor = stack.layers.iter_mut().fold(None, |_, layer| layer.draw(buffer.area, buffer));
            adapt(buffer, settings);
            cursor
        });
        let deadline = stack.layers.iter().filter_map(|layer| layer.deadline()).min();
        let event =
            terminal.wait(deadline.map(|deadline| deadline.saturating_duration_since(Instant::now())));
        stack.send(event, stack.layers.len());
        // Keys that keep coming must not hold an animation up.
        stack.send(Event::Tick, stack.layers.len());
    }
    drop(terminal);
    stack.context.exit.transpose()?.flatten().inspect(|farewell| print_line(farewell));
    Ok(())
}
