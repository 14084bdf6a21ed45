//! The shipped levels: each solution wins at par, and each lesson cannot be skipped.

use crate::common::Home;
use crate::{files_under, read};

fn value<'a>(level: &'a str, key: &str) -> Option<&'a str> {
    level
        .lines()
        .find_map(|line| line.trim_start().strip_prefix(key)?.strip_prefix(": "))
        .map(|text| text.trim_matches('"'))
}

fn solutions(folder: &str) -> Vec<String> {
    files_under(folder).iter().filter_map(|(_, level)| value(level, "solution")).map(String::from).collect()
}

fn solve(name: &str, edit: impl Fn(String) -> String) -> serde_json::Value {
    let level =
        format!("game: {}\n{}", name.split('/').next().unwrap(), edit(read(&format!("levels/{name}.yaml"))));
    Home::new().write("level.yaml", level).straycat(&["solve", "level.yaml", "--json"]).json()
}

#[test]
fn all_shipped_content_passes_its_check() {
    Home::new().straycat(&["check"]).ok().says(&[" 0 failed"]);
}

#[test]
fn every_shipped_mod_and_breed_has_tests_and_they_pass() {
    let passed = Home::new().straycat(&["test"]).ok().out;
    for (path, _) in files_under("scripts/mods").iter().filter(|(path, _)| path.extension().unwrap() == "lua")
    {
        let (name, folder) = (path.file_stem().unwrap().to_str().unwrap(), path.parent().unwrap());
        let is_breed = folder.ends_with("breeds") && !["init", "looks", "garden"].contains(&name);
        let is_trick =
            folder.ends_with("tricks") && !["init", "library", "cover", "pictures"].contains(&name);
        assert!(!is_trick || passed.contains(&format!("tricks/tests/{name}")), "{name}");
        assert!(!is_breed || passed.contains(&format!("breeds/tests/{name}")), "{name}");
        assert!(!folder.ends_with("mods") || passed.contains(&format!("mods/{name}/tests/")), "{name}");
    }
}

#[test]
fn the_tour_plays_from_its_first_yard_to_its_ending() {
    let played = Home::new().run(&["strut/tour", "--moves", &solutions("levels/strut/tour").join(" ")]);
    assert_eq!((&played["outcome"], &played["level"]), (&"won".into(), &10.into()));
}

#[test]
fn the_dungeons_play_in_order_to_the_ending() {
    let order = read("levels/monster/game.yaml");
    let names = value(&order, "levels").unwrap().trim_matches(['[', ']']).split(", ");
    let moves: Vec<String> = names
        .map(|name| value(&read(&format!("levels/monster/{name}.yaml")), "solution").unwrap().into())
        .collect();
    let played = Home::new().run(&["monster", "--moves", &moves.join(" ")]);
    assert_eq!((&played["outcome"], &played["level"]), (&"won".into(), &5.into()));
}

#[test]
fn the_ten_programs_earn_thirty_stars() {
    let home = Home::new();
    home.run(&["runcat", "--name", "Pupil", "--save"]);
    let play =
        |program: &String| home.run(&["runcat", "--name", "Pupil", "--load", "--save", "--moves", program]);
    let last = solutions("levels/runcat")[..10].iter().map(play).collect::<Vec<_>>().pop().unwrap();
    assert_eq!((&last["outcome"], &last["level"], &last["score"]), (&"won".into(), &10.into(), &30.into()));
}

#[test]
#[ignore = "the proofs are long; .ci/run runs them"]
fn the_solver_proves_every_par_the_shortest() {
    for (path, level) in files_under("levels") {
        // Its pars are for a cat that is never hurt, and a sample of them is proved elsewhere.
        let Some(par) = value(&level, "par").filter(|_| !path.starts_with("levels/strut/nine-yards")) else {
            continue;
        };
        let target =
            path.with_extension("").strip_prefix("levels").unwrap().to_string_lossy().replace('\\', "/");
        let unit = if target.starts_with("runcat") { "slots" } else { "turns" };
        Home::new()
            .straycat(&["solve", &target])
            .ok()
            .says(&[&format!("solved: {par} {unit}, the shortest")]);
    }
}

#[test]
fn every_claim_of_the_alley_is_proved() {
    let checked = Home::new().straycat(&["check", "strut/alley", "--prove-all"]).ok().out;
    assert_eq!(checked.matches("is the shortest").count(), 10, "{checked}");
}

#[test]
fn no_level_can_be_won_without_the_command_that_it_teaches() {
    #[rustfmt::skip]
    let lessons = [
        ("runcat/02-jump", "jump"), ("runcat/03-key", "pick"), ("runcat/04-turn-back", "left"),
        ("runcat/05-routine", "p1"), ("runcat/06-two-routines", "p2"), ("runcat/09-conditions", "\"wall?\""),
        ("runcat/09-conditions", "\"gap?\""), ("runcat/10-gate", "drop"),
        ("strut/tour/04-meow", "meow"), ("strut/tour/05-hiss", "hiss"), ("strut/tour/06-claw", "claw"),
        ("strut/tour/09-sweet-and-sour", "meow"), ("strut/tour/09-sweet-and-sour", "hiss"),
    ];
    for (name, command) in lessons {
        let without = |level: String| {
            let offered = value(&level, "commands").unwrap();
            let rest: Vec<&str> =
                offered.trim_matches(['[', ']']).split(", ").filter(|word| *word != command).collect();
            level.replace(offered, &format!("[{}]", rest.join(", ")))
        };
        assert_eq!(solve(name, without)["result"], "unwinnable", "{name} without {command}");
    }
}

/// Without nesting, the slots of level 7 run at most nine commands. Without a loop, those of level 8 run four.
#[test]
fn nesting_and_the_loop_are_needed_because_straight_programs_are_too_short() {
    for (name, commands) in [("runcat/07-nesting", 9), ("runcat/08-loop", 4)] {
        let straight = |level: String| {
            level.replace(value(&level, "slots").unwrap(), &format!("{{ main: {commands}, p1: 0, p2: 0 }}"))
        };
        assert_eq!(solve(name, straight)["result"], "unwinnable", "{name}");
    }
}

#[test]
fn a_search_that_cannot_finish_is_undecided_and_not_unwinnable() {
    // The mod makes every position new, and the way stays shut.
    let home = Home::new();
    home.write("level.yaml", "map: C#N\nmods: [clock]\nparams: { commands: [wait] }");
    home.write("clock.lua", "hook('turn.end', function() store.ticks = (store.ticks or 0) + 1 end)");
    let output = home.straycat(&["solve", "level.yaml", "--json", "--limit", "5000"]);
    assert_eq!((output.code, &output.json()["result"]), (1, &"undecided".into()));
}
