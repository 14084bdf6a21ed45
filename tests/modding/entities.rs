//! What an entity can do, each with a small picture.

use crate::{assert_fails, printed, probed};

#[track_caller]
fn asked(rows: &str, question: &str) -> String {
    probed(rows, &format!("print({question})")).said()
}

#[test]
fn an_entity_knows_what_and_where_it_is() {
    let question = "dog.id, dog.kind, dog.location, dog.x, dog.y, dog.holder, dog.exists, dog.skip";
    assert_eq!(asked("CN./..0", question), "3 dog C2 3 2 nil true 0");
    assert_eq!(asked("CN0", "dog:is('dog'), dog:is('animal'), dog:is('cat')"), "true true false");
}

#[test]
fn a_move_says_whether_it_happened_and_is_read_back_at_once() {
    let question =
        "dog:canMove('W'), dog:move('W'), dog:move('N'), dog:canMove('S'), dog:move('S'), dog.location";
    assert_eq!(asked("C*0/N..", question), "false false false true true C2");
}

#[test]
fn move_to_jumps_unless_the_cell_is_blocked() {
    let played = probed("NC.*.0", "print(dog:moveTo('D1'), dog:moveTo(cat), dog:moveTo('C1'), dog.x)");
    assert_eq!(played.said(), "false false true 3");
    assert_eq!(played.board(), "NC0*..");
}

const WALL: &str = "C.*0./N.*../.....";

#[test]
fn distance_ignores_obstacles_and_walking_distance_goes_round_them() {
    let question = "dog:distanceTo(cat), dog:walkingDistanceTo(cat), dog:walkingDistanceTo(cat, 'C3')";
    assert_eq!(asked(WALL, question), "3 7 4");
}

#[test]
fn a_path_is_a_shortest_list_of_directions() {
    assert_eq!(asked(WALL, "dog:pathTo('B1'), dog:pathTo(dog)"), "{S, S, W, W, N, N} {}");
}

#[test]
fn there_is_no_path_through_a_wall() {
    let question = "dog:pathTo(cat), dog:walkingDistanceTo(cat), dog:walkToward(cat)";
    assert_eq!(asked("NC*.0", question), "nil nil false");
}

#[test]
fn walking_goes_round_a_wall_and_moving_toward_steps_even_if_it_is_no_closer() {
    assert_eq!(probed(WALL, "for _ = 1, 4 do dog:walkToward(cat) end").board(), "C.*.. / N.*.. / .0...");
    assert_eq!(probed("NC*0.", "dog:moveToward(cat)").board(), "NC*.0");
}

#[test]
fn flight_keeps_out_of_a_dead_end() {
    let played = probed("NC0.*/**.**/**.**/**.**", "dog:fleeFrom(cat)");
    assert_eq!(played.board(), "NC..* / **0** / **.** / **.**");
    assert_eq!(asked("NC0", "dog:fleeFrom(cat)"), "false");
}

#[test]
fn a_tree_blocks_sight_and_a_dog_does_not() {
    assert_eq!(asked("NC.*.0", "dog:canSee(cat), cat:canSee(dog), cat:canSee('D1')"), "false false true");
    assert_eq!(asked("NC.0.1", "cat:canSee('F1')"), "true");
}

#[test]
fn near_means_the_eight_surrounding_cells() {
    let question =
        "cat:isNear(dog), cat:isNear('D2'), cat:isNear(cat), cat:neighbors(), cat:neighbors('dog')";
    assert_eq!(asked("0*../.C.1/..N.", question), "true false false {dog #1, tree #2, catnip #5} {dog #1}");
}

#[test]
fn nearest_leaves_out_itself_and_those_it_does_not_accept() {
    let question =
        "cat:nearest('dog').number, cat:nearest('dog', function(d) return d.number == 0 end).number,
        dog:nearest('dog').number, cat:nearest('cat')";
    assert_eq!(asked("0..C.1N", question), "1 0 1 nil");
}

#[test]
fn a_held_entity_leaves_the_board_until_it_is_put_down() {
    let body = "local tree = world.first('tree'); local _ = tree.x; cat:hold(tree)
        print(tree.location, tree.x, tree.holder, cat:items(), cat:items('dog'), #world.all('tree'))
        print(tree:moveTo('E1'), tree.x, tree.holder, cat:items())";
    let played = probed("NC*..", body);
    assert_eq!(played.said(), "nil nil cat #2 {tree #3} {} 1\ntrue 5 nil {}");
    assert_eq!(played.board(), "NC..*");
}

#[test]
fn nothing_holds_itself_and_nothing_held_walks() {
    assert_fails("cat:hold(dog); dog:hold(cat)", &["cannot hold itself"]);
    assert_fails("cat:hold(dog); dog:move('S')", &["held", "moveTo"]);
}

#[test]
fn removing_an_entity_removes_what_it_holds() {
    let body = "local tree = world.spawn('tree', 'C2'); dog:hold(tree); dog:remove()
        print(dog.exists, tree.exists, world.first('dog'), world.all('tree'))";
    assert_eq!(printed(body), "false false nil {}");
}

#[test]
fn paths_follow_a_wall_that_has_moved() {
    let body = "local tree = world.first('tree'); local function far() return cat:walkingDistanceTo('C1') end
        print(far(), tree:move('S'), far(), tree:move('N'), far(), tree:moveTo('D2'), far())";
    assert_eq!(probed("C*.N/....", body).said(), "4 true 2 true 4 true 2");
}

#[test]
fn a_path_never_leaves_by_one_edge_to_come_back_by_another() {
    assert_eq!(asked("C*./.*N", "cat:walkingDistanceTo('C1'), cat:walkingDistanceTo('A2')"), "nil 1");
    assert_eq!(asked("C/./N/*/.", "cat:walkingDistanceTo('A2'), cat:walkingDistanceTo('A5')"), "1 nil");
}
