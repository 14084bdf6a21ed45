//! What a level can ask for besides the catnip. The tricks and props have tests of their own, in their mods.

use crate::common::{Home, level, play};

#[test]
fn the_catnip_waits_for_the_fish_and_so_does_the_solver() {
    let more = "mods: [props]\nparams: { goals: { fish: 1 } }";
    let early = play("strut", "CN.f", more, "E");
    assert_eq!(early["outcome"], "playing");
    assert!(early["status"].to_string().contains("[ ] 0 of 1"), "{}", early["status"]);
    assert_eq!(play("strut", "CN.f", more, "EEEWW")["outcome"], "won");
    let home = Home::new();
    home.write("yard.yaml", level("strut", "CN.f", more));
    home.straycat(&["solve", "yard.yaml"]).ok().says(&["5 turns, the shortest"]);
}

#[test]
fn a_loss_says_which_goal_failed_under_any_dogs() {
    for (goal, moves) in [("unseen", "."), ("unhurt", "...")] {
        for (rows, mods) in [("NC0", "[]"), ("NC/.m", "[breeds]")] {
            let legend = if mods == "[]" { "" } else { "legend: { m: { kind: mutt, facing: N } }" };
            let more = format!("mods: {mods}\n{legend}\nparams: {{ goals: {{ {goal}: true }} }}");
            let lost = play("strut", &rows.replace("C0", "C..0"), &more, &moves.repeat(3));
            assert_eq!(lost["outcome"], "lost", "{goal} with {mods}");
            assert!(lost.said().contains(&format!("the goal was to cross {goal}")), "{}", lost.said());
        }
    }
}

#[test]
fn what_a_level_lacks_is_named_with_the_fix() {
    for (rows, more, parts) in [
        ("CKN", "", ["add `props` to `mods`", "yard.yaml:3"]),
        ("CmN", "", ["add `breeds` to `mods`", "yard.yaml:3"]),
        ("C.N", "params: { tricks: [hop] }", ["add `tricks` to `mods`", "yard.yaml:4"]),
        ("C.N", "mods: [tricks]\nparams: { tricks: [hopp] }", ["no trick called `hopp`", "yard.yaml:5"]),
        ("C.N", "params: { goals: { fish: 1 } }", ["add `props` to `mods`", "yard.yaml:4"]),
    ] {
        Home::new()
            .write("yard.yaml", level("strut", rows, more))
            .straycat(&["run", "yard.yaml"])
            .fails_with(&parts);
    }
}
