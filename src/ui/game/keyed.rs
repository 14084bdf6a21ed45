//! A game in which one key is one move: the board, with everything else beside it.

use super::{Desk, Wish};
use crate::play::{Order, Vocabulary};
use crate::report::words::printable;
use crate::ui::board::Board;
use crate::ui::canvas::Canvas;
use crate::ui::keys::Key;

const SIDEBAR: std::ops::RangeInclusive<i32> = 28..=46;
const ROWS_BELOW: i32 = 8;
const LEAST_MESSAGE_ROWS: i32 = 3;

/// The engine's keys, each with the word that `settings.yaml` knows it by. A game's own keys come first.
#[rustfmt::skip]
pub const ENGINE_KEYS: [(&str, &str, Wish); 10] = [
    ("v", "save", Wish::Order(Order::Save)), ("u", "undo", Wish::Order(Order::Undo)), ("d", "danger", Wish::Danger),
    ("g", "hint", Wish::Order(Order::Hint)), ("r", "restart", Wish::Order(Order::Restart)),
    ("l", "look", Wish::Order(Order::Look)), ("tab", "inspect", Wish::Inspect(1)), ("o", "menu", Wish::Opening),
    ("?", "help", Wish::Order(Order::Help)), ("x", "exit", Wish::Order(Order::Exit)),
];

fn meaning(desk: &Desk, vocabulary: &Vocabulary, key: &str) -> Option<Wish> {
    let command = |index| Wish::Order(Order::Command(index));
    let rebound = desk.settings.word_for(key).and_then(|word| {
        vocabulary
            .command(word)
            .map(command)
            .or(ENGINE_KEYS.iter().find(|known| known.1 == word).map(|known| known.2))
    });
    rebound
        .or(vocabulary.key(key).map(command))
        .or(ENGINE_KEYS.iter().find(|known| known.0 == key).map(|known| known.2))
}

pub fn wish(desk: &mut Desk, key: Key) -> Option<Wish> {
    let name = key.name()?;
    let wish = meaning(desk, &Vocabulary::of(&desk.seat.session.play.rules), &name);
    if wish.is_none() {
        let why = match desk.settings.word_for(&name) {
            Some(word) => format!("settings.yaml binds it to \"{word}\", which this game does not know."),
            None => "Press ? for help.".into(),
        };
        desk.remark(printable(&format!("The key {} does nothing here. {why}", name.to_uppercase())));
    }
    wish
}

/// Each thing that a key can do: its keys as they are now bound, its word, and what it is for.
pub fn bindings(desk: &Desk) -> Vec<(Vec<String>, String, Option<String>)> {
    let vocabulary = Vocabulary::of(&desk.seat.session.play.rules);
    let keys_for = |wish: Wish, usual: &[String]| {
        let keys = desk.settings.keys.iter().map(|(key, _)| key).chain(usual);
        let shown = |key: &String| match key.as_str() {
            "up" => "↑".to_owned(),
            "down" => "↓".to_owned(),
            "left" => "←".to_owned(),
            "right" => "→".to_owned(),
            key => crate::report::words::capitalized(key),
        };
        keys.filter(|key| meaning(desk, &vocabulary, key) == Some(wish)).map(shown).collect::<Vec<_>>()
    };
    let commands = vocabulary.commands.iter().enumerate().filter(|(_, command)| command.is_offered);
    let own = commands.map(|(index, command)| {
        (
            keys_for(Wish::Order(Order::Command(index)), &command.keys),
            command.name.clone(),
            Some(command.help.clone()),
        )
    });
    let engine =
        ENGINE_KEYS.iter().map(|&(key, word, wish)| (keys_for(wish, &[key.into()]), word.to_owned(), None));
    own.chain(engine).filter(|(keys, ..)| !keys.is_empty()).collect()
}

fn hints(desk: &Desk) -> Vec<(String, String)> {
    let is_arrow = |key: &String| "↑↓←→".contains(key.as_str());
    let (moves, others): (Vec<_>, Vec<_>) =
        bindings(desk).into_iter().partition(|(keys, ..)| keys.iter().any(is_arrow));
    let arrows: String = moves.into_iter().flat_map(|(keys, ..)| keys).filter(is_arrow).collect();
    let others = others.into_iter().map(|(mut keys, word, _)| (keys.remove(0), word));
    (!arrows.is_empty()).then(|| (arrows, "move".to_owned())).into_iter().chain(others).collect()
}

pub fn draw(desk: &mut Desk, screen: &mut Canvas<'_>) {
    screen.hints(screen.height - 1, &hints(desk));
    let mut body = screen.part(0, 0, screen.width, screen.height - 1);
    // In a narrow window the sidebar is cut short before the board is.
    let for_board = (body.width - SIDEBAR.start() - 1).max(body.width * 5 / 9);
    let board = Board::fit(desk.scene.size, desk.focus(), for_board, body.height);
    let wide_board = Board::fit(desk.scene.size, desk.focus(), body.width, body.height - ROWS_BELOW);
    if wide_board.width() > board.width() && wide_board.height() > board.height() && desk.inspected.is_none()
    {
        return draw_stacked(
            desk,
            &mut body.centre(78.max(wide_board.width()), wide_board.height() + 2 * ROWS_BELOW),
            &wide_board,
        );
    }
    let gap = if body.width - board.width() > SIDEBAR.start() + 8 { 2 } else { 1 };
    let sidebar = (body.width - board.width() - gap).min(*SIDEBAR.end());
    let mut page = body.centre(board.width() + gap + sidebar, board.height().max(22));
    desk.draw_board(&mut page, &board);

    let mut side = page.part(board.width() + gap, 0, sidebar, page.height);
    let y = match desk.inspected {
        Some(id) => desk.draw_inspector(&mut side, id),
        None => {
            let y = desk.draw_status(&mut side);
            side.rule(y);
            y + 1
                + desk.draw_cast(&mut side.part(0, y + 1, sidebar, side.height - y - 2 - LEAST_MESSAGE_ROWS))
        }
    };
    side.rule(y);
    desk.draw_log(&mut side.part(0, y + 1, sidebar, side.height - y - 1));
}

/// A low board can be drawn larger with everything else below it.
fn draw_stacked(desk: &mut Desk, page: &mut Canvas<'_>, board: &Board) {
    desk.draw_board(
        &mut page.part((page.width - board.width()) / 2, 0, board.width(), board.height()),
        board,
    );
    let (half, top) = (page.width / 2, board.height());
    desk.draw_status(&mut page.part(0, top, half - 4, page.height - top));
    let mut right = page.part(half - 3, top, page.width - half + 3, page.height - top);
    let y = desk.draw_cast(&mut right.part(0, 0, right.width, right.height - LEAST_MESSAGE_ROWS - 1));
    desk.draw_log(&mut right.part(0, y, right.width, right.height - y));
}
