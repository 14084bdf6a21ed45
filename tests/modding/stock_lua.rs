//! The functions that the sandbox replaces, against Lua's own.

use proptest::prelude::*;
use proptest::sample::select;

use crate::common::seeded;
use crate::{YARD, home, modded, printed};

/// `try` logs what a call gives, or that it fails, and then what is in the table `t`.
const HARNESS: &str = "
local log = {}
local function shown(value)
  if rawequal(value, false) or type(value) ~= 'table' and type(value) ~= 'function' then
    return ('%q'):format(value)
  end
  return type(value)
end
local function walk(t)
  local entries, key, value = {}, next(t)
  while key ~= nil do
    entries[#entries + 1] = shown(key) .. '=' .. shown(value)
    key, value = next(t, key)
  end
  table.sort(entries)
  return table.concat(entries, ',')
end
local function all(step, ...)
  local found = {}
  for a, b in step, ... do found[#found + 1] = shown(a) .. '=' .. shown(b) end
  table.sort(found)
  return table.concat(found, ',')
end
local function try(t, call)
  local before, results = walk(t), table.pack(pcall(call, t))
  for index = 1, results.n do results[index] = shown(results[index]) end
  log[#log + 1] = (results[1] == 'true' and table.concat(results, ' ') or 'fails') .. ' in ' .. before
    .. ' leaving ' .. walk(t)
end";

/// Each way of keeping a list, as the sandbox has it and as stock Lua does.
const KEEPERS: [(&str, &str); 3] = [
    ("return list", "return list"),
    ("store.t = list; return store.t", "return list"),
    ("return setmetatable(list, {})", "return setmetatable(list, {})"),
];

/// Makes each call on a fresh list of its length, and compares.
fn assert_as_stock(calls: &[(usize, String)]) {
    let tries: String = calls
        .iter()
        .map(|(length, call)| {
            let items: String = (1..=*length).map(|index| format!("{},", index * 7 % 11)).collect();
            format!("try(keep({{ {items} }}), function(t) {call} end)\n")
        })
        .collect();
    for (ours, theirs) in KEEPERS {
        let script = |keeper: &str| format!("{HARNESS}\nlocal function keep(list) {keeper} end\n{tries}");
        let stock: Vec<String> = mlua::Lua::new().load(script(theirs) + "return log").eval().unwrap();
        let played =
            modded(YARD, &format!("hook('turn.end', function() {} store.log = log end)", script(ours)), ".");
        for (index, (_, call)) in calls.iter().enumerate() {
            assert_eq!(played["store"]["log"][index], stock[index], "`{call}` where `{ours}`");
        }
    }
}

/// A call with each `@` replaced by a number or a value that is none, and each `$` by a text or a pattern.
fn call() -> impl Strategy<Value = (usize, String)> {
    #[rustfmt::skip]
    const CALLS: [&str; 35] = [
        "table.insert(t, 5)", "table.insert(t, @, 5)", "table.insert(t)", "table.insert(t, @, 5, 6)",
        "table.remove(t)", "table.remove(t, @)", "table.concat(t)", "table.concat(t, $, @, @)",
        "table.unpack(t)", "table.unpack(t, @, @)", "table.move(t, @, @, @)", "walk(table.move(t, @, @, @, {}))",
        "table.sort(t)", "table.sort(t, function(a, b) return a > b end)", "table.sort(t, @)",
        "rawget(t, @)", "rawget(t)", "rawlen(t), rawlen($)", "rawset(t, 20, @)", "t[@]", "all(pairs(t))",
        "all(ipairs(t))", "math.type(math.random(@))", "math.type(math.random(@, @))", "math.random(1, 1, @)",
        "string.find($, $, @, @)", "string.match($, $, @)", "all(string.gmatch($, $, @))",
        "string.gsub($, $, $, @)", "string.gsub($, $, { a = @ })", "string.rep($, @, $)",
        "string.format($, @, $)", "tostring(@)", "xpcall(error, function(n) return n, n end, 1 + #t)",
        "select('#', pcall(@, @))",
    ];
    #[rustfmt::skip]
    const NUMBERS: [&str; 14] = ["-1", "0", "1", "1", "2", "2", "3", "4", "12", "13", "2.0", "2.5", "'2'", "nil"];
    #[rustfmt::skip]
    const TEXTS: [&str; 12] =
        ["''", "'a'", "'banana'", "'a.'", "'(a)(n)'", "'^b'", "'%1'", "'%d %s'", "'%q'", "'['", "12", "nil"];
    let arguments = prop::collection::vec((select(&NUMBERS[..]), select(&TEXTS[..])), 4);
    (select(&[0, 1, 3, 12][..]), select(&CALLS[..]), arguments).prop_map(|(length, call, arguments)| {
        let fill = |call: String, (number, text)| call.replacen('@', number, 1).replacen('$', text, 1);
        (length, format!("return {}", arguments.into_iter().fold(call.to_owned(), fill)))
    })
}

/// A change to the table, or a question of `next` whose answer does not hang on the order of keys.
fn step() -> impl Strategy<Value = String> {
    let key = prop_oneof![(-3..16).prop_map(|key: i32| key.to_string()), "'[a-f]'", Just("3.0".to_owned())];
    (key, 0..7).prop_map(|(key, step)| match step {
        0 | 1 => format!("t[{key}] = 1"),
        2 => format!("rawset(t, {key}, 2)"),
        3 => format!("t[{key}] = nil"),
        4 => "seen = seen .. walk(t)".into(),
        5 => "seen = seen .. tostring(next(t) == nil)".into(),
        _ => "for key, value in next, t do if value == 1 then t[key] = nil; seen = seen .. #all(next, t) * 0 end end".into(),
    })
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..seeded(4) })]

    #[test]
    fn each_function_gives_and_refuses_what_luas_own_does(calls in prop::collection::vec(call(), 600)) {
        assert_as_stock(&calls);
    }

    #[test]
    fn next_meets_each_key_once_however_the_table_has_changed(
        histories in prop::collection::vec((0..14usize, prop::collection::vec(step(), 20)), 30),
    ) {
        let call = |(length, steps): (usize, Vec<String>)| {
            (length, format!("local seen = ''; {}; return seen", steps.join("; ")))
        };
        assert_as_stock(&histories.into_iter().map(call).collect::<Vec<_>>());
    }

    #[test]
    fn next_gives_the_order_of_pairs_from_any_key(steps in prop::collection::vec(step(), 150)) {
        let check = "; local last; for key in pairs(t) do assert(shown(next(t, last)) == shown(key)); last = key end
            assert(next(t, last) == nil)\n";
        for (keeper, _) in KEEPERS {
            let start = format!("local seen, t = '', (function(list) {keeper} end)({{ 1, 2, 3, 4, 5, 6, 7, 8, 9 }})");
            prop_assert_eq!(printed(&format!("{HARNESS}\n{start}\n{} print('done')", steps.join(check))), "done");
        }
    }
}

