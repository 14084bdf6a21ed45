//! Whatever the engine writes, it reads: any state survives a save, a score and a recording.

use proptest::prelude::*;
use proptest::sample::select;

use crate::common::{Home, seeded};
use crate::{SAVE, begin, go_on, load, table};

#[rustfmt::skip]
const SPLINTERS: [&str; 56] = [
    "\n", "\n\n", "\r", "\r\n", "\t", " ", "  ", "\0", "\x1a", "\x1b", "\x7f", "\u{85}", "\u{a0}", "\u{2028}",
    "\u{2029}", "\u{feff}", "\u{fffe}", "é", "🐈", "end: true", "\nend: true\n", "format: 2", "\nformat: 2\n",
    "---", "...", "- ", "? ", ": ", " #", "|", " |", ">", "'", "\"", "\\", "[", "{", "&a", "*a", "!", "!entity 1",
    "<<", "=", "~", "null", "true", "no", "1", "007", "0x1f", "1e3", "1e999", ".inf", ".nan", "-", "a",
];

fn text() -> impl Strategy<Value = String> {
    let short = || prop::collection::vec(select(&SPLINTERS[..]), 0..5).prop_map(|parts| parts.concat());
    let long = (select(&SPLINTERS[..]), short()).prop_map(|(part, end)| part.repeat(4_100) + &end);
    prop_oneof![40 => short(), 3 => "\\PC{0,8}", 1 => long]
}

fn lua_text(text: &str) -> String {
    format!("'{}'", text.escape_default())
}

/// A Lua expression for a value that can be saved.
fn value() -> impl Strategy<Value = String> {
    let quoted = || text().prop_map(|text| lua_text(&text));
    let whole = || any::<i64>().prop_map(|number| format!("{number:#x}"));
    let float = any::<f64>().prop_filter("finite", |number| number.is_finite());
    let odd = select(&["true", "false", "-0.0", "2.0", "1e308", "5e-324", "math.mininteger", "cat"][..]);
    let leaf = prop_oneof![
        6 => quoted(), 1 => whole(), 1 => float.prop_map(|number| format!("{number:?}")), 2 => odd.prop_map(String::from)
    ];
    leaf.prop_recursive(3, 20, 5, move |inner| {
        let key = prop_oneof![4 => quoted(), 1 => whole()];
        let entry = (prop::option::weighted(0.7, key), inner)
            .prop_map(|(key, value)| key.map_or(value.clone(), |key| format!("[{key}] = {value}")));
        prop::collection::vec(entry, 0..5).prop_map(|entries| format!("{{{}}}", entries.join(", ")))
    })
}

/// Keeps the values wherever a script can, and says after each turn whether they are still the same.
fn keeper(values: &[String], label: &str) -> String {
    format!(
        r#"
local function made(cat)
  local deep = {label}
  for _ = 1, 14 do deep = {{ [{label}] = deep }} end
  return {{ deep, {values} }}
end
local function same(a, b)
  if type(a) ~= "table" or a == world.first("cat") then
    return a == b and math.type(tonumber(a) or 0) == math.type(tonumber(b) or 0) and (a ~= 0 or 1 / a == 1 / b)
  end
  for key, value in pairs(a) do if not same(value, b[key]) then return false end end
  for key in pairs(b) do if a[key] == nil then return false end end
  return true
end
extend("cat", {{ fields = {{ label = "", bag = {{}} }} }})
hook("level.start", function()
  local cat = world.first("cat")
  store.kept, memory.kept, cat.bag, cat.label = made(cat), made(false), made(cat), {label}
end)
hook("turn.end", function()
  local cat, kept = world.first("cat"), made(world.first("cat"))
  print(same(kept, store.kept), same(made(false), memory.kept), same(kept, cat.bag), cat.label == {label})
end)"#,
        values = values.join(", "),
        label = lua_text(label),
    )
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn any_state_survives_a_save_a_score_and_a_recording(
        values in prop::collection::vec(value(), 8),
        label in text(),
        title in text(),
        player in text(),
    ) {
        let home = Home::new();
        let escaped: String = title.chars().map(|c| format!("\\U{:08x}", u32::from(c))).take(5_000).collect();
        home.write("level.yaml", format!("name: \"{escaped}\"\nmods: [keeper]\nmap: C...N\n"));
        home.write("keeper.lua", keeper(&values, &label));
        // No command line holds a NUL.
        let player = format!("A{}a", player.replace('\0', ""));

        let before = begin(&home, &player, "level.yaml", "E");
        prop_assert_eq!(load(&home, &player, "level.yaml").state(), before.state());
        let said = go_on(&home, &player, "level.yaml", "E").said();
        prop_assert_eq!(said.split_whitespace().collect::<Vec<_>>(), ["true"; 4]);
        prop_assert_eq!(&table(&home, "level.yaml")[0]["name"], &player);

        home.run(&["level.yaml", "--name", &player, "--load", "--record", "game.yaml"]);
        prop_assert_eq!(&home.straycat(&["replay", "game.yaml", "--json"]).ok().json()["turn"], 2);
    }
}

#[test]
fn a_board_of_any_token_is_saved_and_replayed() {
    for token in ["[", "|", "=", "猫"] {
        let home = Home::new();
        home.write("shelves.lua", format!("kind('shelf', {{ token = {} }})", lua_text(token)));
        home.write(
            "level.yaml",
            "mods: shelves\nwidth: 70\nheight: 70\nplace: { shelf: 4100, dog: 0, tree: 0 }",
        );
        let before = home.run(&["level.yaml", "--name=Ada", "--save", "--moves=.", "--record", "game.yaml"]);
        assert!(home.read(SAVE).matches(token).count() >= 4_100);
        assert_eq!(load(&home, "Ada", "level.yaml").state(), before.state());
        assert_eq!(home.straycat(&["replay", "game.yaml", "--json"]).ok().json()["board"], before["board"]);
    }
}
