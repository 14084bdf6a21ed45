//! The examples and lists of the README and docs/ are true. Those of docs/modding.md are in tests/modding.

use crate::common::{Home, repository};
use crate::{files_under, read};

fn blocks(page: &str, language: &str) -> Vec<String> {
    let fence = format!("```{language}\n");
    read(page).split(&fence).skip(1).map(|rest| rest.split("```").next().unwrap().to_owned()).collect()
}

#[test]
fn every_level_in_the_manual_can_be_won() {
    let levels = [blocks("README.md", "yaml"), blocks("docs/levels.md", "yaml")].concat();
    assert!(levels.len() > 5);
    for level in levels.iter().filter(|level| !level.starts_with("# campaign.yaml")) {
        let is_for_generate = level.starts_with("# lane.yaml");
        let command: &[&str] = if is_for_generate { &["generate", "--out", "lanes"] } else { &["check"] };
        Home::new().write("level.yaml", level).straycat(&[command, &["level.yaml"]].concat()).ok();
    }
}

#[test]
fn the_campaign_in_the_manual_plays_to_its_ending() {
    let manifest =
        blocks("docs/levels.md", "yaml").into_iter().find(|block| block.starts_with("# campaign.yaml"));
    let home = Home::new();
    home.write("street/campaign.yaml", manifest.unwrap())
        .write("street/lazy.lua", "hook('dog.turn', function() end)");
    for name in ["front", "side", "back"] {
        home.write(&format!("street/{name}.yaml"), "map: CN");
    }
    assert!(home.run(&["street", "--moves", "EEE"]).said().ends_with("You own the street."));
}

#[test]
fn the_mod_in_the_readme_passes_its_check() {
    Home::new().write("shy.lua", &blocks("README.md", "lua")[0]).straycat(&["check", "shy.lua"]).ok();
}

#[test]
fn the_schema_is_the_one_that_the_code_writes_and_the_manual_has_each_key() {
    let home = Home::new();
    home.straycat(&["new", "level", "porch"]).ok();
    let schema = home.read("levels/level.schema.json");
    assert_eq!(
        schema,
        read("levels/level.schema.json"),
        "delete the file, and let `straycat new level` write it"
    );
    let (schema, page): (serde_json::Value, _) =
        (serde_json::from_str(&schema).unwrap(), read("docs/levels.md"));
    for key in schema["properties"].as_object().unwrap().keys() {
        assert!(
            page.lines().any(|line| line.starts_with("| `") && line.contains(&format!("`{key}`"))),
            "{key}"
        );
    }
}

#[test]
fn every_link_leads_to_a_file() {
    for (path, text) in files_under("docs").into_iter().chain([("README.md".into(), read("README.md"))]) {
        let links = text.split("](").skip(1).map(|rest| rest.split([')', '#']).next().unwrap());
        for link in links.filter(|link| !link.is_empty() && path.extension().unwrap() == "md") {
            assert!(repository().join(&path).with_file_name(link).exists(), "{link} in {}", path.display());
        }
    }
}

#[test]
fn the_schema_has_the_type_and_the_range_of_each_games_params() {
    let schema: serde_json::Value = serde_json::from_str(&read("levels/level.schema.json")).unwrap();
    let params = |game: &str| {
        let is_game = |case: &&serde_json::Value| case["if"]["properties"]["game"]["const"] == game;
        schema["allOf"].as_array().unwrap().iter().find(is_game).unwrap()["then"]["properties"]["params"]["properties"].clone()
    };
    let sight = &params("strut")["dog"]["properties"]["sight"];
    assert_eq!(
        (&sight["type"][0], &sight["minimum"], &sight["maximum"]),
        (&"integer".into(), &0.into(), &9999.into())
    );
    assert_eq!(params("monster")["carry"]["default"], 3);
    assert_eq!(params("runcat")["slots"]["properties"]["main"]["minimum"], 1);
}
