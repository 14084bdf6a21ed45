//! No verdict is ever wrong: against brute force, and wherever a script tells like entities apart.

use proptest::prelude::*;
use straycat::{Command, Game, Outcome};

use crate::common::{Home, level, repository, seeded};

const DEPTH: usize = 6;
const COMMANDS: [&str; 5] = ["north", "east", "south", "west", "meow"];

/// Most break the estimate, the key, or both, and some of those say that they do not.
const MODS: [&str; 11] = [
    "",
    "hook('dog.turn', function(dog) dog:moveToward(world.first('cat')) end)",
    "hook('cat.meow', function(cat) cat:moveTo(world.step(world.first('catnip'), 'W') or cat) end)",
    "hook('cat.meow', function() store.n = (store.n or 0) + 1; if store.n == 2 then win() end end)",
    "hook('cat.meow', function() if math.random(3) == 1 then win() end end)",
    "hook('cat.meow', function() local tree = world.first('tree'); if tree then tree:remove() end end)",
    "hook('turn.end', function() if world.turn == 3 and world.first('cat').y == 2 then win() end end)",
    "-- Solver: estimate, key\nhook('dog.wander', function(dog) dog:walkToward(world.first('cat')) end)",
    "-- Solver: estimate, key\nhook('cat.meow', function() store.n = (store.n or 0) + 1; if store.n == 2 then win() end end)",
    "hook('solve.key', function() return 'same' end)",
    "hook('solve.estimate', function() return false, 'no way' end)",
];

/// It compares no positions, and so can mistake none.
fn wins_within(game: &mut Game, commands: &[Command], turns: usize) -> bool {
    let here = game.position();
    let mut wins = |&command: &Command| {
        game.restore(&here).unwrap();
        game.play(command).unwrap()
            && match game.outcome() {
                Outcome::Playing => turns > 1 && wins_within(game, commands, turns - 1),
                outcome => outcome == Outcome::Won,
            }
    };
    let has_won = commands.iter().any(&mut wins);
    game.restore(&here).unwrap();
    has_won
}

fn yards() -> impl Strategy<Value = String> {
    let rows = Just("CND***......".chars().collect::<Vec<_>>()).prop_shuffle();
    rows.prop_map(|cells| cells.chunks(4).map(String::from_iter).collect::<Vec<_>>().join("/"))
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn the_solver_agrees_with_brute_force(rows in yards(), script in 0..MODS.len(), sight in 0..3, lives in 1..3) {
        let (home, commands) = (Home::new(), COMMANDS.join(", "));
        let more = format!("mods: [mod.lua]\nparams: {{ lives: {lives}, dog: {{ sight: {sight} }}, commands: [{commands}] }}");
        home.write("level.yaml", level("strut", &rows, &more)).write("mod.lua", MODS[script]);
        let mut game = Game::builder(home.path("level.yaml").to_str().unwrap()).home(home.path("")).start().unwrap();
        let commands = COMMANDS.map(|name| game.command(name).unwrap());
        let fewest = (1..=DEPTH).find(|&turns| wins_within(&mut game, &commands, turns));

        let solved = home.straycat(&["solve", "level.yaml", "--json", "--limit", "20000"]).json();
        let length = solved["moves"].as_str().unwrap().split_whitespace().count();
        match fewest {
            Some(fewest) => prop_assert_eq!((length, &solved["shortest"]), (fewest, &true.into())),
            None => prop_assert!(solved["result"] != "solved" || length > DEPTH),
        }
    }
}

/// Three boxes that look the same however they are swapped. `test` wins if `is_right` holds of the left one.
fn shell_game(rows: &str, declarations: &str, is_right: &str) -> serde_json::Value {
    let rules = format!(
        "kind('pawn'); kind('box', {{ moves = true }}); kind('rug')
        local function at(place) return world.at(place, 'box')[1] end
        local function swap(a, b) return function() local x, y = at(a), at(b); x:moveTo(b); y:moveTo(a) end end
        command('left', {{ key = 'l' }}, swap('A1', 'B1')); command('right', {{ key = 'r' }}, swap('B1', 'C1'))
        command('test', {{ key = 't' }}, function() local box = at('A1'); if {is_right} then win() end end)
        {declarations}"
    );
    let (home, game) =
        (Home::new(), "scripts: [shell/rules]\nplayer: pawn\nlegend: { P: pawn, b: box, R: [rug, box] }");
    home.write("levels/shell/game.yaml", game).write("scripts/shell/rules.lua", rules);
    home.write("level.yaml", level("shell", rows, "")).straycat(&["solve", "level.yaml", "--json"]).json()
}

