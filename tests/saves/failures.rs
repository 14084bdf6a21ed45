//! Kills, full disks and folders that cannot be written.

use std::fs::{Permissions, set_permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt, symlink};
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::time::Duration;
use std::{fs, thread};

use nix::sys::signal::{Signal, kill};
use nix::unistd::{Pid, geteuid};

use crate::common::{BINARY, Home, Output};
use crate::{OpenGame, SAVE, begin, files, go_on, lane, load, table};

const GO_ON: &str = "run lane.yaml --name Ada --load --save --moves E";

/// Runs a line of shell in the home folder. Root may write anywhere, so it takes the part of `user` instead.
fn shell(home: &Home, user: Option<u32>, line: &str) -> Output {
    let mut command = Command::new("sh");
    command.args(["-c", line]).current_dir(home.path(""));
    command.env("STRAYCAT_HOME", home.path("")).env("straycat", BINARY);
    if let Some(user) = user.filter(|_| geteuid().is_root()) {
        // The build folder may be closed to that user.
        shell(
            home,
            None,
            r#"chmod 755 .; [ -e program ] || ln "$straycat" program || cp "$straycat" program"#,
        )
        .ok();
        command.uid(user).gid(user).env("straycat", home.path("program"));
    }
    let output = command.output().unwrap();
    let text = |bytes: Vec<u8>| String::from_utf8(bytes).unwrap();
    Output { code: output.status.code().unwrap_or(-1), out: text(output.stdout), err: text(output.stderr) }
}

#[test]
fn a_kill_at_any_moment_leaves_a_whole_save_no_older_than_the_last_one_told_of() {
    let home = lane();
    begin(&home, "Ada", "lane.yaml", "");
    let mut turn = 0;
    for round in 0..25 {
        let mut game = OpenGame::start(&home, "Ada", "lane.yaml");
        game.types(&"wait\nsave\n".repeat(500)).says("Saved.");
        // The game does little but save, so this only varies which part of a save the kill falls in.
        thread::sleep(Duration::from_micros(round * 370));
        drop(game);
        let now = load(&home, "Ada", "lane.yaml")["turn"].as_u64().unwrap();
        assert!(now > turn, "round {round}: turn {now} after {turn}");
        turn = now;
        assert_eq!(table(&home, "lane.yaml").len(), 1);
    }
    for path in files(&home.path("saves/recordings")).keys().filter(|path| path.extension().is_some()) {
        home.straycat(&["replay", path.to_str().unwrap()]).ok();
    }
    assert!(!home.path("saves/damaged").exists());
}

#[test]
fn a_write_that_runs_out_of_room_is_told_and_leaves_the_last_save_whole() {
    let home = lane();
    begin(&home, "Ada", "lane.yaml", "E");
    go_on(&home, "Ada", "lane.yaml", "E");
    let before = files(&home.path("saves"));
    for blocks in [0, 1] {
        shell(&home, None, &format!("ulimit -f {blocks}; echo e | \"$straycat\" play lane.yaml --name Ada"))
            .fails_with(&["cannot write", "Ada.yaml"]);
        assert!(files(&home.path("saves")) == before, "a file has changed, or a draft is left");
    }
}

#[test]
fn run_tells_of_a_file_size_limit_too() {
    let home = lane();
    begin(&home, "Ada", "lane.yaml", "E");
    let before = home.read(SAVE);
    let output = shell(&home, None, &format!("ulimit -f 1; exec \"$straycat\" {GO_ON}"));
    assert_eq!(home.read(SAVE), before);
    output.fails_with(&["cannot write", "Ada.yaml"]);
}

#[test]
fn a_read_only_folder_is_told_and_its_save_still_loads() {
    let home = lane();
    begin(&home, "Ada", "lane.yaml", "E");
    let before = files(&home.path("saves"));
    shell(&home, None, "chmod -R a+rX,a-w saves lane.yaml").ok();
    let output = shell(&home, Some(60001), &format!("\"$straycat\" {GO_ON}"));
    shell(&home, None, "chmod -R u+w saves").ok();
    output.fails_with(&["cannot write", "Ada.yaml"]).says(&["Turn: 2"]);
    assert!(files(&home.path("saves")) == before, "a file has changed");
}

