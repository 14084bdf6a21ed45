//! What `solve` says rests on all that the rules read, and a search keeps to its memory.

use serde_json::Value;

use crate::common::{Home, level};

#[track_caller]
fn solve(home: &Home) -> Value {
    home.straycat(&["solve", "level.yaml", "--json"]).json()
}

/// The key lies to the right and the door to the left, so a program must turn round when `late` holds.
#[test]
fn a_program_search_minds_what_only_a_condition_reads() {
    let params = "mods: [mod.lua]\nparams:\n  commands: [left, right, pick, p1, p2, 'late?']\n  \
                  slots: { main: 1, p1: 4, p2: 2 }";
    for read in ["turn", "score"] {
        let home = Home::new();
        let script = format!(
            "condition('late', {{}}, function() return world.{read} >= 6 end)
            hook('turn.end', function() award(1) end)"
        );
        home.write("level.yaml", level("runcat", "L.C..k/######", params)).write("mod.lua", script);
        assert_eq!(solve(&home)["result"], "solved", "{read}");
    }
}

/// A game in which `step` runs `body`, and whose own key knows of nothing.
fn keyed_game(body: &str) -> Home {
    let (home, game) = (Home::new(), "scripts: [wait/rules]\nplayer: pawn\nlegend: { P: pawn }");
    let rules = format!(
        "kind('pawn'); command('step', {{ key = 's' }}, function() {body} end)
        hook('solve.key', function() return '' end)"
    );
    home.write("levels/wait/game.yaml", game).write("scripts/wait/rules.lua", rules);
    home.write("level.yaml", level("wait", "P", ""));
    home
}

#[test]
fn a_games_own_key_hides_nothing_that_the_engine_keeps() {
    for body in [
        "if world.turn == 3 then win() end",
        "award(1); if world.score == 4 then win() end",
        "memory.n = (memory.n or 0) + 1; if memory.n == 4 then win() end",
    ] {
        assert_eq!(solve(&keyed_game(body))["moves"], "S S S S", "{body}");
    }
    assert_eq!(solve(&keyed_game("if math.random(20) == 1 then win() end"))["result"], "solved");
}

#[test]
fn reading_the_score_does_not_make_the_turns_endless() {
    let home = keyed_game("if world.score > 0 then win() end");
    assert_eq!(solve(&home)["result"], "unwinnable");
}

/// Each position has a long text of its own, and the positions never run out.
#[cfg(target_os = "linux")]
#[test]
fn a_hint_gives_up_within_its_memory() {
    use std::io::{BufRead, BufReader, Write};

    let script = "hook('turn.command', function(name)
          store.path = (store.path or '') .. name; store.text = ('0123456789'):rep(2e4)
        end)";
    for (game, rows) in [("strut", "C.N"), ("runcat", "C.D/###")] {
        let home = Home::new();
        home.write("level.yaml", level(game, rows, "mods: [mod.lua]")).write("mod.lua", script);
        let mut child = home.command(&["play", "level.yaml"]).spawn().unwrap();
        child.stdin.as_mut().unwrap().write_all(b"hint\n").unwrap();
        let mut lines = BufReader::new(child.stdout.as_mut().unwrap()).lines().map(Result::unwrap);
        let hint = lines.find(|line| line.contains("Hint:")).unwrap();
        assert!(hint.contains("no win is in sight") || hint.contains("cannot find"), "{hint}");

        let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
        let kibibytes: u32 = peak.trim_end_matches("kB").trim().parse().unwrap();
        assert!(kibibytes < 200 << 10, "{game} took {peak}");
        child.wait_with_output().unwrap();
    }
}
