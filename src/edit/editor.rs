//! A level that is being edited: its text, its history and its file.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde_json::{Value, json};

use super::drawing::{Corner, Drawing};
use super::file::{LevelFile, with_solution};
use super::harder::{Harder, harder};
use super::judge::{Background, Judgement, Win, judge};
use super::locate::locate;
use super::locations::{pieces, with_locations_moved};
use super::palette::{Field, free_token};
use super::preview::{Preview, setup_of};
use super::rows::with_drawing;
use crate::analysis::reason_to_keep;
use crate::files::{self, Home};
use crate::level::Target;
use crate::report::words::same_name;
use crate::report::{Problem, Problems, Source};
use crate::session::Session;
use crate::storage::Unsaved;
use crate::world::{Cell, Kinds, Size};
use crate::yaml::{slot, with_change, with_value, without_value};

type Edited = Result<(), Problems>;

pub struct Editor {
    home: Home,
    /// The id of the game that the author has named.
    game: Option<String>,
    pub(super) file: LevelFile,
    /// Where this window keeps its unsaved work.
    pub(super) unsaved: Unsaved,
    /// What other windows, now closed, have kept of this level.
    pub(super) other_unsaved: Vec<Unsaved>,
    undo: Vec<Arc<Source>>,
    redo: Vec<Arc<Source>>,
    /// The scripts that the rules were loaded from, and those that failed to load.
    watched: Vec<PathBuf>,
    pub preview: Preview,
    /// `None` while the level has problems.
    pub verdict: Option<Background<Judgement>>,
    /// Whether the file and the work here have both changed, and the author has not yet chosen between them.
    pub has_conflict: bool,
    /// Goes up with each change of the preview.
    pub version: u64,
    /// Goes up each time the rules are reloaded.
    pub reloads: u64,
}

impl Editor {
    /// Opens a level by its name or path, and brings back any work on it that was left unsaved.
    pub fn open(home: &Home, spelled: &str, game: Option<&str>) -> Result<Self, Problems> {
        let game =
            game.map(|game| Target::find(home, game).map(|target| target.game.id.clone())).transpose()?;
        let file = LevelFile::open(home, &locate(home, spelled, game.as_deref())?)?;
        let target = Target::of_source(home, &file.source, game.as_deref())?;
        let preview = Preview::new(setup_of(home, &target, &file.source), None)?;
        let unsaved = Unsaved::new(home, &file.path);
        let (home, undo, redo, watched) = (home.clone(), Vec::new(), Vec::new(), Vec::new());
        let mut editor = Self {
            home,
            game,
            file,
            unsaved,
            other_unsaved: Vec::new(),
            undo,
            redo,
            watched,
            preview,
            verdict: None,
            has_conflict: false,
            version: 0,
            reloads: 0,
        };
        editor.refresh_watches_and_verdict();
        editor.restore_unsaved()?;
        Ok(editor)
    }

    pub(super) fn source(&self) -> Arc<Source> {
        self.preview.view.level.source.clone()
    }

    pub fn home(&self) -> &Home {
        &self.home
    }

    pub fn path(&self) -> &Path {
        &self.file.path
    }

    pub fn watched_files(&self) -> impl Iterator<Item = &Path> {
        self.watched.iter().map(PathBuf::as_path).chain([self.path()])
    }

    pub fn is_changed(&self) -> bool {
        self.source().text != self.file.source.text
    }

    /// Whether it is a built-in level, of which saving makes a copy.
    pub fn is_built_in(&self) -> bool {
        !self.file.is_on_disk() && self.file.source.path.is_none()
    }

    pub fn win(&self) -> Option<&Win> {
        if let Judgement::Solved(win) = self.verdict.as_ref()?.latest.as_ref()? { Some(win) } else { None }
    }

    fn show(&mut self, source: &Arc<Source>, keeps_rules: bool) -> Edited {
        self.preview = if keeps_rules && self.preview.has_own_rules {
            Preview::new(
                setup_of(&self.home, &self.preview.setup.target, source),
                Some(self.preview.rules.clone()),
            )
        } else {
            self.reloads += 1;
            let target = Target::of_source(&self.home, source, self.game.as_deref())?;
            Preview::new(setup_of(&self.home, &target, source), None)
        }?;
        self.version += 1;
        self.refresh_watches_and_verdict();
        Ok(())
    }

