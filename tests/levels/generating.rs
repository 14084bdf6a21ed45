//! `straycat generate`.

use std::collections::BTreeSet;

use crate::common::{Home, Output, files, level};

fn with_lane(claims: &str) -> Home {
    let more = format!(
        "# A comment.\nmods: [breeds]\nplace: {{ mutt: 1 }}\nprove: {{ {claims} }}\n\
         params: {{ goals: {{ unhurt: true }}, commands: [north, east, south, west, wait] }}"
    );
    let home = Home::new();
    home.write("lane.yaml", level("strut", "C.....N/.%%%%%./.......", &more));
    home
}

fn generate(home: &Home, out: &str, more: &[&str]) -> Output {
    home.straycat(&[&["generate", "lane.yaml", "--count", "3", "--out", out], more].concat())
}

#[test]
fn it_writes_different_levels_whose_claims_are_proved_and_the_same_on_any_number_of_threads() {
    let home = with_lane("par: true, detour: 1.5");
    let texts = |out, threads| {
        generate(&home, out, &["--threads", threads]).ok();
        files(&home.path(out)).into_values().collect::<Vec<_>>()
    };
    let made = texts("one", "1");
    assert_eq!((BTreeSet::from_iter(&made).len(), &made), (3, &texts("three", "3")));
    let first = home.read("one/lane-1.yaml");
    assert!(
        first.contains("# A comment.") && first.contains("solution:") && !first.contains("place"),
        "{first}"
    );
    assert_eq!(home.straycat(&["check", "one"]).ok().out.matches("1.5 times the plain walk").count(), 3);
}

#[test]
fn it_keeps_the_files_that_are_there() {
    let home = with_lane("detour: 1.5");
    home.write("out/lane-2.yaml", "map: CN");
    generate(&home, "out", &[]).ok().says(&["is there already"]);
    assert_eq!((home.read("out/lane-2.yaml").as_str(), files(&home.path("out")).len()), ("map: CN", 3));
}

#[test]
fn it_says_when_the_claims_cannot_be_met() {
    let home = with_lane("detour: 30");
    generate(&home, "out", &["--limit", "5000"]).fails_with(&["5000 turns", "the nearest try", "--limit"]);
    assert!(files(&home.path("out")).is_empty());
}

#[test]
fn it_works_for_a_game_without_dogs() {
    let home = Home::new();
    home.write("lane.yaml", level("monster", "H...>/....<", "place: { prize: 1, sword: 1, monster: 1 }"));
    generate(&home, "out", &[]).ok();
    assert_eq!(home.straycat(&["check", "out"]).ok().out.matches("the solution wins").count(), 3);
}
