//! The state of the editor's screen, its tools, and its shortcuts.

use std::time::{Duration, SystemTime};

use crate::edit::{Corner, Editor, Field, Harder};
use crate::session::Background;
use crate::ui::choice::Task;
use crate::ui::settings::Settings;
use crate::ui::widgets::{Clickable, Pictures};
use crate::world::{Cell, Size};

pub struct EditorScreen {
    pub(super) editor: Editor,
    pub(super) settings: Settings,
    pub(super) pictures: Pictures,
    pub(super) cursor: Cell,
    /// The token that Space, the mouse and the shapes paint with.
    pub(super) brush: String,
    pub(super) tool: Tool,
    /// During a mouse drag, the number of undo steps at its start, so that the stroke can be merged into one step.
    pub(super) stroke: Option<usize>,
    pub(super) message: String,
    /// What the open prompt is for.
    pub(super) asked: Option<Task>,
    /// The line to select when the list of mods opens.
    pub(super) selected_mod: usize,
    pub(super) harder: Option<Background<Harder>>,
    /// When the copy of unsaved work is next written.
    pub(super) backup_due: Option<Duration>,
    /// The times of the backups that other closed windows left for this level, newest first.
    pub(super) other_work: Vec<SystemTime>,
    /// Set while the editor waits for the host to save or back up the work before closing.
    pub(super) leaving: Option<Leaving>,
    pub(super) cells: Clickable<Cell>,
    pub(super) brushes: Clickable<usize>,
}

#[derive(Clone, Copy)]
pub enum Leaving {
    ByChoice,
    Interrupted,
}

#[derive(Clone)]
pub enum Tool {
    Brush,
    /// `Line`, `Rectangle` and `Select` extend from this anchor cell to the cursor.
    Line(Cell),
    Rectangle(Cell),
    Select(Cell),
    /// A block being moved, given by two opposite corners. The second corner follows the cursor.
    Carry(Cell, Cell),
    /// The corner that the arrows move, and the number of undo steps when the tool and the corner were selected.
    Resize {
        corner: Corner,
        steps_at_start: usize,
        steps_at_corner: usize,
    },
    /// Picking locations for a field: the cell whose field it is, the field, and the cells picked so far.
    Point(Cell, Field, Vec<Cell>),
}

impl Tool {
    /// `steps` is the number of undo steps so far.
    pub(super) fn resize(steps: usize) -> Self {
        Self::Resize { corner: Corner::BottomRight, steps_at_start: steps, steps_at_corner: steps }
    }
}

/// Each task that has a shortcut, with the label of its key and its line in the menu.
pub static SHORTCUTS: [(Task, &str, &str); 15] = [
    (Task::Save, "Ctrl-S", "Save"),
    (Task::Play, "Ctrl-P", "Play it, and come back"),
    (Task::Fields, "Enter", "Change the fields of what is under the cursor"),
    (Task::Options, "Ctrl-O", "Set the name, intro, mods, params and proofs"),
    (Task::Line, "Ctrl-D", "Draw a line"),
    (Task::Rectangle, "Ctrl-R", "Draw a rectangle"),
    (Task::Fill, "Ctrl-F", "Fill"),
    (Task::Move, "Ctrl-X", "Move a cell or a block"),
    (Task::Resize, "Ctrl-G", "Grow or shrink the board"),
    (Task::Undo, "Ctrl-Z", "Undo"),
    (Task::Redo, "Ctrl-Y", "Redo"),
    (Task::Harder, "Ctrl-T", "Find small edits that make it harder"),
    (Task::WritePar, "Ctrl-K", "Keep the win as the level's par and solution"),
    (Task::Problems, "Ctrl-E", "Explain its problems"),
    (Task::Leave, "Ctrl-Q", "Leave"),
];

impl EditorScreen {
    pub fn new(editor: Editor, settings: Settings) -> Self {
        let message = if editor.saved.path.is_none() {
            "This level is built in. Saving makes a copy, which takes its place."
        } else {
            "Type a token of the palette to paint it. Esc lists everything else."
        };
        let palette = &editor.preview.palette;
        Self {
            pictures: Pictures::new(&editor.preview.sprites()),
            brush: palette.get(1).unwrap_or(&palette[0]).token.clone(),
            editor,
            settings,
            cursor: Cell { x: 0, y: 0 },
            tool: Tool::Brush,
            stroke: None,
            message: message.into(),
            asked: None,
            selected_mod: 0,
            harder: None,
            backup_due: None,
            other_work: Vec::new(),
            leaving: None,
            cells: Vec::new(),
            brushes: Vec::new(),
        }
    }

    pub(super) fn size(&self) -> Size {
        self.editor.preview.drawing.size
    }

    pub(super) fn brush_index(&self) -> usize {
        self.editor.preview.palette.iter().position(|brush| brush.token == self.brush).unwrap_or(0)
    }
}
