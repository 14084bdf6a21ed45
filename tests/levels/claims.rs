//! `prove`: each claim is proved, refuted with moves, or reported as undecided.

use crate::common::{Home, Output, level};

/// Round the fence it takes eight turns, and with a hop three.
fn check(more: &str) -> Output {
    let yard = level("strut", "C.#.N/..#../.....", &format!("mods: [breeds, tricks]\n{more}"));
    Home::new().write("yard.yaml", yard).straycat(&["check", "yard.yaml"])
}

const HOP: &str = "params: { tricks: [hop] }";

#[test]
fn a_true_claim_is_proved() {
    check("par: 8\nprove: { par: true, detour: 1 }").ok().says(&["par 8 is the shortest", "plain walk of 8"]);
    check("params: { tricks: [hop], maxTurns: 5 }\nprove: { needs: [hop] }")
        .ok()
        .says(&["every win needs hop"]);
}

#[test]
fn a_false_claim_fails_at_its_line_with_the_moves_that_break_it() {
    check(&format!("{HOP}\npar: 8\nprove: {{ par: true }}")).fails_with(&["E hop:D1 E", "yard.yaml:"]);
    check(&format!("{HOP}\nprove: {{ needs: [hop] }}")).fails_with(&[
        "every win needs hop",
        "its moves: ",
        "yard.yaml:8",
    ]);
    check(&format!("{HOP}\nprove: {{ detour: 1 }}")).fails_with(&["E hop:D1 E", "yard.yaml:8"]);
    check("solution: wait wait wait SSEEEENN\nprove: { waiting: 0.2 }").fails_with(&["waiting"]);
}

#[test]
fn each_case_has_its_own_params_par_and_solution() {
    let cases =
        |par| format!("par: 8\nprove:\n  - {{ par: true }}\n  - {{ name: leaping, {HOP}, par: {par} }}");
    check(&cases(3)).ok().says(&["par 8 is the shortest", "par 3 is the shortest"]);
    check(&cases(4)).fails_with(&["E hop:D1 E"]);
}

#[test]
fn a_claim_that_cannot_be_decided_is_not_called_proved() {
    let home = Home::new();
    home.write(
        "yard.yaml",
        "map: C.N\nmods: [clock]\npar: 2\nprove: { needs: [east] }\nparams: { commands: [east, wait] }",
    );
    home.write("clock.lua", "hook('turn.end', function() store[world.turn] = ('x'):rep(9000) end)");
    let checked = home.straycat(&["check", "yard.yaml"]);
    assert!(!checked.out.contains("proved that"), "{}", checked.out);
    assert!((checked.out + &checked.err).contains("neither"));
}

#[test]
fn a_campaigns_claims_hold_for_its_levels_and_a_mod_that_breaks_one_is_found_out() {
    let home = Home::new();
    home.write("lane/campaign.yaml", "prove: { params: { goals: { unhurt: true } } }");
    home.write("lane/near.yaml", "map: CN").write("lane/far.yaml", "map: C...N");
    home.write("thorns.lua", "hook('turn.end', function() world.first('cat'):loseLife() end)");
    home.straycat(&["check", "lane"]).ok();
    let unfair = home.straycat(&["check", "lane", "--mod", "thorns.lua"]).fails_with(&["far.yaml"]);
    assert!(!unfair.err.contains("near.yaml"), "{}", unfair.err);
}
