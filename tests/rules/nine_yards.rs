//! Nine Yards: the deal, the tricks, and the end of a run.

use std::collections::BTreeSet;

use crate::common::{Home, Played, files, level};
use crate::location;
use crate::nine_yards_fairness::stages;

const TARGET: &str = "strut/nine-yards";

/// Plays a drawn yard under the campaign's rules, by a cat that knows one trick.
#[track_caller]
fn knowing(trick: &str, rows: &str, moves: &str) -> Played {
    let home = Home::new();
    home.write(
        "levels/strut/nine-yards/1-lawn/test.yaml",
        level("strut", rows, "legend: { m: { kind: mutt, facing: W } }"),
    );
    home.write("know.lua", format!("hook('level.build', function() memory.tricks = {{ '{trick}' }} end)"));
    home.run(&["strut/nine-yards/1-lawn/test", "--mod", "know.lua", "--moves", moves])
}

#[test]
fn a_seed_always_deals_the_same_and_seeds_deal_every_yard_both_ways() {
    let home = Home::new();
    let mut game = straycat::Game::builder(TARGET).home(home.path("")).level(4).start().unwrap();
    let mut deal = |seed| game.reseed(seed).map(|()| game.board()).unwrap();
    assert_eq!(deal(7), deal(7));
    assert_eq!((0..80).map(&mut deal).collect::<BTreeSet<_>>().len(), 8);
}

#[test]
fn each_trick_takes_the_cat_where_it_could_not_go() {
    for (trick, rows, moves, cell) in [
        ("pounce", "Cm..N", "pounce:E", "C1"),
        ("hop", "C#../...N", "hop:E", "C1"),
        ("climb", "C*../...N", "climb:E E", "C1"),
        ("dig", "C%../...N", "dig:E E", "C1"),
        ("swap", "Cm..N", "swap:B1", "B1"),
    ] {
        assert_eq!(location(&knowing(trick, rows, moves), "cat"), cell, "{trick}");
        assert_eq!(location(&knowing("encore", rows, moves), "cat"), "A1", "{trick}");
    }
    assert!(knowing("pounce", "C.....N", "pounce:E pounce:E").said().contains("once in a yard"));
    assert_eq!(location(&knowing("hop", "C%../...N", "hop:E"), "cat"), "A1");
}

#[test]
fn a_dog_that_is_leapt_over_is_too_startled_to_bite() {
    assert_eq!(knowing("pounce", "Cm..N", "wait pounce:E E").field("cat", "lives"), 9);
}

#[test]
fn a_dog_on_its_way_to_a_bone_is_not_put_off_by_the_cat() {
    assert_eq!(location(&knowing("toss", "NC....m/......./.......", "toss:E3 ..."), "mutt"), "E3");
}

#[test]
fn a_cat_that_is_only_heard_is_unseen_until_the_dog_looks_at_it() {
    let was_seen = |moves| knowing("dig", "C%......m/N.%%%%%%%", moves)["store"]["wasSeen"] == true;
    assert!(!was_seen("dig:E"));
    assert!(was_seen("dig:E E .."));
}

#[test]
fn a_swap_says_why_it_cannot_be_made_from_where_no_dog_fits() {
    assert!(knowing("swap", "C=m.N", "E swap:C1").said().contains("No dog can take your place"));
}

#[test]
fn digging_brings_every_dog() {
    assert_eq!(knowing("dig", "C%....m./N.%%%%%%", "dig:E").field("mutt", "goal"), "B1");
}

#[test]
fn the_log_calls_a_dog_by_its_breed() {
    assert!(knowing("hop", "NCm", "wait wait").said().contains("Mutt 0 barks! You panic.\nMutt 0 bites!"));
}

#[test]
fn the_other_tricks_keep_a_dog_off() {
    assert_eq!(knowing("box", "N.Cm", "wait box:W ....").field("cat", "lives"), 9);
    assert_eq!(knowing("box", "NCm", "wait wait").field("cat", "lives"), 8);
    assert_eq!(location(&knowing("toss", "NC.....m", "toss:F1 wait"), "mutt"), "F1");
}

#[test]
fn a_dog_runs_past_the_cat_to_a_bone_without_a_bite() {
    let passed = knowing("toss", "N.C./...m", "toss:A2 wait wait");
    assert_eq!((location(&passed, "mutt"), passed.field("cat", "lives").as_i64()), ("A2", Some(9)));
}

#[test]
fn a_dog_that_is_stared_at_faces_away_from_the_cat_whichever_way_it_faced() {
    for (map, dog, way) in
        [("NC.m", "D1", "E"), ("m.CN", "A1", "W"), ("NC/../.m", "B3", "S"), ("m./../NC", "A1", "N")]
    {
        assert_eq!(knowing("stare", map, &format!("stare:{dog}")).field("mutt", "facing"), way, "{map}");
    }
}

#[test]
fn a_meow_is_for_once_in_a_yard_or_twice_with_an_encore() {
    assert_eq!(knowing("hop", "NC", "meow meow meow")["turn"], 1);
    assert_eq!(knowing("encore", "NC", "meow meow meow")["turn"], 2);
}

/// Each is won by two steps south.
fn with_tiny_yards() -> Home {
    let home = Home::new();
    for stage in stages() {
        for file in files(&stage).keys() {
            let name = format!(
                "levels/{TARGET}/{}/{}",
                stage.file_name().unwrap().display(),
                file.file_name().unwrap().display()
            );
            home.write(&name, "map: |\n  C\n  f\n  N\n");
        }
    }
    home
}

