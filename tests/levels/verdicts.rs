//! What `solve` and `check` say of a level.

use crate::common::{Home, level};
use crate::with_file;

/// Solves a level, asserts that the moves win it, and returns the turns that they take.
#[track_caller]
fn turns_to_win(contents: &str) -> u64 {
    let home = Home::new();
    let solved = home.write("level.yaml", contents).straycat(&["solve", "level.yaml", "--json"]).ok().json();
    assert_eq!(solved["result"], "solved");
    let text = |key: &str| solved[key].as_str().unwrap();
    let played = home.run(&["level.yaml", "--seed", text("seed"), "--moves", text("moves")]);
    assert_eq!(played["outcome"], "won");
    played["turn"].as_u64().unwrap()
}

#[test]
fn solve_finds_the_shortest_way_round_an_obstacle() {
    let contents = level("strut", "C*N / .*. / ...", "");
    assert_eq!(turns_to_win(&contents), 6);
    assert_eq!(with_file(contents, "solve", &["--json"]).json()["shortest"], true);
}

#[test]
fn solve_wins_a_level_of_each_game() {
    assert_eq!(turns_to_win(&level("monster", "sHMP", "")), 7);
    assert!(turns_to_win(&level("runcat", "..... / Ck..L / ##.##", "")) >= 4);
    assert!(turns_to_win("name: Generated") >= 16);
}

#[test]
fn solve_uses_only_the_commands_that_the_level_offers() {
    assert!(turns_to_win(&level("strut", "C0.N / #.##", "params: { commands: [east, hiss, claw] }")) > 3);
    let stuck =
        with_file(level("strut", "C0.N / #.##", "params: { commands: [east] }"), "solve", &["--json"]);
    assert_eq!(stuck.json()["result"], "unwinnable");
}

#[test]
fn a_level_that_cannot_be_won_is_called_unwinnable_and_fails_its_check() {
    for contents in [
        level("strut", "C.# / .#N", ""),
        level("strut", "C...N", "params: { maxTurns: 3 }"),
        level("strut", "C.N", "params: { commands: [west, wait] }"),
        level("monster", "HsMMP", ""),
        level("monster", "Hs*BP", "params: { carry: 1 }"),
        level("runcat", "C.L / ###", ""),
        level("runcat", "C..D / ####", "params: { slots: { main: 2, p1: 0, p2: 0 } }"),
    ] {
        let solved = with_file(&contents, "solve", &["--json"]);
        assert_eq!((solved.code, &solved.json()["result"]), (1, &"unwinnable".into()), "{contents}");
        with_file(&contents, "check", &[]).fails_with(&["level.yaml", "cannot be won"]);
    }
}

#[test]
fn check_says_that_walled_off_catnip_cannot_be_reached() {
    with_file(level("strut", "C.* / .*N", ""), "check", &[]).fails_with(&["catnip cannot be reached"]);
}

#[test]
fn check_passes_a_good_level_and_writes_nothing() {
    let home = Home::new();
    home.write("level.yaml", "map: C.N\npar: 2\nsolution: E E");
    assert_eq!(home.straycat(&["check", "level.yaml"]).ok().says(&["ok", "level.yaml"]).err, "");
    assert!(!home.path("saves").exists());
}

#[test]
fn check_plays_the_solution() {
    with_file("map: C.N\nsolution: E", "check", &[]).fails_with(&["level.yaml:2:", "does not win"]);
    with_file("map: C.N\nsolution: E eats", "check", &[]).fails_with(&["level.yaml:2:", "`east`"]);
}

#[test]
fn a_solution_may_be_a_list_or_a_program_on_several_lines() {
    with_file("map: C.N\nsolution: [east, E]", "check", &[]).ok();
    for solution in
        ["\n  main: p1 p1\n  p1: right", " |\n  main: p1 p1\n  p1: right", " |\n  p1 p1\n  p1: right"]
    {
        with_file(level("runcat", "C.D / ###", &format!("solution:{solution}")), "check", &[]).ok();
    }
}

#[test]
fn check_fails_a_par_that_nobody_can_meet() {
    with_file("map: C..N\npar: 2", "check", &[]).fails_with(&["level.yaml:2:", "par: 3"]);
}

#[test]
fn check_goes_on_after_a_file_that_fails() {
    let home = Home::new();
    home.write("bad.yaml", "map: C").write("good.yaml", "map: CN");
    home.straycat(&["check", "bad.yaml", "good.yaml"])
        .fails_with(&["bad.yaml"])
        .says(&["good.yaml", "1 failed"]);
}

#[test]
fn check_remarks_on_moves_of_a_solution_that_do_nothing() {
    with_file("map: C.N\nsolution: NEE", "check", &[]).ok().says(&["though move 1 was refused"]);
    with_file("map: C.N\nsolution: EEW", "check", &[]).ok().says(&["though move 3 comes after the win"]);
}
