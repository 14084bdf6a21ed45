//! Reading a Unix terminal.
//!
//! crossterm's reader is not used here. It takes a late escape sequence for separate keys, waits without limit
//! for the end of an unfinished one, and spins when the window closes.

use std::io;
use std::time::Instant;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::{Errno, read};

use super::decoder::Decoder;
use super::input::Input;

/// Calls `forward` with each input as soon as it is complete, until the terminal closes or `forward` returns false.
pub fn read_terminal(mut forward: impl FnMut(Input) -> bool) {
    let (terminal, mut decoder, mut buffer) = (io::stdin(), Decoder::default(), [0; 4_096]);
    loop {
        let time_left = decoder.deadline().map(|deadline| deadline.saturating_duration_since(Instant::now()));
        let timeout = time_left.and_then(|time_left| Timespec::try_from(time_left).ok());
        let received = poll(&mut [PollFd::new(&terminal, PollFlags::IN)], timeout.as_ref())
            .and_then(|ready| (ready > 0).then(|| read(&terminal, &mut buffer)).transpose());
        let inputs = match received {
            Ok(None) => decoder.time_out(),
            Ok(Some(length @ 1..)) => decoder.feed(&buffer[..length], Instant::now()),
            Err(Errno::INTR | Errno::AGAIN) => continue,
            Ok(Some(0)) | Err(_) => return,
        };
        if !inputs.into_iter().all(&mut forward) {
            return;
        }
    }
}
