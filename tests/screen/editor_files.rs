//! The level editor and its file: nothing is lost, and nothing is overwritten unasked.

use crate::common::Home;
use crate::editor::{control, edit, save};
use crate::terminal::{RIGHT, Terminal};

const LANE: &str = "# Mine\r\nmap: |\r\n  C...N\r\n";

fn lane() -> Home {
    let home = Home::new();
    home.write("yard.yaml", LANE);
    home
}

#[test]
fn a_change_from_outside_is_taken_up_or_asked_about() {
    let home = lane();
    let mut terminal = edit(&home, "yard.yaml");
    terminal.shows("par 4");
    home.write("yard.yaml", "map: C.N\n");
    terminal.shows("par 2").press(&[RIGHT, "*"].concat()).shows("Unwinnable");
    home.write("yard.yaml", "map: C..N\n");
    terminal.shows("Both have changed").press("t").shows("par 3").press(&control('z')).shows("Unwinnable");
    home.write("yard.yaml", "map: CN\n");
    terminal.shows("Both have changed").press("k").hides("Both have changed");
    assert_eq!(home.read("yard.yaml"), "map: CN\n");
    save(&mut terminal);
    assert_eq!(home.read("yard.yaml"), "map: C*N\n");
}

#[test]
fn unsaved_work_survives_a_closed_window() {
    let home = lane();
    edit(&home, "yard.yaml").press(&[RIGHT, "*"].concat()).shows("Unwinnable").close_window().ends();
    assert_eq!(home.read("yard.yaml"), LANE);
    save(edit(&home, "yard.yaml").shows("Your unsaved work is back"));
    assert_eq!(home.read("yard.yaml"), LANE.replace("C.", "C*"));
}

#[test]
fn leaving_asks_about_unsaved_work() {
    let home = lane();
    let leave = |answer| {
        edit(&home, "yard.yaml")
            .press(&[RIGHT, "*", &control('q')].concat())
            .shows("not been saved")
            .press(answer)
            .ends()
    };
    assert_eq!((leave("k"), home.read("yard.yaml")), (0, LANE.into()));
    home.write("yard.yaml", "map: CN");
    edit(&home, "yard.yaml").shows("Both have changed").press("t").shows("par 1").press(&control('q')).ends();
    home.write("yard.yaml", LANE);
    assert_eq!((leave("d"), home.read("yard.yaml")), (0, LANE.into()));
    assert!(!edit(&home, "yard.yaml").shows("par 4").screen().contains("not saved"));
    assert_eq!((leave("s"), home.read("yard.yaml")), (0, LANE.replace("C.", "C*")));
}

#[test]
fn a_file_with_a_problem_opens_as_far_as_it_can() {
    for (broken, problem) in [
        ("name: [oops\n", "Problem"),
        ("mods: [nothing]\n", "no mod called"),
        ("colour: red\n", "unknown key"),
    ] {
        let home = Home::new();
        let mut terminal = edit(home.write("yard.yaml", ["map: |\n  C.?.N\n", broken].concat()), "yard.yaml");
        save(terminal.shows("5 by 1").press(&[RIGHT, RIGHT, "."].concat()).shows(problem).shows("not saved"));
        assert_eq!(home.read("yard.yaml"), ["map: |\n  C...N\n", broken].concat());
    }
}

#[test]
fn maps_that_programs_have_written_can_be_painted() {
    for (before, after) in [
        ("{\"map\": \"C..\\n..N\", \"name\": \"x\"}", "{\"map\": \"C*.\\n..N\\n\", \"name\": \"x\"}"),
        ("{\"map\": [\"C..\", \"..N\"]}", "{\"map\": [\"C*.\", \"..N\"]}"),
        ("map: 'C..\n\n  ..N\n\n  '\nname: x\n", "map: 'C*.\n\n  ..N\n\n  '\nname: x\n"),
        ("map: |\n  C\n  . N\n", "map: |\n  C*.\n  . N\n"),
    ] {
        let home = Home::new();
        save(edit(home.write("yard.yaml", before), "yard.yaml").press(&[RIGHT, "*"].concat()));
        assert_eq!(home.read("yard.yaml"), after);
    }
}

#[test]
fn what_is_no_level_is_refused() {
    let home = lane();
    home.run(&["yard.yaml", "--record", "game1.yaml"]);
    home.straycat(&["edit", "game1.yaml"]).fails_with(&["this is a recording"]);
    home.straycat(&["edit", "strut/tour"]).fails_with(&["not one level", "01-walk.yaml"]);
    home.straycat(&["edit", "porch", "--game", "strat"]).fails_with(&["`strut`"]);
    home.straycat(&["edit", "yard.yaml"]).fails_with(&["needs a full-screen terminal"]);
}

#[test]
fn the_work_of_two_windows_is_offered_side_by_side() {
    let home = lane();
    let windows = ["*", "#"].map(|token| (edit(&home, "yard.yaml"), token));
    for (mut window, token) in windows {
        window.press(&[RIGHT, token].concat()).shows("not saved").press("\x03").ends();
    }
    let mut terminal = Terminal::start(&home, &["edit", "./yard.yaml"]);
    save(terminal.shows("Several windows").click("Take up the work from").hides("Several windows"));
    assert_eq!(home.read("yard.yaml"), LANE.replace("C.", "C*"));
    terminal.press(&control('q')).ends();
    save(Terminal::start(&home, &["edit", "yard.yaml"]).shows("Both have changed").press("k").hides("Both"));
    assert_eq!(home.read("yard.yaml"), LANE.replace("C.", "C#"));
}
