//! A game in which one key is one move: the board, with everything else beside it.

use std::mem;
use std::ops::RangeInclusive;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::{Interface, Model, bindings};
use crate::session::Request;
use crate::ui::keys::Key;
use crate::ui::layers::Context;
use crate::ui::widgets::{Board, centered, key_bar, rule, take_columns, take_rows, write};

const SIDEBAR: RangeInclusive<u16> = 28..=46;
const ROWS_BELOW: u16 = 8;
const MIN_MESSAGE_ROWS: u16 = 3;

#[derive(Default)]
pub struct Keyed {
    has_begun: bool,
}

impl Interface for Keyed {
    fn press(&mut self, key: Key, model: &mut Model, _: &mut Context) -> Vec<Request> {
        if model.press_inspector(key) {
            Vec::new()
        } else {
            bindings::request(model, key).into_iter().collect()
        }
    }

    fn draw(&mut self, model: &mut Model, mut body: Rect, buffer: &mut Buffer) -> Option<Position> {
        key_bar(&model.aiming_keys().unwrap_or_else(|| bindings::key_bar_entries(model)), &mut body, buffer);
        // In a narrow window the sidebar is cut short before the board is.
        let for_board =
            body.width.saturating_sub(SIDEBAR.start() + 1).max((u32::from(body.width) * 5 / 9) as u16);
        let board = model.fit_board(for_board, body.height);
        let wide = model.fit_board(body.width, body.height.saturating_sub(ROWS_BELOW));
        if wide.width() > board.width() && wide.height() > board.height() && model.inspected.is_none() {
            draw_stacked(
                model,
                &wide,
                centered(body, wide.width().max(78), wide.height() + 2 * ROWS_BELOW),
                buffer,
            );
        } else {
            draw_side_by_side(model, &board, body, buffer);
        }
        None
    }

    fn help(&self, model: &Model) -> String {
        bindings::key_table(model)
    }

    fn reset(&mut self, model: &mut Model) {
        if !mem::replace(&mut self.has_begun, true) {
            bindings::tell_of_lost_keys(model);
        }
    }
}

fn draw_side_by_side(model: &mut Model, board: &Board, body: Rect, buffer: &mut Buffer) {
    let spare = body.width.saturating_sub(board.width());
    let gap = if spare > SIDEBAR.start() + 8 { 2 } else { 1 };
    let mut side = centered(body, board.width() + gap + SIDEBAR.end(), board.height().max(22));
    model.draw_board(board, take_columns(&mut side, board.width() + gap), buffer);
    if let Some(id) = model.inspected {
        model.draw_inspector(id, &mut side, buffer);
    } else {
        model.draw_status(&mut side, buffer);
        write([rule(side.width)], &mut side, buffer);
        model.draw_cast(side.height.saturating_sub(1 + MIN_MESSAGE_ROWS), &mut side, buffer);
    }
    write([rule(side.width)], &mut side, buffer);
    model.log.draw(side, buffer);
}

/// A low board can be drawn larger with everything else below it.
fn draw_stacked(model: &mut Model, board: &Board, mut page: Rect, buffer: &mut Buffer) {
    model.draw_board(board, centered(take_rows(&mut page, board.height()), board.width(), u16::MAX), buffer);
    let half = page.width / 2;
    model.draw_status(&mut take_columns(&mut page, half.saturating_sub(4)), buffer);
    take_columns(&mut page, 1);
    model.draw_cast(page.height.saturating_sub(MIN_MESSAGE_ROWS + 1), &mut page, buffer);
    model.log.draw(page, buffer);
}
