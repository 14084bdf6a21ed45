//! Terrain that stops sight or slows a path, and what scripts draw on the board.

use serde_json::json;

use crate::common::Played;
use crate::{YARD, assert_fails, assert_refused, attempt, modded, printed, probe, typed};

const TERRAIN: &str = "kind('weeds', { token = ';', opaque = true })
kind('glass', { token = '=', blocks = true, opaque = false })
kind('mud', { token = '_', cost = 5, background = 'brown' })
";

#[track_caller]
fn on_terrain(rows: &str, body: &str) -> Played {
    modded(rows, &(probe(body) + TERRAIN), "p")
}

/// Its `body` is on line 2.
fn overlay(body: &str) -> String {
    format!("hook('view.overlay', function()\n{body}\nend)\n")
}

#[test]
fn weeds_hide_what_is_behind_them_and_glass_does_not() {
    let body = "print(cat:canSee('B1'), cat:canSee('A1'), cat:canSee(dog))";
    assert_eq!(on_terrain("N;C=.0", body).said(), "true false true");
}

#[test]
fn can_enter_asks_only_what_blocks_the_cell() {
    let cat = "print(cat:canEnter('A1'), cat:canEnter('B1'), cat:canEnter('D1'), cat:canEnter(dog))";
    assert_eq!(on_terrain("N;C=.0", cat).said(), "true true false false");
    assert_eq!(on_terrain("N;C=.0", "print(dog:canEnter('A1'), dog:canEnter('B1'))").said(), "false true");
}

#[test]
fn visible_cells_are_a_square_or_a_quarter_in_reading_order() {
    let seen = |arguments: &str| {
        let body = format!("print('[' .. table.concat(cat:visibleCells({arguments}), ' ') .. ']')");
        on_terrain("N...0/.C.../.....", &body).said()
    };
    assert_eq!(seen("1"), "[A1 B1 C1 A2 B2 C2 A3 B3 C3]");
    assert_eq!(seen("2, 'east'"), "[C1 D1 C2 D2 C3 D3]");
    assert_eq!(seen("-1"), "[]");
    assert_fails("cat:visibleCells(2, 'ahead')", &["mod.lua:3:", "not a direction"]);
}

