//! Files past a limit are refused by name of that limit, and files at it are not.

use crate::common::Played;
use crate::{assert_refused, played, with_file};

#[test]
fn a_file_may_hold_one_mebibyte_and_not_a_byte_more() {
    let start = "map: CN\nname: Shed\n# ";
    let padded = |bytes: usize| start.to_owned() + &"x".repeat(bytes - start.len());
    assert_eq!(played(padded(1 << 20), "").board(), "CN");
    with_file(padded((1 << 20) + 1), "run", &[]).fails_with(&["level.yaml", "1 MiB"]);
}

#[test]
fn nesting_past_thirty_two_is_refused() {
    let nested = |depth| format!("intro: {}{}\n", "[".repeat(depth), "]".repeat(depth));
    assert!(!with_file(nested(30), "run", &[]).fails_with(&["intro"]).err.contains("32"));
    assert_refused(&nested(34), 1, &["limit of 32"]);
    assert_refused(&format!("intro: {}", "[".repeat(200_000)), 1, &["limit of 32"]);
    assert_refused(&format!("intro:\n  {}a", "- ".repeat(20_000)), 2, &["limit of 32"]);
}

#[test]
fn a_board_may_be_five_hundred_by_five_hundred() {
    let largest = played("map: CN\nwidth: 500\nheight: 500\n", "");
    let rows = largest["board"].as_array().unwrap();
    assert_eq!((rows.len(), rows[499].as_str().unwrap().len()), (500, 500));
}

#[test]
fn a_board_past_five_hundred_is_refused_whether_stated_or_drawn() {
    assert_refused("width: 501\n", 1, &["500"]);
    assert_refused("height: 99999999999999999999\n", 1, &["500"]);
    assert_refused(&format!("map: |\n  CN{}\n", ".".repeat(499)), 1, &["500 by 500"]);
    assert_refused(&format!("map: |\n  CN\n{}", "  ..\n".repeat(500)), 1, &["500 by 500"]);
}

#[test]
fn aliases_that_blow_a_small_file_up_are_refused() {
    let tier = |n: usize| format!("t{n}: &t{n} [{}]\n", vec![format!("*t{}", n - 1); 10].join(", "));
    let many_values = format!("t0: &t0 x\n{}", (1..12).map(tier).collect::<String>());
    let much_text = format!("name: &t {}\nmods: [{}]\n", "x".repeat(100_000), ["*t"; 1000].join(", "));
    for contents in [many_values.as_str(), &much_text, "intro: &loop [*loop]\n"] {
        crate::assert_no_jargon(&with_file(contents, "run", &[]).fails_with(&["limit"]).err);
    }
}

#[test]
fn the_shipped_scripts_play_the_largest_board_with_the_most_entities() {
    let row = |start: &str, rest: &str| format!("  {start}{}\n", rest.repeat(500 - start.len()));
    let rows =
        [row("C..N", "*"), row("", "T").repeat(100), row("TTT", "*"), row("", "*").repeat(398)].concat();
    let level = format!("map: |\n{rows}legend: {{ T: [tree, fence] }}\n");
    with_file(level.replacen("TTT*", "TT**", 1), "run", &["--moves", "EEE"]).ok().says(&["Outcome: won"]);
    with_file(level, "run", &[]).fails_with(&["at most 300000 entities"]);
}

#[test]
fn the_shipped_scripts_play_the_most_dogs() {
    let yard = "width: 60\nheight: 60\nplace: { dog: 1000 }\nparams: { lives: 9999, dog: { most: 1000, sight: 99 } }";
    let game = Played(
        with_file(yard, "run", &["--seed", "1", "--json", "--moves", ".... meow .... hiss .."]).ok().json(),
    );
    assert_eq!((game.all("dog").len(), &game["turn"]), (1000, &12.into()));
}
