//! `sim`: bots, caps, comparisons and recordings.

use serde_json::Value;

use crate::common::Home;
use crate::{straycat, yard};

#[track_caller]
fn sim(home: &Home, options: &str) -> Value {
    straycat(home, &format!("sim --seed 1 --json {options}")).ok().json()
}

fn with_bot(choice: &str) -> Home {
    let home = yard("C...N");
    home.write("bot.lua", format!("hook('bot.choose', function()\n  return {choice}\nend)"));
    home
}

#[test]
fn the_figures_are_the_same_for_any_number_of_threads() {
    let home = Home::new();
    for bot in ["reflex", "random", "planner"] {
        let options = format!("--bot {bot} --games 7 --max-level 2 --max-turns 40 --mod squirrels --threads");
        let figures = |threads| sim(&home, &format!("{options} {threads}"));
        assert_eq!(figures(3), figures(1), "{bot}");
    }
}

#[test]
fn the_json_has_the_keys_of_the_contract() {
    let figures = sim(&yard("C...N"), "yard.yaml --games 5 --bot rusher");
    for (key, value) in [("games", 5.0), ("turns", 20.0), ("won", 5.0), ("lost", 0.0), ("median_level", 1.0)]
    {
        assert_eq!(figures[key].as_f64(), Some(value), "{key}");
    }
    let score = yard("C...N").run(&["yard.yaml", "--moves", "EEEE"])["score"].as_f64();
    assert_eq!(figures["mean_score"].as_f64(), score);
}

#[test]
fn the_report_has_intervals_and_the_best_and_worst_seeds() {
    let report = straycat(&Home::new(), "sim --seed 1 --games 8 --bot rusher").ok();
    report.says(&[
        "8 games by rusher",
        "95% confidence",
        "median level",
        "lives lost",
        "best game",
        "worst game",
    ]);
}

#[test]
fn the_heat_map_counts_bites_where_they_happen() {
    let home = with_bot("'wait'");
    home.write("yard.yaml", "map: NC0\n");
    let figures = sim(&home, "yard.yaml --games 2 --bot bot.lua");
    assert_eq!(figures["lost"], 2);
    assert_eq!(figures["heat"], serde_json::json!([[0, 18, 0]]));
}

#[test]
fn the_general_bots_play_every_game() {
    for game in ["strut", "monster", "runcat"] {
        for bot in ["random", "planner"] {
            let options = format!("{game} --bot {bot} --games 2 --max-level 1 --max-turns 20");
            assert_eq!(sim(&Home::new(), &options)["games"], 2);
        }
    }
}

#[test]
fn a_users_bot_chooses_by_name_or_by_key() {
    for choice in ["'east'", "'e'"] {
        assert_eq!(sim(&with_bot(choice), "yard.yaml --games 2 --bot bot.lua")["won"], 2);
    }
}

#[test]
fn a_bot_that_fails_or_chooses_no_command_is_a_problem() {
    straycat(&with_bot("wrold.width"), "sim yard.yaml --bot bot.lua").fails_with(&["bot.lua:2:", "`world`"]);
    straycat(&with_bot("'eats'"), "sim yard.yaml --bot bot.lua").fails_with(&["eats"]);
}

#[test]
fn the_cap_on_turns_ends_a_bot_that_waits_or_is_always_refused() {
    for choice in ["'wait'", "'west'"] {
        let figures = sim(&with_bot(choice), "yard.yaml --games 2 --bot bot.lua --max-turns 10");
        assert_eq!((figures["capped"].as_u64(), figures["turns"].as_u64()), (Some(2), Some(20)), "{choice}");
    }
}

#[test]
fn the_cap_on_levels_ends_a_bot_that_keeps_winning() {
    let figures = sim(&Home::new(), "--games 3 --max-level 2");
    assert_eq!((figures["capped"].as_u64(), figures["median_level"].as_f64()), (Some(3), Some(2.0)));
}

