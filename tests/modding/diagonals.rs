//! `directions: 8`.

use crate::common::Home;
use crate::{assert_fails, own_game};

fn eight_ways(map: &str) -> Home {
    let script = "for _, way in ipairs({ 'northeast', 'southeast', 'southwest', 'northwest' }) do
        command(way, {}, step(way))
      end";
    own_game("directions: 8", script, &[map])
}

#[test]
fn distances_and_paths_count_a_diagonal_as_one_step() {
    let home = eight_ways("H.../..../...>");
    let value = |lua| home.run(&["own", "--eval", lua])["value"].clone();
    assert_eq!(value("hero:distanceTo(stairs)"), 3);
    assert_eq!(value("hero:walkingDistanceTo(stairs)"), 3);
    assert_eq!(value("#hero:pathTo(stairs)"), 3);
    assert_eq!(value("world.step(hero, 'SE')"), "B2");
    assert_eq!(value("table.concat(hero:visibleCells(1, 'SE'), ' ')"), "B1 A2 B2");
}

#[test]
fn travel_and_the_solver_take_them() {
    let home = eight_ways("H#./#.#/.#>");
    assert_eq!(home.run(&["own", "--moves", "travel"])["outcome"], "won");
    assert_eq!(home.straycat(&["solve", "own", "--json"]).ok().json()["moves"], "southeast southeast");
}

#[test]
fn a_game_of_four_directions_says_how_to_get_eight() {
    assert_fails("cat:move('SE')", &["not a direction", "`directions: 8` in game.yaml"]);
    own_game("directions: 6", "", &["H>"]).straycat(&["run", "own"]).fails_with(&["game.yaml:4", "8"]);
}
