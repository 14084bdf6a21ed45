//! `straycat test`.

use crate::common::{Home, Output, level};

const LAZY: &str = "hook('dog.chase', function(dog) dog:because('it cannot be bothered') end)";

/// A test of the package `lazy`, in which the dog barks and then stays.
fn tested(expect: &str) -> Output {
    let (home, more) = (Home::new(), format!("moves: wait wait\nexpect:\n  {expect}"));
    home.write("lazy/init.lua", LAZY).write("lazy/tests/stay.yaml", level("strut", "C...0/#*..N", &more));
    home.straycat(&["test", "lazy"])
}

#[test]
fn each_expectation_passes_when_it_is_true_and_names_its_line_when_not() {
    for (right, wrong, complaint) in [
        ("map: |\n    P...0\n    #*..N", "map: |\n    P..0\n    #*..N", "first at D1"),
        ("outcome: playing", "outcome: won", "the outcome is `playing`, and not `won`"),
        ("score: 0", "score: 10", "the score is 0, and not 10"),
        ("cat: { lives: 9, attitude: panic, location: A1 }", "cat: { lives: 8 }", "`lives` is 9, and not 8"),
        ("animal: { bitten: no }", "dog: { demeanor: happy }", "`demeanor` is angry, and not happy"),
        ("says: barks", "says: [barks, bites]", "`bites` is in none"),
        ("lua: world.first(\"dog\").demeanor == \"angry\"", "lua: dog.x == 4", "`dog.x` is 5"),
    ] {
        tested(right).ok().says(&["ok      lazy/tests/stay.yaml", "1 test, 0 failed"]);
        tested(wrong).fails_with(&[complaint, "stay.yaml:7:"]).says(&["FAILED  lazy/tests/stay.yaml"]);
    }
}

#[test]
fn a_failure_shows_both_boards_and_the_trace_of_the_turn() {
    let trace = "Turn 2: wait\n  Dog 0: action = walking, because it cannot be bothered  [lazy/init.lua:1]";
    tested("map: |\n    P..0.\n    #*..N").fails_with(&[
        "Expected\n",
        "P . . 0 .",
        "At the end\n",
        "P . . . 0",
        trace,
    ]);
    tested("score: 1").fails_with(&["Before the last move\n", trace]);
}

#[test]
fn a_slip_gets_the_word_that_was_meant() {
    tested("outcom: won").fails_with(&["stay.yaml:7:3", "did you mean `outcome`?"]);
    tested("dgo: { lives: 1 }").fails_with(&["did you mean `dog`?"]);
    tested("cat: { livs: 1 }").fails_with(&["did you mean `lives`?"]);
    tested("outcome: wno").fails_with(&["did you mean `won`?"]);
    tested("lua: dog.z").fails_with(&["stay.yaml:7:", "no field"]);
    tested("says:").fails_with(&["must be a value"]);
    let home = Home::new();
    home.write("tests/a.yaml", "map: CN\nmoves: esat\n")
        .write("tests/b.yaml", "map: CN\nexpects: { score: 1 }");
    home.write("tests/c.yaml", "map: CN");
    home.straycat(&["test", "tests"]).fails_with(&["a.yaml:2:", "`east`?", "`expect`?", "tests nothing"]);
}

#[test]
fn a_folder_with_no_tests_fails() {
    let home = Home::new();
    home.write("lazy/init.lua", LAZY).straycat(&["test", "lazy"]).fails_with(&["there are no tests"]);
    home.straycat(&["test", "blodhound"]).fails_with(&["did you mean `bloodhound`?"]);
}

#[test]
fn the_tests_of_a_game_are_not_its_levels() {
    let home = Home::new();
    home.straycat(&["new", "game", "crates"]).ok();
    home.write("levels/crates/tests/push.yaml", "map: '@o+'\nmoves: east\nexpect: { outcome: won }");
    home.straycat(&["test", "crates"]).ok().says(&["1 test"]);
    assert!(!home.straycat(&["list"]).ok().out.contains("tests"));
    assert!(!home.straycat(&["check", "levels/crates"]).ok().out.contains("push"));
}

