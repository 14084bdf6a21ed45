//! Colours, character sets and `settings.yaml`.

use ratatui::style::Color;

use crate::app::App;
use crate::common::Home;
use crate::terminal::DOWN;
use crate::{home_with, lane, play};

/// Visits the screens of all three games, and calls `look` on each.
fn tour(home: &Home, variables: &[(&str, &str)], mut look: impl FnMut(&mut App)) {
    let mut app = App::start_with(home, &[], (80, 24), variables);
    let (to_monster, to_runcat) = (format!("o{}\rn", DOWN.repeat(6)), format!("menu\r{}\rn", DOWN.repeat(2)));
    for (keys, text) in [
        ("", "What is your name?"),
        ("Ada\r", "What will it be"),
        ("\r", "instructions?"),
        ("n", "Lives"),
        ("?", "Help"),
        (&format!("\r{to_monster}"), "Carrying"),
        (&to_runcat, "Slots 0"),
        ("222rr", "Level 1 cleared"),
    ] {
        look(app.press(keys).shows(text));
    }
}

fn colours(app: &mut App) -> Vec<Color> {
    app.cells().iter().flat_map(|cell| [cell.fg, cell.bg]).filter(|&colour| colour != Color::Reset).collect()
}

#[test]
fn no_color_and_its_setting_leave_no_colour() {
    tour(&Home::new(), &[("NO_COLOR", "1")], |app| assert_eq!(colours(app), []));
    tour(Home::new().write("settings.yaml", "colors: none"), &[], |app| {
        assert_eq!(colours(app), []);
    });
}

#[test]
fn a_terminal_of_16_colours_gets_no_others() {
    tour(&Home::new(), &[("TERM", "xterm")], |app| {
        let colours = colours(app);
        assert!(
            !colours.is_empty()
                && !colours.iter().any(|colour| matches!(colour, Color::Indexed(_) | Color::Rgb(..)))
        );
    });
}

#[test]
fn an_ascii_locale_gets_only_ascii_even_with_the_emoji_theme() {
    tour(Home::new().write("settings.yaml", "theme: emoji"), &[("LC_ALL", "C")], |app| {
        assert!(app.screen().is_ascii(), "{}", app.screen());
    });
}

#[test]
fn the_emoji_theme_keeps_the_grid_straight() {
    let home = home_with("C.*.N/...../0....", "");
    home.write("settings.yaml", "theme: emoji");
    let mut app = play(&home, "yard.yaml");
    let screen = app.screen();
    assert!(screen.chars().any(|c| c > '\u{1f300}'), "{screen}");
    let buffer = app.buffer();
    let edges: Vec<u16> =
        (0..24).filter_map(|y| (0..80).rfind(|&x| buffer[(x, y)].symbol() == "│")).collect();
    assert!(edges.len() >= 3 && edges.iter().all(|&edge| edge == edges[0]), "{screen}");
}

#[test]
fn keys_can_be_rebound_and_the_screen_names_the_new_ones() {
    let home = lane();
    home.write("settings.yaml", "keys: { d: east, z: undo, x: wait, q: exit }");
    let mut app = play(&home, "yard.yaml");
    app.shows("Q exit").press("ddx").shows("Turn 3").press("z").shows("Turn 2");
    assert_eq!(app.press("q").ends(), 0);
}

#[test]
fn a_key_bound_to_a_word_that_no_game_knows_is_told() {
    let home = lane();
    home.write("settings.yaml", "keys: { k: udno }");
    play(&home, "yard.yaml").press("k").shows("udno");
}
