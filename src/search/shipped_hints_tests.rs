//! The solver's proofs rely on the `solve.key` and `solve.estimate` of the shipped scripts. These tests visit positions
//! by a plain search that uses neither hook, and check both hooks at each position.

use std::collections::{BTreeSet, HashMap, HashSet, VecDeque};
use std::fs;

use super::Identity;
use super::identity::PositionKey;
use crate::files::Home;
use crate::level::{Playlist, game_names, mod_listings};
use crate::play::{Playthrough, Setup};
use crate::script::{Carry, Estimate, Rules, Watch};
use crate::world::{Data, Dice, Digest, KindSet, Origin, Outcome};

const POSITIONS: usize = 400;

/// What an action leads to, as far as the solver can tell.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Next {
    Nowhere,
    Won,
    Position(PositionKey),
}

/// `None` if the estimate says that there is no way to win.
fn estimate(rules: &Rules) -> Option<u32> {
    if let Estimate::Turns(turns) = rules.estimate().unwrap() { Some(turns) } else { None }
}

/// Plays each first move, to learn what the scripts read. The turn number is part of a position only if a script reads
/// it, and the shipped scripts that read it do so in the first turn.
fn find_reads(rules: &Rules, origin: &Origin) {
    rules.forget_reads();
    for action in rules.actions().unwrap() {
        rules.play_offered(action).unwrap();
        rules.restore(&origin.state);
    }
}

/// Checks both hooks, and returns how many positions had the same key as an earlier position.
fn check_hints(rules: &Rules, case: &str) -> usize {
    let origin = Origin::new(rules.state());
    find_reads(rules, &origin);
    let (identity, has_clock) = (Identity::strict(rules, rules.reads()), rules.reads().turn);
    let key = || identity.key(rules, &origin, None).unwrap();
    let plain_key = || {
        let world = rules.world();
        let mut digest = Digest::new(world.state(), KindSet::ALL);
        digest.add_board(&origin, |_| {});
        (digest.value(), has_clock.then_some(world.state().tally.turn))
    };
    let (mut seen, mut waiting) = (HashSet::from([plain_key()]), VecDeque::from([rules.state()]));
    let mut futures: HashMap<PositionKey, BTreeSet<Next>> = HashMap::new();
    let (mut dice, mut twins) = (Dice::new(1, 1), 0);
    for _ in 0..POSITIONS {
        // Pop from either end at random, so that the search also reaches positions far from the start.
        let Some(state) = (if dice.index(2) == 0 { waiting.pop_front() } else { waiting.pop_back() }) else {
            break;
        };
        rules.restore(&state);
        let (here, before, board, mut future) =
            (key(), estimate(rules), rules.board().rows(), BTreeSet::from([Next::Nowhere]));
        for action in rules.actions().unwrap() {
            rules.restore(&state);
            let is_taken = rules.play_offered(action).unwrap().has_changed_the_game();
            let (next, after) = match rules.outcome() {
                _ if !is_taken => (Next::Nowhere, None),
                Outcome::Playing => (Next::Position(key()), estimate(rules)),
                Outcome::Won => (Next::Won, Some(0)),
                Outcome::Lost => (Next::Nowhere, None),
            };
            // An estimate that never falls by more than one in a turn, and is at most 1 before a win, is never too high.
            let has_fallen = after.is_some_and(|after| before.is_none_or(|before| before > after + 1));
            assert!(
                !(has_fallen && rules.trusts("estimate")),
                "{case}: {before:?} to {after:?} by {action:?} on {board:#?}"
            );
            if matches!(next, Next::Position(_)) && seen.insert(plain_key()) {
                waiting.push_back(rules.state());
            }
            future.insert(next);
        }
        if let Some(other) = futures.get(&here) {
            assert_eq!(
                *other, future,
                "{case}: two positions with one key play otherwise, one on {board:#?}"
            );
            twins += 1;
        }
        futures.insert(here, future);
    }
    twins
}

fn start(home: &Home, target: &str, mods: &[String], seed: u64, level: u32) -> Playthrough {
    let setup = Setup::new(home, Playlist::find(home, target).unwrap(), mods, Some(seed), level).unwrap();
    Playthrough::start(setup, Watch::Nothing).unwrap()
}

/// A small yard with some of these pieces, shuffled.
fn yard(pieces: &str, seed: u64) -> String {
    let (mut cells, mut dice) = (format!("{pieces:.<20}").chars().collect::<Vec<_>>(), Dice::new(seed, 0));
    cells.sort_by_cached_key(|_| dice.bits());
    let rows: String = cells
        .chunks(5)
        .map(|row| format!("  \"{}\",\n", String::from_iter(row).replace('"', "\\\"")))
        .collect();
    format!("map: [\n{rows}]\nparams: {{ lives: 2, restsFrom: {}, dog: {{ sight: 9 }} }}\n", 1 + seed % 2)
}

#[test]
fn the_hints_of_the_endless_yards_hold_under_each_shipped_mod_and_under_all_together() {
    let folder = tempfile::tempdir().unwrap();
    let (home, file) = (Home::at(folder.path()), folder.path().join("yard.yaml"));
    let names: Vec<String> = mod_listings(&home).into_iter().map(|listing| listing.name).collect();
    let mut sets: Vec<Vec<String>> = names.iter().map(|name| vec![name.clone()]).collect();
    sets.extend([Vec::new(), names.iter().filter(|name| *name != "breeds").cloned().collect()]);
    for (mods, seed) in sets.iter().zip(0..) {
        let pieces: &[&str] = match mods.first().map(String::as_str) {
            Some("breeds") => &["CNmt%\"", "CNbo=~", "CNhc#\"", "CNkp%~"],
            Some("mud") => &["CNDD*___", "CND#__"],
            _ => &["CNDD**", "CND*#"],
        };
        for (pieces, round) in pieces.iter().zip(0..) {
            fs::write(&file, yard(pieces, 7 * seed + round)).unwrap();
            let play = start(&home, file.to_str().unwrap(), mods, 0, 1);
            assert!(play.rules.trusts("estimate"), "{mods:?}");
            check_hints(&play.rules, &format!("{mods:?}"));
        }
    }
}

#[test]
fn the_hints_of_nine_yards_hold_with_every_trick() {
    let home = Home::at("no such folder");
    let hands = [["pounce", "hop", "encore"], ["climb", "dig", "swap"], ["toss", "box", "stare"]];
    let mut twins = 0;
    for (number, hand) in (1..=9).zip(hands.iter().cycle()) {
        let mut play = start(&home, "strut/nine-yards", &[], number.into(), number);
        let tricks = Data::list(hand.map(|trick| Data::Text(trick.into())));
        play.go_to(
            number,
            Carry { memory: Data::Table([("tricks".into(), tricks)].into()), ..Carry::default() },
        )
        .unwrap();
        assert!(play.rules.trusts("key") && play.rules.trusts("estimate"));
        twins += check_hints(&play.rules, &format!("{} with {hand:?}", play.level.name));
    }
    assert!(twins > 100, "only {twins} positions have tested the key");
}

#[test]
fn the_hints_of_each_game_hold_in_its_own_levels() {
    let home = Home::at("no such folder");
    for target in game_names(&home).into_iter().chain(["monster/random".into(), "strut/tour".into()]) {
        for number in 1..=Playlist::find(&home, &target).unwrap().level_count() as u32 {
            check_hints(&start(&home, &target, &[], 3, number).rules, &format!("{target} {number}"));
        }
    }
}
