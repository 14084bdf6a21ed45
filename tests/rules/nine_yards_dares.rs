//! The dares that the gates of Nine Yards offer, and the knacks that they pay.

use serde_json::json;

use crate::common::{Home, Played, level};
use crate::nine_yards::{TARGET, run, with_tiny_yards};

/// Plays a drawn yard as if the run so far had left this in `memory`. Its mutt, `m`, faces west.
#[track_caller]
fn after(memory: &str, rows: &str, more: &str, moves: &str) -> Played {
    let home = Home::new();
    home.write("so-far.lua", format!("hook('level.build', function(previous) {memory} previous() end)"));
    let rules = "mods: [nine-yards/rules, so-far]\nlegend: { m: { kind: mutt, facing: W } }";
    home.write("yard.yaml", level("strut", rows, &format!("{rules}\n{more}")));
    home.run(&["yard.yaml", "--moves", moves])
}

#[track_caller]
fn is_done(terms: &str, rows: &str, moves: &str) -> bool {
    let dare = format!("memory.dare = {{ terms = {{ {terms} }}, knack = 'hisser' }}");
    let played = after(&dare, rows, "par: 3\nparams: { tricks: [hop, encore], purse: { start: 5 } }", moves);
    assert_eq!(played["outcome"], "won", "{}", played.said());
    assert_eq!(
        played.said().contains("Dare done! +200"),
        played["memory"]["knacks"] == json!({ "hisser": true })
    );
    played.said().contains("Dare done!")
}

#[test]
fn each_term_of_a_dare_is_judged() {
    for (term, rows, doing, failing) in [
        ("silent", "C..N", "EEE", "EEME"),
        ("silent", "C..N", "EEE", "EE encore E"),
        ("greedy", "C..N/f...", "SNEEE", "EEE"),
        ("unseen", "N..C....m", "WWW", "EWWWW"),
        ("quick", "C#.N/....", "hop:C1 E", "hop:C1 .E"),
        ("perfect", "C..N", "EEE", "EE.E"),
        ("perfect", "C..N/#.../....", "EEE", "EE encore E"),
    ] {
        let term = format!("'{term}'");
        assert!(is_done(&term, rows, doing) && !is_done(&term, rows, failing), "{term} {failing}");
    }
    assert!(!is_done("'perfect'", "C#.N/....", "hop:C1 E"));
}

#[test]
fn a_dare_needs_all_its_terms_and_a_bite_loses_it() {
    assert!(is_done("'silent', 'greedy'", "Cf.N", "EEE"));
    assert!(!is_done("'silent', 'greedy'", "Cf.N", "EEME"));
    assert!(!is_done("'silent'", "NCm", "..W"));
}

#[test]
fn the_dare_that_a_gate_names_is_the_next_yards_and_the_two_gates_differ() {
    let home = with_tiny_yards();
    let asked = run(&home, TARGET, "SS");
    let text = asked["question"]["text"].as_str().unwrap();
    let dares: Vec<_> = text.lines().filter_map(|line| line.trim().strip_prefix("Dare: ")).collect();
    assert_ne!(dares[0].split(',').next(), dares[1].split(',').next());
    for (side, dare) in ["left", "right"].into_iter().zip(dares) {
        assert!(
            run(&home, TARGET, &format!("SS choose:{side}")).said().contains(&format!("Your dare: {dare}"))
        );
    }
}

#[test]
fn a_dare_is_not_shown_until_its_yard_starts() {
    let home = with_tiny_yards();
    let after = |moves| home.run(&[TARGET, "--seed", "1", "--param", "gates.tricksKept=0", "--moves", moves]);
    assert!(after("EWSS choose:left")["status"]["Dare"].is_null());
    assert!(after("EWSS choose:left choose:1")["status"]["Dare"].is_string());
}

#[test]
fn knacks_add_to_what_the_cat_can_do() {
    let with = |knack: &str, rows, moves| {
        let more = "par: 2\nparams: { tricks: [pounce, hop] }";
        after(&format!("memory.knacks = {{ {knack} = true }}"), rows, more, moves)
    };
    assert_eq!(with("hisser", "C.N", "")["status"]["Ready"], "meow, hiss x2, claw, pounce:4, hop:3");
    assert_eq!(with("brawler", "C.N", "")["status"]["Ready"], "meow, hiss, claw x2, pounce:4, hop:3");
    assert_eq!(with("haggler", "C.N", "")["status"]["Ready"], "meow, hiss, claw, pounce:3, hop:2");
    assert_eq!(with("angler", "CfN", "E")["status"]["Purse"], "4/5 fish");
    assert_eq!(with("hoarder", "C.N", "")["status"]["Purse"], "2/8 fish");
    assert_eq!(with("stroller", "C.N", "")["status"]["Hound"], "in 18");
    let purse = |moves| with("miser", "CN", moves)["memory"]["purse"].as_i64();
    assert_eq!((purse("E"), purse("ME")), (Some(4), Some(3)));
}

#[test]
fn a_meow_that_the_dogcatcher_gave_back_has_not_been_saved() {
    let moves = format!("EEEM{}EE", ".".repeat(4));
    let played = after("memory.knacks = { miser = true }", "C~~~~N", "par: 2\nparams: { hound: 3 }", &moves);
    assert_eq!((&played["outcome"], played.field("cat", "meows")), (&json!("won"), &json!(1)));
    assert!(!played.said().contains("saved your meow"));
}

#[test]
fn a_knack_counts_from_the_yard_that_wins_it() {
    let was_loud = |knack: &str| {
        let dare = format!("memory.dare = {{ terms = {{ 'silent' }}, knack = '{knack}' }}");
        after(&dare, "N.C..m", "", ".WW")["memory"]["wasLoud"] == true
    };
    assert!(was_loud("hisser") && !was_loud("ghost"));
}

#[test]
fn each_noisy_yard_brings_the_hound_sooner_but_never_before_par() {
    let count = |yards: u32| {
        after(&format!("memory.loudYards = {yards}"), "C.N", "par: 2", "")["status"]["Hound"].clone()
    };
    assert_eq!([0, 1, 8].map(count), ["in 12", "in 10", "in 2"]);
}
