//! The examples of docs/modding.md work.

use std::fs;

use crate::common::{Home, repository};

fn blocks(language: &str) -> Vec<String> {
    let manual = fs::read_to_string(repository().join("docs/modding.md")).unwrap().replace('\r', "");
    let fence = format!("```{language}\n");
    manual.split(&fence).skip(1).map(|rest| rest.split("```").next().unwrap().into()).collect()
}

#[test]
fn every_lua_example_passes_check() {
    let examples = blocks("lua");
    assert!(examples.len() >= 10);
    for example in examples {
        let checked = Home::new().write("example.lua", &example).straycat(&["check", "example.lua"]);
        assert_eq!(checked.code, 0, "{example}\n{}", checked.err);
    }
}

#[test]
fn every_level_example_passes_check() {
    for example in blocks("yaml") {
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