#[test]
fn a_comparison_tells_a_mod_that_matters_from_one_that_does_not() {
    let home = Home::new();
    home.write("tame.lua", "hook('dog.turn', function() end)")
        .write("paint.lua", "extend('tree', { token = '^' })");
    let options = "--bot rusher --games 16 --max-level 6 --max-turns 100 --compare";
    let differences = |name| sim(&home, &format!("{options} {name}"))["compare"]["differences"].take();
    let tame = differences("tame.lua");
    assert_eq!(tame["lives_lost"]["more_than_chance"], true);
    assert!(tame["lives_lost"]["value"].as_f64().unwrap() < 0.0);
    for (name, difference) in differences("paint.lua").as_object().unwrap() {
        assert!(difference["value"] == 0.0 && difference["more_than_chance"] == false, "{name}");
    }
}

#[test]
fn the_best_game_can_be_recorded_and_replayed_to_the_same_end() {
    let home = Home::new();
    let best = sim(&home, "--bot rusher --games 5")["best"].take();
    let seed = best["seed"].as_str().unwrap();
    straycat(&home, &format!("sim --bot rusher --games 1 --seed {seed} --record best.yaml")).ok();
    let replayed = straycat(&home, "replay best.yaml --json").ok().json();
    assert_eq!((&replayed["level"], &replayed["score"]), (&best["level"], &best["score"]));
}

#[test]
fn the_command_that_the_report_offers_replays_the_game_that_it_describes() {
    let home = Home::new();
    let options = "--bot reflex --games 3 --max-level 2";
    let report = straycat(&home, &format!("sim --seed 1 {options}")).ok().out;
    let offered = report.lines().find(|line| line.contains("--record best.yaml")).unwrap();
    straycat(&home, offered.split("&&").next().unwrap().trim().trim_start_matches("straycat")).ok();
    let replayed = straycat(&home, "replay best.yaml --json").ok().json();
    assert_eq!(replayed["score"], sim(&home, options)["best"]["score"], "{offered}");
}

#[test]
fn the_reflex_bot_outlasts_the_rusher_and_the_planner_outlasts_both() {
    let [rusher, reflex, planner] = ["rusher", "reflex", "planner"]
        .map(|bot| sim(&Home::new(), &format!("--bot {bot} --games 3 --max-level 13")))
        .map(|figures| figures["intervals"]["mean_level"]["value"].as_f64().unwrap());
    assert!(rusher < reflex && reflex < planner, "{rusher}, {reflex}, {planner}");
}

#[test]
fn the_reflex_bot_loses_in_the_end() {
    assert_eq!(sim(&Home::new(), "--bot reflex --games 6")["lost"], 6);
}

#[test]
fn a_mistake_in_a_tail_call_is_told_with_its_line_and_its_seed() {
    let home = Home::new();
    home.write("far.lua", "hook('dog.turn', function(dog)\n  return dog:moveTo('Z99')\nend)");
    straycat(&home, "sim --seed 7 --games 4 --mod far.lua").fails_with(&[
        "far.lua:2:",
        "off the board",
        "seed 7",
    ]);
}

#[test]
fn games_in_which_every_move_is_refused_say_so_and_why() {
    let home = Home::new();
    let refusing = |from| {
        format!(
            "hook('turn.command', function(_, previous) if world.turn >= {from} then refuse('Choose first') end previous() end)"
        )
    };
    home.write("never.lua", refusing(0)).write("later.lua", refusing(1));
    for options in ["strut", "strut --bot planner", "monster --bot random"] {
        let report = |name| {
            straycat(&home, &format!("sim {options} --games 2 --seed 1 --max-turns 30 --mod {name}")).ok()
        };
        report("never.lua").says(&["In 2 games, every move was refused: Choose first"]);
        report("later.lua").says(&["In 2 games, in the end every move was refused: Choose first"]);
    }
    assert_eq!(sim(&home, "--games 2 --max-turns 5 --mod never.lua")["refused"]["Choose first"], 2);
    assert_eq!(sim(&home, "monster --bot random --games 9 --max-turns 60")["refused"], Value::Null);
}
