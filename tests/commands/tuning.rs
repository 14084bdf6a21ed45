//! `--param` and `sim --sweep`.

use crate::common::{Home, level};
use crate::straycat;

fn yard() -> Home {
    let home = Home::new();
    home.write("yard.yaml", level("strut", "C...N/..0..", "params: { lives: 5 }"));
    home
}

#[test]
fn a_param_goes_over_the_levels_own_in_every_command() {
    let home = yard();
    assert_eq!(home.run(&["yard.yaml", "--param", "lives=2"]).field("cat", "lives"), 2);
    home.piped(&["play", "yard.yaml", "--param", "Lives = 3"], "look\n").ok().says(&["Lives: 3"]);
    straycat(&home, "solve yard.yaml --param maxTurns=3").says(&["unwinnable"]);
    straycat(&home, "check yard.yaml --param commands=[west,wait] --param dog.sight=99")
        .fails_with(&["cannot be won"]);
    assert_eq!(straycat(&home, "sim yard.yaml --games 3 --param maxTurns=1 --json").json()["lost"], 3);
}

#[test]
fn a_wrong_param_gets_the_word_that_was_meant() {
    let home = yard();
    straycat(&home, "run --param dog.sigth=3").fails_with(&["--param:1:5", "did you mean `sight`?"]);
    straycat(&home, "sim --sweep livse=1..2").fails_with(&["--sweep:1", "did you mean `lives`?"]);
    straycat(&home, "run --param lives=0").fails_with(&["at least 1"]);
    straycat(&home, "run --param commands=[nroth]").fails_with(&["did you mean `north`?"]);
    for usage in [
        "run --param lives",
        "run --param a..b=1",
        "run --param a=[",
        "sim --sweep lives=3..1",
        "sim --sweep lives=1..999",
    ] {
        assert_eq!(straycat(&home, usage).code, 2, "{usage}");
    }
}

#[test]
fn a_param_marks_the_score_and_stays_with_a_save_and_a_recording() {
    let home = Home::new();
    home.write("two/1.yaml", "map: C.N").write("two/2.yaml", "map: CN");
    straycat(&home, "run two --param points.catnip=1 --moves E --name Ada --save").ok();
    let played =
        straycat(&home, "run two --name Ada --load --save --moves EE --record walk.yaml --json").json();
    assert_eq!(played["score"], 3 * 10 + 1 + 2);
    straycat(&home, "scores").ok().says(&["changed rules"]);
    straycat(&home, "replay walk.yaml").ok().says(&["Every turn plays the same"]);
}

#[test]
fn a_sweep_has_one_report_for_each_value() {
    let (home, sim) = (yard(), "sim yard.yaml --games 6 --seed 1 --bot rusher");
    let swept = straycat(&home, &format!("{sim} --sweep lives=1..3 --json")).ok().json();
    for (point, lives) in swept["sweep"].as_array().unwrap().iter().zip(1..=3) {
        let mut alone = straycat(&home, &format!("{sim} --param lives={lives} --json")).json();
        alone["value"] = lives.into();
        assert_eq!(*point, alone);
    }
    assert_eq!(
        (&swept["sweep"][0]["won"], &swept["sweep"][2]["won"], &swept["won"]),
        (&0.into(), &6.into(), &6.into())
    );
    straycat(&home, &format!("{sim} --sweep lives=1,9")).ok().says(&[
        "100.0 (61.0 to 100.0)",
        "wins, %, by lives",
        "1     |o-",
        "--o\n",
    ]);
}
