//! What the editor's screen keeps, and all that can be asked of it.

use std::time::Instant;

use crate::edit::{Background, Editor, Field, Harder, Suggestion};
use crate::ui::keys::Key;
use crate::ui::screens::board::Motion;
use crate::ui::settings::Settings;
use crate::ui::widgets::{Clickable, Pictures};
use crate::world::{Cell, Size};

pub struct EditorScreen {
    pub(super) editor: Editor,
    pub(super) settings: Settings,
    pub(super) pictures: Pictures,
    /// Nothing ever moves here.
    pub(super) motion: Motion,
    pub(super) cursor: Cell,
    /// The token that Space, the mouse and the shapes paint with.
    pub(super) brush: String,
    pub(super) tool: Tool,
    /// The number of steps before the present stroke of the mouse.
    pub(super) stroke: Option<usize>,
    pub(super) message: String,
    /// What the open dialog's choices do, or what the open prompt is for.
    pub(super) offered: Vec<Task>,
    pub(super) harder: Option<Background<Harder>>,
    /// When unsaved work is next put somewhere safe.
    pub(super) backup_due: Option<Instant>,
    pub(super) is_over_a_menu: bool,
    pub(super) cells: Clickable<Cell>,
    pub(super) brushes: Clickable<usize>,
}

#[derive(Clone)]
pub enum Tool {
    Brush,
    /// Each of these three is stretched from a cell to the cursor.
    Line(Cell),
    Rectangle(Cell),
    Select(Cell),
    /// A block, by two corners. The second is at the cursor.
    Carry(Cell, Cell),
    /// The size so far, and the number of steps before it began.
    Resize(Size, usize),
    /// Locations for a field of what stands on a cell.
    Point(Cell, Field, Vec<Cell>),
}

#[derive(Clone)]
pub enum Task {
    Menu,
    Save,
    Undo,
    Redo,
    Line,
    Rectangle,
    Fill,
    Move,
    Resize,
    Fields,
    Options,
    Play,
    Harder,
    WritePar,
    Problems,
    Leave,
    SaveAndLeave,
    LeaveKeeping,
    LeaveDiscarding,
    /// Whether to keep the work here, and not the file's.
    Resolve(bool),
    /// The list of mods, at an entry.
    Mods(usize),
    SwitchMod(String, usize),
    /// The list of params, at an entry.
    Params(usize),
    /// A key of the level, and its value now.
    AskKey(String, String),
    AskField(Field),
    SetField(Field),
    Apply(Suggestion),
}

/// Each with its key, as it is pressed and as it is written, and its help.
pub static SHORTCUTS: [(Task, Key, &str, &str); 15] = [
    (Task::Save, Key::Control('s'), "Ctrl-S", "Save"),
    (Task::Play, Key::Control('p'), "Ctrl-P", "Play it, and come back"),
    (Task::Fields, Key::Enter, "Enter", "Change the fields of what is under the cursor"),
    (Task::Options, Key::Control('o'), "Ctrl-O", "Set the name, intro, mods and params"),
    (Task::Line, Key::Control('d'), "Ctrl-D", "Draw a line"),
    (Task::Rectangle, Key::Control('r'), "Ctrl-R", "Draw a rectangle"),
    (Task::Fill, Key::Control('f'), "Ctrl-F", "Fill"),
    (Task::Move, Key::Control('x'), "Ctrl-X", "Move a cell or a block"),
    (Task::Resize, Key::Control('g'), "Ctrl-G", "Grow or shrink the board"),
    (Task::Undo, Key::Control('z'), "Ctrl-Z", "Undo"),
    (Task::Redo, Key::Control('y'), "Ctrl-Y", "Redo"),
    (Task::Harder, Key::Control('t'), "Ctrl-T", "Find small edits that make it harder"),
    (Task::WritePar, Key::Control('k'), "Ctrl-K", "Keep the win as the level's par and solution"),
    (Task::Problems, Key::Control('e'), "Ctrl-E", "Explain its problems"),
    (Task::Leave, Key::Control('q'), "Ctrl-Q", "Leave"),
];

impl EditorScreen {
    pub fn new(editor: Editor, settings: Settings, is_over_a_menu: bool) -> Self {
        let message = if editor.is_changed() {
            "Your unsaved work is back. Ctrl-Z goes to the file as it was saved."
        } else if editor.is_built_in() {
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
            motion: Motion::default(),
            cursor: Cell { x: 0, y: 0 },
            tool: Tool::Brush,
            stroke: None,
            message: message.into(),
            offered: Vec::new(),
            harder: None,
            backup_due: None,
            is_over_a_menu,
            cells: Clickable::default(),
            brushes: Clickable::default(),
        }
    }

    pub(super) fn size(&self) -> Size {
        self.editor.preview.drawing.size
    }

    pub(super) fn brush_index(&self) -> usize {
        self.editor.preview.palette.iter().position(|brush| brush.token == self.brush).unwrap_or(0)
    }
}
