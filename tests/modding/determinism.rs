//! One seed gives one game, in every process.

use crate::common::Home;
use crate::{YARD, assert_fails, attempt, printed, probe};

const RESTLESS: &str = "hook('dog.turn', function(dog)
    local ways = {}
    for way in pairs({ W = 1, S = 1, E = 1, N = 1 }) do ways[#ways + 1] = way end
    dog:move(ways[math.random(#ways)]); store[next({ p = 1, q = 1, r = 1 })] = math.random()
    end)";

#[test]
fn a_mod_that_leans_on_pairs_and_dice_plays_alike_in_every_process() {
    let home = Home::new();
    home.write("mod.lua", RESTLESS);
    let play = |seed| home.run(&["--mod", "mod.lua", "--level", "6", "--seed", seed, "--moves", "........"]);
    let first = play("11");
    (0..4).for_each(|_| assert_eq!(play("11"), first));
    assert_ne!(play("12")["store"], first["store"]);
}

#[test]
fn pairs_goes_through_numbers_text_booleans_and_entities_in_order() {
    let body = "local keys = {}
        for key in pairs({ [dog] = 1, b = 1, [10] = 1, [true] = 1, a = 1, [cat] = 1, [2] = 1 }) do
          keys[#keys + 1] = key
        end
        print(keys)";
    assert_eq!(printed(body), "{2, 10, a, b, true, cat #1, dog #2}");
}

#[test]
fn keys_that_have_no_order_are_refused_by_pairs() {
    assert_fails("for _ in pairs({ [{}] = 1, [{}] = 2 }) do end", &["no order", "ipairs"]);
}

#[test]
fn sort_keeps_ties_in_order_on_a_long_list() {
    let body = "local list = {}; for i = 1, 600 do list[i] = i end
        table.sort(list, function(a, b) return a % 2 < b % 2 end)
        for i = 1, 300 do assert(list[i] == 2 * i and list[300 + i] == 2 * i - 1) end";
    assert_eq!(printed(body), "");
}

#[test]
fn tostring_shows_no_address() {
    assert_eq!(printed("say(tostring({}) .. (' %s %s'):format(print, {}))"), "table function table");
}

#[test]
fn no_spelling_of_the_pointer_format_shows_an_address() {
    for format in ["%p", "%-20p", "%---p"] {
        let output = attempt(YARD, &probe(&format!("print(('{format}'):format('text'))")), "p");
        assert!(!output.out.contains("0x"), "{format} shows an address");
    }
}

#[test]
fn randomseed_points_to_the_games_seed() {
    assert_fails("math.randomseed(1)", &["--seed"]);
}

#[test]
fn a_saved_game_goes_on_as_an_unbroken_one_does() {
    let home = Home::new();
    home.write("mod.lua", RESTLESS);
    let start = ["--mod", "mod.lua", "--level", "3", "--seed", "5"];
    home.run(&[&start[..], &["--moves", "...", "--name", "Ada", "--save"]].concat());
    let resumed = home.run(&["--name", "Ada", "--load", "--moves", "..."]);
    assert_eq!(resumed.state(), home.run(&[&start[..], &["--moves", "......"]].concat()).state());
}

/// Prints `#` of many tables with a gap, each of which has had keys that `key` makes from `round` and `i`.
fn lengths_after(key: &str) -> String {
    printed(&format!(
        "local lengths = {{}}
        for round = 1, 40 do
          local bag, keys = {{}}, {{}}
          for i = 1, 3 + round // 2 do keys[i] = {key}; bag[keys[i]] = true end
          for i = 1, #keys, 2 do bag[keys[i]] = nil end
          for _, index in ipairs({{ 4, 3, 1 }}) do bag[index] = index end
          assert(#bag == rawlen(bag) and #bag == select('#', table.unpack(bag)))
          lengths[round] = #bag
        end
        print(table.concat(lengths))"
    ))
}

#[test]
fn the_length_of_a_table_with_a_gap_depends_on_no_hash_or_address() {
    for key in [
        "'k' .. round .. i",
        "('long'):rep(20) .. i",
        "{}",
        "function() return i end",
        "world.spawn('catnip', 'C1')",
    ] {
        assert_eq!(lengths_after(key), format!("144{}", "1".repeat(37)), "{key}");
    }
}

#[test]
fn a_list_that_is_written_with_a_gap_has_the_length_that_lua_gives_it() {
    let body = "local packed = table.pack(1, nil, 3); packed.n = nil
        print(#{ 1, nil, 3 }, #{ 1, nil, 3, nil }, #{ nil, 2, n = 2 }, #packed, #{ [1] = 1, [3] = 3 })";
    assert_eq!(printed(body), "3 3 2 3 1");
}

#[test]
fn a_table_keeps_its_entries_though_its_mode_is_set_late() {
    let body = "local weak, metatable = { {} }, {}; setmetatable(weak, metatable); metatable.__mode = 'v'
        for _ = 1, 100000 do local _ = {} end
        print(#weak)";
    assert_eq!(printed(body), "1");
}
