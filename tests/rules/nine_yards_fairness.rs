//! What must hold of every yard that Nine Yards can deal. A cat with one life stands for one that is never hurt.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use crate::common::{Home, files, repository};

const TARGET: &str = "strut/nine-yards";

pub fn stages() -> Vec<PathBuf> {
    let folders =
        fs::read_dir(repository().join("levels").join(TARGET)).unwrap().map(|entry| entry.unwrap().path());
    let mut stages: Vec<PathBuf> = folders.filter(|path| path.is_dir() && !path.ends_with("rules")).collect();
    stages.sort();
    stages
}

fn target_of(yard: &Path) -> String {
    yard.strip_prefix(repository().join("levels")).unwrap().with_extension("").display().to_string()
}

fn with_one_life() -> Home {
    let (home, campaign) = (Home::new(), format!("levels/{TARGET}/campaign.yaml"));
    let text = fs::read_to_string(repository().join(&campaign)).unwrap();
    home.write(&campaign, text.replace("params:\n", "params:\n  lives: 1\n"));
    home
}

/// A seed that deals each yard of a stage, and each mirrored; with whether it is.
fn deals(home: &Home, number: u32, count: usize) -> Vec<(u64, bool)> {
    let mut game = straycat::Game::builder(TARGET).home(home.path("")).level(number).start().unwrap();
    let deals: BTreeMap<_, _> =
        (0..200).map(|seed| (game.reseed(seed).map(|()| game.board()).unwrap(), seed)).collect();
    assert_eq!(deals.len(), 2 * count, "stage {number}");
    let is_mirrored = |seed: u64| {
        home.run(&[
            TARGET,
            "--level",
            &number.to_string(),
            "--seed",
            &seed.to_string(),
            "--eval",
            "level.isMirrored",
        ])["value"]
            == true
    };
    deals.into_values().map(|seed| (seed, is_mirrored(seed))).collect()
}

#[test]
fn every_yard_is_won_unhurt_in_its_par_with_no_trick() {
    let count: usize =
        stages().iter().map(|stage| files(stage).len()).inspect(|&count| assert!(count >= 4)).sum();
    let home = with_one_life();
    assert_eq!(home.run(&[TARGET]).field("cat", "lives"), 1);
    let checked = home.straycat(&["check", TARGET]).ok();
    assert_eq!(checked.out.matches("the solution wins").count(), 2 * count, "{}", checked.out);
}

#[test]
fn no_dog_is_held_up_on_its_round_by_another() {
    let home = Home::new();
    home.write(
        "unseen.lua",
        "extend('mutt').sees = function() end
        hook('bloodhound.turn', function(dog) dog:remove() end)
        hook('mutt.step', function(dog, _, previous) store.stuck = not previous() and dog.location or store.stuck end)",
    );
    for yard in stages().iter().flat_map(|stage| files(stage).into_keys()) {
        let name = target_of(&yard);
        let played = home.run(&[&name, "--mod", "unseen.lua", "--moves", &".".repeat(24)]);
        assert!(played["store"]["stuck"].is_null() && played["turn"] == 24, "{name:?}: {}", played.board());
    }
}

#[test]
#[ignore = "it searches every yard once for each short cut; .ci/run runs it"]
fn no_trick_does_away_with_a_yard() {
    let home = with_one_life();
    for (trick, first_stage) in [("pounce", 2), ("hop", 3), ("climb", 2), ("dig", 2), ("swap", 2)] {
        let learn = format!("hook('level.build', function() memory.tricks = {{ '{trick}' }} end)");
        home.write("know.lua", format!("-- Solver: estimate, key\n{learn}"));
        for (yard, text) in stages()[first_stage - 1..].iter().flat_map(|stage| files(stage)) {
            let par = serde_yaml::from_slice::<serde_yaml::Value>(&text).unwrap()["par"].as_u64().unwrap();
            let (name, most) = (target_of(&yard), format!("maxTurns={}", par * 2 / 5));
            let hurried = home.straycat(&["solve", &name, "--json", "--mod", "know.lua", "--param", &most]);
            assert_eq!(hurried.json()["result"], "unwinnable", "{name} with {trick}");
        }
    }
}

#[test]
#[ignore = "it proves the shortest win of every yard, which takes minutes; .ci/run runs it"]
fn no_yard_is_a_stroll_and_the_way_through_has_to_be_found() {
    let (home, mut ratios) = (with_one_life(), Vec::new());
    for (stage, number) in stages().iter().zip(1..) {
        for (seed, is_mirrored) in deals(&home, number, files(stage).len()) {
            let (level, seed) = (number.to_string(), seed.to_string());
            let yard = [TARGET, "--level", &level, "--seed", &seed];
            let walk = home.run(&yard).field("cat", "closest").as_f64().unwrap();
            // So every shortest path, and not just one, is bitten or barred.
            let hurried = ["solve", "--json", "--param", &format!("maxTurns={walk}")];
            let stroll = home.straycat(&[&hurried, &yard[..]].concat()).json();
            assert!(number == 1 || stroll["result"] == "unwinnable", "{yard:?}");
            // It plays as its original does, and the test above wins it in the same par.
            if is_mirrored {
                continue;
            }
            // The estimate leads into the dogs, and a hint must still find the way round them.
            home.straycat(&[&["solve", "--any", "--limit", "250000"], &yard[..]].concat()).ok();
            let solved = home.straycat(&[&["solve", "--json"], &yard[..]].concat()).ok().json();
            let moves = solved["moves"].as_str().unwrap();
            let turns = moves.split(' ').count() as f64;
            let waits = moves.split(' ').filter(|&word| word == "wait").count() as f64;
            println!("{yard:?}: walk {walk}, win {turns}, waits {waits}");
            assert_eq!(solved["shortest"], true, "{yard:?}");
            assert!(
                home.straycat(&[&["run"], &yard[..]].concat()).out.contains(&format!("par {turns}.")),
                "{yard:?}: {moves}"
            );
            assert!(turns <= 45.0 && 5.0 * waits <= turns, "{yard:?}: {moves}");
            ratios.push(turns / walk);
        }
    }
    let mean = ratios.iter().sum::<f64>() / ratios.len() as f64;
    println!("{} yards, mean {mean:.2}", ratios.len());
    assert!(mean >= 1.6, "{mean}");
}
