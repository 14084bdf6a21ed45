//! The queue of events that wake the game: input, file changes and signals. Each source has its own thread, so the game
//! can block while idle, and can still save and exit when reading input is stuck.

use std::io::{self, BufRead, Read};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;
use std::time::Duration;

use super::input::Input;
#[cfg(unix)]
use super::unix::read_terminal;
#[cfg(windows)]
use super::windows::read_terminal;
use crate::files;
use crate::ui::Key;

static IS_LEAVING: AtomicBool = AtomicBool::new(false);

#[derive(Debug)]
#[cfg_attr(windows, expect(dead_code, reason = "only Unix suspends a process"))]
pub enum Wake {
    Terminal(Input),
    Line(String),
    FilesChanged,
    /// The timeout has expired, or a search has a new result.
    Tick,
    Suspend,
    Continue,
    Leave,
}

/// False once the player or the system has asked the game to exit. A long search stops then.
pub fn is_staying() -> bool {
    !IS_LEAVING.load(Ordering::Relaxed)
}

pub struct Inbox {
    pub sender: Sender<Wake>,
    receiver: Receiver<Wake>,
}

fn leave(sender: &Sender<Wake>) {
    IS_LEAVING.store(true, Ordering::Relaxed);
    sender.send(Wake::Leave).ok();
}

fn forward_lines(sender: &Sender<Wake>) {
    const MAX_LINE_LENGTH: u64 = 1 << 20;
    let mut input = io::stdin().lock();
    loop {
        let mut line = Vec::new();
        match input.by_ref().take(MAX_LINE_LENGTH).read_until(b'\n', &mut line) {
            Ok(1..) => sender.send(Wake::Line(files::decode(&line))).ok(),
            Ok(0) | Err(_) => break,
        };
    }
    // Not `leave`, which would skip the lines that are still waiting to be played.
    sender.send(Wake::Leave).ok();
}

impl Inbox {
    pub fn for_terminal() -> Self {
        let inbox = Self::new(true);
        let sender = inbox.sender.clone();
        thread::spawn(move || {
            read_terminal(|input| match input {
                // Ctrl-C skips the queue, so that it also stops a search for a hint.
                Input::Key(Key::Control('c'), _) => false,
                _ => sender.send(Wake::Terminal(input)).is_ok() && is_staying(),
            });
            leave(&sender);
        });
        inbox
    }

    pub fn for_lines() -> Self {
        let inbox = Self::new(false);
        let sender = inbox.sender.clone();
        thread::spawn(move || forward_lines(&sender));
        inbox
    }

    fn new(is_full_screen: bool) -> Self {
        let (sender, receiver) = channel();
        #[cfg(unix)]
        unix::forward_signals(sender.clone(), is_full_screen);
        #[cfg(windows)]
        windows::forward_signals(sender.clone(), is_full_screen);
        Self { sender, receiver }
    }

    /// Blocks until something happens, or `timeout` has passed.
    pub fn wait(&self, timeout: Option<Duration>) -> Wake {
        if !is_staying() {
            return Wake::Leave;
        }
        // The inbox holds a sender itself, so the only error is the timeout.
        self.receiver.recv_timeout(timeout.unwrap_or(Duration::MAX)).unwrap_or(Wake::Tick)
    }
}

#[cfg(unix)]
mod unix {
    use std::sync::mpsc::Sender;
    use std::time::Duration;

    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};

    use super::{Input, Wake, leave};

    /// The time allowed for saving and exiting. After that, the game is assumed to be blocked on unread output.
    const GRACE: Duration = Duration::from_secs(5);

    pub fn forward_signals(sender: Sender<Wake>, is_full_screen: bool) {
        let of_the_screen = [SIGTSTP, SIGCONT, SIGWINCH].into_iter().filter(|_| is_full_screen);
        let wanted = [SIGTERM, SIGINT, SIGHUP, SIGQUIT].into_iter().chain(of_the_screen);
        let Ok(mut signals) = signal_hook::iterator::Signals::new(wanted) else { return };
        std::thread::spawn(move || {
            for signal in signals.forever() {
                let wake = match signal {
                    SIGTSTP => Wake::Suspend,
                    SIGCONT => Wake::Continue,
                    SIGWINCH => Wake::Terminal(Input::Resize),
                    _ => {
                        leave(&sender);
                        std::thread::sleep(GRACE);
                        signal_hook::low_level::exit(1)
                    }
                };
                sender.send(wake).ok();
            }
        });
    }
}

#[cfg(windows)]
mod windows {
    use std::future::poll_fn;
    use std::sync::mpsc::Sender;
    use std::task::Poll;
    use std::{io, thread};

    use tokio::runtime::Builder;
    use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close, ctrl_logoff, ctrl_shutdown};

    use super::{Wake, leave};

    /// When the console window closes, Windows ends the process as soon as the handler returns. Tokio's handler does
    /// not return while there is a listener, which gives the game a few seconds to save.
    pub fn forward_signals(sender: Sender<Wake>, _: bool) {
        thread::spawn(move || Builder::new_current_thread().build()?.block_on(listen(&sender)));
    }

    async fn listen(sender: &Sender<Wake>) -> io::Result<()> {
        let (mut interrupt, mut pause, mut close) = (ctrl_c()?, ctrl_break()?, ctrl_close()?);
        let (mut logoff, mut shutdown) = (ctrl_logoff()?, ctrl_shutdown()?);
        loop {
            poll_fn(|context| {
                let polls = [
                    interrupt.poll_recv(context),
                    pause.poll_recv(context),
                    close.poll_recv(context),
                    logoff.poll_recv(context),
                    shutdown.poll_recv(context),
                ];
                if polls.iter().any(Poll::is_ready) { Poll::Ready(()) } else { Poll::Pending }
            })
            .await;
            leave(sender);
        }
    }
}
