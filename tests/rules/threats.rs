//! The forecast: true under any mod, and never felt by the game.

use crate::common::{Home, Played, level};

fn modded(script: &str, moves: &str) -> Played {
    let home = Home::new();
    home.write("yard.yaml", level("strut", ".../.C./..N", "mods: [rule]")).write("rule.lua", script);
    home.run(&["yard.yaml", "--moves", moves])
}

#[test]
fn harm_that_only_a_mod_knows_of_is_foreseen() {
    let script = "hook('turn.end', function() local cat = world.first('cat') if cat.y == 1 or cat.response == 'hiss' then cat:loseLife() end end)";
    let played = modded(script, "danger");
    assert!(played.said().contains("Danger: north, hiss."), "{}", played.said());
    assert_eq!(played.field("cat", "lives"), 9);
}

#[test]
fn a_forecast_gives_away_no_dice() {
    let script =
        "hook('turn.end', function() if math.random(1, 2) > 0 then world.first('cat'):loseLife() end end)";
    assert!(modded(script, "danger").said().contains("No danger"));
}

#[test]
fn a_script_with_its_own_variables_does_not_notice_a_forecast() {
    let script = "local turns = 0 hook('turn.end', function() turns = turns + 1 store.turns = turns end)";
    assert_eq!(modded(script, "danger wait danger wait")["store"]["turns"], 2);
}

#[test]
fn a_level_that_is_over_has_no_danger() {
    let said = |moves| {
        crate::common::play("strut", "NCA", "legend: { A: { kind: dog, demeanor: angry } }", moves).said()
    };
    assert!(said("danger").contains("Danger:"));
    assert!(!said("W danger").contains("Danger:"), "{}", said("W danger"));
}

#[test]
fn a_view_is_the_same_after_a_turn_and_after_an_undo() {
    let script = "hook('cat.look', function() store.n = 1 end)
        hook('view.status', function() status('Seen', store.n or 'none') end)";
    for moves in ["wait", "wait wait undo"] {
        assert_eq!(modded(script, moves)["status"]["Seen"], "1", "{moves}");
    }
}

#[test]
fn a_turn_that_would_hold_a_key_up_is_not_foreseen() {
    let script = |work| {
        format!("hook('turn.end', function() for _ = 1, {work} do end world.first('cat'):loseLife() end)")
    };
    assert!(modded(&script(10_000), "danger").said().contains("Danger: "));
    assert!(modded(&script(1_000_000), "danger").said().contains("No danger"));
}

/// What the last `danger` has said.
fn last_danger(played: &Played) -> String {
    played.said().lines().rfind(|line| line.to_lowercase().contains("danger")).unwrap().into()
}

#[test]
fn a_forecast_is_of_the_present_position_whatever_came_before() {
    let script = "hook('turn.end', function() local cat = world.first('cat') if cat.y == 1 then cat:loseLife() end end)";
    let routes = [
        ("danger S", "No danger"),
        ("danger S N", "Danger: north."),
        ("danger S danger undo", "Danger: north."),
        ("danger S danger restart", "Danger: north."),
        ("danger W danger W", "Danger: north."),
        ("danger W S danger N S", "No danger"),
    ];
    for (moves, expected) in routes {
        let told = last_danger(&modded(script, &format!("{moves} danger")));
        assert!(told.contains(expected), "{moves}: {told}");
    }
}

#[test]
fn a_forecast_that_has_guessed_the_turn_wrongly_is_made_again() {
    // The forecast's own count is far ahead, so its step south goes elsewhere than the game's.
    let script = "local steps = 0
        hook('command.south', function(previous)
          steps = steps + 1
          if steps == 1 then previous() end
        end)
        hook('turn.end', function() local cat = world.first('cat') if cat.y == 1 then cat:loseLife() end end)";
    let played = modded(script, "danger S danger");
    assert_eq!(played.all("cat")[0]["location"], "B3");
    assert!(last_danger(&played).contains("No danger"), "{}", played.said());
}

#[test]
fn each_level_has_its_own_forecast() {
    let home = Home::new();
    let script =
        "hook('turn.end', function() if level.number == 2 then world.first('cat'):loseLife() end end)";
    home.write("scripts/mods/rule.lua", script).write("two/campaign.yaml", "levels: [a, b]");
    home.write("two/a.yaml", level("strut", "CN.", "")).write("two/b.yaml", level("strut", "C.N", ""));
    let played = home.run(&["two", "--mod", "rule", "--moves", "danger E danger"]);
    assert!(played.said().contains("No danger"), "{}", played.said());
    assert!(last_danger(&played).contains("Danger: "), "{}", played.said());
}