#[test]
fn odd_calls_end_as_in_luas_own() {
    let calls = [
        "tostring()",
        "pcall()",
        "xpcall(print)",
        "getmetatable()",
        "setmetatable({})",
        "('%q'):format(t)",
        "('%d'):format(t)",
        "math.random(nil)",
        "math.type(math.random(0))",
        "select('#', pairs(t)), select('#', next({}))",
        "pairs(t)(t, 2)",
        "next(t, 2)",
    ];
    assert_as_stock(&calls.map(|call| (3, format!("return {call}"))));
}

#[test]
fn a_walk_that_is_spread_over_turns_goes_on_after_a_load() {
    let script = "local POSTS = { 1, 2, 3, 4, 5, 6, 7, 8, 9, 10 }
        hook('turn.end', function()
          store.at = next(POSTS, store.at or 6); store.log = (store.log or '') .. ' ' .. tostring(store.at)
        end)";
    let home = home(YARD, script);
    home.run(&["yard.yaml", "--mod", "mod.lua", "--moves", "..", "--name", "Ada", "--save"]);
    assert_eq!(
        home.run(&["yard.yaml", "--name", "Ada", "--load", "--moves", "..."])["store"]["log"],
        " 7 8 9 10 nil"
    );
    home.write("mod.lua", script.replace("end)", "win() end)")).straycat(&["check", "mod.lua"]).ok();
}

#[test]
fn next_leaves_no_trace_on_a_table() {
    let body = "local t = { 1, 2, 3, 4, 5, 6, 7, 8, 9, 10 }; next(t); print(getmetatable(t))
        setmetatable(t, {}); t[0] = 0; setmetatable(t, nil); print(next(t))";
    assert_eq!(printed(body), "nil\n0 0");
}

#[test]
fn next_and_rawget_read_params_and_next_reads_an_entity() {
    let body = "print(next(params.meow, 'rest')); print(rawget(params, 'lives'), rawget(params, 'none'))
        print(next(cat)); print(next(cat, 'skip'))";
    assert_eq!(printed(body), "sleep 2\n9 nil\nskip 0\nlives 9");
}

/// Any of these would spend the budget many times over if each call looked at every key.
#[test]
fn next_is_cheap_on_a_large_table() {
    for set in ["{}", "store"] {
        let body = format!(
            "local set, count = {set}, 0
            for key = 20000, 1, -1 do set[key] = true; assert(next(set) == key) end
            for _ in next, set do count = count + 1 end
            while next(set) ~= nil do set[next(set)] = nil; count = count + 1 end
            print(count)"
        );
        assert_eq!(printed(&body), "40000");
    }
    let body = "local set, count = setmetatable({}, {}), 0; for key = 1, 20000 do set[key] = true end
        for _ in next, set do count = count + 1 end; print(count)";
    assert_eq!(printed(body), "20000");
}
