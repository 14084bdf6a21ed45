//! Nine Yards: the purse, noise, the hound, the gates, the nights, and the end of a run.

use std::collections::BTreeSet;

use crate::common::{Home, Played, files, level, play};
use crate::location;
use crate::nine_yards_fairness::stages;

pub const TARGET: &str = "strut/nine-yards";

/// Plays a drawn yard under the campaign's rules. Its mutt, `m`, faces west.
#[track_caller]
fn yard(rows: &str, more: &str, moves: &str) -> Played {
    let rules = "mods: [nine-yards/rules]\nlegend: { m: { kind: mutt, facing: W } }";
    play("strut", rows, &format!("{rules}\n{more}"), moves)
}

/// Every yard is won by two steps south, past a fish. A step east first is seen by a chihuahua.
pub fn with_tiny_yards() -> Home {
    let home = Home::new();
    for stage in stages() {
        for file in files(&stage).keys() {
            let (stage, file) = (stage.file_name().unwrap().display(), file.file_name().unwrap().display());
            let more = format!("name: {file}\nlegend: {{ c: {{ kind: chihuahua, facing: W }} }}");
            home.write(
                &format!("levels/{TARGET}/{stage}/{file}"),
                level("strut", "C....c/f%%%%%/N%...A", &more),
            );
        }
    }
    let campaign = format!("levels/{TARGET}/campaign.yaml");
    let text = std::fs::read_to_string(crate::common::repository().join(&campaign)).unwrap();
    home.write(&campaign, text.replace("mirror: true", ""));
    home
}

/// With no tricks on offer, no gate leads to a second question.
pub fn run(home: &Home, target: &str, moves: &str) -> Played {
    home.run(&[target, "--seed", "20261225", "--param", "gates.offerTricks=false", "--moves", moves])
}

fn whole_run() -> String {
    "SS choose:left ".repeat(8) + "SS"
}

#[test]
fn a_seed_always_deals_the_same_and_seeds_deal_every_yard_both_ways() {
    let home = Home::new();
    let mut game = straycat::Game::builder(TARGET).home(home.path("")).level(4).start().unwrap();
    let mut deal = |seed| game.reseed(seed).map(|()| game.board()).unwrap();
    assert_eq!(deal(7), deal(7));
    assert_eq!((0..400).map(&mut deal).collect::<BTreeSet<_>>().len(), 2 * files(&stages()[3]).len());
}

#[test]
fn a_trick_costs_fish_at_each_use_and_the_purse_has_a_brim() {
    let pounces = |rows, moves| yard(rows, "params: { tricks: [pounce], purse: { start: 4 } }", moves);
    let again = |rows| pounces(rows, "pounce:C1 EEEE pounce:I1");
    assert!(again("C.ffff.....N").said().contains("To pounce costs 5 fish, and you have 4."));
    assert_eq!(location(&again("C.fffff....N"), "cat"), "I1");
    assert_eq!(pounces("Cffff.N", "EEEE").field("cat", "purse"), 5);
}

#[test]
fn a_meow_is_for_once_in_a_yard_and_an_encore_is_bought() {
    assert_eq!(yard("NC", "", "meow meow")["turn"], 1);
    assert_eq!(
        yard("NC", "params: { tricks: [encore], purse: { start: 5 } }", "meow encore encore")["turn"],
        2
    );
}

#[test]
fn a_cat_that_is_only_heard_is_unseen_until_the_dog_looks_at_it() {
    let dug =
        |moves| yard("C%......m/N.%%%%%%%", "params: { tricks: [dig] }", moves)["store"]["wasSeen"] == true;
    assert!(!dug("dig:B1") && dug("dig:B1 E .."));
}

#[test]
fn a_bite_throws_the_dog_back() {
    let bitten = yard("NCm..", "", "wait wait");
    assert_eq!((location(&bitten, "mutt"), bitten.field("cat", "lives").as_i64()), ("D1", Some(8)));
    assert!(bitten.said().contains("Mutt 0 barks! You panic.\nMutt 0 bites!"));
}

