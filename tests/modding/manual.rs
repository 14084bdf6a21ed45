//! The examples of docs/modding.md work.

use std::fs;

use crate::common::{Home, repository};

fn blocks(language: &str) -> Vec<String> {
    let manual = fs::read_to_string(repository().join("docs/modding.md")).unwrap().replace('\r', "");
    let fence = format!("```{language}\n");
    manual.split(&fence).skip(1).map(|rest| rest.split("```").next().unwrap().into()).collect()
}

/// The file that an example's first line names, as in `-- dash/init.lua`.
fn file_of(example: &str) -> Option<&str> {
    let name = example.lines().next()?.trim_start_matches(['-', '#', ' ']);
    (name.ends_with(".lua") || name.ends_with(".yaml")).then_some(name)
}

fn unnamed(language: &str) -> Vec<String> {
    blocks(language).into_iter().filter(|example| file_of(example).is_none()).collect()
}

fn with_named_files() -> Home {
    let home = Home::new();
    for example in [blocks("lua"), blocks("yaml")].concat() {
        file_of(&example).map(|name| home.write(name, &example));
    }
    home
}

#[test]
fn the_example_trick_is_offered_at_the_gates_and_the_solver_uses_it() {
    let home = with_named_files();
    home.straycat(&["check", "dash"]).ok();
    home.write("run.yaml", "map: C...N\nmods: [dash]\nparams: { tricks: [dash] }");
    home.straycat(&["solve", "run.yaml"]).ok().says(&["2 turns, the shortest"]);
    home.write("levels/strut/nine-yards/campaign.yaml", "levels: [a, 2-patch]\nmods: [rules]");
    home.write("levels/strut/nine-yards/a.yaml", "map: CN");
    let offer = |seed: u32| {
        let won =
            home.run(&["strut/nine-yards", "--mod", "dash", "--seed", &seed.to_string(), "--moves", "E"]);
        won["question"]["text"].to_string()
    };
    assert!((0..40).any(|seed| offer(seed).contains("learn dash (2 fish a use)")));
}

#[test]
fn the_example_breed_appears_in_the_endless_yards_and_its_yards_join_their_stage() {
    let home = with_named_files();
    let appears_in = |target, level| {
        let mut game = straycat::Game::builder(target).home(home.path("")).level(level);
        game = game.with_mod(home.path("greyhound").to_string_lossy());
        let mut game = game.start().unwrap();
        (0..100).any(|seed| game.reseed(seed).map(|()| game.board().concat().contains('g')).unwrap())
    };
    assert!(appears_in("strut", 2) && !appears_in("strut/nine-yards", 3));
    let out = "greyhound/stages/3-drive";
    home.straycat(&["generate", "track.yaml", "--mod", "greyhound", "--out", out]).ok();
    assert!(appears_in("strut/nine-yards", 3));
}

#[test]
fn every_lua_example_passes_check() {
    let examples = unnamed("lua");
    assert!(examples.len() >= 10);
    for example in examples {
        let checked = Home::new().write("example.lua", &example).straycat(&["check", "example.lua"]);
        assert_eq!(checked.code, 0, "{example}\n{}", checked.err);
    }
}

#[test]
fn every_level_example_passes_check() {
    for example in unnamed("yaml") {
        Home::new().write("example.yaml", example).straycat(&["check", "example.yaml"]).ok();
    }
}

#[test]
fn the_example_bot_plays() {
    let bot = blocks("lua").into_iter().find(|example| example.contains("bot.choose")).unwrap();
    let arguments =
        ["sim", "--bot", "mybot.lua", "--games", "3", "--seed", "1", "--max-level", "3", "--json"];
    let figures = Home::new().write("mybot.lua", bot).straycat(&arguments).ok().json();
    assert!(figures["median_level"].as_f64().unwrap() > 1.0);
}
