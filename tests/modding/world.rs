//! The `world` and `level` tables.

use crate::common::level;
use crate::{YARD, assert_fails, attempt, home, modded, printed, probe, probed};

#[test]
fn the_world_knows_its_size_turn_and_score() {
    let script = probe("award(5); print(world.width, world.height, world.turn, world.score)");
    assert_eq!(modded(YARD, &script, "pp").said(), "12 2 0 5\n12 2 1 10");
}

#[test]
fn lists_are_in_id_order_and_include_inheriting_kinds() {
    let body = "print(world.first('animal'), world.all('animal'), #world.all(), world.at('B1'), world.at('B1', 'dog'))";
    assert_eq!(probed("1C0N", body).said(), "dog #1 {dog #1, cat #2, dog #3} 4 {cat #2} {}");
}

#[test]
fn locations_and_positions_convert_and_are_nil_off_the_board() {
    let body = "print(world.location(3, 2), world.location(0, 1), world.location(13, 1))
        print(world.step(cat, 'E'), world.step('A1', 'N'), world.position('C2'))";
    assert_eq!(printed(body), "C2 nil nil\nB1 nil 3 2");
}

#[test]
fn spawning_sets_fields_and_gives_nil_on_a_blocked_cell() {
    let body = "print(world.spawn('dog', 'C1'), world.spawn('dog', 'D1', { number = 7 }).number)";
    let played = probed("NC*.", body);
    assert_eq!(played.said(), "nil 7");
    assert_eq!(played.board(), "NC*7");
}

#[test]
fn a_random_free_cell_is_empty_and_far_enough_where_it_can_be() {
    assert_eq!(probed("CN..*.", "print(world.randomFreeCell(cat, 5))").said(), "F1");
    assert_eq!(probed("CN.", "print(world.randomFreeCell(cat, 50))").said(), "C1");
    assert_eq!(probed("CN*", "print(world.randomFreeCell())").said(), "nil");
}

#[test]
fn scatter_places_as_many_as_fit() {
    assert_eq!(probed("CN...", "level.scatter('tree', 9)").board(), "CN***");
    assert_eq!(probed("CN....", "level.scatter('tree', 2, cat, 4)").board(), "CN..**");
}

#[test]
fn best_of_keeps_the_first_good_try() {
    let body = "local tries = 0
        print(level.bestOf(5, function() tries = tries + 1; cat:move('E'); return tries / 2 end), tries, cat.x)";
    assert_eq!(printed(body), "true 2 2");
}

#[test]
fn best_of_falls_back_on_the_best_try_and_is_false_with_none() {
    let body = "local best = 0
        level.bestOf(6, function() store.roll = math.random(); best = math.max(best, store.roll); return store.roll end)
        print(store.roll == best, level.bestOf(3, function() end))";
    assert_eq!(printed(body), "true false");
}

#[test]
fn a_level_tells_what_its_file_says() {
    let body = "print(level.number, level.name, level.par, level.isDrawn, level.sets('dog.sight'), level.sets('lives'))";
    let home = home(YARD, &probe(body));
    home.write("yard.yaml", level("strut", YARD, "name: Porch\npar: 4\nparams: { dog: { sight: 2 } }"));
    assert_eq!(
        home.run(&["yard.yaml", "--mod", "mod.lua", "--moves", "p"]).said(),
        "1 Porch 4 true true false"
    );
}

#[test]
fn amounts_are_what_place_asks_for() {
    let script = "hook('level.build', function(previous) print(level.amounts[1]); previous() end)";
    let played = home(YARD, script).run(&["--mod", "mod.lua", "--level", "3", "--seed", "1"]);
    assert!(played.said().contains("{count = 6, kind = tree}"), "{}", played.said());
}

#[test]
fn a_problem_stops_the_level_and_points_into_its_map() {
    let script = "hook('level.check', function() level.problem('too dry', 'add a pond', 'B2') end)";
    attempt(YARD, script, "").fails_with(&["too dry", "add a pond", "yard.yaml:4:4"]);
}

#[test]
fn each_list_of_entities_is_the_scripts_own_and_up_to_date() {
    let body = "table.remove(world.all('dog'))\nprint(#world.all('dog'), #world.all())\n\
                world.spawn('dog', 'C1')\nprint(#world.all('dog'), #world.all())\n\
                dog:remove()\nprint(#world.all('dog'), #world.all())";
    assert_eq!(printed(body), "1 3\n2 4\n1 3");
}

#[test]
fn no_word_reaches_the_engines_own_lists() {
    for question in ["world.first('#actors')", "world.all('#actors')", "world.all('#all')"] {
        assert_fails(question, &["kind", "`#a"]);
    }
}

#[test]
fn a_blocker_that_does_not_say_that_it_moves_can_still_find_its_way() {
    let home = crate::own_game("", "kind('golem', { token = 'g', blocks = true })", &["H..../..g.>"]);
    let lua = "golem:walkingDistanceTo(stairs) .. table.concat(golem:pathTo(stairs)) .. tostring(golem:walkToward(stairs))
        .. golem.location .. tostring(golem:fleeFrom(stairs))";
    assert_eq!(home.run(&["own", "--eval", lua])["value"], "2EEtrueD2true");
}
