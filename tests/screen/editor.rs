//! Drawing in the level editor.

use crate::app::App;
use crate::common::Home;
use crate::terminal::{DOWN, ENTER, ESCAPE, LEFT, RIGHT, UP};

/// Ctrl and a letter.
pub fn control(letter: char) -> String {
    char::from(letter as u8 - b'a' + 1).into()
}

#[track_caller]
pub fn edit(home: &Home, level: &str) -> App {
    let mut app = App::start(home, &["edit", level]);
    app.shows("Palette");
    app
}

#[track_caller]
pub fn save(app: &mut App) {
    app.press(&control('s')).shows("Saved to");
}

/// What a level is after these keys.
#[track_caller]
fn after(level: &str, keys: &[&str]) -> String {
    let home = Home::new();
    save(edit(home.write("yard.yaml", level), "yard.yaml").press(&keys.concat()));
    home.read("yard.yaml")
}

const BLANK: &str = "map: |\n  C....\n  .....\n  ....N\n";

#[test]
fn a_yard_is_drawn_from_nothing_goes_from_unwinnable_to_solved_and_is_played_and_saved() {
    let home = Home::new();
    let mut app = edit(&home, "porch");
    app.shows("this level has no cat")
        .press(&["C", RIGHT, "*", RIGHT, RIGHT, "N"].concat())
        .shows("Solved: par 5");
    app.press(&[LEFT, LEFT, LEFT, DOWN, "#"].concat()).shows("Unwinnable: the catnip cannot be reached");
    app.press(".").shows("Solved: par 5, no longer than the plain walk").shows("→").shows("S E E");
    assert!(!home.path("levels/strut/porch.yaml").exists());

    app.press(&control('p'))
        .shows("Ctrl-P edits")
        .press("seeen")
        .shows("You have won!")
        .click("Back to the editor");
    app.shows("Palette").press(&control('k')).shows("are set");
    save(&mut app);
    assert_eq!(app.press(&control('q')).ends(), 0);
    assert!(
        home.read("levels/strut/porch.yaml")
            .starts_with("game: strut\nname: porch\nmap: |\n  C*.N........\n  ............\n")
    );
    home.straycat(&["check", "strut/porch"]).ok().says(&["the solution wins in 5 turns"]);
}

#[test]
fn shapes_are_drawn_filled_moved_and_undone() {
    let [line, rectangle, fill, pick, undo, redo] = ['d', 'r', 'f', 'x', 'z', 'y'].map(control);
    let rows = |rows: &str| format!("map: |\n  {}\n", rows.replace('/', "\n  "));
    assert_eq!(after(BLANK, &[RIGHT, &line, RIGHT, RIGHT, DOWN, DOWN, "#"]), rows("C#.../..#../...#N"));
    let ring = [RIGHT, &rectangle, RIGHT, RIGHT, DOWN, DOWN, ENTER].concat();
    assert_eq!(after(BLANK, &[&ring]), rows("C***./.*.*./.***N"));
    assert_eq!(after(BLANK, &[&ring, "\t", &fill]), rows("C###./.#.#./.###N"));
    assert_eq!(after(BLANK, &[&ring, "\t", &fill, &undo, &undo, &redo]), rows("C***./.*.*./.***N"));
    assert_eq!(
        after(BLANK, &[RIGHT, "*", &pick, LEFT, ENTER, DOWN, RIGHT, ENTER]),
        rows("...../.C*../....N")
    );
}

#[test]
fn the_board_is_resized_and_what_was_cut_off_comes_back() {
    let sized = "width: 5 # wide\nmap:\n  - \"C....\"\n  - \"....N\"\n";
    let keys = [&control('g'), LEFT, UP, RIGHT, RIGHT, DOWN, DOWN, ENTER];
    assert_eq!(
        after(sized, &keys),
        "width: 6 # wide\nmap:\n  - \"C.....\"\n  - \"....N.\"\n  - \"......\"\n"
    );
}

#[test]
fn the_mouse_picks_a_brush_and_a_stroke_is_one_step() {
    let home = Home::new();
    let mut app = edit(home.write("yard.yaml", BLANK), "yard.yaml");
    let [from, to] = [[DOWN].concat(), [RIGHT; 3].concat()].map(|keys| app.press(&keys).0.draw().1.unwrap());
    save(app.click("# fence").drag(from, &[to]));
    assert_eq!(home.read("yard.yaml"), "map: |\n  C....\n  ####.\n  ....N\n");
    save(app.press(&control('z')).shows("not saved"));
    assert_eq!(home.read("yard.yaml"), BLANK);
}

#[test]
fn a_game_outside_the_home_folder_is_offered_the_mods_that_load_with_it() {
    let home = Home::new();
    home.write("away/game.yaml", "player: walker\nscripts: [rules]")
        .write("away/rules.lua", "kind('walker', { token = 'W' })\ncommand('go', {}, function() win() end)")
        .write("away/1.yaml", "map: W.")
        .write("scripts/mods/chatty.lua", "-- For any game.")
        .write("scripts/mods/canine.lua", "extend('dog', {})");
    edit(&home, "away/1.yaml").press(&control('o')).press("m").shows("] chatty").hides("canine");
}

