//! A kind's own token, links by location, empty cells and the ground.

use crate::common::{Home, Output, Played};
use crate::{assert_refused, board};

const PAL: &str = "extend('dog', { fields = { friend = link() } })
kind('rug', { token = 'r' })
hook('level.start', function() local dog = world.first('dog') print(dog and dog.friend.kind) end)";

fn with_pal(level: &str) -> Output {
    let home = Home::new();
    home.write("pal.lua", PAL).write("level.yaml", format!("{level}\nmods: [pal]"));
    home.straycat(&["run", "level.yaml", "--json"])
}

fn befriending(place: &str) -> Output {
    with_pal(&format!("map: GCN.\nlegend: {{ G: {{ kind: dog, friend: {place} }} }}"))
}

#[test]
fn a_kinds_own_token_is_drawn_unless_a_legend_has_it() {
    assert_eq!(Played(with_pal("map: CrN").ok().json()).all("rug").len(), 1);
    assert_eq!(Played(with_pal("map: CrN\nlegend: { r: tree }").ok().json()).board(), "C*N");
}

#[test]
fn a_link_is_set_by_location_even_to_what_is_drawn_later() {
    assert_eq!(Played(befriending("C1").ok().json()).said(), "catnip");
}

#[test]
fn a_link_to_nothing_is_refused() {
    befriending("D1").fails_with(&["level.yaml:2:", "nothing is drawn at D1"]);
    befriending("pal").fails_with(&["level.yaml:2:", "the location of an entity"]);
}

#[test]
fn an_empty_list_is_an_empty_cell() {
    assert_eq!(board("map: C*N\nlegend: { '*': [] }"), "C.N");
}

#[test]
fn the_ground_is_a_color() {
    assert_eq!(board("map: CN\nground: brown"), "CN");
    assert_refused("map: CN\nground: brwn", 2, &["did you mean `brown`?"]);
}
