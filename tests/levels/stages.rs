//! What a campaign shares with its levels, and the stages that a seed deals them from.

use std::collections::BTreeSet;

use crate::common::Home;

fn street(manifest: &str) -> Home {
    let home = Home::new();
    home.write("street/campaign.yaml", manifest);
    home
}

fn lawns(manifest: &str) -> Home {
    let home = street(manifest);
    home.write("street/lawn/a.yaml", "map: C.N\nsolution: EE").write("street/lawn/b.yaml", "map: C..N");
    home
}

/// The boards that a dozen seeds deal.
fn dealt(home: &Home) -> Vec<String> {
    let board = |seed: u32| home.run(&["street", "--seed", &seed.to_string()]).board();
    (0..12).map(board).collect::<BTreeSet<_>>().into_iter().collect()
}

#[test]
fn a_campaigns_legend_and_params_lie_under_those_of_each_level() {
    let home = street("legend: { T: tree }\nparams: { lives: 3 }");
    home.write("street/1.yaml", "map: TCN");
    home.write("street/2.yaml", "map: TCN\nlegend: { T: fence }\nparams: { lives: 5 }");
    for (arguments, board, lives) in
        [("street", "*CN", 3), ("street/1.yaml", "*CN", 3), ("street --level 2", "#CN", 5)]
    {
        let played = home.run(&arguments.split(' ').collect::<Vec<_>>());
        assert_eq!(played.board(), board, "{arguments}");
        assert_eq!(played.field("cat", "lives"), lives, "{arguments}");
    }
}

#[test]
fn the_seed_deals_one_level_of_a_stage() {
    assert_eq!(dealt(&lawns("levels: [lawn]")), ["C..N", "C.N"]);
}

#[test]
fn a_campaign_that_mirrors_deals_each_both_ways() {
    assert_eq!(dealt(&lawns("levels: [lawn]\nmirror: true")), ["C..N", "C.N", "N..C", "N.C"]);
}

#[test]
fn check_plays_a_solution_mirrored_too() {
    lawns("levels: [lawn]\nmirror: true")
        .straycat(&["check", "street"])
        .ok()
        .says(&["a.yaml, mirrored: the solution wins", "4 checks, 0 failed"]);
}

#[test]
fn the_targets_of_a_solution_are_mirrored_with_it() {
    let home = street("levels: [lawn]\nmirror: true\nmods: [leap]");
    let leap = "command('leap', { targets = function() return world.all('catnip') end }, function(place)
                  world.first('cat'):moveTo(place)
                end)";
    for board in ["map: C.N", "map: C.N\nwidth: 5", "map: |\n  C.N  "] {
        home.write("street/leap.lua", leap)
            .write("street/lawn/a.yaml", format!("{board}\nsolution: leap:C1"));
        home.straycat(&["check", "street"]).ok().says(&["a.yaml, mirrored: the solution wins"]);
    }
}
