//! Layout helpers. All of them clamp to the given area, so that no window size can cause a panic.

use std::mem;

use ratatui::layout::{Position, Rect};

/// Takes rows off the top of an area.
pub fn take_rows(area: &mut Rect, rows: u16) -> Rect {
    let taken = Rect { height: rows.min(area.height), ..*area };
    (area.y, area.height) = (taken.bottom(), area.height - taken.height);
    taken
}

/// Takes rows off the bottom.
pub fn take_last_rows(area: &mut Rect, rows: u16) -> Rect {
    let rest = take_rows(area, area.height.saturating_sub(rows));
    mem::replace(area, rest)
}

/// Takes columns off the left.
pub fn take_columns(area: &mut Rect, columns: u16) -> Rect {
    let taken = Rect { width: columns.min(area.width), ..*area };
    (area.x, area.width) = (taken.right(), area.width - taken.width);
    taken
}

/// The area without its leftmost `columns` and its top `rows`.
pub fn inset(mut area: Rect, columns: u16, rows: u16) -> Rect {
    take_columns(&mut area, columns);
    take_rows(&mut area, rows);
    area
}

pub fn centered(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    Rect { x: area.x + (area.width - width) / 2, y: area.y + (area.height - height) / 2, width, height }
}

/// The scroll offset that puts item `focus` of `length` near the middle of a viewport of `room` items.
pub fn scrolled(focus: i32, length: i32, room: i32) -> i32 {
    (focus - room / 2).min(length - room).max(0)
}

/// Maps areas of the last drawn frame to values, for hit-testing clicks.
pub type Clickable<T> = Vec<(Rect, T)>;

/// The value of the last drawn area that holds a position.
pub fn clicked<T: Copy>(areas: &[(Rect, T)], position: Position) -> Option<T> {
    areas.iter().rfind(|(area, _)| area.contains(position)).map(|&(_, value)| value)
}