    fn refresh_watches_and_verdict(&mut self) {
        let Preview { rules, problems, setup, .. } = &self.preview;
        let broken = problems.iter().filter_map(|(problem, _)| Some(&problem.span.as_ref()?.source));
        self.watched =
            rules.book.texts.iter().chain(broken).filter_map(|source| source.path.clone()).collect();
        self.verdict = problems.is_empty().then(|| judge(setup.clone()));
    }

    fn change(&mut self, source: &Arc<Source>, keeps_rules: bool) -> Edited {
        let before = self.source();
        if source.text != before.text {
            self.show(source, keeps_rules)?;
            self.undo.push(before);
            self.redo.clear();
        }
        Ok(())
    }

    pub fn replace(&mut self, source: &Arc<Source>) -> Edited {
        self.change(source, false)
    }

    /// Undoes or redoes one step. Returns whether there was one.
    pub fn undo_or_redo(&mut self, is_redo: bool) -> Result<bool, Problems> {
        let (now, from) = (self.source(), if is_redo { &self.redo } else { &self.undo });
        let Some(source) = from.last().cloned() else { return Ok(false) };
        self.show(&source, false)?;
        let (from, to) =
            if is_redo { (&mut self.redo, &mut self.undo) } else { (&mut self.undo, &mut self.redo) };
        from.pop();
        to.push(now);
        Ok(true)
    }

    /// Undoes a step so that it cannot be redone.
    pub fn cancel_step(&mut self) -> Edited {
        self.undo_or_redo(false)?;
        self.redo.pop();
        Ok(())
    }

    pub fn steps(&self) -> usize {
        self.undo.len()
    }

    /// Joins all steps after the first `since` into one, so that a drag of the mouse is undone at once.
    pub fn join_steps(&mut self, since: usize) {
        self.undo.truncate(since + 1);
    }

    fn draw(&mut self, source: &Arc<Source>, drawing: &Drawing) -> Edited {
        if *drawing == self.preview.drawing {
            return self.change(source, true);
        }
        self.change(&with_drawing(source, &self.preview.view.game, drawing)?, true)
    }

    pub fn paint(&mut self, cells: &[Cell], token: &str) -> Edited {
        let mut source = self.source();
        if let Some(brush) = self.preview.brush(token).filter(|brush| !brush.is_in_legend) {
            source = with_value(&source, &["legend", token], &brush.definition(&self.preview.kinds(), None))?;
        }
        self.draw(&source, &self.preview.drawing.painted(cells, token))
    }

    /// Moves the first cell of each pair to the second, with what is drawn on it and the locations that name it.
    pub fn move_cells(&mut self, moves: &[(Cell, Cell)]) -> Edited {
        let destinations: HashMap<Cell, Cell> = moves.iter().copied().collect();
        let source =
            with_locations_moved(&self.preview, |cell| destinations.get(&cell).copied().or(Some(cell)))?;
        self.draw(&source, &self.preview.drawing.moved(moves))
    }

    pub fn resize(&mut self, size: Size, corner: Corner) -> Edited {
        let drawing = &self.preview.drawing;
        let source =
            with_locations_moved(&self.preview, |cell| corner.destination(cell, drawing.size, size))?;
        self.draw(&source, &drawing.resized(size, corner))
    }

    /// `name` is a key of the level, with dots between nested ones.
    pub fn set(&mut self, name: &str, value: &Value) -> Edited {
        self.replace(&with_value(&self.source(), &name.split('.').collect::<Vec<_>>(), value)?)
    }

    pub fn unset(&mut self, name: &str) -> Edited {
        self.replace(&without_value(&self.source(), &name.split('.').collect::<Vec<_>>())?)
    }

    pub fn fields_at(&self, cell: Cell) -> Vec<Field> {
        let brush = self.preview.brush(self.preview.drawing.token(cell));
        brush.map(|brush| brush.fields(&self.preview.kinds())).unwrap_or_default()
    }