#[test]
fn a_run_offers_three_tricks_after_each_yard_and_ends_with_its_tale() {
    let home = with_tiny_yards();
    let first = home.run(&[TARGET, "--seed", "20261225", "--moves", "SS"]);
    assert_eq!(
        (first["question"]["options"].as_array().unwrap().len(), first["level"].as_i64()),
        (3, Some(1))
    );
    let run = home.run(&[TARGET, "--seed", "20261225", "--moves", &("SS choose:1 ".repeat(8) + "SS")]);
    assert_eq!((run["outcome"].as_str(), run["question"].is_null()), (Some("won"), true));
    let full = home.run(&[TARGET, "--seed", "20261225", "--moves", &("SS choose:1 ".repeat(5) + "SS")]);
    assert_eq!(full["question"]["options"][3], "none");
    let kept =
        home.run(&[TARGET, "--seed", "20261225", "--moves", &("SS choose:1 ".repeat(5) + "SS choose:none")]);
    assert_eq!((&kept["memory"]["tricks"], kept["level"].as_i64()), (&full["memory"]["tricks"], Some(7)));
    for part in ["Turns    2   2", "Nine Yards 2026-12-25  9/9", "9 fish", "You are home."] {
        assert!(run.said().contains(part), "{}", run.said());
    }
}

#[test]
fn a_hop_is_not_offered_before_the_yard_of_fences() {
    let home = with_tiny_yards();
    let offers_hop = |level: &str, seed: u32| {
        let won = home.run(&[TARGET, "--level", level, "--seed", &seed.to_string(), "--moves", "SS"]);
        won["question"]["options"].as_array().unwrap().contains(&"hop".into())
    };
    assert!(!(0..12).any(|seed| offers_hop("1", seed)));
    assert!((0..12).any(|seed| offers_hop("2", seed)));
}

#[test]
fn a_lost_run_has_its_line_too() {
    let lost = knowing("hop", "NCm", &".".repeat(60));
    assert!(lost.said().contains("0/9  0 lives  0 fish  0"), "{}", lost.said());
}

#[test]
fn a_hint_goes_the_long_way_round_rather_than_through_a_bite() {
    let hint = |more| {
        crate::common::play("strut", "C.A.N/...../...../.....", &format!("legend: {{ A: {{ kind: bulldog, facing: N }} }}\nmods: [breeds]\nparams: {{ commands: [north, east, south, west] }}\n{more}"), "hint").said()
    };
    let turns = |hint: String| {
        hint.split("win in ").nth(1).and_then(|rest| rest.split(' ').next()?.parse::<u32>().ok())
    };
    assert!(turns(hint("par: 20")) > turns(hint("")), "{} / {}", hint("par: 20"), hint(""));
}

#[test]
fn a_yard_of_ones_own_in_the_deal_marks_the_score() {
    let home = Home::new();
    let is_marked = |name: &str| {
        home.run(&[TARGET, "--seed", "1", "--name", name, "--save"]);
        home.read(&format!("saves/{name}.yaml")).contains("changedRules")
    };
    assert!(!is_marked("Ada"));
    home.write("levels/strut/nine-yards/9-home/mine.yaml", "map: C.N");
    assert!(is_marked("Bo"));
}

#[test]
fn a_round_is_read_in_any_case_and_a_stop_that_is_no_cell_is_the_levels_problem() {
    let yard = |stop| format!("mods: [breeds]\nlegend: {{ m: {{ kind: mutt, round: [{stop}] }} }}");
    assert_eq!(location(&crate::common::play("strut", "CN%m..", &yard("f1"), "..."), "mutt"), "E1");
    for stop in ["Z9", "5"] {
        Home::new()
            .write("yard.yaml", level("strut", "CN%m..", &yard(stop)))
            .straycat(&["run", "yard.yaml"])
            .fails_with(&["yard.yaml:3", "which is no cell"]);
    }
}

#[test]
fn a_mod_of_what_every_dog_does_changes_the_breeds() {
    let home = Home::new();
    home.write(
        "levels/strut/nine-yards/1-lawn/test.yaml",
        level("strut", "NC..m/...../....b", "legend: { m: { kind: mutt, facing: W } }"),
    );
    for (name, heard) in [("turn", "mutt"), ("chase", "mutt"), ("wander", "bulldog")] {
        home.write("mine.lua", format!("hook('dog.{name}', function(dog) say('mine: ' .. dog.kind) end)"));
        let played = home.run(&["strut/nine-yards/1-lawn/test", "--mod", "mine.lua", "--moves", ".."]);
        assert!(played.said().contains(&format!("mine: {heard}")), "dog.{name}: {}", played.said());
    }
}

#[test]
fn the_line_to_share_counts_only_the_yards_that_were_played() {
    let (home, last_yard) = (Home::new(), ["strut/nine-yards", "--seed", "2", "--level", "9"]);
    let solved = home.straycat(&[&["solve", "--any", "--json"], &last_yard[..]].concat()).ok().json();
    let won = home.run(&[&last_yard[..], &["--moves", solved["moves"].as_str().unwrap()]].concat());
    assert!(won.said().contains("Nine Yards seed 2 from yard 9  1/9"), "{}", won.said());
}
