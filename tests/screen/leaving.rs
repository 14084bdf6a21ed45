//! However the game ends, it is saved and the terminal comes back.

use nix::sys::signal::{Signal, kill};
use nix::sys::wait::{WaitPidFlag, WaitStatus, waitpid};
use nix::unistd::Pid;
use portable_pty::{CommandBuilder, PtySize, native_pty_system};

use crate::common::{BINARY, Home};
use crate::terminal::Terminal;
use crate::{lane, play_in_terminal, saved};

fn pid(terminal: &Terminal) -> Pid {
    Pid::from_raw(terminal.child.process_id().unwrap() as i32)
}

fn after_one_turn(home: &Home) -> Terminal {
    let mut terminal = play_in_terminal(home, "yard.yaml");
    terminal.press("e").shows("Turn 1");
    assert!(terminal.look(|seen| seen.parser.screen().alternate_screen()));
    terminal
}

#[track_caller]
fn assert_is_given_back(terminal: &mut Terminal) {
    terminal.until("the ordinary screen, with a cursor and no mouse", |seen| {
        let screen = seen.parser.screen();
        let has_mouse = screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None;
        !screen.alternate_screen() && !screen.hide_cursor() && !has_mouse
    });
    let untouched = native_pty_system().openpty(PtySize::default()).unwrap();
    assert_eq!(terminal.master().get_termios().unwrap(), untouched.master.get_termios().unwrap());
}

#[test]
fn exit_and_ctrl_c_save_and_give_the_terminal_back() {
    for keys in ["x", "\x03", "?\x03"] {
        let home = lane();
        let mut terminal = after_one_turn(&home);
        assert_eq!(terminal.press(keys).ends(), 0);
        assert_is_given_back(&mut terminal);
        assert_eq!(saved(&home, "yard.yaml")["turn"], 1);
    }
}

#[test]
fn a_signal_to_end_saves_and_gives_the_terminal_back() {
    for signal in [Signal::SIGTERM, Signal::SIGINT, Signal::SIGHUP, Signal::SIGQUIT] {
        let home = lane();
        let mut terminal = after_one_turn(&home);
        kill(pid(&terminal), signal).unwrap();
        terminal.ends();
        assert_is_given_back(&mut terminal);
        assert_eq!(saved(&home, "yard.yaml")["turn"], 1, "{signal}");
    }
}

#[test]
fn leaving_the_opening_screen_gives_the_terminal_back() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, &[]);
    assert_eq!(terminal.shows("What is your name?").press("Ad\x03").ends(), 0);
    assert_is_given_back(&mut terminal);
}

#[test]
fn an_error_is_left_to_be_read_on_a_terminal_that_works() {
    let home = lane();
    home.write("saves", "a file where the folder should be");
    let mut terminal = after_one_turn(&home);
    assert_eq!(terminal.press("\x03").shows("cannot write").ends(), 1);
    assert_is_given_back(&mut terminal);

    home.write("yard.yaml", "map: [");
    let mut terminal = Terminal::start(&home, &["play", "yard.yaml"]);
    assert_eq!(terminal.shows("yard.yaml").ends(), 1);
    assert_is_given_back(&mut terminal);
}

#[test]
fn ctrl_z_gives_the_terminal_back_until_the_game_is_continued() {
    let home = lane();
    let mut terminal = after_one_turn(&home);
    let status = waitpid(pid(terminal.press("\x1a")), Some(WaitPidFlag::WUNTRACED)).unwrap();
    assert!(matches!(status, WaitStatus::Stopped(..)), "{status:?}");
    assert_is_given_back(&mut terminal);

    kill(pid(&terminal), Signal::SIGCONT).unwrap();
    terminal.shows("Turn 1").shows("Catnip").press("e").shows("Turn 2");
    assert_eq!(terminal.press("x").ends(), 0);
    assert_is_given_back(&mut terminal);
}

#[test]
fn ctrl_c_during_a_run_keeps_the_program() {
    let home = Home::new();
    play_in_terminal(&home, "runcat").press("1212--r").shows(">← left<").press("\x03").ends();
    play_in_terminal(&home, "runcat").shows("[← left] [→ right] [← left] [→ right]");
}

#[track_caller]
fn assert_closing_saves(prelude: &str, gets_signal: bool) {
    let home = lane();
    let mut command = CommandBuilder::new("sh");
    command.args(["-c", &format!("{prelude} exec \"$0\" play yard.yaml --name Ada"), BINARY]);
    command.set_controlling_tty(gets_signal);
    let mut terminal = Terminal::launch(&home, command, (80, 24), &[]);
    let status = terminal.shows("Turn 0").press("e").shows("Turn 1").close_window().ends();
    assert_eq!(saved(&home, "yard.yaml")["turn"], 1);
    assert_eq!(status, 0);
}

#[test]
fn a_closed_window_saves_and_ends() {
    assert_closing_saves("", true);
}

#[test]
fn a_closed_window_saves_and_ends_when_sighup_is_ignored() {
    assert_closing_saves("trap '' HUP;", true);
}

#[test]
fn a_closed_window_saves_and_ends_when_no_signal_comes() {
    assert_closing_saves("", false);
}

#[test]
fn kill_on_a_suspended_game_saves_and_ends_it() {
    let home = lane();
    let mut command = CommandBuilder::new("bash");
    command.args(["--norc", "--noprofile", "-ib"]);
    let mut shell = Terminal::launch(&home, command, (80, 24), &[("HISTFILE", "/dev/null")]);
    shell
        .press(&format!("'{BINARY}' play yard.yaml --name Ada\r"))
        .shows("Turn 0")
        .press("e")
        .shows("Turn 1");
    shell.press("\x1a").shows("Stopped").press("kill %1\r").shows("See you soon").shows("Done");
    assert_eq!(saved(&home, "yard.yaml")["turn"], 1);
}
