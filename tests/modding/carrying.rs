//! `entity:carryOver()`.

use crate::common::Home;
use crate::own_game;

/// The hero is wounded, and holds a bag with a coin. It has a dog, which comes along, and a foe, which does not.
fn two_floors() -> Home {
    let script =
        "kind('bag'); kind('coin'); kind('dog', { token = 'd', blocks = true }); kind('foe', { token = 'f' })
        extend('hero', { fields = { pet = link(), foe = link() } })
        hook('level.finish', function()
          local hero, bag = world.first('hero'), world.spawn('bag', 'A1')
          bag:hold(world.spawn('coin', 'A1'))
          hero:hold(bag)
          hero.life, hero.pet, hero.foe = 1, world.first('dog'), world.first('foe')
          hero:carryOver()
          hero.pet:carryOver()
        end)";
    own_game("", script, &["H>df", ">...#./..#.H#/f....."])
}

const ARRIVED: &str = "hero.life == 1 and hero.location == 'E2' and hero.pet == dog and hero.foe == nil
    and dog:distanceTo(hero) == 1 and coin.holder == bag and bag.holder == hero and #world.all('hero') == 1";

#[test]
fn it_arrives_with_its_fields_its_links_and_all_that_it_holds() {
    assert_eq!(two_floors().run(&["own", "--moves", "east", "--eval", ARRIVED])["value"], true);
}

#[test]
fn it_arrives_again_when_a_saved_game_is_restarted() {
    let home = two_floors();
    home.run(&["own", "--moves", "east south", "--name", "Ada", "--save"]);
    let loaded = home.run(&["own", "--name", "Ada", "--load", "--moves", "restart", "--eval", ARRIVED]);
    assert_eq!(loaded["value"], true);
}

#[test]
fn its_journey_is_replayed() {
    let home = two_floors();
    home.run(&["own", "--moves", "east south", "--record", "game.yaml"]);
    home.straycat(&["replay", "game.yaml", "--check"]).ok();
}
