//! Colours, character sets and `settings.yaml`.

use vt100::Color;

use crate::common::Home;
use crate::terminal::{DOWN, Terminal};
use crate::{home_with, lane, play};

/// Visits the screens of all three games, and calls `look` on each.
fn tour(home: &Home, variables: &[(&str, &str)], mut look: impl FnMut(&Terminal)) {
    let mut terminal = Terminal::start_with(home, &[], (80, 24), variables);
    let (to_monster, to_runcat) = (format!("o{}\rn", DOWN.repeat(5)), format!("menu\r{}\rn", DOWN.repeat(2)));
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
        look(terminal.press(keys).shows(text).redraw());
    }
}

fn colours(terminal: &Terminal) -> Vec<Color> {
    terminal.look(|seen| {
        let cells =
            (0..24).flat_map(|row| (0..80).filter_map(move |column| seen.parser.screen().cell(row, column)));
        cells
            .flat_map(|cell| [cell.fgcolor(), cell.bgcolor()])
            .filter(|&colour| colour != Color::Default)
            .collect()
    })
}

#[test]
fn no_color_and_its_setting_leave_no_colour() {
    tour(&Home::new(), &[("NO_COLOR", "1")], |terminal| assert_eq!(colours(terminal), []));
    tour(Home::new().write("settings.yaml", "colors: none"), &[], |terminal| {
        assert_eq!(colours(terminal), []);
    });
}

#[test]
fn without_colour_the_chosen_command_still_stands_out() {
    let home = Home::new();
    let mut terminal =
        Terminal::start_with(&home, &["play", "runcat", "--name", "Ada"], (80, 24), &[("NO_COLOR", "1")]);
    let reversed: String = terminal.shows("Slots 0").redraw().look(|seen| {
        let cells =
            (1..24).flat_map(|row| (0..80).filter_map(move |column| seen.parser.screen().cell(row, column)));
        cells.filter(|cell| cell.inverse()).map(|cell| cell.contents().to_string()).collect()
    });
    assert!(reversed.contains("right") && !reversed.contains("left"), "{reversed}");
}

#[test]
fn a_terminal_of_16_colours_gets_no_others() {
    tour(&Home::new(), &[("TERM", "xterm")], |terminal| {
        let colours = colours(terminal);
        assert!(!colours.is_empty() && colours.iter().all(|colour| matches!(colour, Color::Idx(..16))));
    });
}

#[test]
fn an_ascii_locale_gets_only_ascii_even_with_the_emoji_theme() {
    tour(Home::new().write("settings.yaml", "theme: emoji"), &[("LC_ALL", "C")], |terminal| {
        assert!(terminal.look(|seen| seen.bytes.is_ascii()), "{}", terminal.screen());
    });
}

#[test]
fn the_emoji_theme_keeps_the_grid_straight() {
    let home = home_with("C.*.N/...../0....", "");
    home.write("settings.yaml", "theme: emoji");
    let mut terminal = play(&home, "yard.yaml");
    let screen = terminal.redraw().screen();
    assert!(screen.chars().any(|c| c > '\u{1f300}'), "{screen}");
    let edges: Vec<u16> = terminal.look(|seen| {
        let is_edge = |row, column| seen.parser.screen().cell(row, column).unwrap().contents() == "│";
        (0..24).filter_map(|row| (0..80).rfind(|&column| is_edge(row, column))).collect()
    });
    assert!(edges.len() >= 3 && edges.iter().all(|&edge| edge == edges[0]), "{screen}");
}

#[test]
fn keys_can_be_rebound_and_the_screen_names_the_new_ones() {
    let home = lane();
    home.write("settings.yaml", "keys: { d: east, z: undo, x: wait, q: exit }");
    let mut terminal = play(&home, "yard.yaml");
    terminal.shows("Q exit").press("ddx").shows("Turn 3").press("z").shows("Turn 2");
    assert_eq!(terminal.press("q").ends(), 0);
}

#[test]
fn a_mistake_in_the_settings_is_told_with_its_line() {
    let home = Home::new();
    home.write("settings.yaml", "theme: emoji\nanimaton: false\n");
    assert_eq!(Terminal::start(&home, &[]).shows("settings.yaml:2").shows("animation").ends(), 1);
}

#[test]
fn a_key_bound_to_a_word_that_no_game_knows_is_told() {
    let home = lane();
    home.write("settings.yaml", "keys: { k: udno }");
    let mut terminal = Terminal::start(&home, &["play", "yard.yaml", "--name", "Ada"]);
    terminal.until("the game or a problem", |seen| {
        seen.text().contains("Turn 0") || seen.text().contains("udno")
    });
    if !terminal.screen().contains("udno") {
        let screen = terminal.press("k").redraw().screen();
        assert!(screen.contains("udno"), "{screen}");
    }
}

#[test]
fn escape_sequences_from_names_levels_and_mods_do_not_reach_the_terminal() {
    let home = home_with(
        "C.N",
        r#"name: "A\e]0;title\a"
intro: "B\e]0;title\a"
mods: [loud]"#,
    );
    let script = r#"local text = "\27]0;title\7\u{9b}"
        hook("view.status", function(previous) previous() status(text, text) end)
        hook("turn.end", function() say(text) world.first("cat"):shout(text) end)"#;
    home.write("loud.lua", script);
    let mut terminal = Terminal::start(&home, &["play", "yard.yaml", "--name", "Ada\x1b]0;title\x07"]);
    terminal
        .shows("Turn 0")
        .press("e")
        .shows("Turn 1")
        .press("l")
        .shows("Look")
        .press("\re")
        .shows("You have won!");
    terminal.press("o").shows("What will it be");
    let written = terminal.look(|seen| String::from_utf8_lossy(&seen.bytes).into_owned());
    assert!(!written.contains("\x1b]") && !written.contains(['\x07', '\u{9b}']));
}

#[test]
fn colors_in_the_settings_win_over_no_color() {
    let home = crate::lane();
    home.write("settings.yaml", "colors: 256");
    let mut terminal =
        Terminal::start_with(&home, &["play", "yard.yaml", "--name", "Ada"], (80, 24), &[("NO_COLOR", "1")]);
    assert!(terminal.shows("Turn 0").look(|seen| String::from_utf8_lossy(&seen.bytes).contains("38;5;")));
}
