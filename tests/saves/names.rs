//! Any name works, and no text from a player or an author reaches the terminal as an escape sequence.

use crate::common::{Home, level};
use crate::{begin, files, go_on, lane, load, table};

#[test]
fn any_name_has_a_save_and_a_score_of_its_own_inside_saves() {
    let long = ["x".repeat(300), "x".repeat(301), "猫".repeat(90)];
    #[rustfmt::skip]
    let names = [
        "Mary Jo", "a/b", "a_b", "a\\b", "a:b", ".", "..", "../out", "../../out", ".hidden", "Ada.", "Ada.yaml", "Ada",
        "CON", "nul.txt", "-x", "猫", "Мурка", "قطة", "🐈", "scores", "locks", "previous", "README.md",
        "scores/Ada", "~", "null", "123", "end: true", "a\nformat: 2\nend: true", "*", &long[0], &long[1], &long[2],
    ];
    let outer = lane();
    let run = |name: &str, more: &[&str]| {
        outer.run(&[&["lane.yaml", "--home", "in/home", &format!("--name={name}")], more].concat())
    };
    for (name, seed) in names.iter().zip(0..) {
        run(name, &["--save", "--moves", "E", "--seed", &format!("{seed}")]);
    }
    let scores = outer.straycat(&["scores", "--json", "--home", "in/home"]).ok().json();
    for (name, seed) in names.iter().zip(0..) {
        assert_eq!(run(name, &["--load"])["seed"], format!("{seed}"), "{name}");
        assert!(scores["scores"].as_array().unwrap().iter().any(|entry| entry["name"] == *name), "{name}");
    }
    let all = files(&outer.path(""));
    let outside: Vec<_> = all.keys().filter(|path| !path.starts_with(outer.path("in/home/saves"))).collect();
    assert_eq!(outside, [&outer.path("lane.yaml")]);
}

#[test]
fn names_that_differ_in_case_or_unicode_form_are_one_player_as_first_typed() {
    for (first, second) in [("Abc", "aBC"), ("Zoë", "ZOE\u{308}"), ("Straße", "STRASSE"), ("A/b", "a/B")] {
        let home = lane();
        begin(&home, first, "lane.yaml", "E");
        go_on(&home, second, "lane.yaml", "E");
        assert_eq!(load(&home, first, "lane.yaml")["turn"], 2);
        let table = table(&home, "lane.yaml");
        assert_eq!(table.iter().map(|entry| &entry["name"]).collect::<Vec<_>>(), [first]);
        assert!(first.contains('/') || home.path(&format!("saves/{first}.yaml")).exists());
    }
}

#[test]
fn an_empty_name_is_wrong_usage() {
    for name in ["", "  "] {
        assert_eq!(Home::new().straycat(&["run", "--name", name, "--save"]).code, 2);
    }
}

const ESCAPES: &str = "\x1b[2J\x07\u{9b}31m";

#[track_caller]
fn assert_all_is_printable(home: &Home, commands: &[&[&str]]) {
    let is_printable = |text: &str| text.chars().all(|c| c == '\n' || !c.is_control());
    let leaks = commands.iter().filter(|arguments| {
        let output = home.piped(arguments, "look\nhelp\ne\nmap\n\x1b[2J\n");
        !is_printable(&output.out) || !is_printable(&output.err)
    });
    assert_eq!(leaks.collect::<Vec<_>>(), [] as [&&[&str]; 0]);
}

#[test]
fn escape_sequences_in_a_name_are_not_printed() {
    let (home, name) = (lane(), format!("Ada{ESCAPES}"));
    begin(&home, &name, "strut", ".");
    assert_all_is_printable(
        &home,
        &[
            &["play", "--name", &name],
            &["run", "monster", "--name", &name, "--load"],
            &["scores"],
            &["scores", "--json"],
            &["--plain"],
        ],
    );
}

#[test]
fn escape_sequences_in_a_level_are_not_printed() {
    let home = Home::new();
    let text = r#""A\e[2J\a\x9b31m""#;
    home.write("levels/strut/odd.yaml", level("strut", "C..N", &format!("name: {text}\nintro: {text}")));
    home.write("bad.yaml", format!("{text}: 1\n")).write("raw.yaml", format!("name: {ESCAPES}\n"));
    home.run(&["strut/odd", "--name", "Ada", "--save", "--moves", "E", "--record", "game.yaml"]);
    assert_all_is_printable(
        &home,
        &[
            &["play", "strut/odd"],
            &["run", "strut/odd"],
            &["run", "strut/odd", "--json"],
            &["check", "strut/odd"],
            &["check", "bad.yaml"],
            &["check", "raw.yaml"],
            &["replay", "game.yaml"],
            &["scores"],
            &["list"],
        ],
    );
}

#[test]
fn escape_sequences_in_a_mod_are_not_printed() {
    let home = lane();
    let script = format!(
        "-- About {ESCAPES}
         local text = '{ESCAPES}'
         command('zap', {{ help = text }}, function() refuse(text) end)
         hook('view.status', function() status(text, text) end)
         hook('turn.end', function() say(text) print(text) world.first('cat'):because(text) end)"
    );
    home.write("scripts/mods/loud.lua", script).write("scripts/mods/bad.lua", format!("error('{ESCAPES}')"));
    home.run(&["lane.yaml", "--mod", "loud", "--moves", "E zap"]);
    assert_all_is_printable(
        &home,
        &[
            &["play", "lane.yaml", "--mod", "loud"],
            &["run", "lane.yaml", "--mod", "loud", "--trace", "--moves", "E zap look help"],
            &["run", "lane.yaml", "--mod", "loud", "--json", "--moves", "E"],
            &["run", "lane.yaml", "--mod", "bad"],
            &["list"],
        ],
    );
}
