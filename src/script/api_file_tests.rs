//! Checks that `scripts/api.lua` matches the real API exactly, and that docs/reference.md mentions all of it.

use std::collections::BTreeSet;

use super::Rules;
use super::api::PROPERTIES;
use super::{Rulebook, Watch};
use crate::files::Home;
use crate::level::Game;
use crate::report::Source;

const API: &str = include_str!("../../scripts/api.lua");
const MANUAL: &str = include_str!("../../docs/reference.md");

/// A game with one kind and no rules, so that all its functions and hooks come from the engine.
fn bare_rules() -> Rules {
    let home = Home::at("no such folder");
    let mut book = Rulebook::new(&home, &Game::load(&home, "strut").unwrap()).unwrap();
    book.scripts = vec![Source::new("bare.lua", None, "kind('thing')")];
    Rules::load(book, Watch::Nothing).unwrap()
}

/// The lines that follow `heading`, as long as they start with `prefix`.
fn block<'a>(heading: &'a str, prefix: &'a str) -> impl Iterator<Item = &'a str> {
    let below = API.lines().skip_while(move |line| line.trim_end() != heading).skip(1);
    below
        .map_while(move |line| line.strip_prefix(prefix))
        .map(|rest| rest.split(['"', ' ', '?']).next().unwrap())
}

#[test]
fn the_api_file_declares_every_name_and_no_other() {
    let functions = API.lines().filter_map(|line| Some(line.strip_prefix("function ")?.split_once('(')?.0));
    let tables = API.lines().filter_map(|line| line.strip_suffix(" = {}")).filter(|name| !name.contains(' '));
    let mut declared: BTreeSet<String> = functions.chain(tables).map(String::from).collect();
    declared.extend(block("---@class World", "---@field ").map(|name| format!("world.{name}")));
    declared.extend(block("---@class Level", "---@field ").map(|name| format!("level.{name}")));
    // The language server knows these two from Lua itself.
    declared.extend(["print".into(), "require".into()]);
    assert_eq!(declared, bare_rules().surface().into_iter().collect());
}

#[test]
fn the_api_file_declares_every_hook_and_no_other() {
    let of_kinds = block("---@alias KindHook", "---| \"").map(|verb| format!("thing.{verb}"));
    let declared: BTreeSet<String> =
        block("---@alias EngineHook", "---| \"").map(String::from).chain(of_kinds).collect();
    assert_eq!(declared, bare_rules().declared().hooks.keys().cloned().collect());
}

#[test]
fn the_api_file_declares_every_property_of_an_entity() {
    let declared: BTreeSet<&str> =
        block("---@class Entity", "---@field ").filter(|name| !name.starts_with('[')).collect();
    assert_eq!(declared, PROPERTIES.into_iter().chain(["skip"]).collect());
}

#[test]
fn the_manual_names_every_function_and_hook() {
    let rules = bare_rules();
    let hooks: Vec<String> = rules.declared().hooks.keys().cloned().collect();
    for name in rules.surface().into_iter().chain(hooks) {
        let name = name.trim_start_matches("Entity").trim_start_matches("thing");
        assert!(MANUAL.contains(name), "docs/reference.md never mentions {name}");
    }
}