#[test]
fn a_file_that_cannot_be_read_is_not_replaced_by_a_recording_or_a_cast() {
    let home = lane();
    home.straycat(&["run", "lane.yaml", "--moves", "E", "--record", "walk.yaml"]).ok();
    home.write("open/mine.yaml", "name: My level");
    shell(&home, None, "chmod a+r *.yaml; chmod 777 open; chmod 000 open/mine.yaml").ok();
    for command in ["run lane.yaml --record", "replay walk.yaml --cast"] {
        shell(&home, Some(60001), &format!("\"$straycat\" {command} open/mine.yaml"))
            .fails_with(&["mine.yaml", "cannot read this file, so it has been left as it is"]);
    }
    shell(&home, None, "chmod 600 open/mine.yaml").ok();
    assert_eq!(home.read("open/mine.yaml"), "name: My level");
}

#[test]
fn a_save_that_becomes_unreadable_during_play_is_not_replaced() {
    let home = lane();
    shell(&home, None, "chmod a+r lane.yaml; mkdir -m 777 saves").ok();
    let play = r#"{ echo save; until chmod 000 saves/Ada.yaml 2>/dev/null; do sleep 0.01; done; echo e; } |
        "$straycat" play lane.yaml --name Ada"#;
    shell(&home, Some(60001), play).fails_with(&["Ada.yaml", "cannot read this file"]);
    shell(&home, None, "chmod 644 saves/Ada.yaml").ok();
    assert_eq!(load(&home, "Ada", "lane.yaml")["turn"], 0);
}

#[test]
fn a_damaged_save_is_not_recovered_past_a_previous_copy_that_cannot_be_read() {
    let home = lane();
    shell(&home, None, "chmod a+r lane.yaml; mkdir -m 777 saves").ok();
    let as_ada = |line: &str| shell(&home, Some(60001), &format!("\"$straycat\" {line}"));
    as_ada("run lane.yaml --name Ada --save --moves E").ok();
    as_ada(GO_ON).ok();
    shell(&home, None, "chmod 000 saves/previous/Ada.yaml; truncate -s 100 saves/Ada.yaml").ok();
    let recover = format!("{GO_ON} --recover");
    as_ada(&recover).fails_with(&["previous/Ada.yaml", "cannot read", "saves/Ada.yaml is damaged"]);
    shell(&home, None, "chmod 644 saves/previous/Ada.yaml").ok();
    as_ada(&recover).ok();
    assert_eq!(load(&home, "Ada", "lane.yaml")["turn"], 2);
}

#[test]
fn play_goes_on_after_a_failed_save_and_a_later_one_works() {
    let home = lane();
    home.write("saves", "a file where the folder should be");
    let mut game = OpenGame::start(&home, "Ada", "lane.yaml");
    game.types("e\nsave").says("Nothing was lost");
    fs::remove_file(home.path("saves")).unwrap();
    game.types("e\nsave").says("Saved.");
    assert_eq!(load(&home, "Ada", "lane.yaml")["turn"], 2);
}

/// Only root can be two users. For anyone else, both players are the same user.
#[test]
fn pupils_with_accounts_of_their_own_can_share_a_folder_that_is_open_to_all() {
    let home = lane();
    fs::create_dir(home.path("saves")).unwrap();
    set_permissions(home.path("saves"), Permissions::from_mode(0o777)).unwrap();
    set_permissions(home.path("lane.yaml"), Permissions::from_mode(0o644)).unwrap();
    for (user, name) in [(60001, "Ada"), (60002, "Bo")] {
        for options in ["--save", "--load --save"] {
            let line = format!("umask 022; \"$straycat\" run lane.yaml --name {name} {options} --moves E");
            shell(&home, Some(user), &line).ok();
        }
    }
    assert_eq!(table(&home, "lane.yaml").len(), 2);
}

#[test]
fn a_signal_to_end_saves_a_plain_game() {
    for signal in [Signal::SIGINT, Signal::SIGTERM, Signal::SIGHUP] {
        let home = lane();
        let mut game = OpenGame::start(&home, "Ada", "lane.yaml");
        game.types("e").says("B1");
        kill(Pid::from_raw(game.child.id() as i32), signal).unwrap();
        game.says("Saved.");
        assert_eq!(load(&home, "Ada", "lane.yaml")["turn"], 1, "{signal}");
    }
}

#[test]
fn a_save_that_is_a_link_stays_one() {
    let home = lane();
    begin(&home, "Ada", "lane.yaml", "E");
    fs::rename(home.path(SAVE), home.path("kept.yaml")).unwrap();
    symlink(home.path("kept.yaml"), home.path(SAVE)).unwrap();
    go_on(&home, "Ada", "lane.yaml", "E");
    assert!(home.path(SAVE).is_symlink() && home.read("kept.yaml").contains("turn: 2"));
}