#[test]
fn a_mod_brings_its_kinds_and_a_round_is_laid_by_pointing() {
    let home = Home::new();
    let mut app = edit(home.write("yard.yaml", BLANK), "yard.yaml");
    app.press(&control('o'))
        .shows("This level")
        .press("m")
        .click("] breeds")
        .shows("[x] breeds")
        .press(ESCAPE)
        .hides("[x]");
    app.press(&[RIGHT, RIGHT, "m", ENTER].concat()).shows("Mutt at C1").click("round").shows("adds a stop");
    app.press(&[DOWN, " ", RIGHT, " ", RIGHT, " \x7f", ENTER].concat()).shows("mutt, round [C2, D2]");
    app.press("\t")
        .press(ENTER)
        .click("facing")
        .shows("─ facing")
        .press(&[DOWN, ENTER].concat())
        .shows("facing N");
    save(&mut app);
    let legend = "mods: [breeds]\nlegend:\n  M: { kind: mutt, round: [C2, D2], facing: N }\n";
    assert_eq!(home.read("yard.yaml"), BLANK.replace("C....", "C.M..") + legend);
}

#[test]
fn the_name_and_the_params_are_set_beside_what_is_there() {
    let (home, params) = (Home::new(), "params:\n  dog: { nap: 2 } # short\n");
    let mut app = edit(home.write("yard.yaml", [params, BLANK].concat()), "yard.yaml");
    let retype = |text: &str| [&control('u'), text, ENTER].concat();
    app.press(&control('o'))
        .shows("This level")
        .press("n")
        .shows("Ctrl-U")
        .press(&retype("No. #1: mine"))
        .shows("Editing  No. #1: mine");
    app.press(&control('o'))
        .shows("This level")
        .press("p")
        .click("dog.sight")
        .shows("Ctrl-U")
        .press(&retype("far"));
    app.shows("must be a whole number")
        .press(&control('o'))
        .shows("This level")
        .press("p")
        .shows("Enter changes one")
        .click("dog.sight")
        .shows("Ctrl-U")
        .press(&retype("3"))
        .shows("Solved");
    save(app.press(ESCAPE).hides("Params"));
    assert_eq!(
        home.read("yard.yaml"),
        [&params.replace("2 }", "2, sight: 3 }"), BLANK, "name: \"No. #1: mine\"\n"].concat()
    );
}

#[test]
fn a_problem_is_marked_on_its_cell() {
    let home = Home::new();
    edit(home.write("yard.yaml", BLANK), "yard.yaml")
        .press(&[DOWN, RIGHT, "C"].concat())
        .shows("Problem at B2")
        .shows("C!");
}

#[test]
fn an_edit_that_is_offered_as_harder_is_so() {
    let home = Home::new();
    let mut app = edit(home.write("yard.yaml", "map: |\n  C...N\n  .....\n"), "yard.yaml");
    app.shows("par 4")
        .press(&control('t'))
        .shows("It takes 4 turns now")
        .shows(": 6 turns")
        .press("1")
        .shows("par 6");
}

#[test]
fn the_opening_screen_opens_it_for_any_game() {
    let home = Home::new();
    let mut app = App::start(&home, &[]);
    app.shows("name")
        .press("Ada\r")
        .shows("What will it be")
        .press("e")
        .click("A new level")
        .shows("its name?");
    app.press("shed\r").shows("Editing  shed").press(&["C", RIGHT, "N"].concat());
    save(&mut app);
    app.press(&control('q')).shows("What will it be").shows("shed");

    home.straycat(&["new", "game", "mine"]).ok();
    edit(&home, "mine/1").shows("Solved");
    edit(&home, "runcat/03-key")
        .shows("Solved: par 5")
        .press(&control('p'))
        .shows("Ctrl-P edits")
        .press(&control('p'))
        .shows("Palette");
    App::start(&home, &["edit", "cave", "--game", "monster"])
        .shows("levels/monster/cave.yaml")
        .shows("H hero");
}

#[test]
fn the_board_grows_at_the_top_and_left_and_a_named_cell_is_not_cut_off() {
    let level = "mods: [breeds]\nlegend:\n  M: { kind: mutt, round: [D1] }\nmap: |\n  CM..\n  ..N.\n";
    let home = Home::new();
    let mut app = edit(home.write("yard.yaml", level), "yard.yaml");
    app.press(&[&control('g'), LEFT].concat()).shows("would cut off D1");
    save(app.press(&["\t", LEFT, UP, ENTER].concat()));
    assert!(home.read("yard.yaml").ends_with("[E2] }\nmap: |\n  .....\n  .CM..\n  ...N.\n"));
}

#[test]
fn an_intro_of_several_lines_keeps_them() {
    let home = Home::new();
    let mut app = edit(home.write("yard.yaml", ["intro: |\n  One\n  Two\n", BLANK].concat()), "yard.yaml");
    app.press(&control('o')).shows("This level").press("i").shows("One↵Two").press("!\r").shows("not saved");
    save(&mut app);
    assert_eq!(home.read("yard.yaml"), ["intro: |\n  One\n  Two!\n", BLANK].concat());
}

#[test]
fn a_stroke_that_breaks_a_claim_is_told_at_once_with_the_moves_and_ctrl_k_writes_what_is_shown() {
    let home = Home::new();
    let claims = "mods: [tricks]\nparams: { tricks: [hop] }\nprove: { needs: [hop] }";
    let mut app = edit(home.write("yard.yaml", crate::common::level("strut", "C#N", claims)), "yard.yaml");
    app.shows("par 1").shows("1 claim proved").press(&control('k'));
    save(&mut app);
    assert!(home.read("yard.yaml").contains("hop:C1"));
    app.press(&[RIGHT, "."].concat()).shows("not true that every win needs hop").shows("E E");
    app.press(&control('e')).shows("Problems").hides("There are none");
}