#[test]
fn visible_cells_agree_with_can_see() {
    let body = "local seen = {}
        for y = 1, world.height do for x = 1, world.width do
          if cat:canSee(world.location(x, y)) then seen[#seen + 1] = world.location(x, y) end
        end end
        print(#seen < 35, table.concat(seen, ' ') == table.concat(cat:visibleCells(99), ' '))";
    assert_eq!(on_terrain("N.*..;./.;..#../..=C..0/.*..;../...*...", body).said(), "true true");
}

#[test]
fn a_path_goes_round_what_costs_more_unless_there_is_no_other_way() {
    let body = "print(table.concat(cat:pathTo('C1'))) cat:walkToward('C1')";
    let round = on_terrain("C_.N/...0", body);
    assert_eq!([round.said(), round.board()], ["SEEN", "._.N / C..0"]);
    assert_eq!(on_terrain("C_.N0", body).said(), "EE");
}

#[test]
fn one_who_flees_keeps_out_of_the_mud() {
    let played = on_terrain("N..../.._../.0C_./...../.....", "cat:fleeFrom(dog)");
    assert_eq!(played.all("cat")[0]["location"], "C4");
}

#[test]
fn a_cost_or_a_background_that_cannot_be_is_refused() {
    for (option, part) in [
        ("cost = 0", "from 1 to 1000"),
        ("cost = 1001", "from 1 to 1000"),
        ("cost = 1.5", "a whole number"),
        ("background = 'pink'", "not a color"),
    ] {
        assert_refused(&format!("kind('mud', {{ {option} }})"), &["mod.lua:1:", part]);
    }
}

#[test]
fn an_overlay_is_in_the_json_and_is_told_in_plain_play() {
    let script = overlay("paint('B2', { background = 'red', note = 'hot' })");
    assert_eq!(modded(YARD, &script, "")["overlay"], json!([{ "location": "B2", "note": "hot" }]));
    typed(YARD, &script, "").ok().says(&["Hot: B2."]);
}

#[test]
fn an_overlay_that_fails_shows_its_line_and_the_game_goes_on() {
    typed(YARD, &overlay("error('oops')"), "east\neast\n")
        .fails_with(&["oops", "mod.lua:2:", "view.overlay"])
        .says(&["You are at C1."]);
}

#[test]
fn paint_needs_a_cell_a_style_and_an_overlay() {
    for (body, part) in [
        ("paint('Z99', { note = 'x' })", "off the board"),
        ("paint('B2', { colour = 'red' })", "unknown option `colour`"),
        ("paint('B2', 'red')", "a table such as"),
    ] {
        attempt(YARD, &overlay(body), "").fails_with(&["mod.lua:2:", part]);
    }
    assert_fails("paint('B2', {})", &["mod.lua:3:", "only while the overlay is drawn"]);
}

#[test]
fn a_hidden_entity_is_neither_drawn_nor_listed() {
    let script = "hook('dog.look', function(dog, look) look.hidden = true end)";
    assert_eq!(modded(YARD, script, "").board(), "C........... / N...........");
    let told = typed(YARD, script, "look\n").ok().says(&["Catnip"]).out;
    assert!(!told.contains("Dog"), "{told}");
}

#[test]
fn each_pixel_of_a_sprite_needs_a_color_from_its_size_or_an_earlier_one() {
    let sprite = |sizes: &str| format!("sprite('dog', {{ colors = {{ o = '#ff8700' }}, {sizes} }})");
    attempt(YARD, &sprite("stand = '|o@.|' }, { stand = 'oo', north = 'o.'"), "").ok();
    assert_refused(&sprite("stand = 'ox'"), &["mod.lua:1:", "\"x\" has no color"]);
    assert_refused("sprite('dog', { colors = { o = 'orange' }, stand = 'o' })", &["#ff8700"]);
}

#[test]
fn a_script_reads_the_seed_as_text() {
    assert_eq!(printed("print(type(level.seed), level.seed, level.isMirrored)"), "string 0 false");
}

#[test]
fn a_name_that_the_engine_has_is_an_error_that_says_to_rename_it() {
    for script in [
        "extend('cat', { fields = { canEnter = 7 } })",
        "newHook('view.overlay', function(n) return n * 2 end)",
        "level.seed = 3",
    ] {
        attempt(YARD, script, "").fails_with(&["mod.lua", "rename"]);
    }
}

#[test]
fn every_wall_of_a_room_is_seen_from_anywhere_in_it_and_nothing_behind_the_walls() {
    let room = "#############/#############/##.........##/##.........##/##.........##/##....C....##/\
                #############/#############/N............";
    let body = "for y = 3, 6 do for x = 3, 11 do
          cat:moveTo(world.location(x, y))
          assert(#cat:visibleCells(20) == 66 and cat:canSee('B2') and not cat:canSee('A2'), cat.location)
        end end";
    let script = probe(body) + "hook('level.check', function() end)";
    assert_eq!(modded(room, &script, "p")["turn"], 1);
}

#[test]
fn a_cell_that_someone_could_stand_in_needs_a_clear_line() {
    let sees = |rows| on_terrain(rows, "print(cat:canSee('F1'))").said();
    assert_eq!([sees("######/C....N"), sees("#####;/C....N")], ["true", "false"]);
}

#[test]
fn a_door_opens_to_sight_and_stays_so_in_a_save_but_not_after_undo() {
    let script = "kind('door', { token = '+', opaque = true })
        command('open', {}, function() world.first('door').opaque = false end)";
    let home = crate::own_game("", script, &["H.+.>"]);
    let sees = |more: &[&str]| {
        home.run(&[&["own", "--eval", "hero:canSee(stairs)"], more].concat())["value"] == true
    };
    assert!(!sees(&[]) && !sees(&["--moves", "open undo"]));
    assert!(sees(&["--moves", "open", "--name", "Ada", "--save"]) && sees(&["--name", "Ada", "--load"]));
}

#[test]
fn a_refused_change_to_the_terrain_leaves_sight_and_paths_as_they_were() {
    for change in [
        "bush.opaque = false",
        "bush:remove()",
        "bush:move('S')",
        "bush:moveTo('E2')",
        "hero:hold(bush)",
        "world.spawn('bush', 'B1')",
    ] {
        let script = format!(
            "kind('bush', {{ token = '+', blocks = true }})
            local function survey(hero)
              return #hero:visibleCells(9) .. table.concat(hero:pathTo('D1')) .. hero:walkingDistanceTo('D1')
            end
            command('survey', {{}}, function() say(survey(world.first('hero'))) end)
            command('try', {{}}, function()
              local hero, bush = world.first('hero'), world.first('bush')
              {change}
              refuse(survey(hero))
            end)"
        );
        let home = crate::own_game("", &script, &["H.+.>/....."]);
        let said = home.run(&["own", "--moves", "survey try survey"])["messages"].clone();
        assert!(said[0] == said[2] && said[0] != said[1], "{change}: {said}");
    }
}

#[test]
fn remembered_cells_show_their_scenery_and_nobody_who_stands_there() {
    let script = "kind('rat', { token = 'r', moves = true })
        hook('level.start', function() store.seen = { B1 = true, C1 = true, D1 = false } end)
        hook('view.visible', function() return { 'A1' }, store.seen end)";
    let map = crate::own_game("ground: green", script, &["H#r#>"]).piped(&["play", "own"], "map\n").out;
    assert!(map.contains("H # .") && !map.contains("# . #") && !map.contains("at,"), "{map}");
}
