//! The two event loops of a terminal: one for the full screen, and one for plain play.

use std::sync::mpsc::{Sender, channel};
use std::thread;
use std::time::{Duration, Instant};

use super::inbox::{Inbox, Wake, is_staying};
use super::screen::Terminal;
use crate::host::jobs::Jobs;
use crate::host::output::is_stdout_open;
use crate::host::{Host, print_error, print_line};
use crate::report::Problems;
use crate::session::{Job, STACK_BYTES};
use crate::ui::{Colors, Event, Plain, Screen};

impl Host {
    /// Runs the full-screen UI until it exits. `Ok(true)` means success.
    pub fn run_screen(mut self, mut screen: Screen) -> Result<bool, Problems> {
        let started = Instant::now();
        // Detect startup errors before switching to the alternate screen, so that they stay visible.
        self.send(&mut screen, Event::Tick, Duration::ZERO);
        if self.exit.is_none() {
            let mut terminal = Terminal::open(screen.settings.colors != Colors::None)?;
            let searches = search_thread(terminal.inbox.sender.clone());
            screen.has_opened_a_layer = None;
            while self.exit.is_none() {
                if let Some(size) = terminal.new_size() {
                    self.send(&mut screen, Event::Resize(size), started.elapsed());
                }
                terminal.draw(|buffer| screen.draw(buffer));
                terminal.watcher.watch(&self.watched_files());
                self.jobs.drain(..).for_each(|job| drop(searches.send(job)));
                let timeout = screen.deadline().map(|deadline| deadline.saturating_sub(started.elapsed()));
                let event = terminal.wait(timeout, screen.takes_control_z());
                let is_key = matches!(event, Event::Key(_));
                match event {
                    Event::FilesChanged(_) => self.look_for_changes(&mut screen, started.elapsed()),
                    event => self.send(&mut screen, event, started.elapsed()),
                }
                if let Some(has_opened) = screen.has_opened_a_layer.take() {
                    terminal.repeats.has_opened_a_layer = has_opened && is_key;
                }
            }
        }
        self.print();
        self.exit.unwrap_or(Ok(true))
    }

    /// Runs plain play until it exits. `Ok(true)` means success. Searches finish before the next line is read.
    pub fn run_plain(mut self, mut plain: Plain) -> Result<bool, Problems> {
        let (inbox, mut event) = (Inbox::for_lines(), Event::Tick);
        loop {
            self.send(&mut plain, event, Duration::ZERO);
            self.print();
            if let Some(exit) = self.exit.take() {
                return exit;
            }
            let is_searching = !self.jobs.is_empty();
            while self.search() && is_staying() {}
            event = match (!is_searching && is_stdout_open()).then(|| inbox.wait(None)) {
                Some(Wake::Line(line)) => Event::Line(line),
                None if is_searching => Event::Tick,
                _ => Event::Interrupt,
            };
        }
    }

    fn print(&mut self) {
        for (line, is_error) in self.output.drain(..) {
            if is_error { print_error(line) } else { print_line(line) }
        }
    }
}

/// Starts the thread that runs all searches round-robin. It wakes the event loop when a search has a new result.
fn search_thread(wake: Sender<Wake>) -> Sender<Job> {
    let (sender, receiver) = channel::<Job>();
    let run = move || {
        let mut jobs = Jobs::default();
        loop {
            let is_busy = jobs.step();
            match if is_busy { receiver.try_recv().ok() } else { receiver.recv().ok() } {
                Some(job) => {
                    let wake = wake.clone();
                    jobs.add(job, move || drop(wake.send(Wake::Tick)));
                }
                None if is_busy => {}
                None => return,
            }
        }
    };
    thread::Builder::new().stack_size(STACK_BYTES).spawn(run).expect("the terminal's input has a thread too");
    sender
}
