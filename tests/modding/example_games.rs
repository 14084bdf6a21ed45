//! The games in `examples/`.

use crate::common::{Home, repository};

const EXAMPLES: [&str; 2] = ["roguelike", "squad"];

#[test]
fn a_new_game_can_start_from_each_and_passes_its_tests() {
    for example in EXAMPLES {
        let home = Home::new();
        home.straycat(&["new", "game", "mine", "--from", example]).ok();
        home.straycat(&["test", "mine"]).ok().says(&["0 failed"]);
        home.straycat(&["sim", "mine", "--bot", "random", "--games", "4", "--max-turns", "100"]).ok();
    }
}

#[test]
fn each_is_under_200_lines_and_in_no_list_of_games() {
    let listed = Home::new().straycat(&["list"]).ok().out;
    for example in EXAMPLES {
        let rules =
            std::fs::read_to_string(repository().join(format!("examples/{example}/rules.lua"))).unwrap();
        assert!(rules.lines().count() < 200 && !listed.contains(example), "{example}");
    }
}

#[test]
fn an_unknown_example_gets_the_nearest_name() {
    Home::new().straycat(&["new", "game", "mine", "--from", "sqad"]).fails_with(&["`squad`"]);
}
