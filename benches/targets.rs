//! The other figures of docs/performance.md: how play scales, and how quickly the real binary answers.

#[path = "../tests/common/mod.rs"]
mod common;
#[path = "../tests/common/terminal.rs"]
mod terminal;
#[path = "common/mod.rs"]
mod workload;

use std::time::{Duration, Instant};
use std::{env, fs, process, thread};

use common::Home;
use straycat::Game;
use terminal::Terminal;
use workload::{HOME, Workload};

type Part = (&'static str, fn(&Home));

const RUN: Duration = Duration::from_millis(600);
const PAIRS: usize = 9;

fn median(mut samples: Vec<f64>) -> f64 {
    samples.sort_by(f64::total_cmp);
    samples[samples.len() / 2]
}

fn seconds(work: impl FnOnce()) -> f64 {
    let started = Instant::now();
    work();
    started.elapsed().as_secs_f64()
}

/// The median of several ratios, each of two times taken back to back, since a shared machine drifts.
fn times_as_long(mut first: impl FnMut(), mut second: impl FnMut()) -> f64 {
    median((0..PAIRS).map(|_| seconds(&mut first) / seconds(&mut second)).collect())
}

/// Resident memory in MiB, where the system tells it.
fn resident(process: u32) -> f64 {
    let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap_or_default();
    let kib =
        status.lines().find_map(|line| line.strip_prefix("VmRSS:")?.trim().strip_suffix(" kB")?.parse().ok());
    kib.unwrap_or(f64::NAN) / 1024.0
}

fn engine(home: &Home) {
    let mut shipped = Workload::new(&Game::builder("strut").home(home.path("")).level(10), 64);
    println!("shipped rules, ten dogs: {:.0} turns a second", shipped.turns_per_second(RUN));
    let before = resident(process::id());
    shipped.play(1_000_000);
    println!("memory over a million turns: {before:.1} MiB before, {:.1} MiB after", resident(process::id()));

    // No dog sees the cat, so that every turn does the same work for each actor.
    let turns = |side: u32, dogs: u32| {
        let size = format!("width: {side}\nheight: {side}\nplace: {{ dog: {dogs} }}");
        home.write("scale.yaml", format!("game: chase\n{size}\nparams: {{ sight: 0, maxTurns: 200 }}"));
        let mut workload =
            Workload::new(&Game::builder(home.path("scale.yaml").to_string_lossy()).home(HOME), 16);
        move || workload.play(5_000)
    };
    let actors = times_as_long(turns(60, 100), turns(60, 10));
    println!("100 actors against 10, on 60 by 60: {actors:.1} times the time");
    let board = times_as_long(turns(200, 10), turns(20, 10));
    println!("200 by 200 against 20 by 20, 10 actors: {board:.2} times the time");
}

/// What a turn costs under `run`, recording included. The time to start and to report is taken off.
fn played_turns(home: &Home) {
    const TURNS: usize = 20_000;
    let turn = |side: u32, trees: u32| {
        let yard = format!("width: {side}\nheight: {side}\nplace: {{ tree: {trees}, dog: 10 }}");
        home.write("forest.yaml", format!("{yard}\nparams: {{ lives: 9999, dog: {{ sight: 0 }} }}"));
        let run = |moves: &str| {
            let arguments = ["run", "forest.yaml", "--seed", "1", "--record", "walk.yaml", "--moves", moves];
            seconds(|| drop(home.straycat(&arguments).ok()))
        };
        (run(&".".repeat(TURNS)) - run("")) / TURNS as f64
    };
    let pairs: Vec<_> = (0..PAIRS).map(|_| (turn(400, 40_000), turn(40, 400))).collect();
    let ratio = median(pairs.iter().map(|(large, small)| large / small).collect());
    let small = median(pairs.iter().map(|(_, small)| small * 1e3).collect());
    println!("a played turn among 400 trees: {small:.2} ms; among 40,000: {ratio:.2} times the time");
}

/// Checking a campaign, and playing it through.
fn campaigns(home: &Home) {
    let costs = |count: usize| {
        let (folder, names) =
            (format!("long{count}"), Vec::from_iter((1..=count).map(|n| format!("yard{n}"))));
        for name in &names {
            home.write(&format!("{folder}/{name}.yaml"), "game: strut\nmap: C.N\nsolution: EE");
        }
        home.write(&format!("{folder}/campaign.yaml"), format!("levels: [{}]", names.join(", ")));
        let time = |arguments: &[&str]| {
            median((0..3).map(|_| seconds(|| drop(home.straycat(arguments).ok()))).collect())
        };
        [time(&["check", &folder]), time(&["run", &folder, "--moves", &"E".repeat(2 * count)])]
    };
    let (short, long) = (costs(100), costs(1_000));
    println!(
        "1,000 levels against 100: check {:.1} times the time, run {:.1}",
        long[0] / short[0],
        long[1] / short[1]
    );
}

fn commands(home: &Home) {
    let time = |arguments: &[&str]| {
        median((0..3).map(|_| seconds(|| drop(home.straycat(arguments).ok()))).collect())
    };
    let sim = |threads| {
        home.straycat(&["sim", "--games", "100", "--seed", "1", "--bot", "reflex", "--threads", threads])
            .ok();
    };
    println!("sim on two threads: {:.2} times faster than on one", times_as_long(|| sim("1"), || sim("2")));
    println!("solve monster/original: {:.2} s", time(&["solve", "monster/original"]));
    let yard = |seed: u32| {
        seconds(|| drop(home.straycat(&["solve", "--level", "10", "--seed", &seed.to_string()]).ok()))
    };
    println!("solve a level-10 yard, slowest of 40 seeds: {:.2} s", (0..40).map(yard).fold(0.0, f64::max));
    let program = |level: u32| time(&["solve", "runcat", "--level", &level.to_string()]);
    println!("solve a Run the Cat level, slowest of ten: {:.2} s", (1..=10).map(program).fold(0.0, f64::max));
}

fn screen(home: &Home) {
    let start_at = |target: &str, level: &str, size| {
        let arguments = ["play", target, "--name", "Bench", "--level", level, "--seed", "1"];
        let mut game = Terminal::start_with(home, &arguments, size, &[("TERM", "xterm-256color")]);
        game.shows("Lives");
        game
    };
    let start = || start_at("strut", "10", (80, 24));
    let starts = (0..15).map(|_| {
        let mut game = None;
        let took = seconds(|| game = Some(start()));
        game.map(|mut game| game.press("x").ends());
        took
    });
    println!("start to first frame: {:.1} ms", median(starts.collect()) * 1e3);

    for (target, level) in [("strut", "10"), ("strut/nine-yards", "9")] {
        for size in [(80, 24), (200, 60)] {
            let mut game = start_at(target, level, size);
            // Each turn is undone, so that the game never ends.
            let turns =
                (0..200).map(|_| [key_to_frame(&mut game, "."), key_to_frame(&mut game, "u")][0]).collect();
            let memory = resident(game.child.process_id().unwrap_or_default());
            println!("{target} at {size:?}: key to frame {:.2} ms, {memory:.1} MiB", median(turns) * 1e3);
            game.press("x").ends();
        }
    }
    // A restart lays the yard out afresh, as the step to the next one does.
    let mut game = start_at("strut/nine-yards", "9", (80, 24));
    let yards = (0..30).map(|_| [key_to_frame(&mut game, "."), key_to_frame(&mut game, "r")][1]).collect();
    println!("a new yard: {:.1} ms", median(yards) * 1e3);
}

/// Along the solution of each of the Nine Yards, at a player's pace, which leaves the processor's caches cold.
fn walks(home: &Home) {
    let mut times = Vec::new();
    for level in (1..=9).map(|level: u32| level.to_string()) {
        let yard = ["strut/nine-yards", "--level", &level, "--seed", "1"];
        let mut keys = home.winning_keys(&yard);
        keys.pop();
        let arguments = [&["play", "--name", "Walker"], &yard[..]].concat();
        let mut game = Terminal::start_with(home, &arguments, (80, 24), &[("TERM", "xterm-256color")]);
        game.shows("Lives");
        for key in keys.chars().map(String::from) {
            // No frame of an animation may be taken for the key's.
            while has_drawn_within(&mut game, Duration::from_millis(100)) {}
            times.push(key_to_frame(&mut game, &key) * 1e3);
        }
        game.press("x").ends();
    }
    times.sort_by(f64::total_cmp);
    let (half, most) = (times[times.len() / 2], times[times.len() * 9 / 10]);
    println!("{} keys through the Nine Yards: {half:.2} ms, and nine in ten within {most:.2}", times.len());
}

fn has_drawn_within(game: &mut Terminal, time: Duration) -> bool {
    let written = game.look(|seen| seen.bytes.len());
    thread::sleep(time);
    game.look(|seen| seen.bytes.len()) > written
}

fn key_to_frame(game: &mut Terminal, keys: &str) -> f64 {
    let written = game.look(|seen| seen.bytes.len());
    let took = seconds(|| _ = game.press(keys).until("a frame", |seen| seen.bytes.len() > written));
    thread::sleep(Duration::from_millis(10));
    took
}

/// What ten cones add to the view that `danger` builds, by the difference over many of them.
fn cones(home: &Home) {
    const VIEWS: usize = 3_000;
    home.write("cones.lua", "hook('view.overlay', function() for _, dog in ipairs(params.cones and world.all('dog') or {}) do
        for _, cell in ipairs(dog:visibleCells(4, 'E')) do paint(cell, { background = 'yellow', note = 'seen' }) end end end)
        newParams({ cones = false })");
    let time = |has_cones: bool| {
        home.write(
            "ten.yaml",
            format!(
                "seed: 1\nplace: {{ dog: 10, tree: 20 }}\nmods: [cones.lua]\nparams: {{ cones: {has_cones} }}"
            ),
        );
        let moves = "danger ".repeat(VIEWS);
        median(
            (0..5)
                .map(|_| seconds(|| _ = home.straycat(&["run", "ten.yaml", "--moves", &moves]).ok()))
                .collect(),
        )
    };
    println!("ten cones add {:.3} ms to a view", (time(true) - time(false)) * 1e3 / VIEWS as f64);
}

/// From a stroke to the verdict, in a yard of 12 by 8 with four dogs.
fn editor(home: &Home) {
    let rows = "C.*......*../..*..0....../.....*...1../.*...*....../...2....*.../.*....*...../......3...#./...*......#N";
    home.write("drawn.yaml", common::level("strut", rows, ""));
    let mut editor =
        Terminal::start_with(home, &["edit", "drawn.yaml"], (80, 24), &[("TERM", "xterm-256color")]);
    editor.shows("Solved").press(&[terminal::DOWN.repeat(6), terminal::RIGHT.repeat(11)].concat());
    let verdict = |_| {
        editor.press("#").shows("Unwinnable");
        seconds(|| _ = editor.press(".").shows("Solved"))
    };
    let times: Vec<f64> = (0..15).map(verdict).collect();
    println!("a stroke to its first verdict: {:.0} ms", median(times) * 1e3);
    let check = |name| seconds(|| _ = home.straycat(&["check", name]).ok());
    let mods = ["bloodhound", "pack", "bone", "cones", "throw", "breeds"];
    println!("check on a mod, slowest of six: {:.2} s", mods.map(check).into_iter().fold(0.0, f64::max));
}

/// In a level of 1,000 turns with ten dogs.
fn rewind(home: &Home) {
    let (game, moves) = (["strut", "--name", "Long"], ".".repeat(1_000));
    home.run(
        &[&game[..], &["--level", "10", "--seed", "1", "--param", "lives=9999", "--save", "--moves", &moves]]
            .concat(),
    );
    let mut game =
        Terminal::start_with(home, &[&["play"], &game[..]].concat(), (80, 24), &[("TERM", "xterm-256color")]);
    game.shows("Lives");
    let opening = seconds(|| _ = game.press("\x12").shows("turn 1000 of"));
    let keys = ["\x1b[H", "\x1b[6~", "\x1b[F", terminal::LEFT].repeat(25);
    let steps: Vec<f64> = keys.iter().map(|key| key_to_frame(&mut game, key)).collect();
    let slowest = steps.iter().copied().fold(0.0, f64::max);
    println!(
        "rewind: {:.0} ms to open; a step {:.1} ms, at most {:.1}",
        opening * 1e3,
        median(steps) * 1e3,
        slowest * 1e3
    );
}

/// Proves the par of each yard in `benches/yards` on one thread. `STRAYCAT_PEER` may name another build of the
/// program, which then proves each yard too, turn about.
fn proofs(home: &Home) {
    let binaries = [Some(common::BINARY.into()), env::var_os("STRAYCAT_PEER")];
    let mut totals = [0.0; 2];
    for (path, text) in common::files(&common::repository().join("benches/yards")) {
        home.write("levels/strut/proof.yaml", text);
        print!("{}:", path.file_stem().unwrap_or_default().display());
        for (binary, total) in binaries.iter().flatten().zip(&mut totals) {
            let mut command = process::Command::new(binary);
            command.args(["solve", "strut/proof", "--threads", "1", "--json", "--home"]).arg(home.path(""));
            let mut output = Vec::new();
            let took = seconds(|| output = command.output().expect("it can be run").stdout);
            let answer: serde_json::Value = serde_json::from_slice(&output).expect("it answers");
            assert_eq!(answer["shortest"], true);
            print!(" {took:.2} s for {} turns;", answer["tried"]);
            *total += took;
        }
        println!();
    }
    println!("all proofs: {:.2} s, and the peer's {:.2} s", totals[0], totals[1]);
}

/// From the start of each yard, and after some blunders.
fn hints(home: &Home) {
    let mut times = Vec::new();
    for (level, moves) in (1..=9).flat_map(|level: u32| ["", "meow . . . . . ."].map(|moves| (level, moves)))
    {
        let (level, moves) = (level.to_string(), format!("{moves} hint"));
        let yard = ["strut/nine-yards", "--seed", "1", "--param", "tricks=[toss, pounce, stare]"];
        times
            .push(seconds(|| drop(home.run(&[&yard[..], &["--level", &level, "--moves", &moves]].concat()))));
    }
    println!(
        "a hint in Nine Yards, slowest of {}: {:.2} s",
        times.len(),
        times.iter().copied().fold(0.0, f64::max)
    );
}

/// Words after `--` pick the parts to run.
fn main() {
    let (home, wanted) = (Home::new(), Vec::from_iter(env::args().skip(1).filter(|word| word != "--bench")));
    let parts: [Part; 11] = [
        ("engine", engine),
        ("played", played_turns),
        ("campaigns", campaigns),
        ("commands", commands),
        ("screen", screen),
        ("walks", walks),
        ("cones", cones),
        ("editor", editor),
        ("rewind", rewind),
        ("proofs", proofs),
        ("hints", hints),
    ];
    for (_, part) in
        parts.iter().filter(|(name, _)| wanted.is_empty() || wanted.iter().any(|word| word == name))
    {
        part(&home);
    }
}
