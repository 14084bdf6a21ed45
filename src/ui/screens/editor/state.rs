//! The state of the editor's screen, its tools, and the tasks that it can carry out.

use std::time::{Duration, SystemTime};

use crate::edit::{Corner, Editor, Field, Harder, Suggestion};
use crate::session::Background;
use crate::ui::keys::Key;
use crate::ui::screens::board::Motion;
use crate::ui::settings::Settings;
use crate::ui::widgets::{Clickable, Pictures};
use crate::world::{Cell, Size};

pub struct EditorScreen {
    pub(super) editor: Editor,
    pub(super) settings: Settings,
    pub(super) pictures: Pictures,
    /// Required by `Painter`, though nothing is animated in the editor.
    pub(super) motion: Motion,
    pub(super) cursor: Cell,
    /// The token that Space, the mouse and the shapes paint with.
    pub(super) brush: String,
    pub(super) tool: Tool,
    /// During a mouse drag, the number of undo steps at its start, so that the stroke can be merged into one step.
    pub(super) stroke: Option<usize>,
    pub(super) message: String,
    /// What the open dialog's choices do, or what the open prompt is for.
    pub(super) offered: Vec<Task>,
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
    /// Settles a conflict: true keeps the work here, and false takes the file.
    Resolve(bool),
    /// The list of unsaved work that other windows have left.
    OtherWork,
    /// Switches to the backup at this index in that list. `None` keeps the current work.
    SwitchWork(Option<usize>),
    /// The list of mods, with this entry selected.
    Mods(usize),
    SwitchMod(String, usize),
    /// The list of params, with this entry selected.
    Params(usize),
    /// Prompts for a key of the level, given with its present value.
    AskKey(String, String),
    AskField(Field),
    SetField(Field),
    Apply(Suggestion),
}

/// Each task that has a shortcut, with its key, the name of that key, and its line in the menu.
pub static SHORTCUTS: [(Task, Key, &str, &str); 15] = [
    (Task::Save, Key::Control('s'), "Ctrl-S", "Save"),
    (Task::Play, Key::Control('p'), "Ctrl-P", "Play it, and come back"),
    (Task::Fields, Key::Enter, "Enter", "Change the fields of what is under the cursor"),
    (Task::Options, Key::Control('o'), "Ctrl-O", "Set the name, intro, mods, params and proofs"),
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
            motion: Motion::default(),
            cursor: Cell { x: 0, y: 0 },
            tool: Tool::Brush,
            stroke: None,
            message: message.into(),
            offered: Vec::new(),
            harder: None,
            backup_due: None,
            other_work: Vec::new(),
            leaving: None,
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
