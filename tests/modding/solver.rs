//! What a mod tells the solver, and the solver's options.

use serde_json::Value;

use crate::common::{Home, level, repository};

const YARD: &str = "C...*.../..*...0./......*./.1..*..N";

fn home(script: &str) -> Home {
    let home = Home::new();
    home.write("level.yaml", level("strut", YARD, "params: { lives: 1 }")).write("mod.lua", script);
    home
}

fn solve(home: &Home, more: &[&str]) -> Value {
    home.straycat(&[&["solve", "level.yaml", "--json"], more].concat()).json()
}

#[test]
fn a_mod_that_changes_only_looks_costs_the_solver_nothing() {
    let plain = solve(&home(""), &[]);
    assert_eq!(plain["shortest"], true);
    for script in ["", "hook('dog.look', function(_, look) look.name = 'Rex' end)"] {
        assert_eq!(solve(&home(script), &["--mod", "mod.lua"]), plain, "{script}");
    }
}

#[test]
fn a_users_word_for_the_hints_finds_the_win_but_proves_nothing() {
    let plain = solve(&home(""), &[]);
    let (idle, limit) =
        ("hook('dog.turn', function(_, previous) previous() end)", plain["tried"].to_string());
    let own_hints = "for _, name in ipairs({ 'estimate', 'key' }) do
        hook('solve.' .. name, function(previous) return previous() end) end";
    let home = home(idle);
    home.write("line.lua", format!("-- Solver: estimate, key\n{idle}")).write("hints.lua", own_hints);
    home.write("pack/init.lua", idle).write("pack/mod.yaml", "solver: [estimate, key]");
    for name in ["mod.lua", "line.lua", "hints.lua", "pack/"] {
        let solved = solve(&home, &["--mod", name, "--limit", &limit]);
        assert_eq!((&solved["moves"], &solved["shortest"]), (&plain["moves"], &false.into()), "{name}");
    }
    home.write("pack/mod.yaml", "solver: [estimat]");
    home.straycat(&["solve", "level.yaml", "--mod", "pack/"])
        .fails_with(&["mod.yaml:1", "did you mean `estimate`?"]);
}

#[test]
fn an_estimate_that_is_too_high_is_reported_in_place_of_a_proof() {
    let home = home("hook('solve.estimate', function(previous) return 3 * previous() end)");
    let solved = home
        .straycat(&["solve", "level.yaml", "--mod", "mod.lua", "--limit", "20000"])
        .ok()
        .says(&["may be too high"]);
    assert!(!solved.out.contains("the shortest"));
    assert!(
        solved.err.contains("mod.lua:1: `solve.estimate` is too high: it gave 30 at turn 0"),
        "{}",
        solved.err
    );
}

#[test]
fn a_short_cut_that_a_mod_has_wrongly_vouched_for_is_still_found() {
    let home = Home::new();
    let script = "-- Solver: estimate, key\nhook('cat.meow', function(cat) cat:moveTo('G1') end)";
    home.write("level.yaml", level("strut", "C......N", "mods: [mod.lua]")).write("mod.lua", script);
    let solved = solve(&home, &[]);
    assert_eq!((&solved["moves"], &solved["shortest"]), (&"M E".into(), &true.into()));
}

#[test]
fn the_answer_is_the_same_for_any_number_of_threads() {
    // With tables, links and entities that come and go, all of which have to reach the other threads whole.
    let script = "kind('crumb'); extend('dog', { fields = { seen = {}, rival = link() } })
        hook('dog.bark', function(dog, cat, previous)
          previous(); table.insert(dog.seen, { cat.location }); dog.rival = world.spawn('crumb', 'A4')
          if #dog.seen > 1 and dog.rival then dog.seen = {}; world.first('crumb'):remove() end
        end)";
    for more in [&["--mod", "mod.lua"][..], &["--mod", "pack"]] {
        let with =
            |threads| solve(&home(script), &[more, &["--limit", "12000", "--threads", threads]].concat());
        let alone = with("1");
        assert!(alone["tried"].as_u64() > Some(500), "{alone}");
        assert_eq!([with("2"), with("5")], [alone.clone(), alone]);
    }
}

#[test]
fn any_stops_at_the_first_win_and_a_limit_is_kept_to() {
    let home = home("");
    let (first, best) = (solve(&home, &["--any"]), solve(&home, &[]));
    assert_eq!(first["result"], "solved");
    assert!(first["tried"].as_u64() < best["tried"].as_u64());
    let stopped = solve(&home, &["--limit", "5"]);
    assert_eq!((&stopped["result"], &stopped["tried"]), (&"undecided".into(), &5.into()));
    let program = home.straycat(&["solve", "runcat/03-key", "--limit", "3", "--json"]).json();
    assert_eq!((&program["result"], &program["tried"]), (&"undecided".into(), &3.into()));
}

/// Twelve switches make 4,096 positions for each cell, and only the way to the far corner matters.
#[test]
fn a_search_with_no_estimate_heads_for_what_is_new() {
    let rules = "kind('pawn', { moves = true })
        for way in ('NESW'):gmatch('.') do
          command('go' .. way, {}, function()
            local pawn = world.first('pawn'); pawn:move(way)
            if pawn.location == 'H8' then win() end
          end)
        end
        for n = 1, 12 do command('flip' .. n, {}, function() store[n] = not store[n] or nil end) end";
    let home = Home::new();
    home.write("levels/maze/game.yaml", "scripts: [maze/rules]\nplayer: pawn\nlegend: { P: pawn }");
    home.write("scripts/maze/rules.lua", rules)
        .write("level.yaml", level("maze", "P", "width: 8\nheight: 8"));
    // Breadth first, it would take millions.
    assert_eq!(solve(&home, &["--any", "--limit", "200000"])["result"], "solved");
}

