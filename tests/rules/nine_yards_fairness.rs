//! What must hold of the yards that Nine Yards can deal. Each yard's own `prove` has the claims.

use std::fs;
use std::path::{Path, PathBuf};

use serde_yaml::Value;

use crate::common::{Home, files, level, repository};

const TARGET: &str = "strut/nine-yards";

pub fn stages() -> Vec<PathBuf> {
    let folders =
        fs::read_dir(repository().join("levels").join(TARGET)).unwrap().map(|entry| entry.unwrap().path());
    let is_stage = |path: &PathBuf| path.file_name().unwrap().as_encoded_bytes()[0].is_ascii_digit();
    let mut stages: Vec<PathBuf> = folders.filter(is_stage).collect();
    stages.sort();
    stages
}

/// Each yard's target, and its file.
fn yards(stages: &[PathBuf]) -> Vec<(String, Value)> {
    let target = |yard: &Path| {
        yard.strip_prefix(repository().join("levels")).unwrap().with_extension("").display().to_string()
    };
    let files = stages.iter().flat_map(|stage| files(stage));
    files.map(|(path, text)| (target(&path), serde_yaml::from_slice(&text).unwrap())).collect()
}

fn case<'a>(yard: &'a Value, name: &str) -> Option<&'a Value> {
    yard["prove"].as_sequence().unwrap().iter().find(|case| case["name"] == name)
}

#[test]
fn every_form_of_every_yard_is_won_unhurt_with_no_trick_mirrored_too() {
    assert!(stages().iter().all(|stage| (12..=20).contains(&files(stage).len())));
    let (yards, checked) = (yards(&stages()), Home::new().straycat(&["check", TARGET]).ok().out);
    let cases: Vec<_> = yards.iter().flat_map(|(_, yard)| yard["prove"].as_sequence().unwrap()).collect();
    assert!(
        cases
            .iter()
            .all(|case| case["params"]["goals"]["unhurt"] == true && case["params"]["tricks"].is_null())
    );
    assert_eq!(checked.matches("the solution wins").count(), 2 * cases.len(), "{checked}");
}

#[test]
fn from_the_second_yard_on_none_is_a_stroll_and_each_has_a_loud_form() {
    let (home, mut ratios) = (Home::new(), Vec::new());
    for (target, yard) in yards(&stages()[1..]) {
        let (quiet, start) = (case(&yard, "quiet").unwrap(), home.run(&[&target]));
        assert!(quiet["par"] == true && quiet["waiting"] == 0.2, "{target}");
        assert!(case(&yard, "loud").is_some() && start.all("kennel").len() == 1, "{target}");
        ratios.push(yard["par"].as_f64().unwrap() / start.field("cat", "closest").as_f64().unwrap());
    }
    let mean = ratios.iter().sum::<f64>() / ratios.len() as f64;
    assert!(mean >= 1.6 && ratios.iter().all(|&ratio| ratio > 1.0), "{mean}");
}

#[test]
fn two_yards_in_three_can_be_crossed_unseen_and_most_of_those_have_a_quicker_way() {
    let yards = yards(&stages());
    let costs: Vec<u64> = yards
        .iter()
        .filter_map(|(_, yard)| {
            Some(case(yard, "unseen")?["par"].as_u64().unwrap() - yard["par"].as_u64().unwrap())
        })
        .collect();
    assert!(3 * costs.len() >= 2 * yards.len(), "{} of {}", costs.len(), yards.len());
    assert!(2 * costs.iter().filter(|&&cost| cost > 0).count() > costs.len(), "{costs:?}");
}

#[test]
fn a_careless_player_almost_never_wins_whichever_trick_it_has() {
    for trick in ["pounce", "hop", "climb", "dig", "toss", "box", "swap", "stare", "encore", "snack"] {
        let known = format!("tricks=[{trick}]");
        let arguments = ["sim", TARGET, "--bot", "careless", "--games", "20", "--seed", "1", "--json"];
        let report = Home::new().straycat(&[&arguments[..], &["--param", &known]].concat()).ok().json();
        assert!(report["won"].as_u64().unwrap() <= 1, "{trick}: {report}");
    }
}

#[test]
#[ignore = "the runs take half a minute; .ci/run plays them"]
fn a_player_who_looks_ahead_wins_most_first_nights_and_few_ninth_ones_and_is_never_stuck() {
    let [first, ninth] = [TARGET, "strut/nine-yards/night-9"].map(|night| {
        let arguments = ["sim", night, "--bot", "planner", "--games", "12", "--seed", "1", "--json"];
        let report = Home::new().straycat(&arguments).ok().json();
        assert_eq!(report["capped"], 0, "{report}");
        report["won"].as_u64().unwrap()
    });
    assert!(first >= 9 && ninth <= 3, "{first}, {ninth}");
}

#[test]
fn the_planner_takes_the_long_way_to_win_unhurt_though_a_win_rolls_dice() {
    let home = Home::new();
    home.write("deal.lua", "hook('level.finish', function(previous) previous() math.random() end)");
    let more = "mods: [nine-yards/rules, deal]\nlegend: { C: { kind: cat, meows: 0, hisses: 0, claws: 0 }, h: { kind: bulldog, facing: N } }";
    home.write("yard.yaml", level("strut", "%%h%%/C...N/.%%%./.....", more));
    let report =
        home.straycat(&["sim", "yard.yaml", "--bot", "planner", "--games", "1", "--json"]).ok().json();
    assert_eq!(
        (&report["won"], &report["intervals"]["mean_lives_lost"]["value"]),
        (&1.into(), &0.0.into()),
        "{report}"
    );
}

#[test]
fn no_nights_rule_upsets_a_proof() {
    let home = Home::new();
    home.straycat(&["check", "strut/nine-yards/night-9"]).ok().says(&["Unseen: the solution wins"]);
}

/// The sample changes with the commit, so that in time every yard is proved again.
#[test]
#[ignore = "the proofs take a minute; .ci/run runs them"]
fn a_yard_of_each_stage_is_proved_afresh() {
    let commit =
        std::process::Command::new("git").args(["rev-parse", "HEAD"]).current_dir(repository()).output();
    let pick = commit.map_or(0, |commit| commit.stdout.iter().map(|&byte| usize::from(byte)).sum());
    for stage in stages() {
        let yards = yards(&[stage]);
        let target = &yards[pick % yards.len()].0;
        Home::new().straycat(&["check", target, "--prove-all"]).ok().says(&["is the shortest"]);
    }
}