#[test]
fn a_clawed_dog_runs_off_if_the_cat_stands_on_its_post() {
    let clawed = yard(
        "N.Cm..../......../........",
        "params: { tricks: [swap], purse: { start: 5 } }",
        "wait swap:D1 claw",
    );
    assert_eq!(clawed["turn"], 3);
    let mutt = clawed.all("mutt")[0];
    assert!(
        !["C1", "C2", "D2", "E1", "E2"].contains(&mutt["location"].as_str().unwrap()),
        "{}",
        clawed.board()
    );
}

#[test]
fn the_hound_comes_on_a_count_from_the_longest_par() {
    let more = "par: 2\nparams: { hound: 3 }\nprove: [{ name: quiet }, { name: unseen, par: 4 }]";
    let hounds = |turns: usize| {
        yard("C......./.......N", more, &format!("EEE{}", ".".repeat(turns - 3))).all("hound").len()
    };
    assert_eq!((hounds(6), hounds(7)), (0, 1));
}

#[test]
fn the_dogcatcher_finds_a_hidden_cat_for_a_life_and_gives_back_its_meow() {
    let hidden = |turns: usize| {
        let played =
            yard("C~~~~N", "par: 2\nparams: { hound: 3 }", &format!("EEEM{}", ".".repeat(turns - 4)));
        ["lives", "meows"].map(|field| played.field("cat", field).as_i64().unwrap())
    };
    assert_eq!([7, 8, 19, 20].map(hidden), [[9, 0], [8, 1], [8, 1], [7, 1]]);
}

#[test]
fn only_an_unhurt_cat_is_paid_for_par_and_with_the_kennels_dog_up_it_is_another_par() {
    let is_paid = |rows, more, moves| yard(rows, more, moves).said().contains("+200");
    assert!(is_paid("NC", "par: 3", "..W") && !is_paid("NCm", "par: 3", "..W"));
    let loud = "par: 1\nparams: { loud: true }\nprove: [{ name: quiet }, { name: loud, par: 3 }, { name: unseen, par: 2 }]";
    assert!(is_paid("NC", loud, "..W"));
    let status = &yard("NC", loud, "")["status"];
    assert_eq!((&status["Loud par"], &status["Unseen"]), (&"3".into(), &"so far".into()));
}

#[test]
fn noise_wakes_the_dog_in_the_next_kennel_and_quiet_earns_a_fish() {
    let home = with_tiny_yards();
    let (quiet, loud) = (run(&home, TARGET, "SS choose:right"), run(&home, TARGET, "EWSS choose:right"));
    assert_eq!((quiet.all("mutt").len(), loud.all("mutt").len()), (0, 1));
    assert_eq!(["SS", "EWSS"].map(|moves| run(&home, TARGET, moves)["memory"]["purse"].clone()), [4, 3]);
    assert_eq!(run(&home, TARGET, "EWSS choose:right SS choose:right").all("mutt").len(), 0);
}

#[test]
fn a_gate_leads_to_the_yard_that_it_names_and_pays_its_prize() {
    let home = with_tiny_yards();
    home.write("hurt.lua", "hook('level.start', function(previous) previous() if level.number == 1 then world.first('cat').lives = 5 end end)");
    let arguments = ["--seed", "20261225", "--param", "gates.offerTricks=false", "--mod", "hurt.lua"];
    let after = |moves: &str| {
        home.run(&[&[TARGET, "--moves", moves, "--eval", "level.name"], &arguments[..]].concat())
    };
    let asked = after("SS");
    assert_eq!(asked["question"]["options"], serde_json::json!(["left", "right"]));
    for (side, lives, purse) in [("left", 5, 5), ("right", 6, 4)] {
        let next = after(&format!("SS choose:{side}"));
        let line = format!("To the {side}, {}: chihuahua", next["value"].as_str().unwrap());
        assert!(asked["question"]["text"].as_str().unwrap().contains(&line), "{line}");
        assert_eq!((next.field("cat", "lives"), next.field("cat", "purse")), (&lives.into(), &purse.into()));
    }
}