#[test]
fn check_gives_its_moves_and_says_what_dice_leave_open() {
    let home = Home::new();
    home.write("calm.yaml", level("strut", "C..N", ""))
        .write("dice.yaml", level("strut", "C.N........0", "params: { dog: { sight: 1 } }"));
    let calm = home.straycat(&["check", "calm.yaml"]).ok().says(&["by `E E E`"]);
    assert!(!calm.out.contains("seed"));
    home.straycat(&["check", "dice.yaml"]).ok().says(&["proved for one seed only"]);
    home.straycat(&["check", "dice.yaml", "--seeds", "5"]).ok().says(&["each of 5 seeds"]);

    let gamble = "hook('level.start', function() if level.seed == '2' and math.random() then lose() end; math.random() end)";
    home.write("gamble.lua", gamble).write("gamble.yaml", level("strut", "CN", "mods: [gamble.lua]"));
    home.straycat(&["check", "gamble.yaml"]).ok();
    home.straycat(&["check", "gamble.yaml", "--seeds", "4"]).fails_with(&["cannot be won", "--seed 2"]);
}

/// Crates are pushed to the bottom row, and the estimate counts only the pushes.
const CRATES: &str = "
kind('keeper', { token = '@', moves = true })
kind('crate', { token = '$', moves = true, blocks = true })
local function pushes()
  local sum = 0
  for _, crate in ipairs(world.all('crate')) do sum = sum + world.height - crate.y end
  return sum
end
for _, way in ipairs({ 'N', 'E', 'S', 'W' }) do
  command(way:lower(), { key = way:lower() }, function()
    local keeper = world.first('keeper')
    local crate = world.at(world.step(keeper, way) or keeper, 'crate')[1]
    if crate then crate:move(way) end
    keeper:move(way)
    if pushes() == 0 then win() end
  end)
end
hook('solve.estimate', pushes)";

#[test]
fn an_estimate_that_ignores_the_players_steps_is_followed_closely() {
    let (home, gap) = (Home::new(), ".".repeat(16));
    home.write("levels/crates/game.yaml", "player: keeper\nscripts: [rules]");
    home.write("levels/crates/rules.lua", CRATES);
    home.write("level.yaml", level("crates", &format!("@/././././.{gap}${gap}$/./."), ""));
    assert_eq!(solve(&home, &["--any", "--limit", "18000"])["result"], "solved");
}

#[test]
fn a_false_estimate_that_ignores_the_player_proves_nothing() {
    let home = Home::new();
    let estimate = "hook('solve.estimate', function() return ({ 1, false, 1, 4 })[pushes() + 1] end)";
    home.write("levels/crates/game.yaml", "player: keeper\nscripts: [rules]");
    home.write("levels/crates/rules.lua", format!("{CRATES}\n{estimate}"));
    let rows = format!("@/{}{}$/././.", "./".repeat(18), ".".repeat(20));
    home.write("level.yaml", level("crates", &rows, ""));
    assert_eq!(solve(&home, &["--any"])["result"], "solved");
}

#[test]
fn a_win_that_hangs_on_the_levels_place_in_its_campaign_is_not_written() {
    let (home, yard) = (Home::new(), "width: 8\nheight: 6\nplace: { tree: 3, dog: 1 }\n");
    home.write("camp/1.yaml", yard).write("camp/2.yaml", yard);
    home.straycat(&["solve", "camp", "--level", "2", "--seed", "5", "--write"])
        .fails_with(&["nothing was written"]);
    home.straycat(&["solve", "camp/2.yaml", "--seed", "5", "--write"]).ok();
    home.straycat(&["check", "camp"]).ok().says(&["the solution wins"]);
}

#[test]
fn writing_a_win_never_makes_a_level_worse() {
    let home = Home::new();
    let write = |more: &str, options: &[&str]| {
        home.write("level.yaml", more);
        let said = home.straycat(&[&["solve", "level.yaml", "--write"], options].concat()).ok().err;
        (home.read("level.yaml"), said)
    };
    let original = std::fs::read_to_string(repository().join("levels/monster/original.yaml")).unwrap();
    let original = format!("game: monster\n{original}");
    let (after, said) = write(&original, &["--any"]);
    assert!(after == original && said.contains("its solution takes 34 turns"), "{said}");

    let only_par: String =
        original.lines().filter(|line| !line.starts_with("solution")).flat_map(|line| [line, "\n"]).collect();
    assert_eq!(write(&only_par, &["--any"]).0, only_par);

    let unhurt = level(
        "strut",
        "C....N/..0...",
        "par: 6\nsolution: M E E M E E E\nlegend: { '0': { kind: dog, demeanor: angry } }",
    );
    assert_eq!(write(&unhurt, &[]).0, unhurt, "the shortest win costs a life");

    let (after, _) = write("map: C..N\npar: 5\nsolution: E W E E E\n", &[]);
    assert!(after.contains("par: 3\nsolution: E E E"), "{after}");
}

/// Each position is large, and none comes twice. It would take hours to try the usual number of turns.
#[test]
fn slow_turns_end_a_search_sooner() {
    let script = "hook('level.start', function() store.pad = { ('x'):rep(8e6) } end)
        hook('turn.end', function() store.n = (store.n or 0) + 1 end)";
    let home = Home::new();
    home.write("level.yaml", level("strut", "C#N", "mods: [mod.lua]\nparams: { commands: [wait] }"));
    let solved = solve(home.write("mod.lua", script), &[]);
    assert_eq!(solved["result"], "undecided");
    assert!(solved["tried"].as_u64() < Some(100_000), "{solved}");
}
