//! The end screen.

use crate::{home_with, play};

#[test]
fn it_shows_this_game_even_when_an_earlier_one_ranks_higher() {
    let home = home_with("C.0/.../.../N..", "params: { lives: 1 }");
    let mut terminal = play(&home, "yard.yaml");
    terminal
        .press("s.e.")
        .shows("Game over")
        .shows("You rank number 1")
        .press("u")
        .press("r")
        .shows("Turn 0");
    terminal
        .press("ms")
        .shows("Turn 2")
        .press("s")
        .shows("Turn 3")
        .press("s")
        .shows("You have won!")
        .shows("Your best game ranks")
        .shows("This game");
    let screen = terminal.screen();
    let line = screen.lines().find(|line| line.contains("This game")).unwrap();
    assert!(line.contains("(undo)"), "{screen}");
}

#[test]
fn it_never_covers_the_cell_where_the_game_was_lost() {
    for (x, y) in [(1, 1), (9, 9), (14, 5), (18, 10), (18, 18), (5, 16)] {
        let cell = |at| match at {
            _ if at == (x, y) => 'C',
            _ if at == (x + 1, y) => '0',
            (0, 19) => 'N',
            _ => '.',
        };
        let rows: Vec<String> = (0..20).map(|y| (0..20).map(|x| cell((x, y))).collect()).collect();
        let home = home_with(&rows.join("/"), "params: { lives: 1 }");
        let mut terminal = play(&home, "yard.yaml");
        terminal.press(". ").shows("Game over").shows("Exit").redraw();
        assert!(terminal.screen().contains("P 0"), "{}", terminal.screen());
    }
}
