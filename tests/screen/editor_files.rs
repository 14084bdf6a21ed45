//! The level editor and its file: nothing is lost, and nothing is overwritten unasked.

use crate::common::{Home, files, repository};
use crate::editor::{control, edit, save};
use std::fs;
use std::os::unix::fs::symlink;

use crate::app::App;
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
    let mut app = edit(&home, "yard.yaml");
    app.shows("par 4");
    home.write("yard.yaml", "map: C.N\n");
    app.shows("par 2").press(&[RIGHT, "*"].concat()).shows("Unwinnable");
    home.write("yard.yaml", "map: C..N\n");
    app.shows("Both have changed").press("t").shows("par 3").press(&control('z')).shows("Unwinnable");
    home.write("yard.yaml", "map: CN\n");
    app.shows("Both have changed").press("k").hides("Both have changed");
    assert_eq!(home.read("yard.yaml"), "map: CN\n");
    save(&mut app);
    assert_eq!(home.read("yard.yaml"), "map: C*N\n");
}

#[test]
fn unsaved_work_survives_a_closed_window() {
    let home = lane();
    let mut terminal = Terminal::start(&home, &["edit", "yard.yaml"]);
    terminal.shows("Palette").press(&[RIGHT, "*"].concat()).shows("Unwinnable").close_window().ends();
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
        let mut app = edit(home.write("yard.yaml", ["map: |\n  C.?.N\n", broken].concat()), "yard.yaml");
        save(app.shows("5 by 1").press(&[RIGHT, RIGHT, "."].concat()).shows(problem).shows("not saved"));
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
    let mut app = App::start(&home, &["edit", "./yard.yaml"]);
    save(app.shows("Several windows").click("Take up the work from").hides("Several windows"));
    assert_eq!(home.read("yard.yaml"), LANE.replace("C.", "C*"));
    app.press(&control('q')).ends();
    save(App::start(&home, &["edit", "yard.yaml"]).shows("Both have changed").press("k").hides("Both"));
    assert_eq!(home.read("yard.yaml"), LANE.replace("C.", "C#"));
}

#[test]
fn opening_and_saving_any_shipped_level_changes_no_byte() {
    let (home, levels) = (Home::new(), repository().join("levels"));
    let is_level = |text: &str| text.contains("\nmap:") && !text.contains("\nexpect:");
    let shipped = files(&levels).into_iter().filter(|(_, bytes)| is_level(&String::from_utf8_lossy(bytes)));
    let mut count = 0;
    for (path, bytes) in shipped {
        let name = path.strip_prefix(&levels).unwrap().with_extension("").display().to_string();
        save(&mut edit(&home, &name));
        assert_eq!(home.read(&format!("levels/{name}.yaml")).as_bytes(), bytes);
        count += 1;
    }
    assert!(count > 60);
}

#[test]
fn an_empty_file_starts_as_a_blank_board_and_keeps_its_comments() {
    for before in ["", "\n", "# To do\r\n"] {
        let home = Home::new();
        save(edit(home.write("yard.yaml", before), "yard.yaml").hides("not saved").press("C"));
        let saved = home.read("yard.yaml");
        assert!(saved.starts_with(&format!("{before}game: strut")) && saved.contains("  C....."), "{saved}");
    }
}

#[test]
fn a_file_that_is_emptied_from_outside_is_no_new_version_and_saving_fills_it_again() {
    let home = Home::new();
    let mut app = edit(home.write("yard.yaml", "map: C.N\n"), "yard.yaml");
    home.write("yard.yaml", " \n");
    save(&mut app);
    assert_eq!(home.read("yard.yaml"), "map: C.N\n");
}

#[test]
fn no_window_takes_or_deletes_the_work_of_one_that_is_open() {
    let home = lane();
    let (mut first, mut idle) = (edit(&home, "yard.yaml"), edit(&home, "yard.yaml"));
    first.press(&[RIGHT, "*", &control('p')].concat());
    let mut latecomer = edit(&home, "yard.yaml");
    latecomer.hides("not saved").press(&[RIGHT, "#", &control('q'), "d"].concat()).ends();
    idle.press("\x03").ends();
    drop(first);
    save(edit(&home, "yard.yaml").shows("Your unsaved work is back"));
    assert_eq!(home.read("yard.yaml"), LANE.replace("C.", "C*"));
}

#[test]
fn kept_work_is_found_by_any_spelling_of_the_path() {
    for is_on_disk in [true, false] {
        let home = Home::new();
        home.write("deep/er/other", "");
        symlink("p.yaml", home.path("link.yaml")).and(symlink(".", home.path("here"))).unwrap();
        let mut spellings = vec!["p.yaml", "deep/../p.yaml", "link.yaml", "here/p.yaml"];
        if is_on_disk {
            fs::hard_link(home.write("p.yaml", LANE).path("p.yaml"), home.path("twin.yaml")).unwrap();
            spellings.push("twin.yaml");
        }
        edit(&home, "deep/er/../../p.yaml").press(&[RIGHT, "*\x03"].concat()).ends();
        for spelling in spellings {
            App::start(&home, &["edit", spelling]).shows("not saved");
        }
        edit(&home, "other.yaml").hides("not saved");
    }
}

#[test]
fn work_that_the_first_release_kept_is_offered() {
    let home = lane();
    let file = serde_json::json!(home.path("saves/../yard.yaml"));
    let kept = format!("format: 1\nfile: {file}\nbase: ''\ntext: |\n  map: C*N\nend: true\n");
    home.write("saves/editor/5f1d3a0c9b7e2468.yaml", kept);
    save(App::start(&home, &["edit", "yard.yaml"]).shows("Both have changed").press("k"));
    assert_eq!(home.read("yard.yaml"), "map: C*N\r\n");
    assert!(files(&home.path("saves/editor")).is_empty());
}