const SOLVE: &str = "\"$straycat\" solve lane.yaml --write";

/// Its mode, owner, group and number of hard links.
fn traits(home: &Home, name: &str) -> (u32, u32, u32, u64) {
    let file = home.path(name).metadata().unwrap();
    (file.mode(), file.uid(), file.gid(), file.nlink())
}

/// Only root can give a file away. For anyone else, the owner and the group are their own.
#[test]
fn a_write_keeps_the_mode_the_owner_the_group_and_hard_links() {
    for (user, setup) in [
        (None, "chmod 600 lane.yaml; chown 60001:60002 lane.yaml"),
        (None, "chmod 640 lane.yaml; ln lane.yaml twin.yaml"),
        (Some(60001), "mkdir -m 777 open; mv lane.yaml open; ln -s open/lane.yaml; chmod 666 lane.yaml"),
        (
            Some(60001),
            "mkdir shut; mv lane.yaml shut; ln -s shut/lane.yaml; chmod 666 lane.yaml; chmod 755 shut",
        ),
    ] {
        let home = lane();
        shell(&home, None, setup);
        let before = traits(&home, "lane.yaml");
        shell(&home, user, SOLVE).ok();
        assert!(home.read("lane.yaml").contains("par: 9"), "{setup}");
        assert_eq!(traits(&home, "lane.yaml"), before, "{setup}");
        assert_eq!(shell(&home, None, "find . -name '*.old-*' -o -name '.straycat-*'").out, "");
    }
}

#[test]
fn a_hard_linked_file_is_left_whole_when_there_is_no_room() {
    // With a limit of 512 bytes, the first is too long to back up, and the second too long once it is solved.
    for length in [600, 505] {
        let (home, level) = (Home::new(), format!("{:-<length$}\n", "map: C........N\n# The lane "));
        fs::hard_link(home.write("lane.yaml", &level).path("lane.yaml"), home.path("twin.yaml")).unwrap();
        shell(&home, None, &format!("ulimit -f 1; exec {SOLVE}")).fails_with(&["cannot write"]);
        assert_eq!(home.read("twin.yaml"), level);
    }
}

#[test]
fn a_read_only_file_is_refused_even_for_root() {
    let home = lane();
    home.run(&["lane.yaml", "--record", "walk.yaml"]);
    shell(&home, None, "chmod 444 lane.yaml walk.yaml").ok();
    let before = files(&home.path(""));
    for line in [SOLVE, "\"$straycat\" run lane.yaml --moves E --record walk.yaml"] {
        shell(&home, None, line).fails_with(&["read-only"]);
    }
    assert!(files(&home.path("")) == before, "a file has changed");
}

#[test]
fn a_recording_goes_through_a_link_to_a_file_that_is_not_there_yet() {
    let home = lane();
    symlink("real.yaml", home.path("link.yaml")).unwrap();
    home.run(&["lane.yaml", "--record", "link.yaml"]);
    assert!(home.path("link.yaml").is_symlink() && home.read("real.yaml").contains("turns:"));
    symlink("loop.yaml", home.path("loop.yaml")).unwrap();
    home.straycat(&["run", "lane.yaml", "--record", "loop.yaml"]).fails_with(&["cannot write"]);
    assert!(home.path("loop.yaml").is_symlink());
}

#[test]
fn a_recording_does_not_replace_a_file_that_only_shares_some_keys_with_one() {
    let (home, plan) = (lane(), "seeds: [1, 2]\nturns: 50\n");
    home.write("plan.yaml", plan)
        .straycat(&["run", "lane.yaml", "--record", "plan.yaml"])
        .fails_with(&["not a recording"]);
    assert_eq!(home.read("plan.yaml"), plan);
}

/// Only root can give the folder a group that is not its own.
#[test]
fn all_that_is_made_in_saves_takes_its_group_without_setgid() {
    let home = lane();
    shell(&home, None, "mkdir -m 775 saves; chgrp 60009 saves");
    begin(&home, "Ada", "lane.yaml", "E");
    let (mode, _, group, _) = traits(&home, "saves");
    for folder in ["saves/scores", "saves/recordings", "saves/locks"] {
        assert_eq!((traits(&home, folder).0, traits(&home, folder).2), (mode, group), "{folder}");
    }
    assert_eq!(traits(&home, "saves/scores/Ada.yaml").2, group);
}