    /// If the cell's token is in the level's own legend and is drawn only here, its entry is changed. Otherwise
    /// the cell gets another token, so that no other cell changes.
    pub fn set_field(&mut self, cell: Cell, field: &Field) -> Edited {
        let (Preview { drawing, palette, view, .. }, kinds) = (&self.preview, self.preview.kinds());
        let Some(brush) = self.preview.brush(drawing.token(cell)) else { return Ok(()) };
        let definition = brush.definition(&kinds, Some(field));
        if let Some(same) = palette.iter().find(|other| other.definition(&kinds, None) == definition) {
            return self.paint(&[cell], &same.token.clone());
        }
        let is_own = drawing.count(&brush.token) == 1
            && view.level.layout.legend.iter().any(|entry| entry.key == brush.token);
        if is_own {
            let change =
                |root: &mut Value| set_in_definition(slot(slot(root, "legend"), &brush.token), field, &kinds);
            return self.change(&with_change(&self.source(), change)?, true);
        }
        let token = free_token(palette, &field.kind, |token| drawing.count(token) > 0);
        let token = token.ok_or_else(|| {
            Problem::new("every letter is in the legend already").fix("remove one in a text editor")
        })?;
        let painted = drawing.painted(&[cell], &token);
        self.draw(&with_value(&self.source(), &["legend", &token], &definition)?, &painted)
    }

    /// Writes the solver's win down as `par` and `solution`, and returns whether there was one. The level plays
    /// as before, so it is not solved again.
    pub fn write_par(&mut self) -> Result<bool, Problems> {
        let Some(win) = self.win() else { return Ok(false) };
        if let Some(reason) = reason_to_keep(&self.preview.setup, &win.attempt, win.is_shortest)? {
            return Err(Problem::new(format!("the level is left as it is: {reason}")).into());
        }
        let mut source = self.source();
        if self.preview.view.level.own_seed().is_none() {
            source = with_value(&source, &["seed"], &0.into())?;
        }
        let source = with_solution(&source, win.attempt.length, &win.moves)?;
        let verdict = self.verdict.take();
        let changed = self.change(&source, true);
        self.verdict = verdict;
        changed.map(|()| true)
    }

    pub fn look_for_harder(&self) -> Option<Background<Harder>> {
        self.win().map(|win| harder(&self.preview, win))
    }

    pub fn trial(&self) -> Result<Session, Problems> {
        Session::anonymous(self.preview.setup.clone())
    }

    /// Loads what another program has written to the file, and returns whether it did. If there is unsaved work
    /// here, it sets `has_conflict` instead.
    pub fn reread(&mut self) -> Result<bool, Problems> {
        let had_changed = self.is_changed();
        if !self.file.reread()? || !self.is_changed() {
            self.has_conflict &= self.is_changed();
            return Ok(false);
        }
        self.has_conflict = true;
        if !had_changed {
            self.resolve_conflict(false)?;
        }
        Ok(!had_changed)
    }

    /// Reloads the rules if any of their scripts has changed.
    pub fn reload_rules(&mut self) -> Edited {
        let has_changed = |source: &Arc<Source>| {
            source
                .path
                .as_ref()
                .is_some_and(|path| !files::read(path, "").is_ok_and(|now| now.text == source.text))
        };
        if self.preview.has_own_rules && !self.preview.rules.book.texts.iter().any(has_changed) {
            return Ok(());
        }
        self.show(&self.source(), false)
    }

    /// Chooses between the work here and the file. Undo brings the other version back.
    pub fn resolve_conflict(&mut self, keeps_mine: bool) -> Edited {
        if keeps_mine {
            self.undo.push(self.file.source.clone());
        } else {
            self.replace(&self.file.source.clone())?;
        }
        self.has_conflict = false;
        Ok(())
    }

    /// It writes nothing while there is a conflict.
    pub fn save(&mut self) -> Edited {
        self.reread()?;
        if !self.has_conflict {
            self.file.save(&self.home, &self.source())?;
            self.forget_unsaved();
        }
        Ok(())
    }
}

/// Changes one field of a legend entry, and leaves the others as their author has spelled them.
fn set_in_definition(definition: &mut Value, field: &Field, kinds: &Kinds) {
    // A brush has no piece for a kind that is unknown, so those are not counted.
    let is_known = |piece: &&mut Value| {
        let kind = piece.as_object().and_then(|keys| keys.iter().find(|(key, _)| same_name(key, "kind")));
        let name = kind.map_or(piece.as_str(), |(_, name)| name.as_str());
        kinds.names().any(|known| name.is_some_and(|name| same_name(known, name)))
    };
    let Some(piece) = pieces(definition).iter_mut().filter(is_known).nth(field.piece) else { return };
    if piece.is_string() {
        *piece = json!({ "kind": piece });
    }
    *slot(piece, &field.name) = field.value.clone();
    if let Some(keys) = piece.as_object_mut() {
        keys.retain(|_, value| !value.is_null());
    }
}
