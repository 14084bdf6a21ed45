//! The games in `examples/`.

use crate::common::{Home, level, repository};

const EXAMPLES: [&str; 2] = ["roguelike", "squad"];

#[test]
fn a_new_game_can_start_from_each_and_passes_its_tests() {
    for example in EXAMPLES {
        let home = Home::new();
        home.straycat(&["new", "game", "mine", "--from", example]).ok();
        home.straycat(&["test", "mine"]).ok().says(&["0 failed"]);
        let games = ["--games", "20", "--max-turns", "100", "--seed", "1"];
        home.straycat(&[&["sim", "mine", "--bot", "random"], &games[..]].concat()).ok();
    }
}

#[test]
fn the_squad_goes_on_and_is_drawn_when_its_chosen_soldier_is_destroyed() {
    let home = Home::new();
    home.straycat(&["new", "game", "mine", "--from", "squad"]).ok();
    home.write("pull.yaml", level("mine", "P.RGb.n", "legend: { G: { kind: grapple, life: 1 } }"));
    home.straycat(&["run", "pull.yaml", "--moves", "next fire:E west"]).ok().says(&["P R . . b . n"]);

    let frail = "legend: { R: { kind: rifle, life: 1 }, P: { kind: pump, life: 1 } }";
    home.write("rout.yaml", level("mine", "bP.Rb", frail));
    home.straycat(&["run", "rout.yaml", "--moves", "done"]).ok().says(&["Outcome: lost"]);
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
