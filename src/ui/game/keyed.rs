//! A game in which one key is one move: the board, with everything else beside it.

use std::ops::RangeInclusive;

use super::{Desk, bindings};
use crate::ui::board::Board;
use crate::ui::canvas::Canvas;

const SIDEBAR: RangeInclusive<i32> = 28..=46;
const ROWS_BELOW: i32 = 8;
const MIN_MESSAGE_ROWS: i32 = 3;

pub fn draw(desk: &mut Desk, screen: &mut Canvas<'_>) {
    screen.hints(screen.height - 1, &bindings::hints(desk));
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
            let room = side.height - y - 2 - MIN_MESSAGE_ROWS;
            y + 1 + desk.draw_cast(&mut side.part(0, y + 1, sidebar, room))
        }
    };
    side.rule(y);
    desk.draw_log(&mut side.rest(0, y + 1));
}

/// A low board can be drawn larger with everything else below it.
fn draw_stacked(desk: &mut Desk, page: &mut Canvas<'_>, board: &Board) {
    desk.draw_board(
        &mut page.part((page.width - board.width()) / 2, 0, board.width(), board.height()),
        board,
    );
    let (half, top) = (page.width / 2, board.height());
    desk.draw_status(&mut page.part(0, top, half - 4, page.height - top));
    let mut right = page.rest(half - 3, top);
    let y = desk.draw_cast(&mut right.part(0, 0, right.width, right.height - MIN_MESSAGE_ROWS - 1));
    desk.draw_log(&mut right.rest(0, y));
}
