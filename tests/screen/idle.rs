//! A screen on which nothing happens costs nothing.
#![cfg(target_os = "linux")]

use std::time::Duration;
use std::{fs, thread};

use crate::common::Home;
use crate::play_in_terminal;
use crate::terminal::Terminal;

/// The bytes written, the CPU ticks used, and how often each thread has been woken.
fn activity(terminal: &Terminal) -> (usize, Vec<String>) {
    let mut counts = Vec::new();
    for thread in fs::read_dir(format!("/proc/{}/task", terminal.child.process_id().unwrap())).unwrap() {
        let folder = thread.unwrap().path();
        let read = |name| fs::read_to_string(folder.join(name)).unwrap_or_default();
        counts.extend(read("stat").split(' ').skip(13).take(2).map(String::from));
        counts.extend(read("status").lines().filter(|line| line.contains("ctxt_switches")).map(String::from));
    }
    (terminal.look(|seen| seen.bytes.len()), counts)
}

#[test]
fn an_idle_screen_writes_nothing_and_uses_no_cpu() {
    let homes = [(); 5].map(|()| Home::new());
    homes[4].run(&["--moves", "..", "--record", "game.yaml"]);
    let mut terminals = [
        Terminal::start(&homes[0], &[]),
        play_in_terminal(&homes[1], "strut"),
        play_in_terminal(&homes[2], "monster"),
        play_in_terminal(&homes[3], "runcat"),
        Terminal::start(&homes[4], &["replay", "game.yaml"]),
    ];
    terminals[0].shows("What is your name?");
    terminals[1].press("m").shows("Turn 1");
    terminals[2].press("right\r").shows("Turn 1");
    terminals[3].press("22s").shows(">→ right<");
    terminals[4].shows("Replay 2/2");

    // What is still moving may take its time. After that, a whole second has to pass with nothing done.
    let falls_idle = (0..30).any(|_| {
        let before = terminals.each_ref().map(activity);
        thread::sleep(Duration::from_secs(1));
        terminals.each_ref().map(activity) == before
    });
    assert!(falls_idle);
}
