//! The bytes that reach a real terminal.

use crate::common::Home;
use crate::home_with;
use crate::terminal::Terminal;

#[test]
fn a_mistake_in_the_settings_is_told_with_its_line() {
    let home = Home::new();
    home.write("settings.yaml", "theme: emoji\nanimaton: false\n");
    assert_eq!(Terminal::start(&home, &[]).shows("settings.yaml:2").shows("animation").ends(), 1);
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