#[test]
fn entities_are_interchangeable_while_no_script_tells_them_apart() {
    let solved = shell_game("bbb/P..", "", "box.x == 2");
    assert_eq!(solved["result"], "unwinnable");
    // One position and not six, in a loose pass and a strict one.
    assert_eq!(solved["tried"], 6);
}

#[test]
fn every_way_of_telling_entities_apart_is_minded() {
    let first_to_act = "hook('turn.command', function(_, previous) previous(); store.first = nil end)
        hook('box.turn', function(box) store.first = store.first or box.location end)
        hook('turn.end', function() if store.first == 'C1' and store.tested then win() end; store.first, store.tested = nil, nil end)";
    let cases = [
        ("", "box.id == 4", "R L T"),
        ("", "tostring(box) == 'box #4'", "R L T"),
        ("", "world.all('box')[3] == box", "R L T"),
        ("", "world.first('box') == at('C1')", "L R T"),
        ("", "world.first('pawn'):neighbors('box')[2] == box", "L T"),
        ("", "at('B1'):nearest('box') ~= box", "L R T"),
        ("", "next({ [box] = 1, [at('B1')] = 1 }) ~= box", "L T"),
        ("", "world.at('C1')[1].kind == 'box'", "R T"),
        ("hook('level.start', function() store.pea = at('C1') end)", "store.pea == box", "R L T"),
        (first_to_act, "rawset(store, 'tested', true) and false", "L R T"),
    ];
    for (declarations, is_right, moves) in cases {
        let solved = shell_game("bbR/P..", declarations, is_right);
        let length = |moves: &str| moves.split_whitespace().count();
        assert_eq!(
            (length(solved["moves"].as_str().unwrap()), &solved["shortest"]),
            (length(moves), &true.into()),
            "{is_right}"
        );
    }
}

#[test]
fn a_vouching_line_that_was_copied_with_a_shipped_mod_proves_nothing() {
    let third_meow = "hook('cat.meow', function()
      store.meows = (store.meows or 0) + 1
      if store.meows == 3 then world.first('fence'):remove() end
    end)";
    // Under a name of its own, and in the place of the shipped file.
    for file in ["slide.lua", "scripts/mods/mud.lua"] {
        let (home, mud) =
            (Home::new(), std::fs::read_to_string(repository().join("scripts/mods/mud.lua")).unwrap());
        let name = file.rsplit('/').next().unwrap().trim_end_matches(".lua");
        home.write(file, mud + third_meow)
            .write("level.yaml", level("strut", "C.#N", &format!("mods: [{name}]")));
        home.straycat(&["solve", "level.yaml"]).ok().says(&["solved: 6 turns, the shortest"]);
        home.straycat(&["check", "level.yaml"]).ok();
    }
}

#[test]
fn a_game_of_ones_own_proves_nothing_by_its_hints() {
    let home = Home::new();
    let rules = "kind('pawn'); command('step', { key = 's' }, function() store.n = (store.n or 0) + 1; if store.n == 3 then win() end end)
        hook('solve.key', function() return '' end); hook('solve.estimate', function() return false end)";
    home.write("levels/walk/game.yaml", "scripts: [rules]\nplayer: pawn\nlegend: { P: pawn }");
    home.write("levels/walk/rules.lua", rules).write("level.yaml", level("walk", "P", ""));
    home.straycat(&["solve", "level.yaml"]).ok().says(&["solved: 3 turns, the shortest"]);
}

#[test]
fn a_win_holds_for_all_seeds_only_if_nothing_has_asked_for_the_seed_or_the_dice() {
    for script in [
        "hook('level.start', function() if level.seed == '1' then world.spawn('fence', 'C1') end end)",
        // Each of these rolls is taken back.
        "hook('command.east', function(previous) if math.random(2) == 1 then refuse('No.') end previous() end)",
        "command('east2', { targets = function() return { math.random(2) == 1 and 'E' or 'W' } end }, function() win() end)",
    ] {
        let home = Home::new();
        home.write("level.yaml", level("strut", "C..N", "mods: [mod.lua]")).write("mod.lua", script);
        let checked = home.straycat(&["check", "level.yaml", "--seeds", "10"]);
        assert!(!checked.out.contains("all seeds"), "{script}: {}", checked.out);
    }
    let home = Home::new();
    home.write("level.yaml", level("strut", "C..N", "mods: [mod.lua]"));
    home.write("mod.lua", "hook('level.finish', function() say(level.seed .. math.random(6)) end)");
    home.straycat(&["check", "level.yaml", "--seeds", "10"]).ok().says(&["holds for all seeds"]);
}