#[test]
fn a_trick_too_many_makes_the_player_choose_which_to_forget() {
    let home = with_tiny_yards();
    let learn = |moves| home.run(&[TARGET, "--seed", "1", "--param", "gates.tricksKept=0", "--moves", moves]);
    let asked = learn("SS choose:left");
    assert_eq!((&asked["question"]["options"], &asked["level"]), (&asked["memory"]["tricks"], &1.into()));
    assert_eq!(learn("SS choose:left choose:1")["level"], 2);
}

#[test]
fn a_run_ends_with_its_tale() {
    let won = run(&with_tiny_yards(), TARGET, &whole_run());
    assert_eq!((won["outcome"].as_str(), won["question"].is_null()), (Some("won"), true));
    for part in ["Turns    2   2", "Nine Yards 2026-12-25  9/9", "9 fish", "You are home"] {
        assert!(won.said().contains(part), "{}", won.said());
    }
}

#[test]
fn a_lost_run_has_its_line_too_and_it_counts_only_the_yards_that_were_played() {
    let home = with_tiny_yards();
    let late = home.run(&[TARGET, "--seed", "2", "--level", "9", "--moves", "SS"]);
    assert!(late.said().contains("Nine Yards seed 2 from yard 9  1/9"), "{}", late.said());
    let lost = yard("NCm", "params: { lives: 1 }", "..");
    assert!(lost.said().contains("0 lives  0 fish  0"), "{}", lost.said());
}

#[test]
fn each_night_has_a_life_fewer_and_keeps_the_rules_of_those_before() {
    let home = Home::new();
    for night in 2..=9 {
        let target = format!("{TARGET}/night-{night}");
        assert_eq!(home.run(&[&target]).field("cat", "lives"), 10 - night);
    }
    let rules = "params.hound .. ' ' .. cat.purse .. ' ' .. params.gates.tricksKept .. ' ' .. tostring(params.restless)";
    assert_eq!(home.run(&[&format!("{TARGET}/night-9"), "--eval", rules])["value"], "3 0 2 true");
}

#[test]
fn a_win_opens_the_next_night_and_no_other_even_if_it_is_marked() {
    let home = with_tiny_yards();
    let start = |night: u32| home.piped(&["play", &format!("{TARGET}/night-{night}"), "--name", "Ada"], "");
    start(2).fails_with(&["Nine Yards"]);
    let saved = ["--name", "Ada", "--save", "--param", "gates.offerTricks=false", "--moves", &whole_run()];
    assert_eq!(home.run(&[&[TARGET], &saved[..]].concat())["outcome"], "won");
    start(2).ok();
    start(3).fails_with(&["night 2"]);
}

#[test]
fn a_hint_keeps_to_the_goals() {
    let turns = |goals: &str| {
        let more = format!(
            "legend: {{ A: {{ kind: bulldog, facing: N }} }}\nmods: [breeds]\n\
             params: {{ commands: [north, east, south, west], goals: {{ {goals} }} }}"
        );
        let hint = play("strut", "C.A.N/...../...../.....", &more, "hint").said();
        hint.split("win in ").nth(1).unwrap().split(' ').next().unwrap().parse::<u32>().unwrap()
    };
    assert!(turns("unhurt: true") > turns(""));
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
    assert_eq!(location(&play("strut", "CN%m..", &yard("f1"), "..."), "mutt"), "E1");
    for stop in ["Z9", "5"] {
        Home::new()
            .write("yard.yaml", level("strut", "CN%m..", &yard(stop)))
            .straycat(&["run", "yard.yaml"])
            .fails_with(&["yard.yaml:3", "which is no cell"]);
    }
}

#[test]
fn a_mod_of_what_every_dog_does_changes_the_breeds() {
    let (home, more) = (Home::new(), "mods: [nine-yards/rules]\nlegend: { m: { kind: mutt, facing: W } }");
    home.write("yard.yaml", level("strut", "NC..m/...../....b", more));
    for (name, heard) in [("turn", "mutt"), ("chase", "mutt"), ("wander", "bulldog")] {
        home.write("mine.lua", format!("hook('dog.{name}', function(dog) say('mine: ' .. dog.kind) end)"));
        let played = home.run(&["yard.yaml", "--mod", "mine.lua", "--moves", ".."]);
        assert!(played.said().contains(&format!("mine: {heard}")), "dog.{name}: {}", played.said());
    }
}