#[test]
fn a_moment_written_from_any_game_passes_as_a_test() {
    for (target, lines, test) in [
        (
            "strut --level 6 --seed 2 --mod pack --mod guard --param dog.sight=2",
            "mh..",
            "scripts/mods/guard/tests",
        ),
        ("strut/nine-yards --level 4 --seed 3", "...", "levels/strut/nine-yards/rules/tests"),
        ("monster", "r g r", "levels/monster/tests"),
        ("runcat --level 2", "right", "levels/runcat/tests"),
    ] {
        let (home, arguments) = (Home::new(), format!("play {target}"));
        home.piped(&arguments.split(' ').collect::<Vec<_>>(), &format!("{lines}\n:test mine\n:test mine\n"))
            .ok();
        home.straycat(&["test", &format!("{test}/mine.yaml"), &format!("{test}/mine-2.yaml")]).ok();
    }
}

#[test]
fn an_empty_expectation_is_a_problem_in_any_case() {
    let home = Home::new();
    home.write("tests/empty.yaml", "map: C.N\nmoves: east\nexpect:\n  Says:\n");
    home.straycat(&["test", "tests/empty.yaml"]).fails_with(&["empty.yaml:4", "a value"]);
}

#[test]
fn every_value_of_a_lua_expectation_must_be_true() {
    tested("lua: cat.lives == 9, cat.lives == 3").fails_with(&["stay.yaml:7:", "true, false"]);
    tested("lua: cat.lives == 9, cat.x == 1").ok();
    for nothing in ["lua: []", "says: []", "says: ''"] {
        tested(nothing).fails_with(&["must be a value"]);
    }
}

#[test]
fn a_test_whose_moves_are_all_refused_fails_unless_it_expects_the_refusal() {
    let tested = |game: &str, rows: &str, more: &str| {
        let home = Home::new();
        home.write(
            "shut/init.lua",
            format!("-- Game: {game}\nhook('turn.command', function() refuse('Not now.') end)"),
        );
        home.write("shut/tests/a.yaml", level(game, rows, more)).straycat(&["test", "shut"])
    };
    for (game, rows, moves) in [("strut", "C.N", "east east"), ("runcat", ".C..D./######", "right right")] {
        for expect in ["", "expect: { score: 0 }"] {
            tested(game, rows, &format!("moves: {moves}\n{expect}"))
                .fails_with(&["every move was refused", "Not now."]);
        }
        tested(game, rows, &format!("moves: {moves}\nexpect: {{ says: Not now }}")).ok();
    }
}

#[test]
fn a_written_test_is_short_on_any_board() {
    let dense = format!("C.{}\n", "#".repeat(498)) + &format!("  N.{}\n", "#*".repeat(249));
    let dense = format!("map: |\n  {dense}{}", format!("  ..{}\n", "#".repeat(498)).repeat(60));
    for yard in ["width: 20\nheight: 10", "width: 500\nheight: 500", &dense] {
        let home = Home::new();
        home.write("yard.yaml", yard).piped(&["play", "yard.yaml", "--seed", "1"], "wait\n:test\n").ok();
        let test = home.read("levels/strut/tests/turn-1.yaml");
        assert!(test.lines().count() < 40 && test.len() < 2_000, "{test}");
        assert!(test.contains("# Before the move") && test.contains("lives: 9"), "{test}");
        home.straycat(&["test", "levels/strut/tests"]).ok().says(&["1 test, 0 failed"]);
    }
}

#[test]
fn a_test_may_hold_its_world_itself_and_says_so_when_the_world_is_missing() {
    let home = Home::new();
    home.piped(&["play", "strut", "--seed", "1"], "wait\n:test\n").ok();
    let (test, world) = ("levels/strut/tests/turn-1.yaml", "levels/strut/tests/turn-1.world");
    let inline = home.read(world).lines().fold("from: |".to_owned(), |text, line| text + "\n  " + line);
    std::fs::remove_file(home.path(world)).unwrap();
    home.straycat(&["test", test]).fails_with(&["cannot read `turn-1.world`", "beside the test"]);
    home.write(test, home.read(test).replace("from: turn-1.world", &inline)).straycat(&["test", test]).ok();
}
