//! Drawing in the level editor.

use std::cell::OnceCell;

use crate::common::Home;
use crate::terminal::{DOWN, ENTER, ESCAPE, LEFT, RIGHT, Seen, Terminal, UP};

/// Ctrl and a letter.
pub fn control(letter: char) -> String {
    char::from(letter as u8 - b'a' + 1).into()
}

#[track_caller]
pub fn edit(home: &Home, level: &str) -> Terminal {
    let mut terminal = Terminal::start(home, &["edit", level]);
    terminal.shows("Palette");
    terminal
}

#[track_caller]
pub fn save(terminal: &mut Terminal) {
    terminal.press(&control('s')).shows("Saved to");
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
    let mut terminal = edit(&home, "porch");
    terminal
        .shows("this level has no cat")
        .press(&["C", RIGHT, "*", RIGHT, RIGHT, "N"].concat())
        .shows("Solved: par 5");
    terminal.press(&[LEFT, LEFT, LEFT, DOWN, "#"].concat()).shows("Unwinnable: the catnip cannot be reached");
    terminal.press(".").shows("Solved: par 5, no longer than the plain walk").shows("→").shows("S E E");
    assert!(!home.path("levels/strut/porch.yaml").exists());

    terminal
        .press(&control('p'))
        .shows("Ctrl-P edits")
        .press("seeen")
        .shows("You have won!")
        .click("Back to the editor");
    terminal.shows("Palette").press(&control('k')).shows("are set");
    save(&mut terminal);
    assert_eq!(terminal.press(&control('q')).ends(), 0);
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
    let mut terminal = edit(home.write("yard.yaml", BLANK), "yard.yaml");
    // The cursor is shown and then put in place, and the solver's verdict may begin another frame at any time.
    let placed = |seen: &Seen| {
        let written = String::from_utf8_lossy(&seen.bytes);
        let (place, _) = written.rsplit_once("\x1b[?25h")?.1.strip_prefix("\x1b[")?.split_once('H')?;
        let (row, column) = place.split_once(';')?;
        Some(format!("{column};{row}"))
    };
    let cursor = |terminal: &mut Terminal| {
        let found = OnceCell::new();
        terminal
            .redraw()
            .until("the cursor", |seen| placed(seen).is_some_and(|place| found.set(place).is_ok()));
        found.into_inner().unwrap()
    };
    let [from, to] = [[DOWN].concat(), [RIGHT; 3].concat()].map(|keys| cursor(terminal.press(&keys)));
    let report = |button: u8, place: String| format!("\x1b[<{button};{place}M");
    save(terminal.click("# fence").press(&report(0, from)).press(&report(32, to)));
    assert_eq!(home.read("yard.yaml"), "map: |\n  C....\n  ####.\n  ....N\n");
    save(terminal.press(&control('z')).shows("not saved"));
    assert_eq!(home.read("yard.yaml"), BLANK);
}

#[test]
fn a_mod_brings_its_kinds_and_a_round_is_laid_by_pointing() {
    let home = Home::new();
    let mut terminal = edit(home.write("yard.yaml", BLANK), "yard.yaml");
    terminal
        .press(&control('o'))
        .shows("This level")
        .press("m")
        .click("] breeds")
        .shows("[x] breeds")
        .press(ESCAPE)
        .hides("[x]");
    terminal
        .press(&[RIGHT, RIGHT, "m", ENTER].concat())
        .shows("Mutt at C1")
        .click("round")
        .shows("adds a stop");
    terminal.press(&[DOWN, " ", RIGHT, " ", RIGHT, " \x7f", ENTER].concat()).shows("mutt, round [C2, D2]");
    terminal
        .redraw()
        .press("\t")
        .press(ENTER)
        .click("facing")
        .shows("─ facing")
        .press(&[DOWN, ENTER].concat())
        .shows("facing N");
    save(&mut terminal);
    let legend = "mods: [breeds]\nlegend:\n  M: { kind: mutt, round: [C2, D2], facing: N }\n";
    assert_eq!(home.read("yard.yaml"), BLANK.replace("C....", "C.M..") + legend);
}

#[test]
fn the_name_and_the_params_are_set_beside_what_is_there() {
    let (home, params) = (Home::new(), "params:\n  dog: { nap: 2 } # short\n");
    let mut terminal = edit(home.write("yard.yaml", [params, BLANK].concat()), "yard.yaml");
    let retype = |text: &str| [&control('u'), text, ENTER].concat();
    terminal
        .press(&control('o'))
        .shows("This level")
        .press("n")
        .shows("Ctrl-U")
        .press(&retype("No. #1: mine"))
        .shows("Editing  No. #1: mine");
    terminal
        .press(&control('o'))
        .shows("This level")
        .press("p")
        .click("dog.sight")
        .shows("Ctrl-U")
        .press(&retype("far"));
    terminal
        .shows("must be a whole number")
        .press(&control('o'))
        .shows("This level")
        .press("p")
        .shows("Enter changes one")
        .click("dog.sight")
        .shows("Ctrl-U")
        .press(&retype("3"))
        .shows("Solved");
    save(terminal.press(ESCAPE).hides("Params"));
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
    let mut terminal = edit(home.write("yard.yaml", "map: |\n  C...N\n  .....\n"), "yard.yaml");
    terminal
        .shows("par 4")
        .press(&control('t'))
        .shows("It takes 4 turns now")
        .shows(": 6 turns")
        .press("1")
        .shows("par 6");
}

#[test]
fn the_opening_screen_opens_it_for_any_game() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, &[]);
    terminal
        .shows("name")
        .press("Ada\r")
        .shows("What will it be")
        .press("e")
        .click("A new level")
        .shows("its name?");
    terminal.press("shed\r").shows("Editing  shed").press(&["C", RIGHT, "N"].concat());
    save(&mut terminal);
    terminal.press(&control('q')).shows("What will it be").shows("shed");

    home.straycat(&["new", "game", "mine"]).ok();
    edit(&home, "mine/1").shows("Solved");
    edit(&home, "runcat/03-key")
        .shows("Solved: par 5")
        .press(&control('p'))
        .shows("Ctrl-P edits")
        .press(&control('p'))
        .shows("Palette");
    Terminal::start(&home, &["edit", "cave", "--game", "monster"])
        .shows("levels/monster/cave.yaml")
        .shows("H hero");
}

#[test]
fn the_board_grows_at_the_top_and_left_and_a_named_cell_is_not_cut_off() {
    let level = "mods: [breeds]\nlegend:\n  M: { kind: mutt, round: [D1] }\nmap: |\n  CM..\n  ..N.\n";
    let home = Home::new();
    let mut terminal = edit(home.write("yard.yaml", level), "yard.yaml");
    terminal.press(&[&control('g'), LEFT].concat()).shows("would cut off D1");
    save(terminal.press(&["\t", LEFT, UP, ENTER].concat()));
    assert!(home.read("yard.yaml").ends_with("[E2] }\nmap: |\n  .....\n  .CM..\n  ...N.\n"));
}

#[test]
fn an_intro_of_several_lines_keeps_them() {
    let home = Home::new();
    let mut terminal =
        edit(home.write("yard.yaml", ["intro: |\n  One\n  Two\n", BLANK].concat()), "yard.yaml");
    terminal
        .press(&control('o'))
        .shows("This level")
        .press("i")
        .shows("One↵Two")
        .press("!\r")
        .shows("not saved");
    save(&mut terminal);
    assert_eq!(home.read("yard.yaml"), ["intro: |\n  One\n  Two!\n", BLANK].concat());
}
