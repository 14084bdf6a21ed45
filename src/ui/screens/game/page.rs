//! Lays out the game screen so that the board is as large as the window allows.

use std::ops::RangeInclusive;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::Model;
use crate::ui::widgets::{Board, centered, rule, take_columns, take_rows, write};

const SIDEBAR: RangeInclusive<u16> = 28..=46;
const NARROW_SIDEBAR: u16 = 15;
const ROWS_BELOW: u16 = 8;
const MIN_ROWS_BELOW: u16 = 4;
const MIN_MESSAGE_ROWS: u16 = 3;

pub fn draw_page(model: &mut Model, body: Rect, buffer: &mut Buffer) {
    // In a narrow window, shrink the sidebar before the board.
    let for_board =
        body.width.saturating_sub(SIDEBAR.start() + 1).max((u32::from(body.width) * 5 / 9) as u16);
    let board = model.fit_board(for_board, body.height);
    let wide = model.fit_board(body.width, body.height.saturating_sub(ROWS_BELOW));
    let tight = model
        .fit_board(body.width.saturating_sub(NARROW_SIDEBAR), body.height.saturating_sub(MIN_ROWS_BELOW));
    let is_larger = |other: &Board| other.width() > board.width() && other.height() > board.height();
    if model.inspected.is_some() {
        draw_side_by_side(model, &board, body, buffer);
    } else if is_larger(&wide) && (wide.has_pictures || !tight.has_pictures) {
        draw_stacked(
            model,
            &wide,
            centered(body, wide.width().max(78), wide.height() + 2 * ROWS_BELOW),
            buffer,
        );
    } else if tight.has_pictures && !board.has_pictures {
        draw_tight(model, &tight, body, buffer);
    } else {
        draw_side_by_side(model, &board, body, buffer);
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
        model.draw_legend(&mut side, buffer);
        write([rule(side.width)], &mut side, buffer);
        model.draw_cast(side.height.saturating_sub(1 + MIN_MESSAGE_ROWS), &mut side, buffer);
    }
    write([rule(side.width)], &mut side, buffer);
    model.log.draw(side, buffer);
}

/// The layout for a wide, short board: everything else goes below it, so that the board can be larger.
fn draw_stacked(model: &mut Model, board: &Board, mut page: Rect, buffer: &mut Buffer) {
    model.draw_board(board, centered(take_rows(&mut page, board.height()), board.width(), u16::MAX), buffer);
    let half = page.width / 2;
    let mut left = take_columns(&mut page, half.saturating_sub(4));
    model.draw_status(&mut left, buffer);
    model.draw_legend(&mut left, buffer);
    take_columns(&mut page, 1);
    model.draw_cast(page.height.saturating_sub(MIN_MESSAGE_ROWS + 1), &mut page, buffer);
    model.log.draw(page, buffer);
}

/// A cramped layout, for when only that leaves room for pictures: the status beside the board, the rest below.
fn draw_tight(model: &mut Model, board: &Board, mut page: Rect, buffer: &mut Buffer) {
    let mut side = take_rows(&mut page, board.height());
    model.draw_board(board, take_columns(&mut side, board.width() + 1), buffer);
    model.draw_status(&mut side, buffer);
    model.draw_legend(&mut side, buffer);
    let cast_width = page.width * 2 / 5 + 3;
    model.draw_cast(page.height, &mut take_columns(&mut page, cast_width), buffer);
    take_columns(&mut page, 1);
    model.log.draw(page, buffer);
}
